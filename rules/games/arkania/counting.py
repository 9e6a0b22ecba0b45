"""Counting the 8,000 throws of three d20 without listing them. Three dice are the product of their packed counts."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.base.counting import shift, unpacked

_WIDTH = 2
"""Bytes, which hold a count of 8,000."""
_POINT = shift(1, _WIDTH)


class _Die(NamedTuple):
    any_face: int
    one: int
    twenty: int


@lru_cache(maxsize=512)
def by_overshoot(targets: tuple[int, ...]) -> tuple[Sequence[int], Sequence[int]]:
    """Counts ordinary throws, and throws with a double 1, each by how far they lie above the targets."""
    dice = [_overshoot_die(target) for target in targets]
    return unpacked(_ordinary(dice), _WIDTH), unpacked(_doubles(dice, [die.one for die in dice]), _WIDTH)


def by_margin(targets: tuple[int, ...]) -> Sequence[int]:
    """Counts the ordinary throws with no die above its target, by how far they lie below."""
    return unpacked(_ordinary([_margin_die(target) for target in targets]), _WIDTH)


def _overshoot_die(target: int) -> _Die:
    return _die(lambda face: 1 << _POINT * max(0, face - target))


def _margin_die(target: int) -> _Die:
    return _die(lambda face: 1 << _POINT * (target - face) if face <= target else 0)


def _die(term: Callable[[int], int]) -> _Die:
    return _Die(sum(map(term, range(1, 21))), term(1), term(20))


def _ordinary(dice: list[_Die]) -> int:
    every_throw = dice[0].any_face * dice[1].any_face * dice[2].any_face
    return every_throw - _doubles(dice, [die.one for die in dice]) - _doubles(dice, [die.twenty for die in dice])


def _doubles(dice: list[_Die], face: list[int]) -> int:
    """Counts the throws where at least two dice show the face. The three pairs each count the triple once."""
    red, blue, yellow = face
    pairs = red * blue * dice[2].any_face + red * yellow * dice[1].any_face + blue * yellow * dice[0].any_face
    return pairs - 2 * red * blue * yellow
