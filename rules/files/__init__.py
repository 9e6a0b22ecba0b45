"""Character files: Threefold JSON, spreadsheets, Helden-Software XML and Optolith JSON."""

from functools import partial

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files import json_files
from rules.files.adoption import adopt
from rules.files.base.content import MAX_BYTES, UnclearSpelling, kind_of, require_small_enough, text_of
from rules.files.base.coverage import Contents
from rules.files.base.reading import Imported, Reading
from rules.files.foreign import helden
from rules.files.own.document import write_json
from rules.files.tables import csv_reader, workbooks
from rules.files.tables.csv_writer import write_csv
from rules.sheets.library import Library

__all__ = [
    "MAX_BYTES",
    "Contents",
    "Imported",
    "Reading",
    "UnclearSpelling",
    "adopt",
    "read_characters",
    "read_templates",
    "require_small_enough",
    "write_csv",
    "write_json",
]


def read_characters(
    data: bytes,
    system: str | None,
    library: Library,
    default_system: str,
    most: int = limits.CHARACTERS_PER_GM,
    name: str | None = None,
    encoding: str | None = None,
) -> Contents:
    """Reads all of a file's characters, or refuses the file. Pass the result through `adopt` before saving it."""
    require_small_enough(len(data))
    read_table = partial(csv_reader.read, wanted=system, library=library, default=default_system, most=most, name=name)
    if workbooks.is_archive(data):
        found: Reading = workbooks.read(data, read_table, most)
    else:
        text = text_of(data, encoding)
        match kind_of(text):
            case "xml":
                found = helden.read(text, system, library, most)
            case "json":
                found = json_files.read(text, system, library, most)
            case "csv":
                found = read_table(text)
    return Contents.of(found if name is None else found.renamed(name))


def read_templates(
    data: bytes, system: str | None, library: Library, default_system: str, encoding: str | None = None
) -> Contents:
    """Reads a table of hero types, whose sheets may lack attributes."""
    require_small_enough(len(data))
    most = limits.DEFINITIONS_PER_SERVER
    read_table = partial(
        csv_reader.read, wanted=system, library=library, default=default_system, most=most, templates=True
    )
    if workbooks.is_archive(data):
        return workbooks.read(data, read_table, most)
    text = text_of(data, encoding)
    if (kind := kind_of(text)) != "csv":
        refusal = msg("Hero types come as a CSV table, and this is {format}. For a character, use /character import.")
        raise Refusal(refusal.given(format=kind.upper()))
    return read_table(text)
