"""What DSA 4.1 and DSA5 share as systems."""

from collections.abc import Mapping

from rules.games.arkania.system import ThreeD20
from rules.games.arkania.tables import read_attributes
from rules.games.dsa.combat import LaterCombat
from rules.games.dsa.names import ASTRAL, DODGE, ENCUMBRANCE, FATE, KARMA
from rules.sheets.sheet import Sheet


class LaterEdition(ThreeD20):
    combat: LaterCombat
    attributes = read_attributes("later")
    extras: Mapping[str, tuple[str, ...]] = {
        DODGE: ("AW",),
        ENCUMBRANCE: ("Belastung", "Behinderung", "BE"),
    }
    evasions = (DODGE,)
    counters_without_rest = (FATE,)
    other_names = {  # noqa: RUF012
        ASTRAL: ("AE", "Astralenergie", "Astralpunkte", "Astral energy"),
        KARMA: ("KE", "KP", "Karmaenergie", "Karmapunkte", "Karma"),
        FATE: ("Schicksalspunkte", "Fate"),
    }

    def derived(self, sheet: Sheet) -> dict[str, int]:
        shown = {**super().derived(sheet), DODGE: self.combat.dodge(sheet), "Initiative": self.combat.tiebreak(sheet)}
        return shown | {name: value for name, value in sheet.extras.items() if value and name not in shown}
