"""What the three editions of the 3d20 game share as systems."""

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.tables import aliases, table
from rules.checks.check import Request, Test, Trial
from rules.games.arkania.editions import EDITIONS, half_up
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.interface.system import Stance, System
from rules.games.interface.traits import Trait
from rules.sheets.access import controls
from rules.sheets.library import Context
from rules.sheets.sheet import BASE_VALUES, Attribute, Character, Sheet, Skill, Weapon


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


def _how_to_add(character: Character, values: str, context: Context) -> str:
    """It names the character, as the reader's default may be another."""
    if not controls(context.actor, character):
        return "Name something else, or ask their player to add it."
    command = f"/character set values:{values} character:{character.name}"
    if character.fight is not None and not context.actor.gm:
        return f"During an encounter, a GM can add it with {command}"
    return f"Add it with {command}"


class ThreeD20(System):
    skill_noun = "talent"
    chart_title = "By modifier, from easier to harder"
    flaws = {row["name"]: aliases(row) for row in table("rules.games.arkania", "flaws.tsv")}  # noqa: RUF012
    skill_range = (-limits.VALUE, limits.VALUE)
    attributes_per_skill = 3
    ordinary_attribute = 11
    has_weapons = True

    def __init__(self) -> None:
        self.plus_is_easier = EDITIONS[self.key].modifier_on_attributes

    def test(self, character: Character, trait: Trait, request: Request, context: Context) -> Test:
        self.difficulty(request)
        sheet = character.sheet
        if trait.kind == "attribute":
            return VirtueTest(self.key, sheet.attributes[trait.name], request.modifier, trait.name)
        if trait.kind == "weapon":
            return VirtueTest(self.key, self.weapon(sheet, trait.name).attack, request.modifier, "Attack")
        if trait.kind == "flaw" and trait.name in sheet.flaws:
            return VirtueTest(self.key, sheet.flaws[trait.name], request.modifier, trait.name, flaw=True)
        rating = self.rating(sheet, trait, context.library) if trait.kind == "skill" else None
        if rating is None:
            lacks = "has not learned" if trait.kind == "skill" else "does not have the flaw"
            way_out = _how_to_add(character, f"{trait.name} 4", context)
            raise Refusal(f"{character.name} {lacks} {trait.label}. {way_out}")
        virtues = tuple([sheet.attributes[key] for key in rating.attributes])
        return TalentTest(self.key, virtues, rating.value, request.modifier, rating.attributes)

    def combat_trial(self, character: Character, stance: Stance, request: Request, context: Context) -> Trial:
        self.difficulty(request)
        way_out = "Leave skill out for the best one on the sheet."
        trait = self.combat_skills(character.sheet, context).find(request.skill, "weapon", way_out)
        weapon = self.weapon(character.sheet, trait.name)
        if stance == "attack":
            return Trial(trait.label, VirtueTest(self.key, weapon.attack, request.modifier, "Attack"))
        if weapon.parry is None and trait.name != BASE_VALUES:
            raise Refusal(f"{trait.label} cannot parry. Name another weapon, or {BASE_VALUES}.")
        return Trial(trait.label, VirtueTest(self.key, weapon.parry or 0, request.modifier, "Parry"))

    def best_skill(self, sheet: Sheet, stance: Stance) -> str:
        weapons = {**sheet.weapons, BASE_VALUES: self.weapon(sheet, BASE_VALUES)}
        if stance == "attack":
            return max(weapons, key=lambda name: weapons[name].attack)
        parries = {name: weapon.parry for name, weapon in weapons.items() if weapon.parry is not None}
        return max(parries, key=parries.__getitem__, default=BASE_VALUES)

    def defence(self, attack_rank: int, test: Test) -> Test:
        return test

    def weapon(self, sheet: Sheet, name: str) -> Weapon:
        if name in sheet.weapons:
            return sheet.weapons[name]
        body = self.value(sheet, "Agility") + self.value(sheet, "Strength")
        return Weapon(*(half_up(self.value(sheet, lead) + body, 5) for lead in ("Courage", "Intuition")))

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        if attack is None and defence is None:
            return sheet
        # On every weapon, or the best of the others would take the typed value's place.
        weapons = {**sheet.weapons, BASE_VALUES: self.weapon(sheet, BASE_VALUES)}
        for name, weapon in weapons.items():
            if attack is not None:
                weapons[name] = replace(weapons[name], attack=attack)
            if defence is not None and (weapon.parry is not None or name == BASE_VALUES):
                weapons[name] = replace(weapons[name], parry=defence)
        return replace(sheet, weapons=weapons)

    def variations(self, test: Test) -> list[tuple[str, Test]]:
        sign = -1 if test.plus_is_easier else 1
        steps = (-3, -2, -1, 0, 1, 2, 3, 5) if test.plus_is_easier else (-6, -4, -2, 0, 2, 4, 6, 8)
        modifiers = [test.modifier + sign * step for step in steps]
        return [(f"{modifier:+}", replace(test, modifier=modifier)) for modifier in modifiers]

    def extra_facts(self, sheet: Sheet) -> list[str]:
        attack = self.weapon(sheet, self.best_skill(sheet, "attack")).attack
        parry = self.weapon(sheet, self.best_skill(sheet, "defence")).parry
        return [f"Attack {attack}", f"Parry {parry or 0}"]

    def value(self, sheet: Sheet, attribute: str) -> int:
        """An attribute by any of its names, as the editions abbreviate them differently."""
        return sheet.attributes[self.attribute(attribute)]

    def can_cast(self, trait: Trait) -> bool:
        return trait.kind == "skill" and trait.name not in self.weapons

    def difficulty(self, request: Request) -> None:
        if request.difficulty is not None:
            raise Refusal(f"{self.title} has no difficulty. Make the test harder or easier with modifier.")
