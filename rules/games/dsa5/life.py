"""Life, pain and rest in DSA5."""

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import in_every_language, msg
from rules.games.arkania.editions import half_up
from rules.games.dsa.life import DsaVitality
from rules.reading.spelling import fold
from rules.sheets.abilities import ability_term
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Sheet

PAIN, TOUGH = "Pain", "Tough"
_TOO_MUCH_PAIN = 4


_PAIN_NAMES = frozenset(map(fold, in_every_language(ability_term(PAIN))))


def is_pain(condition: str) -> bool:
    return fold(condition) in _PAIN_NAMES


class Dsa5Vitality(DsaVitality):
    def usual_life(self, sheet: Sheet) -> int:
        """Returns the life of a human with these attributes."""
        return 5 + 2 * sheet.attributes["KO"]

    def life(self, character: Character) -> Life:
        """Returns the character's life with its pain, from wounds and from any condition of that name together."""
        life = super().life(character)
        pain = sum(max(0, each.penalty) for name, each in character.status.conditions.items() if is_pain(name))
        if life.now < life.most:
            thresholds = [half_up(quarters * life.most, 4) for quarters in (3, 2, 1)]
            pain += sum(life.now <= threshold for threshold in (*thresholds, 5))
        if pain >= _TOO_MUCH_PAIN:
            return replace(life, pain=pain, overcome=True)
        return replace(life, pain=pain - bool(character.sheet.extras.get(TOUGH))) if pain else life

    def require_removable(self, character: Character, condition: str) -> None:
        if is_pain(condition) and self.life(character).pain:
            raise Refusal(msg("Pain follows life by itself, and goes with healing."))
