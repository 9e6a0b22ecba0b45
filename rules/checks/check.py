"""One check in any game. Sheets, contests, group rolls and attacks all throw through here."""

import re
from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.text import counted, percent
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.bms.pool import PoolTest
from rules.games.interface.outcomes import NO_RANK, Odds, Outcome
from rules.reading import lists

_WORD = re.compile(r"([^\W\d]+)\s*[:=]?")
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

    @property
    def chance(self) -> str:
        odds = self.test.odds()
        return percent(odds.successes, odds.total)


class Trial(NamedTuple):
    """A test that is ready to be thrown."""

    skill: str
    test: Test

    def throw(self, dice: Dice, thrown: str | None = None) -> Check:
        count, sides = self.test.dice
        faces = dice(count, sides) if thrown is None else _read_throw(thrown, self.test)
        return Check(self.skill, self.test, tuple(faces), by_hand=thrown is not None)


def tests_a_flaw(test: Test) -> bool:
    return isinstance(test, VirtueTest) and test.flaw


def outcome_for_the_roller(check: Check) -> Outcome:
    """A flaw whose test succeeds takes over, so whoever misses it by most has done best."""
    if not tests_a_flaw(check.test):
        return check.outcome
    if check.outcome.success:
        return Outcome("failure", "The flaw takes over", "gives in", NO_RANK)
    assert isinstance(check.test, VirtueTest)
    return Outcome("success", "The flaw is kept in check", "resists", check.faces[0] - check.test.target)


def opposed_odds(test: Test) -> Odds:
    if not tests_a_flaw(test):
        return test.odds()
    outcomes = [outcome_for_the_roller(Check("", test, (face,))) for face in range(1, 21)]
    return Odds(20, sum(outcome.success for outcome in outcomes), Counter(outcome.rank for outcome in outcomes))


def _read_throw(thrown: str, test: Test) -> list[int]:
    count, sides = test.dice
    if count == 0:
        raise Refusal("An untrained skill throws no dice. Leave thrown out.")
    example = "/".join(str((index * 3 + 3) % sides + 1) for index in range(count))
    # Dice may be named, but only in the order in which they are judged.
    words = [word for word in _WORD.findall(thrown.upper()) if word not in ("AND", "UND")]
    in_order = words in ([], ["RED", "BLUE", "YELLOW"], list(getattr(test, "labels", ())))
    faces = lists.numbers(_WORD.sub(" ", thrown) if in_order else thrown, example)
    if len(faces) != count:
        needed = counted(count, "die", "dice")
        raise Refusal(f"This roll takes {needed}, and you typed {len(faces)}. Type them like {example}.")
    return [limits.within(f"A d{sides}", face, 1, sides) for face in faces]
