"""Body, Mind and Soul as a system."""

import tomllib
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.base import limits
from rules.base.tables import aliases, data_text, table
from rules.base.words import Text
from rules.dice.naming import dice_term
from rules.games.bms import success_table
from rules.games.bms.combat import FIGHTING_SKILLS, SPELLCASTING, BmsCombat
from rules.games.bms.life import BmsVitality
from rules.games.bms.pool import PoolTest
from rules.games.interface.magic import Magic
from rules.games.interface.system import Chart, System
from rules.games.interface.tests import Clash, Request, Test
from rules.games.interface.traits import Trait
from rules.sheets.library import Context
from rules.sheets.sheet import Attribute, Rating, Sheet, Skill, Spell, Template, Weapon

SKILLS = {
    row["name"]: Skill(row["name"], (row["attribute"],), aliases=aliases(row))
    for row in table("rules.games.bms", "skills.tsv")
}
_READY_MADE = tomllib.loads(data_text("rules.games.bms", "ready-made.toml"))
_CHART = (4, 6, 8, 10, 13, 15, 18, 24, 28, 34)


def _ready_made(name: str, values: dict[str, Any]) -> Template:
    ratings = {skill: Rating(int(level), SKILLS[skill].attributes) for level in "321" for skill in values[level]}
    weapons = msgspec.convert(values["weapons"], dict[str, Weapon])
    spells = msgspec.convert(values.get("spells", {}), dict[str, Spell])
    sheet = Sheet(
        "bms", values["attributes"], ratings, weapons=weapons, readied=next(iter(spells or weapons)), spells=spells
    )
    return Template(name, sheet)


class BmsMagic(Magic):
    spellcasting = SPELLCASTING
    healing_skills = ("First aid",)

    def can_cast(self, trait: Trait) -> bool:
        return trait.kind == "skill" and not any(trait.name in skills for skills in FIGHTING_SKILLS.values())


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
    usual_difficulty = success_table.STANDARD
    other_terms = (*success_table.TERMS.values(), *(dice_term(attribute.key) for attribute in attributes))
    has_abilities = True
    zero_is_untrained = True

    def __init__(self) -> None:
        self.combat, self.vitality, self.magic = BmsCombat(self), BmsVitality(self), BmsMagic(self)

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

    def ordinary(self, sheet: Sheet) -> Sheet:
        """Fills in an NPC's sheet. One with no skills would have no life, so it gets some, and a level in fighting."""
        filled = super().ordinary(sheet)
        return filled if sheet.skills else self.combat.armed(replace(filled, life=sheet.life or 20), 1, 1)

    def chart(self, test: Test) -> Chart:
        assert isinstance(test, PoolTest)
        return Chart("difficulty", {row: replace(test, difficulty=row) for row in sorted({*_CHART, test.difficulty})})

    def derived(self, sheet: Sheet) -> dict[str, int]:
        return {"Hits": sheet.attributes["Body"] + sum(sheet.attributes.values())}
