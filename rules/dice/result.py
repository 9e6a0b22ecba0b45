"""A free roll as it is stored: all that it takes to show it again, without the parser."""

from typing import Literal

from msgspec import Struct

from rules.base.words import Percent


class Pool(Struct, omit_defaults=True):
    """The dice of one term as they lie on the table. A die is known by its position in `faces`."""

    faces: list[int]
    kept: list[int]
    exploded: set[int] = set()
    before_reroll: dict[int, list[int]] = {}
    before_clamp: dict[int, int] = {}
    hits: list[int] | None = None
    """When set, the term is worth the number of these dice instead of a sum."""

    def showing(self, faces: range, among: list[int]) -> list[int]:
        return [die for die in among if self.faces[die] in faces]

    def value(self) -> int:
        return sum(map(self.faces.__getitem__, self.kept)) if self.hits is None else len(self.hits)


Thrown = list[int] | Pool
"""A term's dice: just their faces when it has no modifiers."""


class Notation(Struct, frozen=True, array_like=True, tag="dice"):
    """A term such as 4d6kh3, without the letter for a die."""

    count: int
    sides: str
    modifiers: str


class Label(Struct, frozen=True, array_like=True, tag="label"):
    text: str


class WorkingNote(Struct, frozen=True, array_like=True, tag="note"):
    """A whole finished working, from a release that stored those."""

    text: str


Piece = str | Notation | Label | WorkingNote
"""A `str` holds only numbers, signs and brackets."""


class Result(Struct, frozen=True, omit_defaults=True):
    """A free roll that was thrown: its total, and how that came about."""

    total: int
    pieces: tuple[Piece, ...] = ()
    """The sum, from left to right."""
    thrown: list[Thrown] = []
    """The dice of each `Notation` among the pieces."""
    label: str = ""
    target: str = ""
    """A comparison, such as `≥ 15`."""
    success: bool | None = None
    chance: Percent | None = None
    """None when there is no target, or the chance cannot be counted exactly."""

    @property
    def tone(self) -> Literal["success", "failure"] | None:
        if self.success is None:
            return None
        return "success" if self.success else "failure"
