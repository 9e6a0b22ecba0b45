"""Life and rest in DSA 4.1."""

from rules.base.randomness import Dice
from rules.games.arkania.editions import half_up
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.dsa.life import DsaVitality
from rules.games.dsa.names import ASTRAL
from rules.sheets.sheet import Sheet

_TESTED_AT_REST = {None: "KO", ASTRAL: "IN"}


class Dsa41Vitality(DsaVitality):
    down_at = 5

    def usual_life(self, sheet: Sheet) -> int:
        """Returns the life of a human with these attributes."""
        return 10 + sheet.attributes["KO"] + half_up(sheet.attributes["KK"], 2)

    def regained(self, sheet: Sheet, energy: str | None, modifier: int, dice: Dice) -> int:
        """Rolls a rest's gain: 1 for karma, and for life or astral energy a d6, plus 1 for a passed attribute test."""
        if energy not in _TESTED_AT_REST:
            return 1
        regained = super().regained(sheet, energy, modifier, dice)
        return (
            regained + VirtueTest(self.game.key, sheet.attributes[_TESTED_AT_REST[energy]]).judge(dice(1, 20)).success
        )
