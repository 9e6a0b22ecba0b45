"""Rest in the 3d20 games."""

from rules.base.randomness import Dice
from rules.games.interface.vitality import Vitality
from rules.sheets.sheet import Sheet


class ThreeD20Vitality(Vitality):
    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        return max(0, sum(dice(1, 6)) + modifier)
