"""The success table: difficulties by number and by name."""

import re

from rules.base import limits
from rules.base.tables import aliases, table
from rules.reading.names import Names

STANDARD = 6

_TABLE = table("rules.games.bms", "success-table.tsv")
ROWS = {int(row["total"]): row["name"] for row in _TABLE}
NAMES = Names((int(row["total"]), (row["name"], *aliases(row))) for row in _TABLE)


def reached(total: int) -> str:
    """The highest named row that a total reaches."""
    return next((name for row, name in reversed(ROWS.items()) if total >= row), "")


def describe(difficulty: int) -> str:
    return f"{difficulty} ({ROWS[difficulty]})" if difficulty in ROWS else str(difficulty)


def read_difficulty(typed: str | None) -> int:
    """A number, a row's name, or both as a suggestion shows them: `13 (hard)`."""
    if typed is None:
        return STANDARD
    if number := re.fullmatch(r"\s*([+-]?\d{1,9})\s*(\([a-z ]+\))?\s*", typed):
        return limits.within("A difficulty", int(number[1]), 1, limits.DIFFICULTY)
    return NAMES.find(typed, "difficulty", "Give a number, or a name from super simple (4) to godlike (34).")
