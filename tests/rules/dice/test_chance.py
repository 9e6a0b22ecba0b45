"""The chance of a roll, against every way that the evaluator itself can throw it."""

from collections import Counter
from fractions import Fraction

import pytest

from rules.dice import parse, roll
from rules.dice.chance import successes
from rules.dice.counting import Budget


class OutOfFaces(Exception):
    """Carries the sides of the die that is wanted next."""


def enumerated(text: str, most_dice: int = 12) -> tuple[Counter[int], Fraction]:
    """The probability of each total, and that of the throws which need more than `most_dice`."""
    totals: Counter[int] = Counter()
    unfinished = Fraction(0)
    scripts = [((), Fraction(1))]
    while scripts:
        script, probability = scripts.pop()
        try:
            totals[total_of(text, list(script))] += probability
        except OutOfFaces as wanted:
            (sides,) = wanted.args
            if len(script) == most_dice:
                unfinished += probability
            else:
                scripts += [((*script, face + 1), probability / sides) for face in range(sides)]
    return totals, unfinished


def total_of(text: str, faces: list[int]) -> int:
    def dice(count: int, sides: int) -> list[int]:
        if count > len(faces):
            raise OutOfFaces(sides)
        return [faces.pop(0) for _ in range(count)]

    return roll(text, dice)[0].total


def counted(text: str) -> Fraction:
    (asked,) = parse(text).rolls
    assert asked.target
    return Fraction(*successes(asked.expression, asked.target, Budget()))


@pytest.mark.parametrize(
    "text",
    [
        *["7", "0d6", "d20+5", "3d6", "4dF", "d20+d12-3", "2d4-(d6+1)", "-1d4*d4", "(2d6[a]+1)/d3"],
        *["d6*1000000+d6", "4d6kh3", "2d20kh1", "3d6kl1", "5d3dh1dl2", "3d4dh1dl1", "3d4kh0", "4dFkl2"],
        *["2d6ro<3", "3d4ro1kh2", "3d6mi2ma5", "3d6kh2mi3", "2d4mi2ro2", "2d4ro1ro4", "d4mi9ro1"],
        *["3d10t7", "4d4kl3t<3", "3d6kh1t5", "2d6ro1t5"],
    ],
)
def test_every_total_has_the_enumerated_chance(text: str) -> None:
    totals, unfinished = enumerated(text)
    assert not unfinished
    assert {total: counted(f"{text} = {total}") for total in totals} == totals


@pytest.mark.parametrize("text", ["d4!", "2d3!+1", "d3!+(d4!-d3)", "d4ro1!>2", "d4mi2e2", "2d3!t3"])
def test_exploding_dice_have_the_enumerated_chance(text: str) -> None:
    # Throws too long to enumerate come to more than any of these targets.
    totals, _ = enumerated(text, most_dice=11)
    for target in range(9):
        at_most = sum(chance for total, chance in totals.items() if total <= target)
        assert counted(f"{text} <= {target}") == at_most
        assert counted(f"{text} > {target}") == 1 - at_most


def test_rerolling_until_clear_is_a_smaller_die() -> None:
    for target in range(6, 13):
        assert counted(f"2d6rr<3 = {target}") == counted(f"2d4+4 = {target}")


def test_counts_too_large_for_a_machine_word() -> None:
    assert counted("100d6 = 101") == Fraction(100, 6**100)
    assert counted("30d6kh2 = 2") == Fraction(1, 6**30)
    assert counted("20d6 + 20d8 = 41") == Fraction(40, 48**20)


@pytest.mark.parametrize(
    "text", ["1000d1000", "d1000000", "500d6kh250", "2d6!kh1", "4d6kh3ro1", "9-d6!", "6/(d6-1)", "4dF!"]
)
def test_no_chance_is_shown_when_it_cannot_be_counted(text: str) -> None:
    first, second = roll(f"{text} >= 4; 3 >= 4", lambda count, sides: [2] * count)
    assert first.success is not None
    assert (first.chance, str(second.chance)) == (None, "0.0%")
