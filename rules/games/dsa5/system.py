"""DSA5 as a system."""

from collections import Counter
from collections.abc import Mapping

from rules.base import limits
from rules.base.tables import aliases, table
from rules.base.words import PLAIN_VOICES, Term
from rules.games.arkania.tables import read_talents
from rules.games.dsa.names import ASTRAL, ENCUMBRANCE, FATE, IMPROVED_DODGE, KARMA, REGENERATION
from rules.games.dsa.system import DsaEdition
from rules.games.dsa5.combat import TECHNIQUES, Dsa5Combat, encumbrance
from rules.games.dsa5.cumulative import Dsa5Cumulative
from rules.games.dsa5.fate import Dsa5Fate
from rules.games.dsa5.life import PAIN, TOUGH, Dsa5Vitality, is_pain
from rules.games.dsa5.magic import SPIRIT, TOUGHNESS, Dsa5Magic, resistances
from rules.games.interface.tests import Clash
from rules.sheets.abilities import ability_term
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Sheet, Skill

_ENCUMBERED = frozenset(row["name"] for row in table("rules.games.dsa5", "talents.tsv") if row["encumbrance"] == "yes")
"""The talents that encumbrance makes harder. Those marked `maybe` are the GM's call."""
_MOST_FROM_CONDITIONS = 5
_EACH_FURTHER_DEFENCE = 3
_CAPPED, _FURTHER_DEFENCE = "Limit on conditions", "Further defence"
_SHOT, _THROW = "Against a shot", "Against a throw"
_MISSILES = {"shot": {_SHOT: 4}, "thrown": {_THROW: 2}}


class Dsa5(DsaEdition):
    combat: Dsa5Combat
    key = "dsa5"
    name = "DSA5"
    skills = read_talents("rules.games.dsa5", "talents.tsv")
    techniques = {name: aliases(row) for name, row in TECHNIQUES.items()}  # noqa: RUF012
    extras = {**DsaEdition.extras, TOUGH: (), IMPROVED_DODGE: (), SPIRIT: ("SK",), TOUGHNESS: ("ZK",)}  # noqa: RUF012
    signed_extras = (*REGENERATION.values(), SPIRIT, TOUGHNESS)
    skill_range = (0, limits.VALUE)
    counters = (ASTRAL, KARMA, FATE)
    fate = Dsa5Fate()
    cumulative = Dsa5Cumulative()
    confirms_attribute_tests = True
    unarmed = "Brawling"
    other_terms = tuple(
        map(ability_term, (PAIN, ENCUMBRANCE, SPIRIT, TOUGHNESS, _CAPPED, _FURTHER_DEFENCE, _SHOT, _THROW))
    )

    def __init__(self) -> None:
        super().__init__(Dsa5Combat(self), Dsa5Vitality(self), Dsa5Magic(self))

    def extras_by_formula(self, sheet: Sheet) -> dict[str, int]:
        return super().extras_by_formula(sheet) | resistances(sheet)

    def talent_hindrances(self, sheet: Sheet, talent: str) -> dict[str, int]:
        return encumbrance(sheet) if talent in _ENCUMBERED else {}

    def penalties(
        self, character: Character, clash: Clash | None, hindrances: Mapping[str, int] = {}
    ) -> dict[str, int]:
        """Returns all that makes a test harder, adding pain, further defences and missiles.

        Encumbrance and pain count as conditions, and all of those together have a limit.
        """
        given = super().penalties(character, clash, hindrances)
        found = Counter({name: points for name, points in given.items() if points < 0 or not is_pain(name)})
        if pain := self.vitality.life(character).pain:
            found[PAIN] += pain
        if (beyond := sum(max(0, each) for each in found.values()) - _MOST_FROM_CONDITIONS) > 0:
            found[_CAPPED] -= beyond
        if clash and clash.earlier:
            found[_FURTHER_DEFENCE] += clash.earlier * _EACH_FURTHER_DEFENCE
        if clash and clash.against in _MISSILES:
            found.update(_MISSILES[clash.against])
        return dict(found)

    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """Returns 0 for the book's talents, which everyone has, and None for others, which must be learned."""
        return 0 if skill.name in self.skills else None

    def term(self, name: str) -> Term:
        """Returns a name's term. Talents and techniques carry their German name too, as tables play in either."""
        term = Term(self.key, name)
        if name not in self.skills and name not in self.techniques:
            return term
        return Term(self.key, name, PLAIN_VOICES["de"].say(term))
