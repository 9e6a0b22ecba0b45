"""Fighting in DSA5."""

from msgspec.structs import replace

from rules.base import limits
from rules.base.tables import table
from rules.games.arkania.editions import half_up
from rules.games.arkania.virtue_test import RANK_OF_A_ONE, VirtueTest
from rules.games.dsa.combat import DsaCombat, technique_range
from rules.games.dsa.names import DODGE, ENCUMBRANCE, IMPROVED_DODGE, INURED
from rules.games.interface.tests import Clash, Stance
from rules.games.interface.traits import Trait
from rules.sheets.sheet import Sheet, Technique

UNTRAINED = 6
"""Everyone's rating in a combat technique."""
TECHNIQUES = {row["name"]: row for row in table("rules.games.dsa5", "combat-techniques.tsv")}
_SLOWING_ARMOURS = (1, 3, 5)


def attribute_bonus(value: int) -> int:
    return max(0, value - 8) // 3


def encumbrance(sheet: Sheet) -> dict[str, int]:
    """The sheet's encumbrance as a hindrance."""
    return {ENCUMBRANCE: level} if (level := sheet.extras.get(ENCUMBRANCE)) else {}


class Dsa5Combat(DsaCombat):
    ranges = {name: technique_range(name, row["kind"]) for name, row in TECHNIQUES.items()}  # noqa: RUF012
    attack_only = frozenset(name for name, row in TECHNIQUES.items() if row["parries"] == "no")
    two_handed = ("Two-Handed Impact Weapons", "Two-Handed Swords")
    shield = "Shields"
    against_missiles = (DODGE, shield)

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(values["MU"] + values["GE"], 2)

    def initiative_change(self, sheet: Sheet) -> int:
        """Returns what encumbrance and armour take off the initiative.

        Being inured to encumbrance makes an armour count as two points lighter for each level.
        """
        slowed = sheet.armour in _SLOWING_ARMOURS and 2 * sheet.extras.get(INURED, 0) <= sheet.armour
        return -sheet.extras.get(ENCUMBRANCE, 0) - slowed

    def base_dodge(self, sheet: Sheet) -> int:
        return half_up(sheet.attributes["GE"], 2)

    def dodge(self, sheet: Sheet) -> int:
        return super().dodge(sheet) + (0 if sheet.armour else sheet.extras.get(IMPROVED_DODGE, 0))

    def from_attributes(self, sheet: Sheet, name: str) -> Technique:
        """Returns what the attributes add to a technique's attack and parry.

        A technique that is not the game's goes by FF at range, and by GE or KK in melee.
        """
        melee = self.range_of(sheet, name) == "melee"
        primary = TECHNIQUES[name]["primary"] if name in TECHNIQUES else "GE/KK" if melee else "FF"
        bonus = attribute_bonus(max(sheet.attributes[key] for key in primary.split("/")))
        return Technique(attribute_bonus(sheet.attributes["MU"]) if melee else bonus, bonus)

    def at_rating(self, sheet: Sheet, name: str, rating: int) -> Technique:
        """The attack and parry that a rating in a technique gives this sheet."""
        bonus = self.from_attributes(sheet, name)
        parry = half_up(rating, 2) + (bonus.parry or 0) if self.can_parry(sheet, name) else None
        return Technique(rating + bonus.attack, parry)

    def untrained(self, sheet: Sheet, name: str) -> Technique:
        return self.at_rating(sheet, name, UNTRAINED)

    def technique_from(self, sheet: Sheet, technique: str, number: int) -> Technique:
        """Takes the number as the rating of one of the game's techniques, and moves its attack and parry to match."""
        if technique not in TECHNIQUES:
            return super().technique_from(sheet, technique, number)
        if len(sheet.attributes) < len(self.game.attributes):
            raise self._needs_both_numbers(technique)
        limits.within(self.game.term(technique), number, 0, limits.VALUE)
        held, bonus = self.technique(sheet, technique), self.from_attributes(sheet, technique).attack
        change = half_up(number, 2) - half_up(held.attack - bonus, 2)
        return Technique(number + bonus, None if held.parry is None else held.parry + change)

    def bonus(self, sheet: Sheet, weapon: str, stance: Stance) -> int:
        """Returns a weapon's bonus. The readied shield adds its own to every parry, so twice when it parries itself."""
        shield = self.shield_beside(sheet, weapon) if stance == "defence" else None
        return super().bonus(sheet, weapon, stance) + (shield.parry if shield else 0)

    def hindrances(self, sheet: Sheet, skill: str, stance: Stance, weapon: str = "") -> dict[str, int]:
        held = sheet.weapons.get(weapon)
        reach = (held and held.range) or self.range_of(sheet, skill)
        return encumbrance(sheet) if reach == "melee" else {}

    def can_hit(self, sheet: Sheet, skill: str, ease: int) -> bool:
        return self.technique(sheet, skill).attack + ease > 0

    def combat_test(self, sheet: Sheet, trait: Trait, modifier: int, clash: Clash) -> VirtueTest:
        test = super().combat_test(sheet, trait, modifier, clash)
        return replace(test, halved=True) if clash.rank == RANK_OF_A_ONE else test
