"""DSA 4.1."""

from rules.base.randomness import Dice
from rules.games.arkania.editions import half_up
from rules.games.arkania.later_editions import ASTRAL, KARMA, LaterEdition, technique_range
from rules.games.arkania.system import read_talents
from rules.games.arkania.virtue_test import VirtueTest
from rules.sheets.library import Library
from rules.sheets.sheet import Sheet, Skill

_BASIC_TALENTS = frozenset(
    [
        "Athletik",
        "Klettern",
        "Körperbeherrschung",
        "Schleichen",
        "Schwimmen",
        "Selbstbeherrschung",
        "Sich verstecken",
        "Singen",
        "Sinnenschärfe",
        "Tanzen",
        "Zechen",
        "Menschenkenntnis",
        "Überreden",
        "Fährtensuchen",
        "Orientierung",
        "Wildnisleben",
        "Götter und Kulte",
        "Rechnen",
        "Sagen und Legenden",
        "Heilkunde: Wunden",
        "Holzbearbeitung",
        "Kochen",
        "Lederarbeiten",
        "Malen/Zeichnen",
        "Schneidern",
    ]
)
_TESTED_AT_REST = {None: "KO", ASTRAL: "IN"}


class Dsa41(LaterEdition):
    key = "dsa41"
    name = "DSA 4.1"
    skills = read_talents("dsa41-talents.tsv")
    techniques = {name: s.aliases for name, s in skills.items() if s.group in ("melee", "ranged")}  # noqa: RUF012
    ranges = {name: technique_range(name, s.group) for name, s in skills.items() if s.group in ("melee", "ranged")}  # noqa: RUF012
    counters = (ASTRAL, KARMA)
    confirmed = ("attack",)
    down_at = 5

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(2 * values["MU"] + values["IN"] + values["GE"], 5)

    def base_dodge(self, sheet: Sheet) -> int:
        return self.all_techniques(sheet)[self.unarmed].parry or 0

    def usual_life(self, sheet: Sheet) -> int:
        """A human's."""
        return 10 + sheet.attributes["KO"] + half_up(sheet.attributes["KK"], 2)

    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """Everyone has the basic talents. The others must be learned."""
        return 0 if skill.name in _BASIC_TALENTS else None

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        if counter not in _TESTED_AT_REST:
            return 1 if counter == KARMA else None
        (regained,) = dice(1, 6)
        rested_well = VirtueTest(self.key, sheet.attributes[_TESTED_AT_REST[counter]]).judge(dice(1, 20)).success
        return max(0, regained + rested_well + modifier)
