"""Finding things by name, the way people type names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Message, Term, Text, any_of, msg, quoted
from rules.reading.spelling import fold, fold_all, umlauts_spelled_out

T = TypeVar("T")
Named = tuple[T, Sequence[str]]
"""A value with its names. The first is the one shown."""


def _own_label(value: object) -> Term | None:
    label = value if isinstance(value, Term) else getattr(value, "label", None)
    return label if isinstance(label, Term) else None


def with_translations(names: Sequence[str], label: Term | None) -> Sequence[str]:
    others = label.other_spellings() if label else None
    return (*names, *others) if others else names


class Names(Generic[T]):
    """Values under their names. Earlier entries win a clash, and any entry's first name wins over an alias.

    A value that has a label also answers to that, in every language.
    """

    def __init__(
        self, entries: Iterable[Named[T]], label: Callable[[T], Term | None] = _own_label, *, translated: bool = False
    ) -> None:
        """`translated` says that the entries hold their translations already."""
        self._label = label
        given = (
            list(entries) if translated else [(each, with_translations(names, label(each))) for each, names in entries]
        )
        unique: dict[str, Named[T]] = {}
        for key, entry in zip(fold_all([names[0] for _, names in given]), given, strict=True):
            unique.setdefault(key, entry)
        self.entries = kept = list(unique.values())
        # Every spelling's key, first names first, and beside each the position of its entry.
        self._keys, self._positions = list(unique), list(range(len(kept)))
        self._add([(name, at) for at, (_, names) in enumerate(kept) for name in names[1:]])
        self._add_without_umlauts((name, at) for at, (_, names) in enumerate(kept) for name in names)

    @cached_property
    def values(self) -> list[T]:
        return [value for value, _ in self.entries]

    def get(self, typed: str) -> T | None:
        """The value with exactly this name."""
        try:
            return self.entries[self._positions[self._keys.index(fold(typed))]][0]
        except ValueError:
            return None

    def find(self, typed: str, unknown: Message, way_out: Text = "") -> T:
        """The value with this name or unique prefix. A near miss is never guessed. `unknown` gets the field `typed`."""
        if (exact := self.get(typed)) is not None:
            return exact
        key = fold(typed)
        starting = self._starting(key) if key else []
        if len(starting) == 1:
            return self.entries[starting[0]][0]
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

    def only_start(self, typed: str) -> T | None:
        """The one value whose name starts so, if there is just one."""
        starting = self._starting(fold(typed))
        return self.entries[starting[0]][0] if len(starting) == 1 else None

    def matching(self, typed: str) -> Iterator[T]:
        """What to suggest while someone types, best first. Lazy, as only the first few are shown."""
        key = fold(typed)
        return (self.entries[at][0] for at in (self._like(key) if key else range(len(self.entries))))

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
        return any_of(self._shown(at) for at in positions)

    def _shown(self, position: int) -> Text:
        """A game's name is shown as its term, so that it is translated."""
        value, names = self.entries[position]
        label = self._label(value)
        return Term(label.game, label.name) if label else names[0]


def plain_names(names: Iterable[str], label: Callable[[str], Term | None] = _own_label) -> Names[str]:
    return Names(((name, (name,)) for name in names), label)
