"""A cursor over the typed text that hides letter case and look-alike characters from the parser."""

import re
from string import ascii_uppercase

from rules.base.errors import Refusal
from rules.base.words import Number, Text, msg
from rules.dice.limits import MAX_NUMBER
from rules.dice.pointer import refusal_at

_LOOK_ALIKES = {
    "-": "−‐‑‒–—➖",
    "+": "➕",
    "*": "×⋅∗✕✖",
    "/": "÷∕➗",
    " ": "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff",
}
_FULL_WIDTH_OFFSET = 0xFEE0
_FOLDED = {
    **{ord(letter): letter.lower() for letter in ascii_uppercase},
    **{code + _FULL_WIDTH_OFFSET: chr(code).lower() for code in range(ord("!"), ord("~") + 1)},
    **{ord(alike): plain for plain, alikes in _LOOK_ALIKES.items() for alike in alikes},
}


def normalised(text: str) -> str:
    """Swaps one character for one, so that a place in the result is the same place in `text`."""
    return text.lower() if text.isascii() else text.translate(_FOLDED)


class Scanner:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.folded = normalised(typed)
        self.at, self.end = 0, len(typed)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.folded, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.folded, self.at)
        if found:
            self.at = found.end()
        return found

    def skip_spaces(self) -> int:
        self.at = self.end - len(self.folded[self.at :].lstrip())
        return self.at

    def number(self, found: re.Match[str], group: str) -> int:
        number = int(found[group])
        if number > MAX_NUMBER:
            raise self.refusal(
                msg("That number is too large. The most is {limit}.", limit=Number(MAX_NUMBER)), at=found.start(group)
            )
        return number

    def words(self, start: int, end: int) -> str:
        """A stretch of the text as it was typed, on one line."""
        return " ".join(self.typed[start:end].split())

    def refusal(self, *sentences: Text, at: int | None = None) -> Refusal:
        return refusal_at(self.typed, self.at if at is None else at, *sentences)
