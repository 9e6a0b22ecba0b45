"""Fighting in DSA: initiative, dodging and missiles."""

from abc import abstractmethod
from collections.abc import Container, Mapping

from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.games.arkania.combat import ThreeD20Combat
from rules.games.dsa.names import DODGE, IMPROVED_DODGE
from rules.games.interface.combat import Initiative
from rules.games.interface.tests import Clash, Stance
from rules.sheets.sheet import Range, Sheet, Weapon


class DsaCombat(ThreeD20Combat):
    """What the fights of both editions share."""

    confirmed = ("attack", "defence")
    ranges: Mapping[str, Range]
    """The range of each of the game's techniques."""
    attack_only: Container[str]
    """The melee techniques that cannot parry."""

    two_handed: Container[str]
    """The techniques whose weapons all take both hands."""
    shield: str
    """The technique of shields."""
    against_missiles: Container[str] = (DODGE,)

    @abstractmethod
    def base_initiative(self, values: dict[str, int]) -> int: ...

    @abstractmethod
    def initiative_change(self, sheet: Sheet) -> int:
        """What armour and special abilities add to the base initiative."""

    @abstractmethod
    def base_dodge(self, sheet: Sheet) -> int: ...

    def tiebreak(self, sheet: Sheet) -> int:
        base = self.base_initiative(sheet.attributes) if sheet.initiative is None else sheet.initiative
        return base + self.initiative_change(sheet)

    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative:
        (die,) = dice(1, 6)
        return Initiative(self.tiebreak(sheet) + die, die=die)

    def dodge(self, sheet: Sheet) -> int:
        """Returns the sheet's Dodge before encumbrance."""
        return sheet.extras[DODGE] if DODGE in sheet.extras else self.base_dodge(sheet)

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        values = super().fighting_values(sheet, stance)
        return values if stance == "attack" else {**values, DODGE: self.dodge(sheet)}

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        sheet = super().armed(sheet, attack, defence)
        if defence is None:
            return sheet
        extras = {name: value for name, value in sheet.extras.items() if name != IMPROVED_DODGE}
        return replace(sheet, extras=extras | {DODGE: max(0, defence + self.burden(sheet, DODGE, "defence"))})

    def untrained_skills(self, sheet: Sheet, reach: Range | None) -> list[str]:
        """Lists the game's techniques of this range that the sheet lacks.

        A sheet with nothing but base values, such as a quick NPC's, gets none, as it uses those with every weapon.
        """
        if sheet.techniques.keys() == {self.game.unarmed}:
            return []
        return [name for name, each in self.ranges.items() if name not in sheet.techniques and reach in (None, each)]

    def is_shield(self, weapon: Weapon) -> bool:
        return weapon.skill == self.shield

    def shield_beside(self, sheet: Sheet, weapon: str) -> Weapon | None:
        """Returns the readied shield, unless a two-handed or ranged weapon is readied or is used for this roll."""
        if sheet.shield not in sheet.weapons or not self.is_shield(sheet.weapons[sheet.shield]):
            return None
        held = [sheet.weapons[name] for name in (sheet.readied, weapon) if name in sheet.weapons]
        if any(each.two_handed or each.skill in self.two_handed or not self._is_melee(sheet, each) for each in held):
            return None
        return sheet.weapons[sheet.shield]

    def is_in_hand(self, sheet: Sheet, weapon: str, stance: Stance) -> bool:
        """Whether a weapon can be the usual choice.

        A shield must be readied. While the readied weapon can parry, no other weapon does.
        """
        if weapon in sheet.weapons and weapon != sheet.readied and self.is_shield(sheet.weapons[weapon]):
            return weapon == sheet.shield and self.shield_beside(sheet, weapon) is not None
        readied = sheet.weapons.get(sheet.readied)
        if stance == "attack" or readied is None or weapon == sheet.readied:
            return True
        skill = self.skill_of(sheet, readied, stance)
        return not self._is_melee(sheet, readied) or self.technique(sheet, skill).parry is None

    def can_parry(self, sheet: Sheet, technique: str) -> bool:
        return self.range_of(sheet, technique) == "melee" and technique not in self.attack_only

    def may_use(self, skill: str, clash: Clash) -> bool:
        return clash.stance == "attack" or clash.against == "melee" or skill in self.against_missiles

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        return self.ranges.get(skill) or super().range_of(sheet, skill)

    def _is_melee(self, sheet: Sheet, weapon: Weapon) -> bool:
        return (weapon.range or self.range_of(sheet, weapon.skill)) == "melee"


def technique_range(name: str, kind: str) -> Range:
    if kind == "melee":
        return "melee"
    return "thrown" if name.startswith(("Wurf", "Thrown", "Diskus", "Discus")) else "shot"
