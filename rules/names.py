"""Finding things by name, the way people type names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules import limits
from rules.errors import Refusal
from rules.text import listed, quote

T = TypeVar("T")

_ACCENTS_AND_SEPARATORS = re.compile(r"[\u0300-\u036f\u200b-\u200f\ufe0f\s\-‐–—_/:.,'’&()]")
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def fold(name: str) -> str:
    """What is left of a name without case, accents and separators. Equal folds are the same name."""
    plain = name.lower() if name.isascii() else unicodedata.normalize("NFKD", name).casefold().translate(_STROKED)
    return _ACCENTS_AND_SEPARATORS.sub("", plain) or plain.strip()


def clean_name(typed: str) -> str:
    """A new name as it is stored: one line, single spaces."""
    name = " ".join(_INVISIBLE.sub("", " ".join(unicodedata.normalize("NFC", typed).split())).split())
    if not name:
        raise Refusal("That name is empty. Type at least one letter.")
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(f"A name has at most {limits.NAME_LENGTH} characters, and this has {len(name)}. Shorten it.")
    return name


@lru_cache(maxsize=4096)
def _keys(name: str) -> tuple[str, ...]:
    return tuple({fold(name): None, fold(name.lower().translate(_UMLAUTS_SPELLED_OUT)): None})


class Names(Generic[T]):
    """Values under their names. Each entry's first name is the one shown; earlier entries win a clash."""

    def __init__(self, entries: Iterable[tuple[T, Sequence[str]]]) -> None:
        self.entries = list(entries)
        self._positions: dict[str, int] = {}
        for position, (_, names) in enumerate(self.entries):
            self._positions.setdefault(_keys(names[0])[0], position)
        for position, (_, names) in enumerate(self.entries):
            if self._positions[_keys(names[0])[0]] == position:
                for name in names:
                    for key in _keys(name):
                        self._positions.setdefault(key, position)
        self.values = [self.entries[position][0] for position in dict.fromkeys(self._positions.values())]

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

    def matching(self, typed: str) -> list[T]:
        """What to suggest while someone types, best first."""
        key = fold(typed)
        if not key:
            return self.values
        found = dict.fromkeys(self._starting(key) + self._containing(key)) or self._near(key)
        return [self.entries[position][0] for position in found]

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
