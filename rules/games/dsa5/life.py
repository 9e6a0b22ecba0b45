"""Life, pain and rest in DSA5."""

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import in_every_language, msg
from rules.games.arkania.editions import half_up
from rules.games.dsa.life import LaterVitality
from rules.games.dsa.names import ASTRAL, KARMA
from rules.reading.spelling import fold
from rules.sheets.abilities import ability_term
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Sheet

PAIN, TOUGH = "Pain", "Tough"
_TOO_MUCH_PAIN = 4


class Dsa5Vitality(LaterVitality):
    def usual_life(self, sheet: Sheet) -> int:
        """A human's."""
        return 5 + 2 * sheet.attributes["KO"]

    def life(self, character: Character) -> Life:
        life = super().life(character)
        if life.now == life.most:
            return life
        thresholds = [half_up(quarters * life.most, 4) for quarters in (3, 2, 1)]
        pain = sum(life.now <= threshold for threshold in (*thresholds, 5))
        if pain >= _TOO_MUCH_PAIN:
            return replace(life, pain=pain, overcome=True)
        return replace(life, pain=max(0, pain - 1) if character.sheet.extras.get(TOUGH) else pain)

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        return super().recovery(sheet, counter, modifier, dice) if counter in (None, ASTRAL, KARMA) else None

    def require_removable(self, character: Character, condition: str) -> None:
        if fold(condition) in map(fold, in_every_language(ability_term(PAIN))) and self.life(character).pain:
            raise Refusal(msg("Pain follows life by itself, and goes with healing."))
