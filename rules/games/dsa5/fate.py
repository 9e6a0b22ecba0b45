"""Fate points in DSA5."""

from msgspec.structs import replace

from rules.games.arkania.talent_test import BEST_QUALITY, TalentTest
from rules.games.dsa.names import FATE
from rules.games.interface.fate import FateRules
from rules.games.interface.outcomes import Outcome
from rules.games.interface.tests import Test


class Dsa5Fate(FateRules):
    counter = FATE
    starting_points = 3

    def can_change(self, test: Test, outcome: Outcome) -> bool:
        """Whether a point can change a roll: a talent or spell that was possible, with no double 1 or double 20."""
        return isinstance(test, TalentTest) and not test.impossible and outcome.tone in ("success", "failure")

    def can_improve(self, outcome: Outcome) -> bool:
        return outcome.success and outcome.quality < BEST_QUALITY

    def with_extra_quality(self, test: Test, levels: int) -> Test:
        assert isinstance(test, TalentTest)
        return replace(test, extra_quality=levels)
