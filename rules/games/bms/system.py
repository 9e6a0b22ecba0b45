"""Body, Mind and Soul as a system."""

import tomllib
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.base import limits
from rules.base.randomness import Dice
from rules.base.tables import aliases, data_text, table
from rules.base.words import Text
from rules.dice.naming import dice_term
from rules.games.bms import success_table
from rules.games.bms.pool import PoolTest
from rules.games.interface.outcomes import Odds
from rules.games.interface.system import Chart, Initiative, System, without_bonuses
from rules.games.interface.tests import Clash, Request, Stance, Test
from rules.games.interface.traits import Trait
from rules.sheets.library import Context
from rules.sheets.sheet import Attribute, Range, Rating, Routine, Sheet, Skill, Template, Weapon

SKILLS = {
    row["name"]: Skill(row["name"], (row["attribute"],), aliases=aliases(row))
    for row in table("rules.games.bms", "skills.tsv")
}
_READY_MADE = tomllib.loads(data_text("rules.games.bms", "ready-made.toml"))
_FIGHTING: dict[Stance, tuple[str, ...]] = {"attack": ("Melee", "Bow"), "defence": ("Dodge",)}
_LEVEL = attrgetter("value")
_CHART = (4, 6, 8, 10, 13, 15, 18, 24, 28, 34)


def _ready_made(name: str, values: dict[str, Any]) -> Template:
    ratings = {skill: Rating(int(level), SKILLS[skill].attributes) for level in "321" for skill in values[level]}
    weapons = msgspec.convert(values["weapons"], dict[str, Weapon])
    routines = msgspec.convert(values.get("routines", {}), dict[str, Routine])
    sheet = Sheet("bms", values["attributes"], ratings, weapons=weapons, readied=next(iter(weapons)), routines=routines)
    return Template(name, sheet)


class BodyMindSoul(System):
    key = "bms"
    name = "Body/Mind/Soul"
    tests = (PoolTest,)
    attributes = tuple(Attribute(name, name) for name in ("Body", "Mind", "Soul"))
    skills = SKILLS
    templates = tuple(_ready_made(name, values) for name, values in _READY_MADE.items())
    skill_range = (0, limits.POOL_LEVEL)
    attributes_per_skill = 1
    ordinary_attribute = 3
    down_at = 10
    usual_difficulty = success_table.STANDARD
    other_terms = (*success_table.TERMS.values(), *(dice_term(attribute.key) for attribute in attributes))
    has_abilities = True
    counts_actions = True
    zero_is_untrained = True
    spellcasting = "Elementary Magic"
    healing_skills = ("First aid",)

    def test(self, sheet: Sheet, trait: Trait, request: Request, context: Context, clash: Clash | None) -> Test:
        # Only a bare attribute has no rating. It throws one die.
        rating = self.rating(sheet, trait, context.library) or Rating(1, (trait.name,))
        (attribute,) = rating.attributes
        value = sheet.attributes[attribute]
        difficulty = clash.rank if clash and clash.stance == "defence" else self.difficulty(request)
        return PoolTest(value, rating.value, request.modifier, difficulty, context.settings.triples, attribute)

    def difficulty(self, request: Request) -> int:
        return success_table.read_difficulty(request.difficulty)

    def describe_difficulty(self, difficulty: int) -> Text:
        return success_table.describe(difficulty)

    def can_cast(self, trait: Trait) -> bool:
        return trait.kind == "skill" and not any(trait.name in skills for skills in _FIGHTING.values())

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        return {name: sheet.skills[name].value if name in sheet.skills else 0 for name in _FIGHTING[stance]}

    def with_weapon(self, test: Test, bonus: int) -> Test:
        assert isinstance(test, PoolTest)
        return replace(test, modifier=test.modifier + bonus)

    def prowess(self, value: int, bonus: int) -> int:
        """With its doubles, a die is worth about four points."""
        return 4 * value + bonus

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        return "shot" if skill == "Bow" else "melee"

    def skill_for_weapon(self, *, shot: bool) -> str:
        return "Bow" if shot else "Melee"

    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative:
        body = sheet.attributes["Body"]
        (die,) = dice(1, 6)
        return Initiative(body + die, self.term("Body"), die)

    def tiebreak(self, sheet: Sheet) -> int:
        return sheet.attributes["Mind"]

    def initiative_odds(self, sheet: Sheet) -> Odds:
        return PoolTest(sheet.attributes["Body"], 1).odds()

    def usual_life(self, sheet: Sheet) -> int:
        return sum(sheet.attributes.values()) * sum(map(_LEVEL, sheet.skills.values())) // 3

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """The values are levels in Melee, in Bow if the sheet has it, and in Dodge. They leave the life as it was."""
        typed = {"Melee": attack, "Bow": attack if "Bow" in sheet.skills else None, "Dodge": defence}
        ratings = {name: Rating(level, ("Body",)) for name, level in typed.items() if level is not None}
        life = sheet.life or self.usual_life(sheet) or None
        skills = {name: rating for name, rating in {**sheet.skills, **ratings}.items() if rating.value}
        weapons = without_bonuses(sheet.weapons, attack, defence)
        return replace(sheet, skills=skills, weapons=weapons, life=life) if ratings else sheet

    def ordinary(self, sheet: Sheet) -> Sheet:
        """With no skills there would be no life either, so the ordinary get a level in fighting."""
        filled = super().ordinary(sheet)
        return filled if sheet.skills else self.armed(replace(filled, life=sheet.life or 20), 1, 1)

    def chart(self, test: Test) -> Chart:
        assert isinstance(test, PoolTest)
        return Chart("difficulty", {row: replace(test, difficulty=row) for row in sorted({*_CHART, test.difficulty})})

    def derived(self, sheet: Sheet) -> dict[str, int]:
        return {"Hits": sheet.attributes["Body"] + sum(sheet.attributes.values())}
