"""Finding things by name, the way people type names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules import limits
from rules.errors import Refusal
from rules.text import listed, quote

T = TypeVar("T")

_SEPARATORS = b" -_/:.,'&()"
_ACCENTS_AND_WIDE_SEPARATORS = re.compile(r"[\u0300-\u036f\u200b-\u200f\ufe0f‐–—’]+")
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_UMLAUTS_SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue"}
_WITHOUT_STROKE = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}


def fold(name: str) -> str:
    """What is left of a name without case, accents and separators. Equal folds are the same name."""
    return _fold_all([" ".join(name.split())])[0]


def _fold_all(names: Sequence[str]) -> list[str]:
    """As one text, since a sheet of 500 skills is indexed while someone waits. Each name is one line."""
    text = "\n".join(names)
    if not text.isascii():
        text = _replaced(unicodedata.normalize("NFKD", text).casefold(), _WITHOUT_STROKE)
        text = _ACCENTS_AND_WIDE_SEPARATORS.sub("", text)
    keys = text.encode(errors="ignore").lower().translate(None, _SEPARATORS).decode().split("\n")
    # A name of nothing but separators is its own key.
    return keys if all(keys) else [key or name for key, name in zip(keys, names, strict=False)]


def _replaced(text: str, letters: dict[str, str]) -> str:
    for letter, spelling in letters.items():
        text = text.replace(letter, spelling)
    return text


def clean_name(typed: str) -> str:
    """A new name as it is stored: one line, single spaces."""
    name = " ".join(_INVISIBLE.sub("", " ".join(unicodedata.normalize("NFC", typed).split())).split())
    if not name:
        raise Refusal("That name is empty. Type at least one letter.")
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(f"A name has at most {limits.NAME_LENGTH} characters, and this has {len(name)}. Shorten it.")
    return name


class Names(Generic[T]):
    """Values under their names. Each entry's first name is the one shown; earlier entries win a clash."""

    def __init__(self, entries: Iterable[tuple[T, Sequence[str]]]) -> None:
        self.entries = list(entries)
        shown = [names[0] for _, names in self.entries]
        keys = _fold_all(shown)
        # In the entries' order, and then filled from the back, so that the earliest position stays.
        self._positions = dict.fromkeys(keys, 0)
        self._positions.update(zip(reversed(keys), reversed(range(len(keys))), strict=True))
        winners = list(self._positions.values())
        self.values = [self.entries[position][0] for position in winners]
        others = [(name, at) for at in winners if len(names := self.entries[at][1]) > 1 for name in names[1:]]
        accented = [(shown[at], at) for at in winners if not shown[at].isascii()]
        accented += [(name, at) for name, at in others if not name.isascii()]
        others += [(_replaced(name.lower(), _UMLAUTS_SPELLED_OUT), at) for name, at in accented]
        for key, (_, at) in zip(_fold_all([name for name, _ in others]), others, strict=True):
            self._positions.setdefault(key, at)

    def get(self, typed: str) -> T | None:
        """The value with exactly this name."""
        position = self._positions.get(fold(typed))
        return None if position is None else self.entries[position][0]

    def find(self, typed: str, noun: str, way_out: str = "") -> T:
        """The value with this name or unique prefix. A near miss is never guessed."""
        key = fold(typed)
        if key in self._positions:
            return self.entries[self._positions[key]][0]
        starting = self._starting(key) if key else []
        if len(starting) == 1:
            return self.entries[starting[0]][0]
        if starting:
            raise Refusal(f"{quote(typed)} could be {self._spell(starting)}. Type more of the name.")
        near = (self._containing(key) if len(key) > 2 else []) or self._near(key)
        hint = f"Did you mean {self._spell(near[:3])}?" if near else ""
        raise Refusal(" ".join(filter(None, [f"There is no {noun} called {quote(typed)}.", hint, way_out])))

    def matching(self, typed: str) -> Iterator[T]:
        """What to suggest while someone types, best first. Lazy, as only the first few are shown."""
        key = fold(typed)
        holding = [name for name in self._positions if key in name] if key else self._positions
        best_first = chain((name for name in holding if name.startswith(key)), holding)
        seen = set()
        for position in map(self._positions.__getitem__, best_first) if holding else self._near(key):
            if position not in seen:
                seen.add(position)
                yield self.entries[position][0]

    def has_like(self, typed: str) -> bool:
        return any(True for _ in self.matching(typed))

    def any_starts_with(self, typed: str) -> bool:
        return bool(self._starting(fold(typed)))

    def _starting(self, key: str) -> list[int]:
        return list({position: None for name, position in self._positions.items() if name.startswith(key)})

    def _containing(self, key: str) -> list[int]:
        return list({position: None for name, position in self._positions.items() if key in name})

    def _near(self, key: str) -> list[int]:
        close = process.extract(key[: limits.NAME_LENGTH], list(self._positions), scorer=fuzz.ratio, score_cutoff=65)
        return list({self._positions[name]: None for name, _, _ in close})

    def _spell(self, positions: list[int]) -> str:
        return listed((self.entries[position][1][0] for position in positions), "or")


def plain_names(names: Iterable[str]) -> Names[str]:
    return Names((name, (name,)) for name in names)


def spellings(name: str, copy: bool) -> tuple[str, ...]:
    """A lone copy of an NPC has no number, but answers to 1 like the first of several."""
    return (name, f"{name} 1") if copy and not name[-1].isdigit() else (name,)
