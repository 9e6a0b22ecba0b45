"""Spells and liturgies in DSA5: what they cost, what resists them, and what a double 1 does."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.base.tables import table
from rules.games.arkania.editions import half_up
from rules.games.arkania.talent_test import TalentTest
from rules.games.dsa.magic import DsaMagic
from rules.games.interface.outcomes import Outcome
from rules.games.interface.tests import Test
from rules.reading.names import Names
from rules.reading.spelling import fold
from rules.sheets.sheet import Sheet, Skill

SPIRIT, TOUGHNESS = "Spirit", "Toughness"
_RESISTANCES = {"SK": SPIRIT, "ZK": TOUGHNESS}
_SPELLS = {fold(row["german"]): row for row in table("rules.games.dsa5", "spells.tsv")}
_HUMAN_BASE = -5


def resistances(sheet: Sheet) -> dict[str, int]:
    """A human's Spirit and Toughness with this sheet's attributes."""
    values = sheet.attributes
    return {
        SPIRIT: _HUMAN_BASE + half_up(values["MU"] + values["KL"] + values["IN"], 6),
        TOUGHNESS: _HUMAN_BASE + half_up(2 * values["KO"] + values["KK"], 6),
    }


class Dsa5Magic(DsaMagic):
    @cached_property
    def spell_book(self) -> Names[Skill]:
        spells = []
        for row in _SPELLS.values():
            group = "spells" if row["optolith_id"].startswith("SPELL") else "liturgies"
            spells.append(Skill(row["german"], tuple(row["attributes"].split("/")), group))
        return Names((spell, (spell.name,)) for spell in spells)

    def usual_cost(self, sheet: Sheet, skill: str) -> int | None:
        """Returns the book's cost of a spell. It is None for a sheet with no energy, which casts for free."""
        cost = _SPELLS.get(fold(skill), {}).get("cost")
        return int(cost) if cost and self.energy(sheet, skill) else None

    def resistance(self, skill: str, targets: Sequence[Sheet]) -> dict[str, int]:
        name = _RESISTANCES.get(_SPELLS.get(fold(skill), {}).get("resisted_by", ""))
        if name is None or not targets:
            return {}
        return {name: max(sheet.extras.get(name, resistances(sheet)[name]) for sheet in targets)}

    def after_throw(self, test: Test, outcome: Outcome, dice: Dice) -> Test:
        if outcome.tone != "triumph" or not isinstance(test, TalentTest):
            return test
        return replace(test, extra_points=sum(dice(1, 6)))

    def costs_half(self, outcome: Outcome) -> bool:
        """Whether a cast costs half, which it does after a failure or a double 1."""
        return outcome.tone != "success"
