"""A table, whichever way it runs: a line for each value, with a cell for each character."""

from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.words import Message, msg
from rules.files.base import cells
from rules.files.base.content import FORMATS
from rules.files.base.places import in_row
from rules.files.tables.csv_rows import Row

SHAPE = msg("A table has a column for each character, with its name on top, or a row for each under a row of headings.")
LONGEST_LABEL = 300


class NoTable(Refusal):
    """The refusal for a file in which no sheet was recognised."""

    def __init__(self) -> None:
        super().__init__(msg("I found no attribute or skill in this file."), FORMATS, SHAPE)


class Line(NamedTuple):
    """One value of the sheets, such as a skill, with a cell for each character."""

    label: str
    attributes: str
    group: str
    row: Row
    """In a turned table this is a column, and its number counts from 0."""


class Table(NamedTuple):
    """The characters of a CSV file or a worksheet, whether each has a column or a row."""

    names: dict[int, str]
    """The characters' names, by their position in a line."""
    lines: list[Line]
    notes: list[str]
    """The headings of what holds remarks."""
    turned: dict[int, int] | None = None
    """Where each character has a row: its number, by the character's position."""
    exported: bool = False
    """Whether the table is one of Threefold's own exports."""

    def has_values(self, line: Line) -> bool:
        return any(not cells.is_blank(line.row.cell(position)) for position in self.names)

    def line_place(self, line: Line) -> Message:
        if self.turned:
            return msg("Column {column}", column=cells.column_letters(line.row.number))
        return in_row(line.row.number)

    def character_place(self, position: int) -> Message:
        if self.turned:
            return msg("In row {row} ({name})", row=self.turned[position], name=self.names[position])
        return msg("In column {column} ({name})", column=cells.column_letters(position), name=self.names[position])

    def cell_place(self, line: Line, position: int) -> Message:
        row, column = (self.turned[position], line.row.number) if self.turned else (line.row.number, position)
        place = msg("Row {row}, column {column} ({name})")
        return place.given(row=row, column=cells.column_letters(column), name=self.names[position])

    def given_before(self, earlier: Line) -> Message:
        """Words the refusal of a value that an earlier line has given. The caller fills in the field `name`."""
        number = earlier.row.number
        if self.turned:
            return msg("{name} already has a value in column {column}. Keep one.", column=cells.column_letters(number))
        return msg("{name} already has a value in row {row}. Keep one.", row=number)


def label_of(cell: str) -> str:
    return cells.unguard(" ".join(cell[:LONGEST_LABEL].split()))


def line_of(label: str, attributes: str, group: str, row: Row) -> Line:
    return Line(label_of(label), "" if cells.is_blank(attributes) else attributes, cells.unguard(group), row)
