"""Finding things by name, the way people type names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Message, Text, any_of, msg, quoted
from rules.reading.spelling import fold, fold_all, umlauts_spelled_out

T = TypeVar("T")
Named = tuple[T, Sequence[str]]
"""A value with its names. The first is the one shown."""


class Names(Generic[T]):
    """Values under their names. Earlier entries win a clash, and any entry's first name wins over an alias."""

    def __init__(self, entries: Iterable[Named[T]]) -> None:
        given = list(entries)
        unique: dict[str, Named[T]] = {}
        for key, entry in zip(fold_all([names[0] for _, names in given]), given, strict=True):
            unique.setdefault(key, entry)
        kept = list(unique.values())
        self._count = len(kept)
        self._entry: Callable[[int], Named[T]] = kept.__getitem__
        # Every spelling's key, first names first, and beside each the position of its entry.
        self._keys, self._positions = list(unique), list(range(len(kept)))
        self._add([(name, at) for at, (_, names) in enumerate(kept) for name in names[1:]])
        self._add_without_umlauts((name, at) for at, (_, names) in enumerate(kept) for name in names)

    def preceded_by(self, names: Sequence[str], value: Callable[[str], T]) -> "Names[T]":
        """With distinct further names in front. Cheap for many, as a value is made only when it is found."""
        keys, count = fold_all(names), len(names)
        if not set(self._keys[: self._count]).isdisjoint(keys):
            return Names([*((value(name), (name,)) for name in names), *self.entries])
        joined: Names[T] = Names(())
        joined._count = count + self._count
        joined._entry = lambda at: (value(names[at]), (names[at],)) if at < count else self._entry(at - count)
        joined._keys = keys + self._keys
        joined._positions = [*range(count), *(at + count for at in self._positions)]
        joined._add_without_umlauts(zip(names, range(count), strict=True))
        return joined

    @property
    def entries(self) -> list[Named[T]]:
        return list(map(self._entry, range(self._count)))

    @cached_property
    def values(self) -> list[T]:
        return [value for value, _ in self.entries]

    def get(self, typed: str) -> T | None:
        """The value with exactly this name."""
        try:
            return self._entry(self._positions[self._keys.index(fold(typed))])[0]
        except ValueError:
            return None

    def find(self, typed: str, unknown: Message, way_out: Text = "") -> T:
        """The value with this name or unique prefix. A near miss is never guessed. `unknown` gets the field `typed`."""
        if (exact := self.get(typed)) is not None:
            return exact
        key = fold(typed)
        starting = self._starting(key) if key else []
        if len(starting) == 1:
            return self._entry(starting[0])[0]
        if starting:
            raise Refusal(
                msg(
                    "{typed} could be {names}. Type more of the name.", typed=quoted(typed), names=self._spell(starting)
                )
            )
        raise self._unknown(typed, unknown, way_out)

    def find_whole(self, typed: str, unknown: Message, way_out: Text = "") -> T:
        """For what destroys something: a prefix will not do."""
        if (exact := self.get(typed)) is not None:
            return exact
        if starting := self._starting(fold(typed)):
            raise Refusal(
                msg("Nothing is deleted without its whole name. Did you mean {names}?", names=self._spell(starting))
            )
        raise self._unknown(typed, unknown, way_out)

    def matching(self, typed: str) -> Iterator[T]:
        """What to suggest while someone types, best first. Lazy, as only the first few are shown."""
        key = fold(typed)
        return (self._entry(at)[0] for at in (self._like(key) if key else range(self._count)))

    def has_like(self, typed: str) -> bool:
        return any(True for _ in self.matching(typed))

    def any_starts_with(self, typed: str) -> bool:
        return bool(self._starting(fold(typed)))

    def _unknown(self, typed: str, unknown: Message, way_out: Text) -> Refusal:
        key = fold(typed)
        near = list(self._like(key)) if len(key) > 2 else self._near(key)
        hint = msg("Did you mean {names}?", names=self._spell(near[:3])) if near else ""
        return Refusal(unknown.given(typed=quoted(typed)), hint, way_out)

    def _add(self, spellings: list[tuple[str, int]]) -> None:
        self._keys += fold_all([name for name, _ in spellings])
        self._positions += [at for _, at in spellings]

    def _add_without_umlauts(self, spellings: Iterable[tuple[str, int]]) -> None:
        accented = [(name, at) for name, at in spellings if not name.isascii()]
        plain = umlauts_spelled_out("\n".join([name for name, _ in accented])).split("\n")
        self._add([(name, at) for name, (_, at) in zip(plain, accented, strict=False)])

    def _starting(self, key: str) -> list[int]:
        return list({at: None for name, at in zip(self._keys, self._positions, strict=True) if name.startswith(key)})

    def _like(self, key: str) -> Iterator[int]:
        """Those that start with the key, then those that hold it; failing both, the near misses."""
        keys, seen = self._keys, set()
        holding = [index for index, name in enumerate(keys) if key in name]
        best_first = chain((index for index in holding if keys[index].startswith(key)), holding)
        for at in map(self._positions.__getitem__, best_first) if holding else self._near(key):
            if at not in seen:
                seen.add(at)
                yield at

    def _near(self, key: str) -> list[int]:
        close = process.extract(key[: limits.NAME_LENGTH], self._keys, scorer=fuzz.ratio, score_cutoff=65)
        return list({self._positions[index]: None for _, _, index in close})

    def _spell(self, positions: list[int]) -> Text:
        return any_of(self._entry(at)[1][0] for at in positions)


def plain_names(names: Iterable[str]) -> Names[str]:
    return Names((name, (name,)) for name in names)
