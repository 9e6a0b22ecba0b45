"""DSA5."""

from collections import Counter
from functools import cached_property

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.tables import aliases, table
from rules.base.words import PLAIN_VOICES, Term, in_every_language, msg
from rules.games.arkania.dsa5_cumulative import Dsa5Cumulative
from rules.games.arkania.editions import half_up
from rules.games.arkania.later_editions import (
    ASTRAL,
    ENCUMBRANCE,
    FATE,
    KARMA,
    LaterCombat,
    LaterEdition,
    LaterMagic,
    LaterVitality,
    technique_range,
)
from rules.games.arkania.system import read_talents
from rules.games.arkania.talent_test import BEST_QUALITY, TalentTest
from rules.games.arkania.virtue_test import RANK_OF_A_ONE, VirtueTest
from rules.games.interface.fate import FateRules
from rules.games.interface.outcomes import Outcome
from rules.games.interface.tests import Clash, Test
from rules.games.interface.traits import Trait
from rules.reading.names import Names
from rules.reading.spelling import fold
from rules.sheets.abilities import ability_term
from rules.sheets.library import Library
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Sheet, Skill, Technique

PAIN, TOUGH = "Pain", "Tough"
UNTRAINED = 6
"""Everyone's rating in a combat technique."""

_TECHNIQUES = table("rules.games.arkania", "dsa5-combat-techniques.tsv")
_TOO_MUCH_PAIN = 4
_MOST_FROM_CONDITIONS = 5
_EACH_FURTHER_DEFENCE = 3
_CAPPED, _FURTHER_DEFENCE = "Limit on conditions", "Further defence"
_SHOT, _THROW = "Against a shot", "Against a throw"
_MISSILES = {"shot": {_SHOT: 4}, "thrown": {_THROW: 2}}


def attribute_bonus(value: int) -> int:
    return max(0, value - 8) // 3


class Dsa5Combat(LaterCombat):
    confirmed = ("attack", "defence")
    ranges = {row["name"]: technique_range(row["name"], row["kind"]) for row in _TECHNIQUES}  # noqa: RUF012

    shield = "Shields"

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(values["MU"] + values["GE"], 2)

    def base_dodge(self, sheet: Sheet) -> int:
        return half_up(sheet.attributes["GE"], 2)

    def untrained(self, sheet: Sheet) -> Technique:
        values = sheet.attributes
        parry = half_up(UNTRAINED, 2) + attribute_bonus(max(values["GE"], values["KK"]))
        return Technique(UNTRAINED + attribute_bonus(values["MU"]), parry)

    def burden(self, sheet: Sheet) -> int:
        return sheet.extras.get(ENCUMBRANCE, 0)

    def can_hit(self, sheet: Sheet, skill: str, ease: int) -> bool:
        return self.fighting_values(sheet, "attack")[skill] + ease > 0

    def combat_test(self, sheet: Sheet, trait: Trait, modifier: int, clash: Clash) -> VirtueTest:
        test = super().combat_test(sheet, trait, modifier, clash)
        return replace(test, halved=True) if clash.rank == RANK_OF_A_ONE else test


class Dsa5Vitality(LaterVitality):
    def usual_life(self, sheet: Sheet) -> int:
        """A human's."""
        return 5 + 2 * sheet.attributes["KO"]

    def life(self, character: Character) -> Life:
        life = super().life(character)
        if life.now == life.most:
            return life
        thresholds = [half_up(quarters * life.most, 4) for quarters in (3, 2, 1)]
        pain = sum(life.now <= threshold for threshold in (*thresholds, 5))
        if pain >= _TOO_MUCH_PAIN:
            return replace(life, pain=pain, overcome=True)
        return replace(life, pain=max(0, pain - 1) if character.sheet.extras.get(TOUGH) else pain)

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        return super().recovery(sheet, counter, modifier, dice) if counter in (None, ASTRAL, KARMA) else None

    def require_removable(self, character: Character, condition: str) -> None:
        if fold(condition) in map(fold, in_every_language(ability_term(PAIN))) and self.life(character).pain:
            raise Refusal(msg("Pain follows life by itself, and goes with healing."))


class Dsa5Magic(LaterMagic):
    @cached_property
    def spell_book(self) -> Names[Skill]:
        spells = []
        for row in table("rules.games.arkania", "dsa5-spells.tsv"):
            group = "spells" if row["optolith_id"].startswith("SPELL") else "liturgies"
            spells.append(Skill(row["german"], tuple(row["attributes"].split("/")), group))
        return Names((spell, (spell.name,)) for spell in spells)


class Dsa5Fate(FateRules):
    counter = FATE
    starting_points = 3

    def can_change(self, test: Test, outcome: Outcome) -> bool:
        """Any talent or spell, unless a double 1, a double 20 or the values have settled it."""
        return isinstance(test, TalentTest) and not test.impossible and outcome.tone in ("success", "failure")

    def can_improve(self, outcome: Outcome) -> bool:
        return outcome.success and outcome.quality < BEST_QUALITY

    def with_extra_quality(self, test: Test, levels: int) -> Test:
        assert isinstance(test, TalentTest)
        return replace(test, extra_quality=levels)


class Dsa5(LaterEdition):
    key = "dsa5"
    name = "DSA5"
    skills = read_talents("dsa5-talents.tsv")
    techniques = {row["name"]: aliases(row) for row in _TECHNIQUES}  # noqa: RUF012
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
