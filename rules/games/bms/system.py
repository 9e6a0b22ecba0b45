"""Body, Mind and Soul as a system."""

import tomllib
from typing import Any

from msgspec.structs import replace

from rules.base import limits
from rules.base.randomness import Dice
from rules.base.tables import aliases, data_text, table
from rules.checks.check import Request, Test, Trial
from rules.games.bms import success_table
from rules.games.bms.pool import PoolTest
from rules.games.interface.outcomes import Odds
from rules.games.interface.system import Initiative, Stance, System
from rules.games.interface.traits import Trait
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Attribute, Character, Rating, Sheet, Skill, Template

SKILLS = {
    row["name"]: Skill(row["name"], (row["attribute"],), aliases=aliases(row))
    for row in table("rules.games.bms", "skills.tsv")
}
SPELLCASTING = "Elementary Magic"
WEAPON_SKILLS = ("Melee", "Bow", "Dodge")
_FIGHTING: dict[Stance, tuple[str, ...]] = {"attack": ("Melee", "Bow"), "defence": ("Dodge",)}
_CHART = (4, 6, 8, 10, 13, 15, 18, 24, 28, 34)


def _ready_made(name: str, values: dict[str, Any]) -> Template:
    ratings = {skill: Rating(int(level), SKILLS[skill].attributes) for level in "321" for skill in values[level]}
    return Template(name, Sheet("bms", values["attributes"], ratings))


class BodyMindSoul(System):
    key = "bms"
    title = "Body/Mind/Soul"
    skill_noun = "skill"
    chart_title = "By difficulty"
    attributes = tuple(Attribute(name, name) for name in ("Body", "Mind", "Soul"))
    skills = SKILLS
    templates = tuple(
        _ready_made(*entry) for entry in tomllib.loads(data_text("rules.games.bms", "ready-made.toml")).items()
    )
    skill_range = (0, limits.POOL_LEVEL)
    attributes_per_skill = 1
    ordinary_attribute = 3
    down_at = 10
    has_abilities = True
    counts_actions = True
    zero_is_untrained = True
    plus_is_easier = True

    def test(self, character: Character, trait: Trait, request: Request, context: Context) -> Test:
        # Only a bare attribute has no rating. It throws one die.
        rating = self.rating(character.sheet, trait, context.library) or Rating(1, (trait.name,))
        (attribute,) = rating.attributes
        difficulty = self.difficulty(request)
        value = character.sheet.attributes[attribute]
        return PoolTest(value, rating.value, request.modifier, difficulty, context.settings.triples, attribute)

    def difficulty(self, request: Request) -> int:
        return success_table.read_difficulty(request.difficulty)

    def can_cast(self, trait: Trait) -> bool:
        return trait.kind == "skill" and trait.name not in WEAPON_SKILLS

    def combat_trial(self, character: Character, stance: Stance, request: Request, context: Context) -> Trial:
        return self.trial(character, request, context)

    def best_skill(self, sheet: Sheet, stance: Stance) -> str:
        levels = {name: sheet.skills[name].value if name in sheet.skills else 0 for name in _FIGHTING[stance]}
        return max(levels, key=levels.__getitem__)

    def defence(self, attack_rank: int, test: Test) -> Test:
        return replace(test, difficulty=attack_rank)

    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative:
        body = sheet.attributes["Body"]
        (die,) = dice(1, 6)
        return Initiative(body + die, f"Body {body} + d6 ({die})")

    def tiebreak(self, sheet: Sheet) -> int:
        return sheet.attributes["Mind"]

    def initiative_odds(self, sheet: Sheet) -> Odds:
        return PoolTest(sheet.attributes["Body"], 1).odds()

    def usual_life(self, sheet: Sheet) -> int:
        return sum(sheet.attributes.values()) * sum([rating.value for rating in sheet.skills.values()]) // 3

    def unlisted_value(self, skill: Skill, library: Library) -> int:
        return 0

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """The values are levels in Melee, in Bow if the sheet has it, and in Dodge. They leave the life as it was."""
        typed = {"Melee": attack, "Bow": attack if "Bow" in sheet.skills else None, "Dodge": defence}
        ratings = {name: Rating(level, ("Body",)) for name, level in typed.items() if level is not None}
        life = sheet.life or self.usual_life(sheet) or None
        skills = {name: rating for name, rating in {**sheet.skills, **ratings}.items() if rating.value}
        return replace(sheet, skills=skills, life=life) if ratings else sheet

    def ordinary(self, sheet: Sheet) -> Sheet:
        """With no skills there would be no life either, so the ordinary get a level in fighting."""
        filled = super().ordinary(sheet)
        return filled if sheet.skills else self.armed(replace(filled, life=sheet.life or 20), 1, 1)

    def variations(self, test: Test) -> list[tuple[str, Test]]:
        assert isinstance(test, PoolTest)
        rows = sorted({*_CHART, test.difficulty})
        return [(str(row), replace(test, difficulty=row)) for row in rows]

    def extra_facts(self, sheet: Sheet) -> list[str]:
        return [f"Hits {sheet.attributes['Body'] + sum(sheet.attributes.values())}"]
