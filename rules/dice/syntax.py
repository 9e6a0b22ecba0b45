"""What the parser makes of a roll. Every `at` is a place in the typed text, for a later refusal."""

import operator
from collections.abc import Callable

from msgspec import Struct

from rules.dice.limits import MAX_NUMBER
from rules.dice.result import Notation, Piece

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}


class Select(Struct, frozen=True):
    """Keeps, or else drops, the highest or lowest dice."""

    keep: bool
    highest: bool
    count: int

    def survivors(self, dice: int) -> slice:
        """Which of that many dice stay, when they are ranked from the highest down."""
        staying = min(self.count, dice) if self.keep else max(dice - self.count, 0)
        return slice(0, staying) if self.keep == self.highest else slice(dice - staying, dice)


class Explode(Struct, frozen=True):
    on: range


class Reroll(Struct, frozen=True):
    on: range
    once: bool


class Clamp(Struct, frozen=True):
    """Turns every face `on` the wrong side of a minimum or maximum `to` that bound."""

    on: range
    to: int


Modifier = Select | Explode | Reroll | Clamp


class DiceTerm(Struct, frozen=True):
    """One group of dice with its modifiers, such as `4d6kh3`."""

    notation: Notation
    count: int
    faces: range
    modifiers: tuple[Modifier, ...]
    hits: range | None
    """When set, the term is worth the number of dice in this range instead of their sum."""
    at: int


class Negated(Struct, frozen=True):
    inner: "Node"


class Bracketed(Struct, frozen=True):
    inner: "Node"


class Labelled(Struct, frozen=True):
    inner: "Node"
    label: str


class ChainLink(Struct, frozen=True):
    """An operator and the operand after it, such as the `+ 2` of a sum."""

    symbol: str
    operand: "Node"
    at: int


class Chain(Struct, frozen=True):
    """Operations of equal rank, left to right. Flat, so that a long sum needs no deep recursion."""

    first: "Node"
    steps: tuple[ChainLink, ...]


Node = int | DiceTerm | Negated | Bracketed | Labelled | Chain


class Target(Struct, frozen=True):
    """The comparison at the end of a roll, such as `>= 15`."""

    symbol: str
    number: int
    totals: range
    """The totals that succeed."""

    @property
    def is_ceiling(self) -> bool:
        """However low a total is, it succeeds."""
        return self.totals.start == -MAX_NUMBER


class ParsedRoll(Struct, frozen=True):
    """A whole typed roll, ready to be thrown or counted."""

    expression: Node
    pieces: tuple[Piece, ...]
    repeats: int
    target: Target | None
    label: str


class Program(Struct, frozen=True, eq=False):
    """Compared by identity, which makes it a cheap cache key."""

    text: str
    rolls: tuple[ParsedRoll, ...]
