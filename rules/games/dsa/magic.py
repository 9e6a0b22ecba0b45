"""Spells and liturgies in DSA, each with an energy of its own."""

from rules.games.arkania.magic import ThreeD20Magic
from rules.games.dsa.names import ASTRAL, KARMA
from rules.sheets.sheet import Sheet


class LaterMagic(ThreeD20Magic):
    def energy(self, sheet: Sheet, spell: str) -> str | None:
        blessed = spell in sheet.skills and sheet.skills[spell].group == "liturgies"
        usual = KARMA if blessed else ASTRAL
        return usual if usual in sheet.counters else super().energy(sheet, spell)
