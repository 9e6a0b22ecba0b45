"""Character files: Threefold JSON, spreadsheets, Helden-Software XML and Optolith JSON."""

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files import json_files
from rules.files.adoption import adopt
from rules.files.base.content import MAX_BYTES, kind_of, text_of
from rules.files.base.coverage import Contents
from rules.files.base.reading import Imported, Reading
from rules.files.foreign import helden
from rules.files.own.document import write_json
from rules.files.tables import csv_reader
from rules.files.tables.csv_writer import write_csv
from rules.sheets.library import Library

__all__ = [
    "MAX_BYTES",
    "Contents",
    "Imported",
    "Reading",
    "adopt",
    "read_characters",
    "read_templates",
    "write_csv",
    "write_json",
]


def read_characters(
    data: bytes, system: str | None, library: Library, default_system: str, most: int = limits.CHARACTERS_PER_GM
) -> Contents:
    """All of a file's characters, or a refusal. Pass the result through `adopt` before saving it."""
    text = text_of(data)
    match kind_of(text):
        case "xml":
            return Contents.of(helden.read(text, system, library, most))
        case "json":
            return json_files.read(text, system, library, most)
        case "csv":
            return csv_reader.read(text, system, library, default_system, most, templates=False)


def read_templates(data: bytes, system: str | None, library: Library, default_system: str) -> Contents:
    """A table of hero types, whose sheets may lack attributes."""
    text = text_of(data)
    if (kind := kind_of(text)) != "csv":
        refusal = msg("Hero types come as a CSV table, and this is {format}. For a character, use /character import.")
        raise Refusal(refusal.given(format=kind.upper()))
    return csv_reader.read(text, system, library, default_system, limits.DEFINITIONS_PER_SERVER, templates=True)
