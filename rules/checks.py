"""One check in any game. Sheets, contests, group rolls and attacks all throw through here."""

from typing import NamedTuple

from msgspec import Struct

from rules import limits, lists
from rules.arkania.talent_test import TalentTest
from rules.arkania.virtue_test import VirtueTest
from rules.bms.pool import PoolTest
from rules.errors import Refusal
from rules.outcomes import Outcome
from rules.randomness import Dice
from rules.text import counted

Test = TalentTest | VirtueTest | PoolTest


class Request(Struct, frozen=True, omit_defaults=True):
    """A check as it was asked for."""

    skill: str = ""
    modifier: int = 0
    difficulty: str | None = None
    thrown: str | None = None

    def __post_init__(self) -> None:
        limits.within("A modifier", self.modifier, -limits.VALUE, limits.VALUE)


class Check(Struct, frozen=True, omit_defaults=True):
    skill: str
    test: Test
    faces: tuple[int, ...]
    by_hand: bool = False

    @property
    def outcome(self) -> Outcome:
        return self.test.judge(self.faces)


class Trial(NamedTuple):
    """A test that is ready to be thrown."""

    skill: str
    test: Test

    def throw(self, dice: Dice, thrown: str | None = None) -> Check:
        count, sides = self.test.dice
        faces = dice(count, sides) if thrown is None else _read_throw(thrown, count, sides)
        return Check(self.skill, self.test, tuple(faces), by_hand=thrown is not None)


def _read_throw(thrown: str, count: int, sides: int) -> list[int]:
    if count == 0:
        raise Refusal("An untrained skill throws no dice. Leave thrown out.")
    example = "/".join(str((index * 3 + 3) % sides + 1) for index in range(count))
    faces = lists.numbers(thrown, example)
    if len(faces) != count:
        needed = counted(count, "die", "dice")
        raise Refusal(f"This roll takes {needed}, and you typed {len(faces)}. Type them like {example}.")
    return [limits.within(f"A d{sides}", face, 1, sides) for face in faces]
