"""Refusals that show where in the typed text the trouble is."""

from unicodedata import combining, east_asian_width

from rules.base.errors import Refusal
from rules.base.words import Text

_COLUMNS = 28  # With an ellipsis at each end, this fits a phone.
_COLUMNS_BEFORE = 18


def refusal_at(text: str, at: int, *sentences: Text) -> Refusal:
    # A backtick could close the code block that the pointer is shown in.
    line = "".join(char if char.isprintable() else " " for char in text).replace("`", "'")
    wanted_before = max(_COLUMNS_BEFORE, _COLUMNS - 1 - _width(line[at:]))
    before = _fitting(line[:at][::-1], wanted_before)[::-1]
    after = _fitting(line[at:], _COLUMNS - _width(before.removeprefix("…")))
    return Refusal(*sentences, pointer=f"{before}{after}".rstrip() + f"\n{' ' * _width(before)}^")


def _fitting(text: str, columns: int) -> str:
    for length, char in enumerate(text):
        columns -= _width(char)
        if columns < 0:
            return text[:length] + "…"
    return text


def _width(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text if not combining(char))
