"""DSA5 as a system."""

from collections import Counter

from rules.base import limits
from rules.base.tables import aliases
from rules.base.words import PLAIN_VOICES, Term
from rules.games.arkania.tables import read_talents
from rules.games.dsa.names import ASTRAL, FATE, KARMA
from rules.games.dsa.system import LaterEdition
from rules.games.dsa5.combat import TECHNIQUES, Dsa5Combat
from rules.games.dsa5.cumulative import Dsa5Cumulative
from rules.games.dsa5.fate import Dsa5Fate
from rules.games.dsa5.life import PAIN, TOUGH, Dsa5Vitality
from rules.games.dsa5.magic import Dsa5Magic
from rules.games.interface.tests import Clash
from rules.sheets.abilities import ability_term
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Skill

_MOST_FROM_CONDITIONS = 5
_EACH_FURTHER_DEFENCE = 3
_CAPPED, _FURTHER_DEFENCE = "Limit on conditions", "Further defence"
_SHOT, _THROW = "Against a shot", "Against a throw"
_MISSILES = {"shot": {_SHOT: 4}, "thrown": {_THROW: 2}}


class Dsa5(LaterEdition):
    key = "dsa5"
    name = "DSA5"
    skills = read_talents("rules.games.dsa5", "talents.tsv")
    techniques = {row["name"]: aliases(row) for row in TECHNIQUES}  # noqa: RUF012
    extras = {**LaterEdition.extras, TOUGH: ()}  # noqa: RUF012
    skill_range = (0, limits.VALUE)
    counters = (ASTRAL, KARMA, FATE)
    fate = Dsa5Fate()
    cumulative = Dsa5Cumulative()
    confirms_attribute_tests = True
    unarmed = "Brawling"
    other_terms = tuple(map(ability_term, (PAIN, _CAPPED, _FURTHER_DEFENCE, _SHOT, _THROW)))

    def __init__(self) -> None:
        super().__init__(Dsa5Combat(self), Dsa5Vitality(self), Dsa5Magic(self))

    def penalties(self, character: Character, clash: Clash | None) -> dict[str, int]:
        """A condition that a player has named like one of the game's adds to it."""
        found = Counter(super().penalties(character, clash))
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
        """Everyone has the book's talents. A server's own, spells mostly, must be learned."""
        return 0 if skill.name in self.skills else None

    def term(self, name: str) -> Term:
        """Both names, as files hold ids only and tables play in either language."""
        term = Term(self.key, name)
        if name not in self.skills and name not in self.techniques:
            return term
        return Term(self.key, name, PLAIN_VOICES["de"].say(term))
