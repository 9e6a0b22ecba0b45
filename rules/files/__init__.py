"""Character files: Threefold JSON, spreadsheets, Helden-Software XML and Optolith JSON."""

from msgspec import Struct

from rules.files.reading import Imported, Reading
from rules.library import Library
from rules.sheet import Character

__all__ = ["MAX_BYTES", "Imported", "Reading"]

MAX_BYTES = 10 * 2**20


def read_characters(data: bytes, system: str | None, library: Library, default_system: str) -> Reading:
    raise NotImplementedError


def read_templates(data: bytes, system: str | None, library: Library, default_system: str) -> Reading:
    raise NotImplementedError


def adopt(reading: Reading, library: Library, gm: bool) -> Reading:
    raise NotImplementedError


def write_json(character: Character, library: Library) -> bytes:
    raise NotImplementedError


def write_csv(character: Character, library: Library) -> bytes:
    raise NotImplementedError


def to_document(character: Character, library: Library) -> Struct:
    raise NotImplementedError
