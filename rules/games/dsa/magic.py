"""Spells and liturgies in DSA, each with an energy of its own."""

import re
from collections.abc import Mapping

from rules.games.arkania.editions import half_up
from rules.games.arkania.magic import ThreeD20Magic
from rules.games.dsa.names import ASTRAL, KARMA
from rules.sheets.sheet import Sheet


def from_attributes(formula: str, attributes: Mapping[str, int]) -> int:
    """Works out the part of an energy that attributes give, written like `KL`, `CH/2` or `(MU+IN+CH)/2`."""
    total = sum(attributes.get(key, 0) for key in re.findall("[A-Z]+", formula.upper()))
    return half_up(total, 2) if formula.endswith("/2") else total


class DsaMagic(ThreeD20Magic):
    usual_formulas: Mapping[str, str] = {}
    """The part of each energy that attributes give, where a sheet's counter does not say."""

    def part_from_attributes(self, sheet: Sheet, counter: str) -> int:
        formula = sheet.counters[counter].follows or self.usual_formulas.get(counter, "")
        return from_attributes(formula, sheet.attributes)

    def energy(self, sheet: Sheet, spell: str) -> str | None:
        blessed = spell in sheet.skills and sheet.skills[spell].group == "liturgies"
        usual = KARMA if blessed else ASTRAL
        return usual if usual in sheet.counters else super().energy(sheet, spell)
