"""What the three editions of the 3d20 game share as systems."""

from functools import cached_property

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.tables import aliases, table
from rules.base.words import msg
from rules.games.arkania.editions import EDITIONS, half_up
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.interface.system import Chart, System, without_bonuses
from rules.games.interface.tests import Clash, Request, Stance, Test
from rules.games.interface.traits import Trait
from rules.reading.spelling import fold
from rules.sheets.library import Context
from rules.sheets.sheet import BASE_VALUES, Attribute, Range, Sheet, Skill, Technique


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

    def __init__(self) -> None:
        self.plus_is_easier = EDITIONS[self.key].modifier_on_attributes

    def test(self, sheet: Sheet, trait: Trait, request: Request, context: Context, clash: Clash | None) -> Test:
        self.difficulty(request)
        if trait.kind == "attribute":
            return VirtueTest(self.key, sheet.attributes[trait.name], request.modifier, trait.name)
        if trait.kind == "flaw":
            return VirtueTest(self.key, sheet.flaws[trait.name], request.modifier, trait.name, flaw=True)
        if trait.kind == "technique" and clash and clash.stance == "defence":
            return VirtueTest(self.key, self._parry(sheet, trait), request.modifier, "Parry")
        if trait.kind == "technique":
            return VirtueTest(self.key, self._techniques(sheet)[trait.name].attack, request.modifier, "Attack")
        rating = self.rating(sheet, trait, context.library)
        assert rating is not None
        virtues = tuple([sheet.attributes[key] for key in rating.attributes])
        return TalentTest(self.key, virtues, rating.value, request.modifier, rating.attributes)

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        techniques = self._techniques(sheet)
        if stance == "attack":
            return {name: technique.attack for name, technique in techniques.items()}
        return {name: w.parry or 0 for name, w in techniques.items() if w.parry is not None or name == BASE_VALUES}

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """On every technique, or the best of the others would take the typed value's place."""
        if attack is None and defence is None:
            return sheet
        techniques = self._techniques(sheet)
        if attack is not None:
            techniques = {name: replace(technique, attack=attack) for name, technique in techniques.items()}
        if defence is not None:
            techniques |= {
                name: replace(techniques[name], parry=defence) for name in self.fighting_values(sheet, "defence")
            }
        return replace(sheet, weapons=without_bonuses(sheet.weapons, attack, defence), techniques=techniques)

    def with_weapon(self, test: Test, bonus: int) -> Test:
        assert isinstance(test, VirtueTest)
        return replace(test, value=test.value + bonus)

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        """Where the game has no table of them, what cannot parry is shot or thrown."""
        if fold(skill).startswith(("wurf", "throw")):
            return "thrown"
        technique = sheet.techniques.get(skill)
        return "shot" if technique and technique.parry is None and skill != BASE_VALUES else "melee"

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int:
        return max(0, sum(dice(1, 6)) + modifier)

    def chart(self, test: Test) -> Chart:
        assert isinstance(test, TalentTest | VirtueTest)
        steps = (3, 2, 1, 0, -1, -2, -3, -5) if self.plus_is_easier else (-6, -4, -2, 0, 2, 4, 6, 8)
        modifiers = [test.modifier + step for step in steps]
        return Chart("modifier", {modifier: replace(test, modifier=modifier) for modifier in modifiers})

    def derived(self, sheet: Sheet) -> dict[str, int]:
        attack, parry = self.fighting_values(sheet, "attack"), self.fighting_values(sheet, "defence")
        return {"Attack": max(attack.values()), "Parry": max(parry.values())}

    def _techniques(self, sheet: Sheet) -> dict[str, Technique]:
        if BASE_VALUES in sheet.techniques:
            return dict(sheet.techniques)
        courage, intuition, agility, strength = (sheet.attributes[key] for key in self._fighting_virtues)
        base = Technique(half_up(courage + agility + strength, 5), half_up(intuition + agility + strength, 5))
        return {**sheet.techniques, BASE_VALUES: base}

    @cached_property
    def _fighting_virtues(self) -> list[str]:
        """The editions abbreviate them differently."""
        return [self.attribute(name) for name in ("Courage", "Intuition", "Agility", "Strength")]

    def _parry(self, sheet: Sheet, technique: Trait) -> int:
        parries = self.fighting_values(sheet, "defence")
        if technique.name not in parries:
            refusal = msg("{weapon} cannot parry. Name another weapon, or {base_values}.")
            raise Refusal(refusal.given(weapon=technique.label, base_values=self.term(BASE_VALUES)))
        return parries[technique.name]
