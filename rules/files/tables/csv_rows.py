"""From text to rows of cells."""

import csv
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.words import Number, msg

MOST_CHARACTERS = 500
TOO_WIDE = msg(
    "A table has at most {limit} columns of characters or hero types. Split the file.", limit=MOST_CHARACTERS
)

_DELIMITERS = ",;\t|"
_MOST_ROWS = 2000
_MOST_LINES = 2**20
"""A spreadsheet's last row. Some save every empty row down to it."""
_LONGEST_LINE = 2**18
_WIDEST = MOST_CHARACTERS + 20


class Row(NamedTuple):
    number: int
    cells: list[str]
    """Never empty, and without the empty cells at the end."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def first(self) -> int:
        return next(column for column, cell in enumerate(self.cells) if cell)


def read_rows(text: str, sense_in: Callable[[Row], int]) -> list[Row]:
    """Splits text into rows, at the delimiter under which the most cells make sense, so a title cannot mislead."""
    head = text.lstrip()[:_LONGEST_LINE]

    def sense(delimiter: str) -> int:
        count = 0
        with suppress(Refusal):
            for row in islice(_rows(head, delimiter), 100):
                count += sense_in(row)
        return count

    delimiter = max([mark for mark in _DELIMITERS if mark in head], key=sense, default=",")
    rows = list(islice(_rows(text, delimiter), _MOST_ROWS + 1))
    if len(rows) > _MOST_ROWS:
        raise Refusal(
            msg("This file has over {limit} rows, too many for a table of characters.", limit=Number(_MOST_ROWS))
        )
    return rows


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    number = 0
    try:
        # Strict, or a stray quotation mark would swallow the rest of the file in silence.
        reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, raw in enumerate(reader, 1):
            cells = [cell.strip() for cell in raw] if any(raw) else []
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > _WIDEST:
                raise Refusal(msg("Row {row} is too wide.", row=number), TOO_WIDE)
            if cells:
                yield Row(number, cells)
    except csv.Error as error:
        if "field limit" in str(error):
            raise Refusal(msg("Row {row} has a cell far too long for a table of characters.", row=number + 1)) from None
        raise Refusal(
            msg("Row {row} has a quotation mark that is out of place or never closed.", row=number + 1),
            msg("The file may be cut off. Save it again as CSV."),
        ) from None


def _lines(text: str) -> Iterator[str]:
    for number, line in enumerate(io.StringIO(text, newline=""), 1):
        if len(line) > _LONGEST_LINE or number > _MOST_LINES:
            raise Refusal(
                msg("At line {line}, this file is too large to be a table of characters.", line=Number(number))
            )
        yield line
