"""What the three editions of the 3d20 game share as systems."""

from collections.abc import Container
from functools import cached_property

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.tables import aliases, table
from rules.base.words import Term, msg
from rules.games.arkania.editions import EDITIONS, half_up
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.interface.armament import best_parry, usual_means
from rules.games.interface.system import Chart, System, without_bonuses
from rules.games.interface.tests import Clash, Request, Stance, Test
from rules.games.interface.traits import Trait
from rules.reading.spelling import fold
from rules.sheets.library import Context
from rules.sheets.sheet import BASE_VALUES, Attribute, Range, Sheet, Skill, Technique

_SPELL_GROUPS = ("spells", "liturgies")
_IMPORTED_GROUPS = (*_SPELL_GROUPS, "languages", "other")
_LABELS: dict[Stance, str] = {"attack": "Attack", "defence": "Parry"}


def read_attributes(column: str) -> list[Attribute]:
    return [
        Attribute(row[column], row["name"], (*filter(None, (row["arkania"], row["later"])), *aliases(row)))
        for row in table("rules.games.arkania", "attributes.tsv")
        if row[column]
    ]


def read_talents(file: str) -> dict[str, Skill]:
    return {
        row["name"]: Skill(row["name"], tuple(row["attributes"].split("/")), row["group"], aliases(row))
        for row in table("rules.games.arkania", file)
    }


class ThreeD20(System):
    tests = (TalentTest, VirtueTest)
    flaws = {row["name"]: aliases(row) for row in table("rules.games.arkania", "flaws.tsv")}  # noqa: RUF012
    skill_range = (-limits.VALUE, limits.VALUE)
    attributes_per_skill = 3
    ordinary_attribute = 11
    calls_skills_talents = True
    has_combat_values = True
    has_initiative_value = True
    spells_are_defended = False
    energies = ("AsP", *System.energies, "AE", "Astralenergie", "KaP", "Karma")
    confirmed: Container[str] = ()
    """Of `attribute`, `attack` and `defence`, the tests in which a 1 or a 20 is thrown again."""

    def __init__(self) -> None:
        self.plus_is_easier = EDITIONS[self.key].modifier_on_attributes
        self.other_terms = [*self.other_terms, *(Term(self.key, name) for name in (BASE_VALUES, *_IMPORTED_GROUPS))]

    def test(self, sheet: Sheet, trait: Trait, request: Request, context: Context, clash: Clash | None) -> Test:
        self.require_no_difficulty(request)
        if trait.kind == "attribute":
            confirms = "attribute" in self.confirmed
            return VirtueTest(self.key, sheet.attributes[trait.name], request.modifier, trait.name, confirms=confirms)
        if trait.kind == "flaw":
            return VirtueTest(self.key, sheet.flaws[trait.name], request.modifier, trait.name, flaw=True)
        if trait.kind != "skill":
            usual = Clash("defence" if trait.name in self.evasions else "attack")
            return self.combat_test(sheet, trait, request.modifier, clash or usual)
        rating = self.rating(sheet, trait, context.library)
        assert rating is not None
        virtues = tuple([sheet.attributes[key] for key in rating.attributes])
        return TalentTest(self.key, virtues, rating.value, request.modifier, rating.attributes)

    def combat_test(self, sheet: Sheet, trait: Trait, modifier: int, clash: Clash) -> VirtueTest:
        value = self.fighting_values(sheet, clash.stance).get(trait.name)
        if value is None and clash.stance == "attack":
            raise Refusal(msg("{skill} is no attack. Leave skill out for the usual one.", skill=trait.label))
        if value is None:
            refusal = msg("{weapon} cannot parry. Name another weapon, or {unarmed}.")
            raise Refusal(refusal.given(weapon=trait.label, unarmed=self.term(self.unarmed)))
        label = trait.name if trait.name in self.evasions else _LABELS[clash.stance]
        return VirtueTest(self.key, value, modifier, label, confirms=clash.stance in self.confirmed)

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        techniques, burden = self.all_techniques(sheet), self.burden(sheet)
        if stance == "attack":
            return {name: each.attack - burden for name, each in techniques.items()}
        parrying = [name for name, each in techniques.items() if each.parry is not None or name == self.unarmed]
        return {name: (techniques[name].parry or 0) - burden for name in parrying}

    def burden(self, sheet: Sheet) -> int:
        """What comes off every attack and parry."""
        return 0

    def all_techniques(self, sheet: Sheet) -> dict[str, Technique]:
        if self.unarmed in sheet.techniques:
            return dict(sheet.techniques)
        return {**sheet.techniques, self.unarmed: self.untrained(sheet)}

    def untrained(self, sheet: Sheet) -> Technique:
        courage, intuition, agility, strength = (sheet.attributes[key] for key in self._fighting_virtues)
        return Technique(half_up(courage + agility + strength, 5), half_up(intuition + agility + strength, 5))

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """On every technique, or the best of the others would take the typed value's place."""
        if attack is None and defence is None:
            return sheet
        techniques, burden = self.all_techniques(sheet), self.burden(sheet)
        if attack is not None:
            techniques = {name: replace(each, attack=attack + burden) for name, each in techniques.items()}
        if defence is not None:
            parrying = techniques.keys() & self.fighting_values(sheet, "defence")
            techniques |= {name: replace(techniques[name], parry=defence + burden) for name in parrying}
        return replace(sheet, weapons=without_bonuses(sheet.weapons, attack, defence), techniques=techniques)

    def showing(self, sheet: Sheet, attack: int | None, parry: int | None) -> Sheet:
        """Each changes the one technique that it is shown for."""
        if attack is None and parry is None:
            return sheet
        whole = replace(sheet, attributes=self.ordinary(sheet).attributes)
        known, shown = self.all_techniques(whole), self._shown(whole)
        changed: dict[str, Technique] = {}
        if attack is not None:
            name, value = shown["attack"]
            changed[name] = replace(known[name], attack=known[name].attack + attack - value)
        if parry is not None:
            name, value = shown["defence"]
            changed[name] = replace(changed.get(name, known[name]), parry=(known[name].parry or 0) + parry - value)
        return replace(sheet, techniques=sheet.techniques | changed)

    def with_weapon(self, test: Test, bonus: int) -> Test:
        assert isinstance(test, VirtueTest)
        return replace(test, value=test.value + bonus)

    def is_spell(self, sheet: Sheet, skill: str) -> bool:
        """A spell that was typed in has no group, like any talent of one's own. Energy marks a caster."""
        if super().is_spell(sheet, skill):
            return True
        if skill in self.skills or skill not in sheet.skills:
            return False
        group = sheet.skills[skill].group.lower()
        return group in _SPELL_GROUPS if group else any(map(self.is_energy, sheet.counters))

    def needs_weapon(self, skill: str) -> bool:
        return skill not in (self.unarmed, BASE_VALUES, *self.evasions, "Raufen", "Ringen")

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        """Where the game has no table of them, what cannot parry is shot or thrown."""
        if fold(skill).startswith(("wurf", "throw")):
            return "thrown"
        technique = sheet.techniques.get(skill)
        return "shot" if technique and technique.parry is None and skill != BASE_VALUES else "melee"

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        return max(0, sum(dice(1, 6)) + modifier)

    def chart(self, test: Test) -> Chart:
        assert isinstance(test, TalentTest | VirtueTest)
        steps = (3, 2, 1, 0, -1, -2, -3, -5) if self.plus_is_easier else (-6, -4, -2, 0, 2, 4, 6, 8)
        modifiers = [test.modifier + step for step in steps]
        return Chart("modifier", {modifier: replace(test, modifier=modifier) for modifier in modifiers})

    def derived(self, sheet: Sheet) -> dict[str, int]:
        return {_LABELS[stance]: value for stance, (_, value) in self._shown(sheet).items()}

    def _shown(self, sheet: Sheet) -> dict[Stance, tuple[str, int]]:
        """The usual attack and the best parry, each with its technique."""
        usual = {"attack": usual_means(self, sheet, Clash("attack")), "defence": best_parry(self, sheet)}
        return {
            stance: (
                usual[stance].skill,
                self.fighting_values(sheet, stance)[usual[stance].skill] + usual[stance].bonus,
            )
            for stance in _LABELS
        }

    @cached_property
    def _fighting_virtues(self) -> list[str]:
        """The editions abbreviate them differently."""
        return [self.attribute(name) for name in ("Courage", "Intuition", "Agility", "Strength")]
