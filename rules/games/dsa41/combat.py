"""Fighting in DSA 4.1."""

from rules.games.arkania.editions import half_up
from rules.games.dsa.combat import DsaCombat, technique_range
from rules.games.dsa.names import COMBAT_REFLEXES, DODGE, ENCUMBRANCE, INURED
from rules.games.dsa41.encumbrance import as_hindrance, effective_encumbrance
from rules.games.dsa41.talents import SHIELDS, WEAPON_TALENTS
from rules.games.interface.tests import Stance
from rules.sheets.sheet import BASE_VALUES, Sheet, Technique

SHIELD = "Shield"
"""What a result calls the attack modifier of the readied shield."""
_UNTRAINED_AT_RANGE = 5
"""What comes off the ranged base for a talent that the hero lacks."""
_UNTRAINED_ATTACK, _UNTRAINED_PARRY = 2, 3
_REFLEXES, _MOST_ENCUMBRANCE_FOR_REFLEXES = 4, 4
_FULLY_INURED = 3


class Dsa41Combat(DsaCombat):
    ranges = {talent.name: technique_range(talent.name, talent.group) for talent in WEAPON_TALENTS} | {SHIELDS: "melee"}
    attack_only = ("Peitsche", "Lanzenreiten")
    two_handed = (
        *("Anderthalbhänder", "Infanteriewaffen", "Kettenstäbe", "Stäbe"),
        *("Zweihandflegel", "Zweihandhiebwaffen", "Zweihandschwerter/-säbel"),
    )
    shield = SHIELDS
    usual_defences = 1

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(2 * values["MU"] + values["IN"] + values["GE"], 5)

    def initiative_change(self, sheet: Sheet) -> int:
        burden = sheet.extras.get(ENCUMBRANCE, 0)
        is_quick = sheet.extras.get(COMBAT_REFLEXES) and burden <= _MOST_ENCUMBRANCE_FOR_REFLEXES
        lost = half_up(burden, 2) if sheet.extras.get(INURED, 0) >= _FULLY_INURED else burden
        return (_REFLEXES if is_quick else 0) - lost

    def base_dodge(self, sheet: Sheet) -> int:
        return self.technique(sheet, BASE_VALUES).parry or 0

    def from_attributes(self, sheet: Sheet, name: str) -> Technique:
        if self.range_of(sheet, name) == "melee":
            return super().from_attributes(sheet, name)
        return Technique(half_up(sum(sheet.attributes[key] for key in ("IN", "FF", "KK")), 5))

    def untrained(self, sheet: Sheet, name: str) -> Technique:
        if name == BASE_VALUES:
            return self.from_attributes(sheet, name)
        if self.range_of(sheet, name) != "melee":
            return Technique(self.from_attributes(sheet, name).attack - _UNTRAINED_AT_RANGE)
        base = self.technique(sheet, BASE_VALUES)
        if name == SHIELDS:
            return base
        parry = (base.parry or 0) - _UNTRAINED_PARRY if self.can_parry(sheet, name) else None
        return Technique(base.attack - _UNTRAINED_ATTACK, parry)

    def hindrances(self, sheet: Sheet, skill: str, stance: Stance, weapon: str = "") -> dict[str, int]:
        """Returns what encumbrance and a shield take off an attack or a defence.

        In melee, the attack loses half of the effective encumbrance, rounded down, and the parry the rest.
        """
        if skill == DODGE:
            return as_hindrance(sheet.extras.get(ENCUMBRANCE, 0))
        points = effective_encumbrance(sheet, skill)
        if self.range_of(sheet, skill) == "melee":
            points = points // 2 if stance == "attack" else half_up(points, 2)
        shield = self.shield_beside(sheet, weapon) if stance == "attack" and weapon != sheet.shield else None
        return as_hindrance(points) | ({SHIELD: -shield.attack} if shield and shield.attack else {})
