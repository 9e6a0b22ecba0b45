"""Fighting in Body/Mind/Soul: with skills, and with three actions a round."""

from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.games.bms.life import life_points
from rules.games.bms.pool import PoolTest
from rules.games.interface.combat import Combat, Initiative, without_bonuses
from rules.games.interface.outcomes import Odds
from rules.games.interface.tests import Stance, Test
from rules.sheets.sheet import Range, Rating, Sheet

FIGHTING_SKILLS: dict[Stance, tuple[str, ...]] = {"attack": ("Melee", "Bow"), "defence": ("Dodge",)}


class BmsCombat(Combat):
    counts_actions = True

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        return {name: sheet.skills[name].value if name in sheet.skills else 0 for name in FIGHTING_SKILLS[stance]}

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
        return Initiative(body + die, self.game.term("Body"), die)

    def tiebreak(self, sheet: Sheet) -> int:
        return sheet.attributes["Mind"]

    def initiative_odds(self, sheet: Sheet) -> Odds:
        return PoolTest(sheet.attributes["Body"], 1).odds()

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """The values are levels in Melee, in Bow if the sheet has it, and in Dodge. They leave the life as it was."""
        typed = {"Melee": attack, "Bow": attack if "Bow" in sheet.skills else None, "Dodge": defence}
        ratings = {name: Rating(level, ("Body",)) for name, level in typed.items() if level is not None}
        life = sheet.life or life_points(sheet) or None
        skills = {name: rating for name, rating in {**sheet.skills, **ratings}.items() if rating.value}
        weapons = without_bonuses(sheet.weapons, attack, defence)
        return replace(sheet, skills=skills, weapons=weapons, life=life) if ratings else sheet
