"""Fighting in Body/Mind/Soul: with skills, and with three actions a round."""

from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.games.bms import success_table
from rules.games.bms.life import life_points
from rules.games.bms.pool import PoolTest, worth
from rules.games.interface.combat import Combat, Initiative, without_bonuses
from rules.games.interface.outcomes import Odds
from rules.games.interface.tests import Stance, Test
from rules.sheets.sheet import Range, Rating, Sheet

FIGHTING_SKILLS: dict[Stance, tuple[str, ...]] = {"attack": ("Melee", "Bow"), "defence": ("Dodge",)}
SPELLCASTING = "Elementary Magic"


class BmsCombat(Combat):
    counts_actions = True
    unarmed_skills = ("Melee",)
    unarmed_damage = "1d3"

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        """Returns the levels of the fighting skills. Any other skill can attack once a weapon names it."""
        named = [weapon.skill for weapon in sheet.weapons.values() if weapon.skill] if stance == "attack" else []
        return {name: _level(sheet, name) for name in (*FIGHTING_SKILLS[stance], *named)}

    def can_hit(self, sheet: Sheet, skill: str, ease: int) -> bool:
        known = sheet.skills.get(skill) or self.game.skills.get(skill)
        attribute = sheet.attributes[known.attributes[0] if known else "Body"]
        return attribute + ease + worth(6, _level(sheet, skill), "pairs") >= success_table.STANDARD

    def needs_weapon(self, skill: str) -> bool:
        return skill not in FIGHTING_SKILLS["defence"]

    def parries_without_skill(self, bonus: int) -> bool:
        return bonus > 0

    def given_skill(self, sheet: Sheet) -> str:
        """Picks the skill for an NPC's nameless weapon.

        With neither Melee nor Bow, it is the best of the sheet's own skills, or else magic.
        """
        if self.trained(sheet):
            return super().given_skill(sheet)
        if own := self._own_skills(sheet):
            return max(own, key=lambda name: (sheet.skills[name].attributes == ("Body",), _level(sheet, name)))
        return SPELLCASTING if _level(sheet, SPELLCASTING) else "Melee"

    def unarmed_skill(self, sheet: Sheet, stance: Stance) -> str:
        return "Melee"

    def weapon_skills(self, sheet: Sheet, reach: Range | None) -> list[str]:
        """Lists the skills for a new weapon. A skill that is not the book's has no known range, so it fits any."""
        usual = [self.skill_for_any(reach)] if reach else self.fighting_values(sheet, "attack")
        return list(dict.fromkeys([*usual, *self._own_skills(sheet)]))

    def skill_for_any(self, reach: Range | None) -> str:
        return "" if reach is None else "Bow" if reach == "shot" else "Melee"

    def with_weapon(self, test: Test, bonus: int) -> Test:
        assert isinstance(test, PoolTest)
        return replace(test, modifier=test.modifier + bonus)

    def prowess(self, value: int, bonus: int) -> int:
        """Rates a way to fight by its level and bonus. With its doubles, a die is worth about four points."""
        return 4 * value + bonus

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        return "shot" if skill == "Bow" else "melee"

    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative:
        body = sheet.attributes["Body"]
        (die,) = dice(1, 6)
        return Initiative(body + die, self.game.term("Body"), die)

    def tiebreak(self, sheet: Sheet) -> int:
        return sheet.attributes["Mind"]

    def initiative_odds(self, sheet: Sheet) -> Odds:
        return PoolTest(sheet.attributes["Body"], 1).odds()

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """Sets a GM's typed values as levels in the fighting skills.

        The attack goes to Melee and each other skill that the sheet fights with, and the defence to Dodge. The life
        stays as it was.
        """
        typed = dict.fromkeys(["Melee", *self.trained(sheet)], attack) | {"Dodge": defence}
        ratings = {
            name: replace(sheet.skills.get(name, Rating(0, ("Body",))), value=level)
            for name, level in typed.items()
            if level is not None
        }
        life = sheet.life or life_points(sheet) or None
        skills = {name: rating for name, rating in {**sheet.skills, **ratings}.items() if rating.value}
        weapons = without_bonuses(sheet.weapons, attack, defence)
        return replace(sheet, skills=skills, weapons=weapons, life=life) if ratings else sheet

    def _own_skills(self, sheet: Sheet) -> list[str]:
        return [name for name, rating in sheet.skills.items() if rating.value and name not in self.game.skills]


def _level(sheet: Sheet, skill: str) -> int:
    return sheet.skills[skill].value if skill in sheet.skills else 0
