"""DSA 4.1."""

from rules.base.randomness import Dice
from rules.games.arkania.editions import half_up
from rules.games.arkania.later_editions import (
    ASTRAL,
    KARMA,
    LaterCombat,
    LaterEdition,
    LaterMagic,
    LaterVitality,
    technique_range,
)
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


_TALENTS = read_talents("dsa41-talents.tsv")
_WEAPON_TALENTS = [talent for talent in _TALENTS.values() if talent.group in ("melee", "ranged")]


class Dsa41Combat(LaterCombat):
    ranges = {talent.name: technique_range(talent.name, talent.group) for talent in _WEAPON_TALENTS}  # noqa: RUF012
    confirmed = ("attack",)

    def base_initiative(self, values: dict[str, int]) -> int:
        return half_up(2 * values["MU"] + values["IN"] + values["GE"], 5)

    def base_dodge(self, sheet: Sheet) -> int:
        return self.all_techniques(sheet)[self.game.unarmed].parry or 0


class Dsa41Vitality(LaterVitality):
    down_at = 5

    def usual_life(self, sheet: Sheet) -> int:
        """A human's."""
        return 10 + sheet.attributes["KO"] + half_up(sheet.attributes["KK"], 2)

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        if counter not in _TESTED_AT_REST:
            return 1 if counter == KARMA else None
        (regained,) = dice(1, 6)
        rested_well = VirtueTest(self.game.key, sheet.attributes[_TESTED_AT_REST[counter]]).judge(dice(1, 20)).success
        return max(0, regained + rested_well + modifier)


class Dsa41(LaterEdition):
    key = "dsa41"
    name = "DSA 4.1"
    skills = _TALENTS
    techniques = {talent.name: talent.aliases for talent in _WEAPON_TALENTS}  # noqa: RUF012
    counters = (ASTRAL, KARMA)

    def __init__(self) -> None:
        super().__init__(Dsa41Combat(self), Dsa41Vitality(self), LaterMagic(self))

    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """Everyone has the basic talents. The others must be learned."""
        return 0 if skill.name in _BASIC_TALENTS else None
