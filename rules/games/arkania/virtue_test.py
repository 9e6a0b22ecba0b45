"""The test on one d20: virtues, flaws, attack and parry."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from rules.games.arkania.editions import EDITIONS, quality
from rules.games.arkania.talent_test import AUTOMATIC_FAILURE, IMPOSSIBLE, falling_short
from rules.games.interface.outcomes import TOP_RANK, Odds, Outcome


class VirtueTest(Struct, frozen=True, tag="virtue", omit_defaults=True):
    edition: str
    value: int
    modifier: int = 0
    label: str = ""
    flaw: bool = False

    @property
    def dice(self) -> tuple[int, int]:
        return 1, 20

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
            return Outcome("triumph", "Automatic success", "automatic success", TOP_RANK - 1)
        if face == 20 and not self.flaw:
            return AUTOMATIC_FAILURE
        spare = self.target - face
        if spare < 0:
            return falling_short(-spare)
        if EDITIONS[self.edition].has_quality:
            return Outcome("success", f"Success · {spare} to spare", f"quality {quality(spare)}", quality(spare))
        return Outcome("success", f"Success · {spare} to spare", f"{spare} to spare", spare)

    def odds(self) -> Odds:
        return _odds(self)


@lru_cache(maxsize=256)
def _odds(test: VirtueTest) -> Odds:
    outcomes = [test.judge((face,)) for face in range(1, 21)]
    return Odds(20, sum(outcome.success for outcome in outcomes), Counter(outcome.rank for outcome in outcomes))
