"""Life in DSA, which goes below 0."""

from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.games.arkania.life import ThreeD20Vitality
from rules.games.dsa.names import REGENERATION
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Sheet


class DsaVitality(ThreeD20Vitality):
    def lowest_life(self, sheet: Sheet) -> int:
        return -sheet.attributes["KO"]

    def life(self, character: Character) -> Life:
        life = super().life(character)
        return replace(life, dying=True) if life.now <= 0 and not character.npc else life

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        """Rolls what a rest gives back of life or an energy. For any other counter it is None, which fills it."""
        if counter not in REGENERATION:
            return None
        return max(0, self.regained(sheet, counter, modifier, dice) + sheet.extras.get(REGENERATION[counter], 0))

    def regained(self, sheet: Sheet, energy: str | None, modifier: int, dice: Dice) -> int:
        """Rolls what anyone's rest gives back of an energy, or of life if `energy` is None."""
        return sum(dice(1, 6)) + modifier
