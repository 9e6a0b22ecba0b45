"""Finding the table in a spreadsheet: its header, its column of names, and a column for each character."""

from collections import Counter
from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base import cells, entries
from rules.files.base.content import FORMATS
from rules.files.base.entries import Vocabulary
from rules.files.base.places import at, in_row
from rules.files.tables.csv_labels import FIELDS, is_prefixed
from rules.files.tables.csv_rows import MOST_CHARACTERS, TOO_WIDE, Row, read_rows
from rules.games.registry import SYSTEMS
from rules.sheets.library import Library

_SHAPE = msg("A table has attributes and skills down its first column, and a name on top of each further column.")
_CORNERS = ("name", "talent", "talents", "skill", "skills", "character", "hero", *cells.ATTRIBUTE_HEADINGS)
_LONGEST_LABEL = 300


class Line(NamedTuple):
    label: str
    attributes: str
    group: str
    row: Row


class Table(NamedTuple):
    names: dict[int, str]
    """Of the characters, by column."""
    lines: list[Line]
    notes: list[str]
    """The headings of columns that hold remarks."""

    def has_values(self, line: Line) -> bool:
        return any(not cells.is_blank(line.row.cell(column)) for column in self.names)


def read_table(text: str, library: Library) -> Table:
    games = [Vocabulary(system, library) for system in SYSTEMS.values()]

    def is_trait(row: Row) -> bool:
        label = row.cells[row.first][:_LONGEST_LABEL]
        return len(row.cells) > row.first + 1 and (is_prefixed(label) or any(g.known(label) for g in games))

    rows = read_rows(text, lambda row: is_trait(row) or _heading(row, 0, cells.ATTRIBUTE_HEADINGS) is not None)
    traits = [row for row in rows if is_trait(row)]
    starts = Counter(row.first for row in traits)
    left = max(sorted(starts), key=starts.__getitem__, default=0)
    first = next((row.number for row in traits if row.first == left), None)
    header = _header(rows, left, first)
    # Whatever else stands above the header is a title.
    body = [
        row
        for row in rows
        if row.cells != header.cells and (row.number > header.number or FIELDS.get(_label(row, left)))
    ]
    attributes = _heading(header, left, cells.ATTRIBUTE_HEADINGS)
    group = _heading(header, left, cells.GROUP_HEADINGS)
    lines = [
        Line(
            _label(row, left),
            "" if cells.is_blank(row.cell(attributes)) else row.cell(attributes),
            cells.unguard(row.cell(group)),
            row,
        )
        for row in body
    ]
    width = max(len(row.cells) for row in (header, *body))
    notes = {
        column: cell
        for column, cell in enumerate(header.cells)
        if column > left and cell.lower() in cells.NOTE_HEADINGS
    }
    columns = [column for column in range(left + 1, width) if column not in (attributes, group, *notes)]
    return Table(_names(header, [line.row for line in lines if line.label], columns), lines, [*notes.values()])


def _label(row: Row, left: int) -> str:
    return cells.unguard(" ".join(row.cell(left)[:_LONGEST_LABEL].split()))


def _heading(row: Row, left: int, headings: tuple[str, ...]) -> int | None:
    return next((column for column, cell in enumerate(row.cells) if column > left and cell.lower() in headings), None)


def _header(rows: list[Row], left: int, first: int | None) -> Row:
    """Of the rows above the first known value, the one that names the most columns."""
    above = [row for row in rows if first is None or row.number < first]
    if marked := [row for row in above if _heading(row, left, cells.ATTRIBUTE_HEADINGS)]:
        return marked[0]
    if first is None:
        raise Refusal(msg("I found no attribute or skill in this file."), FORMATS, _SHAPE)
    filled = {column for row in rows[len(above) :] for column, cell in enumerate(row.cells) if cell and column > left}

    def likeness(row: Row) -> tuple[int, int]:
        corner = _label(row, left).lower()
        # "Hero type" is a field, and also what a table of hero types has in its corner.
        if FIELDS.get(corner) not in (None, "hero_type"):
            return 0, 0
        given = [cell for column, cell in enumerate(row.cells) if column in filled and not cells.is_blank(cell)]
        named = [cell for cell in given if corner in _CORNERS or cells.whole_number(cell) is None]
        return len(named), _corner_likeness(corner)

    best = max(reversed(above), key=likeness, default=None)
    if best is None or not likeness(best)[0]:
        raise Refusal(msg("Row {row} holds values, but no row above it holds names.", row=first), _SHAPE)
    return best


def _corner_likeness(corner: str) -> int:
    """How much a row's first cell looks like a header's. It decides between rows that name as many columns."""
    if corner in _CORNERS:
        return 3
    if not corner:
        return 2
    return 0 if FIELDS.get(corner) else 1


def _names(header: Row, body: list[Row], columns: list[int]) -> dict[int, str]:
    names = {}
    for column in columns:
        with at(msg("Row {row}, column {column}", row=header.number, column=cells.column_letters(column))):
            if header.cell(column):
                names[column] = entries.name_of(cells.unguard(header.cell(column)))
            elif used := next((row for row in body if not cells.is_blank(row.cell(column))), None):
                raise Refusal(msg("The column has a value in row {row}, but no name. Put one on top.", row=used.number))
    if len(names) > MOST_CHARACTERS:
        raise Refusal(TOO_WIDE)
    with at(in_row(header.number)):
        entries.require_distinct(names.values())
    return names
