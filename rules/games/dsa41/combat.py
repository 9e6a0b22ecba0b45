"""Fighting in DSA 4.1."""

from rules.games.arkania.editions import half_up
from rules.games.dsa.combat import LaterCombat, technique_range
from rules.games.dsa41.talents import WEAPON_TALENTS
from rules.sheets.sheet import Sheet


class Dsa41Combat(LaterCombat):
    ranges = {talent.name: technique_range(talent.name, talent.group) for talent in WEAPON_TALENTS}  # noqa: RUF012
    confirmed = ("attack",)

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(2 * values["MU"] + values["IN"] + values["GE"], 5)

    def base_dodge(self, sheet: Sheet) -> int:
        return self.all_techniques(sheet)[self.game.unarmed].parry or 0
