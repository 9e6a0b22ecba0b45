"""Telling Threefold's two kinds of JSON from Optolith's."""

from msgspec import Raw, Struct

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base import json_text
from rules.files.base.content import FORMATS
from rules.files.base.coverage import Contents
from rules.files.base.places import require_system
from rules.files.foreign import optolith
from rules.files.own import data_export, threefold
from rules.files.own.document import FORMAT, SERVER_FORMAT
from rules.sheets.library import Library


class _Marks(Struct):
    """The keys that tell the kinds of JSON apart. They stay raw, since another program may put anything there."""

    format: Raw = Raw()
    member: Raw = Raw()
    characters: Raw = Raw()
    attr: Raw = Raw()
    talents: Raw = Raw()
    clientVersion: Raw = Raw()


def read(text: str, wanted: str | None, library: Library, most: int) -> Contents:
    data = text.encode()
    if not text.lstrip().startswith("{"):
        json_text.skim(data, Raw)
        raise Refusal(msg("This JSON is a list, not one character."), FORMATS)
    marks = json_text.skim(data, _Marks)
    if bytes(marks.format) == f'"{FORMAT}"'.encode():
        return threefold.read(data, wanted, library)
    if bytes(marks.format) == f'"{SERVER_FORMAT}"'.encode():
        raise Refusal(msg("This file holds a whole server's material. A GM imports it with /data import."))
    if marks.member and marks.characters:
        return data_export.read(data, wanted, library, most)
    if marks.attr and (marks.clientVersion or marks.talents):
        require_system(optolith.SYSTEM, wanted)
        return Contents.of(optolith.read(data))
    raise Refusal(msg("This JSON is not a character from Threefold or Optolith."), FORMATS)
