"""Realms of Arkania itself, with its hero types."""

import tomllib

import msgspec

from rules.base.randomness import Dice
from rules.base.tables import data_text
from rules.games.arkania.combat import ThreeD20Combat
from rules.games.arkania.life import ThreeD20Vitality
from rules.games.arkania.magic import ThreeD20Magic
from rules.games.arkania.system import ThreeD20
from rules.games.arkania.tables import read_attributes, read_talents
from rules.games.interface.combat import Initiative
from rules.sheets.library import Library
from rules.sheets.sheet import Rating, Sheet, Skill, Technique, Template, Weapon

CITIZEN = "Citizen"
TALENTS = read_talents("rules.games.arkania", "arkania-talents.tsv")
HERO_TYPES = tomllib.loads(data_text("rules.games.arkania", "hero-types.toml"))
_CITIZEN_VALUES: dict[str, int] = HERO_TYPES[CITIZEN]["talents"]


def _hero_type(name: str) -> Template:
    differences = {} if name == CITIZEN else HERO_TYPES[name]["talents"]
    ratings = {
        talent.name: Rating(_CITIZEN_VALUES[key] + differences.get(key, 0), talent.attributes, talent.group)
        for key, talent in TALENTS.items()
    }
    weapons = msgspec.convert(HERO_TYPES[name]["weapons"], dict[str, Weapon])
    techniques = msgspec.convert(HERO_TYPES[name].get("techniques", {}), dict[str, Technique])
    return Template(
        name, Sheet("arkania", {}, ratings, techniques=techniques, weapons=weapons, readied=next(iter(weapons)))
    )


class ArkaniaCombat(ThreeD20Combat):
    rolls_initiative = False

    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative:
        if sheet.initiative is not None:
            return Initiative(sheet.initiative)
        return Initiative(sheet.attributes["CO"], self.game.term("Courage"))


class ArkaniaVitality(ThreeD20Vitality):
    down_at = 4

    def usual_life(self, sheet: Sheet) -> int:
        return 30


class Arkania(ThreeD20):
    key = "arkania"
    name = "Realms of Arkania"
    attributes = read_attributes("arkania")
    skills = TALENTS
    templates = tuple(map(_hero_type, HERO_TYPES))
    baseline = CITIZEN

    def __init__(self) -> None:
        super().__init__(ArkaniaCombat(self), ArkaniaVitality(self), ThreeD20Magic(self))

    def unlisted_value(self, skill: Skill, library: Library) -> int:
        citizen = library.baselines.get(self.key)
        if citizen and skill.name in citizen.skills:
            return citizen.skills[skill.name].value
        return _CITIZEN_VALUES.get(skill.name, 0)
