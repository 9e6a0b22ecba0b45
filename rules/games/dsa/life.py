"""Life in DSA, which goes below 0."""

from msgspec.structs import replace

from rules.games.arkania.life import ThreeD20Vitality
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Sheet


class LaterVitality(ThreeD20Vitality):
    def lowest_life(self, sheet: Sheet) -> int:
        return -sheet.attributes["KO"]

    def life(self, character: Character) -> Life:
        life = super().life(character)
        return replace(life, dying=True) if life.now <= 0 and not character.npc else life
