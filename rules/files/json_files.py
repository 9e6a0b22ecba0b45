"""Telling Threefold's JSON from Optolith's."""

from msgspec import Raw, Struct

from rules.errors import Refusal
from rules.files import json_text, optolith, threefold
from rules.files.content import FORMATS
from rules.files.document import FORMAT, VERSION
from rules.files.notes import require_system
from rules.files.reading import Reading
from rules.library import Library


class _Marks(Struct):
    """Raw, since another program's file may hold anything under these names."""

    format: Raw = Raw()
    attr: Raw = Raw()
    talents: Raw = Raw()
    clientVersion: Raw = Raw()


class _Version(Struct):
    version: json_text.Number


def read(text: str, wanted: str | None, library: Library) -> Reading:
    data = text.encode()
    if not text.lstrip().startswith("{"):
        json_text.skim(data, Raw)
        raise Refusal(f"This JSON is a list, not one character. {FORMATS}")
    marks = json_text.skim(data, _Marks)
    if bytes(marks.format) == f'"{FORMAT}"'.encode():
        _require_version(json_text.skim(data, _Version).version)
        return threefold.read(data, wanted, library)
    if marks.attr and (marks.clientVersion or marks.talents):
        require_system(optolith.SYSTEM, wanted)
        return optolith.read(data)
    raise Refusal(f"This JSON is not a character from Threefold or Optolith. {FORMATS}")


def _require_version(version: int) -> None:
    if version > VERSION:
        raise Refusal(
            f"This file is from a newer Threefold: it has format version {version}, and I read {VERSION}. "
            "Ask the bot's host to update, or export the character as CSV."
        )
    if version < 1:
        raise Refusal(f"There is no format version {version}. Export the file again.")
