"""DSA 4.1 as a system."""

from msgspec.structs import replace

from rules.games.arkania.talent_test import TalentTest
from rules.games.dsa.names import ASTRAL, COMBAT_REFLEXES, KARMA
from rules.games.dsa.system import DsaEdition
from rules.games.dsa41.combat import SHIELD, Dsa41Combat
from rules.games.dsa41.encumbrance import EFFECTIVE, as_hindrance, effective_encumbrance
from rules.games.dsa41.life import Dsa41Vitality
from rules.games.dsa41.magic import Dsa41Magic
from rules.games.dsa41.talents import BASIC_TALENTS, SHIELDS, TALENTS, WEAPON_TALENTS
from rules.sheets.abilities import ability_term
from rules.sheets.library import Library
from rules.sheets.sheet import Rating, Sheet, Skill


class Dsa41(DsaEdition):
    key = "dsa41"
    name = "DSA 4.1"
    skills = TALENTS
    techniques = {talent.name: talent.aliases for talent in WEAPON_TALENTS} | {SHIELDS: ("Shields",)}
    extras = {**DsaEdition.extras, COMBAT_REFLEXES: ()}  # noqa: RUF012
    other_terms = (ability_term(EFFECTIVE), ability_term(SHIELD))
    counters = (ASTRAL, KARMA)

    def __init__(self) -> None:
        super().__init__(Dsa41Combat(self), Dsa41Vitality(self), Dsa41Magic(self))

    def talent_test(self, sheet: Sheet, name: str, rating: Rating, modifier: int) -> TalentTest:
        return replace(
            super().talent_test(sheet, name, rating, modifier), has_spell_points=self.magic.is_spell(sheet, name)
        )

    def talent_hindrances(self, sheet: Sheet, talent: str) -> dict[str, int]:
        return as_hindrance(effective_encumbrance(sheet, talent))

    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """Returns 0 for a basic talent, which everyone has, and None for any other, which must be learned."""
        return 0 if skill.name in BASIC_TALENTS else None
