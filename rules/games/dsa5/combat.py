"""Fighting in DSA5."""

from msgspec.structs import replace

from rules.base.tables import table
from rules.games.arkania.editions import half_up
from rules.games.arkania.virtue_test import RANK_OF_A_ONE, VirtueTest
from rules.games.dsa.combat import LaterCombat, technique_range
from rules.games.dsa.names import ENCUMBRANCE
from rules.games.interface.tests import Clash
from rules.games.interface.traits import Trait
from rules.sheets.sheet import Sheet, Technique

UNTRAINED = 6
"""Everyone's rating in a combat technique."""

TECHNIQUES = table("rules.games.dsa5", "combat-techniques.tsv")


def attribute_bonus(value: int) -> int:
    return max(0, value - 8) // 3


class Dsa5Combat(LaterCombat):
    confirmed = ("attack", "defence")
    ranges = {row["name"]: technique_range(row["name"], row["kind"]) for row in TECHNIQUES}  # noqa: RUF012

    shield = "Shields"

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(values["MU"] + values["GE"], 2)

    def base_dodge(self, sheet: Sheet) -> int:
        return half_up(sheet.attributes["GE"], 2)

    def untrained(self, sheet: Sheet) -> Technique:
        values = sheet.attributes
        parry = half_up(UNTRAINED, 2) + attribute_bonus(max(values["GE"], values["KK"]))
        return Technique(UNTRAINED + attribute_bonus(values["MU"]), parry)

    def burden(self, sheet: Sheet) -> int:
        return sheet.extras.get(ENCUMBRANCE, 0)

    def can_hit(self, sheet: Sheet, skill: str, ease: int) -> bool:
        return self.fighting_values(sheet, "attack")[skill] + ease > 0

    def combat_test(self, sheet: Sheet, trait: Trait, modifier: int, clash: Clash) -> VirtueTest:
        test = super().combat_test(sheet, trait, modifier, clash)
        return replace(test, halved=True) if clash.rank == RANK_OF_A_ONE else test
