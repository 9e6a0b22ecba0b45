"""Workbooks: `.xlsx` and `.ods`. Each worksheet that holds a table is read as a CSV file would be."""

import io
import zipfile
from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import all_of, clip, msg
from rules.files.base import child_process, entries
from rules.files.base.content import FORMATS, MAX_BYTES
from rules.files.base.coverage import Contents
from rules.files.base.omissions import NO_RESULT, omitted
from rules.files.base.places import cited, placed, require_few_enough
from rules.files.tables.csv_layout import NoTable
from rules.files.tables.workbook_survey import Survey, address, survey
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold

_MOST_WORKSHEETS = 60
_MOST_CELLS = 2**21
"""From A1 to the farthest value, in all worksheets together. That is twice the largest table that is read."""
_FORMULAS_NAMED = 5
_LAST_COLUMN = 2**14
_UNREADABLE = msg("This workbook is damaged, too large, or neither .xlsx nor .ods.")
_SAVE_AS_CSV = msg("Save the worksheet with the characters as CSV UTF-8, and import that.")


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read(data: bytes, read_table: Callable[[str], Contents], most: int) -> Contents:
    """Reads the tables of all visible worksheets, and lists the formulas that have no result as left out."""
    surveys = _surveys(data)
    worksheets = _worksheets(data)
    formulas = _without_result([each for each in surveys if each.name in worksheets])
    try:
        contents = _together(_tables(worksheets, read_table, most))
    except Refusal as refusal:
        if not formulas:
            raise
        raise Refusal(refusal.text, NO_RESULT.given(names=all_of(formulas))) from None
    return replace(contents, left_out=(*omitted("no result", formulas), *contents.left_out))


def _tables(worksheets: dict[str, str], read_table: Callable[[str], Contents], most: int) -> list[Contents]:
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
    return found


def _without_result(surveys: list[Survey]) -> list[str]:
    """Names the first few such formulas, as in Party!B5."""
    cells = (f"{clip(each.name, 31)}!{address(*cell)}" for each in surveys for cell in each.without_result)
    named = list(islice(cells, _FORMULAS_NAMED))
    return [*named, "…"] if any(cells) else named


def _surveys(data: bytes) -> list[Survey]:
    """Surveys the worksheets, and refuses a workbook that would take too much memory to open."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise Refusal(
            msg("This file is not text, and as a workbook it is damaged or cut off. Save it again.")
        ) from None
    parts = archive.infolist()
    if not any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
        raise Refusal(msg("This is an archive, and no workbook. Unpack it first."), FORMATS)
    if sum(part.file_size for part in parts) > MAX_BYTES:
        raise Refusal(msg("Unpacked, this workbook is larger than {size} MiB.", size=MAX_BYTES // 2**20), _SAVE_AS_CSV)
    surveys = survey(archive)
    if surveys is None:
        raise Refusal(_UNREADABLE, _SAVE_AS_CSV)
    if sum(each.rows * each.columns for each in surveys) > _MOST_CELLS:
        widest = max(surveys, key=lambda each: each.rows * each.columns)
        too_far = msg("This workbook's cells lie too far apart for me: {name} reaches to {cell}. Delete stray values.")
        cell = address(widest.rows, min(widest.columns, _LAST_COLUMN))
        raise Refusal(too_far.given(name=cited(widest.name), cell=clip(cell, 12)))
    return surveys


def _worksheets(data: bytes) -> dict[str, str]:
    worksheets = child_process.run("worksheets", data, str(MAX_BYTES), gives=dict[str, str])
    if worksheets is None:
        raise Refusal(_UNREADABLE, _SAVE_AS_CSV)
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
