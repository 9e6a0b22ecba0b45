"""DSA 4.1 as a system."""

from rules.games.dsa.magic import LaterMagic
from rules.games.dsa.names import ASTRAL, COMBAT_REFLEXES, KARMA
from rules.games.dsa.system import LaterEdition
from rules.games.dsa41.combat import Dsa41Combat
from rules.games.dsa41.encumbrance import EFFECTIVE, as_hindrance, effective_encumbrance
from rules.games.dsa41.life import Dsa41Vitality
from rules.games.dsa41.talents import BASIC_TALENTS, TALENTS, WEAPON_TALENTS
from rules.sheets.abilities import ability_term
from rules.sheets.library import Library
from rules.sheets.sheet import Sheet, Skill


class Dsa41(LaterEdition):
    key = "dsa41"
    name = "DSA 4.1"
    skills = TALENTS
    techniques = {talent.name: talent.aliases for talent in WEAPON_TALENTS}  # noqa: RUF012
    extras = {**LaterEdition.extras, COMBAT_REFLEXES: ()}  # noqa: RUF012
    other_terms = (ability_term(EFFECTIVE),)
    counters = (ASTRAL, KARMA)

    def __init__(self) -> None:
        super().__init__(Dsa41Combat(self), Dsa41Vitality(self), LaterMagic(self))

    def talent_hindrances(self, sheet: Sheet, talent: str) -> dict[str, int]:
        return as_hindrance(effective_encumbrance(sheet, talent))

    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """Everyone has the basic talents. The others must be learned."""
        return 0 if skill.name in BASIC_TALENTS else None
