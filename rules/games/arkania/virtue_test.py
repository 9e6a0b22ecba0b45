"""The test on one d20: virtues, flaws, attack and parry."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from rules.games.arkania.editions import EDITIONS, quality
from rules.games.arkania.talent_test import AUTOMATIC_FAILURE, IMPOSSIBLE, falling_short
from rules.games.interface.outcomes import NO_RANK, TOP_RANK, Odds, Outcome
from rules.games.interface.tests import Test


class VirtueTest(Test, frozen=True, tag="virtue"):
    edition: str
    value: int
    modifier: int = 0
    label: str = ""
    flaw: bool = False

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
        return self.value + (self.modifier if self.plus_is_easier else -self.modifier)

    @property
    def impossible(self) -> bool:
        return self.plus_is_easier and self.target <= 0

    def judge(self, faces: Sequence[int]) -> Outcome:
        (face,) = faces
        if self.impossible:
            return IMPOSSIBLE
        if face == 1 and not self.flaw:
            # Just under the top, as nothing equals a talent test's double 1.
            return Outcome("triumph", TOP_RANK - 1, "automatic")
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
        """A flaw whose test succeeds takes over, so whoever misses it by most has done best."""
        outcome = self.judge(faces)
        if not self.flaw:
            return outcome
        if outcome.success:
            return Outcome("failure", NO_RANK, "flaw")
        return Outcome("success", faces[0] - self.target, "flaw")

    def odds_for_roller(self) -> Odds:
        return _odds(self, VirtueTest.judge_for_roller)


@lru_cache(maxsize=256)
def _odds(test: VirtueTest, judge: Callable[[VirtueTest, Sequence[int]], Outcome]) -> Odds:
    outcomes = [judge(test, (face,)) for face in range(1, 21)]
    return Odds(20, sum(outcome.success for outcome in outcomes), Counter(outcome.rank for outcome in outcomes))
