"""The test on one d20: virtues, flaws, attack and parry."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from rules.games.arkania.editions import EDITIONS, half_up, quality
from rules.games.arkania.talent_test import AUTOMATIC_FAILURE, IMPOSSIBLE, falling_short
from rules.games.interface.outcomes import NO_RANK, TOP_RANK, Odds, Outcome
from rules.games.interface.tests import Test

RANK_OF_A_ONE = TOP_RANK - 1
"""Just under the top, as nothing equals a talent test's double 1."""


class VirtueTest(Test, frozen=True, tag="virtue"):
    edition: str
    value: int
    modifier: int = 0
    label: str = ""
    flaw: bool = False
    confirms: bool = False
    """A 1 or a 20 is thrown again."""
    halved: bool = False

    @property
    def dice(self) -> tuple[int, int]:
        return 1, 20

    @property
    def is_temptation(self) -> bool:
        return self.flaw

    @property
    def plus_is_easier(self) -> bool:
        return EDITIONS[self.edition].modifier_on_attributes

    @property
    def target(self) -> int:
        modified = self.value + (self.modifier if self.plus_is_easier else -self.modifier)
        return half_up(modified, 2) if self.halved else modified

    @property
    def impossible(self) -> bool:
        return self.plus_is_easier and self.target <= 0

    def is_thrown_again(self, faces: Sequence[int]) -> bool:
        return self.confirms and faces[0] in (1, 20) and not self.impossible

    def judge(self, faces: Sequence[int]) -> Outcome:
        face, *again = faces
        if self.impossible:
            return IMPOSSIBLE
        if again:
            return self._judge_twice(face, self.judge(again).success)
        if face == 1 and not self.flaw:
            return Outcome("triumph", RANK_OF_A_ONE, "automatic")
        if face == 20 and not self.flaw:
            return AUTOMATIC_FAILURE
        spare = self.target - face
        if spare < 0:
            return falling_short(-spare)
        level = quality(spare) if EDITIONS[self.edition].has_quality else 0
        return Outcome("success", level or spare, "spare", spare, level)

    def odds(self) -> Odds:
        return _odds(self, VirtueTest.judge)

    def judge_for_roller(self, faces: Sequence[int]) -> Outcome:
        """Judges a throw as the roller sees it. On a flaw, missing the test is the success, and by more is better."""
        outcome = self.judge(faces)
        if not self.flaw:
            return outcome
        if outcome.success:
            return Outcome("failure", NO_RANK, "flaw")
        return Outcome("success", faces[0] - self.target, "flaw")

    def odds_for_roller(self) -> Odds:
        return _odds(self, VirtueTest.judge_for_roller)

    def _judge_twice(self, first: int, second_holds: bool) -> Outcome:
        if first == 1:
            if second_holds:
                return Outcome("triumph", RANK_OF_A_ONE, "confirmed")
            return Outcome("success", RANK_OF_A_ONE, "automatic")
        return Outcome("failure", NO_RANK, "automatic") if second_holds else Outcome("disaster", NO_RANK, "confirmed")


@lru_cache(maxsize=256)
def _odds(test: VirtueTest, judge: Callable[[VirtueTest, Sequence[int]], Outcome]) -> Odds:
    outcomes = [judge(test, (face,)) for face in range(1, 21)]
    return Odds(20, sum(outcome.success for outcome in outcomes), Counter(outcome.rank for outcome in outcomes))
