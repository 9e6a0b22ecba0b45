"""Workbooks: `.xlsx` and `.ods`. Each worksheet that holds a table is read as a CSV file would be."""

import io
import zipfile
from collections.abc import Callable

from rules.base.errors import Refusal
from rules.base.words import all_of, msg
from rules.files.base import apart, entries
from rules.files.base.content import FORMATS, MAX_BYTES
from rules.files.base.coverage import Contents
from rules.files.base.places import cited, placed, require_few_enough
from rules.files.tables.csv_layout import NoTable
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold

_MOST_WORKSHEETS = 60
_SAVE_AS_CSV = msg("Save the worksheet with the characters as CSV UTF-8, and import that.")


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read(data: bytes, read_table: Callable[[str], Contents], most: int) -> Contents:
    worksheets = _worksheets(data)
    found: list[Contents] = []
    for name, text in worksheets.items():
        try:
            contents = read_table(text)
        except NoTable:
            continue
        except Refusal as refusal:
            raise placed(msg("In the worksheet {name}", name=cited(name)), refusal.text) from None
        if contents not in found:
            found.append(contents)
        require_few_enough(sum(len(each.characters) for each in found), most)
    if not found:
        raise NoTable
    return _together(found)


def _worksheets(data: bytes) -> dict[str, str]:
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise Refusal(
            msg("This file is not text, and as a workbook it is damaged or cut off. Save it again.")
        ) from None
    if not any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
        raise Refusal(msg("This is an archive, and no workbook. Unpack it first."), FORMATS)
    if sum(part.file_size for part in parts) > MAX_BYTES:
        raise Refusal(msg("Unpacked, this workbook is larger than {size} MiB.", size=MAX_BYTES // 2**20), _SAVE_AS_CSV)
    worksheets = apart.run("worksheets", data, str(MAX_BYTES), gives=dict[str, str])
    if worksheets is None:
        raise Refusal(msg("This workbook is damaged, or its cells lie too far apart for me."), _SAVE_AS_CSV)
    if len(worksheets) > _MOST_WORKSHEETS:
        raise Refusal(msg("This workbook has over {limit} worksheets.", limit=_MOST_WORKSHEETS), _SAVE_AS_CSV)
    return worksheets


def _together(found: list[Contents]) -> Contents:
    systems = list(dict.fromkeys(each.system for each in found))
    if len(systems) > 1:
        titles = all_of(SYSTEMS[key].title for key in systems)
        raise Refusal(msg("One workbook cannot mix {systems}. Split the file.", systems=titles))
    characters = tuple(character for each in found for character in each.characters)
    entries.require_distinct(character.name for character in characters)
    skills = {fold(skill.name): skill for each in found for skill in each.skills}
    left_out = dict.fromkeys(omission for each in found for omission in each.left_out)
    silent_on = tuple({part: None for each in found for part in each.silent_on})
    return Contents(systems[0], characters, tuple(skills.values()), left_out=tuple(left_out), silent_on=silent_on)
