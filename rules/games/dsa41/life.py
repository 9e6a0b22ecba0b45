"""Life and rest in DSA 4.1."""

from rules.base.randomness import Dice
from rules.games.arkania.editions import half_up
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.dsa.life import LaterVitality
from rules.games.dsa.names import ASTRAL, KARMA
from rules.sheets.sheet import Sheet

_TESTED_AT_REST = {None: "KO", ASTRAL: "IN"}


class Dsa41Vitality(LaterVitality):
    down_at = 5

    def usual_life(self, sheet: Sheet) -> int:
        """A human's."""
        return 10 + sheet.attributes["KO"] + half_up(sheet.attributes["KK"], 2)

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        if counter not in _TESTED_AT_REST:
            return 1 if counter == KARMA else None
        (regained,) = dice(1, 6)
        rested_well = VirtueTest(self.game.key, sheet.attributes[_TESTED_AT_REST[counter]]).judge(dice(1, 20)).success
        return max(0, regained + rested_well + modifier)
