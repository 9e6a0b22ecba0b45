"""The success table: difficulties by number and by name."""

import re

from rules.base import limits
from rules.base.tables import aliases, table
from rules.base.words import Term, Text, msg
from rules.reading.names import Names

STANDARD = 6

_TABLE = table("rules.games.bms", "success-table.tsv")
ROWS = {int(row["total"]): row["name"] for row in _TABLE}
TERMS = {total: Term("bms", name) for total, name in ROWS.items()}
NAMES = Names(((int(row["total"]), (row["name"], *aliases(row))) for row in _TABLE), TERMS.get)


def reached(total: int) -> Term | None:
    """The highest named row that a total reaches."""
    return next((term for row, term in reversed(TERMS.items()) if total >= row), None)


def describe(difficulty: int) -> Text:
    if difficulty not in ROWS:
        return difficulty
    return msg("{number} ({name})", number=difficulty, name=TERMS[difficulty])


def read_difficulty(typed: str | None) -> int:
    """Reads a difficulty: a number, a row's name, or both as a suggestion shows them, like `13 (hard)`."""
    if typed is None:
        return STANDARD
    if number := re.fullmatch(r"\s*([+-]?\d{1,9})\s*(\([\w ]+\))?\s*", typed):
        return limits.within(msg("A difficulty"), int(number[1]), 1, limits.DIFFICULTY)
    return NAMES.find(
        typed,
        msg("There is no difficulty called {typed}."),
        msg("Give a number, or a name from super simple (4) to godlike (34)."),
    )
