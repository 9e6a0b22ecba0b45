"""Finding the table in a spreadsheet: which way it runs, and where its labels are."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache

from rules.files.base import cells
from rules.files.base.entries import Vocabulary
from rules.files.tables import by_columns, by_rows
from rules.files.tables.csv_labels import is_prefixed
from rules.files.tables.csv_layout import LONGEST_LABEL, Table
from rules.files.tables.csv_rows import Row, read_rows
from rules.games.registry import SYSTEMS
from rules.sheets.library import Library

Kinds = Callable[[str], set[str]]
"""What a cell names, in any game."""

_SURVEYED_ROWS = 100


def read_table(text: str, library: Library, name: str | None = None) -> Table:
    """Finds the table in CSV text, whichever way it runs. `name` is for a table of one character that names none."""
    kinds = _kinds(library)

    def sense(row: Row) -> int:
        telling = (bool(kinds(cell)) or cell.lower() in cells.ATTRIBUTE_HEADINGS for cell in row.cells)
        return sum(telling) if len(row.cells) > row.first + 1 else 0

    rows = read_rows(text, sense)
    surveyed = [row for row in rows[:_SURVEYED_ROWS] if len(row.cells) > row.first + 1]
    columns = _columns(surveyed)
    left = max(sorted(columns), key=lambda column: _labels(columns[column], kinds), default=0)
    down = _labels(columns.get(left, ()), kinds)
    header = max(surveyed, key=lambda row: _labels(row.cells, kinds), default=None)
    if header and _runs_across(_labels(header.cells, kinds), down, len(surveyed) - surveyed.index(header) - 1):
        return by_rows.table(rows, header, lambda cell: bool(kinds(cell)))
    if not any(down):
        left = 0
    first = next((row for row in rows if len(row.cells) > row.first + 1 and kinds(row.cell(left))), None)
    return by_columns.table(rows, left, first, name)


def _kinds(library: Library) -> Kinds:
    games = [Vocabulary(system, library) for system in SYSTEMS.values()]

    @cache
    def kinds(cell: str) -> set[str]:
        label = cell[:LONGEST_LABEL]
        if is_prefixed(label):
            return {"prefixed"}
        return {trait.kind for game in games if (trait := game.known(label))} if label else set()

    return kinds


def _columns(rows: list[Row]) -> dict[int, list[str]]:
    """Returns the cells that may be labels, by column. The column of what skills roll is left out."""
    rolled = {at for row in rows for at, cell in enumerate(row.cells) if cell.lower() in cells.ATTRIBUTE_HEADINGS}
    columns = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if column not in rolled or column == row.first:
                columns[column].append(cell)
    return columns


def _labels(among: Iterable[str], kinds: Kinds) -> tuple[int, int]:
    """Counts the distinct cells that name an attribute, and those that name anything known."""
    found = [kinds(cell) for cell in set(among)]
    return sum("attribute" in each for each in found), sum(map(bool, found))


def _runs_across(across: tuple[int, int], down: tuple[int, int], rows_below: int) -> bool:
    """Whether the labels run along a row, and not down a column.

    Hero types may be named like skills, so where attributes do not decide, the column gets the benefit of the doubt.
    """
    if across[0] != down[0]:
        return across > down and rows_below > 0
    return across > down and 2 * down[1] < rows_below
