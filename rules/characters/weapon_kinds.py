"""Telling from a weapon's name what it is used with: a Longbow goes with Bow, and a Streitaxt with Hiebwaffen."""

from rules.games.interface.armament import skill_of
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.library import Library
from rules.sheets.sheet import Range, Sheet, Weapon

_SHOT = ("bow", "bogen", "armbrust", "sling", "schleuder")
_THROWN = ("wurf", "throwing", "javelin")
_KIN = {
    ("axe", "axt", "beil", "club", "keule", "mace", "kolben", "hammer"): ("Axes", "Impact Weapons", "Hiebwaffen"),
    ("spear", "speer", "staff", "stab", "halberd", "hellebarde"): ("Spears", "Staves", "Pole arms", "Infanteriewaffen"),
    ("knife", "messer"): ("Daggers", "Dolche"),
    ("sabre", "saber", "sabel"): ("Swords", "Schwerter"),
    ("rapier", "degen", "florett"): ("Fencing Weapons", "Fechtwaffen"),
}
"""Endings that hold no skill's name, each with the skills that could be meant."""


def likely_weapon(sheet: Sheet, name: str, reach: Range | None, library: Library) -> Weapon:
    """A name that tells nothing gets the best skill of its range, which the reply then shows."""
    system, key = SYSTEMS[sheet.system], fold(name)
    told = reach or _range(key)
    fighting = [
        skill
        for skill in system.combat.fighting_values(sheet, "attack")
        if told in (None, system.combat.range_of(sheet, skill))
    ]
    skill = (
        _named_in(key, fighting, sheet, library)
        or _akin(key, fighting)
        or system.combat.skill_for_weapon(shot=told == "shot")
    )
    skill = skill or skill_of(system.combat, sheet, Weapon(range=told))
    return Weapon(skill, range=None if told == system.combat.range_of(sheet, skill) else told)


def _range(key: str) -> Range | None:
    if key.startswith(_THROWN):
        return "thrown"
    return "shot" if key.endswith(_SHOT) else None


def _named_in(key: str, skills: list[str], sheet: Sheet, library: Library) -> str:
    """The skill whose name, less its plural, is the longest ending of the weapon's."""
    system = SYSTEMS[sheet.system]
    stems = {
        fold(spelling).removesuffix("s").removesuffix("er").removesuffix("e"): trait.name
        for trait, spellings in system.index(sheet, library, system.combat_purpose).entries
        if trait.name in skills
        for spelling in spellings
    }
    endings = [stem for stem in stems if key.endswith((stem, f"{stem}e", f"{stem}er"))]
    return stems[max(endings, key=len)] if endings else ""


def _akin(key: str, skills: list[str]) -> str:
    kin = [skill for endings, meant in _KIN.items() if key.endswith(endings) for skill in meant]
    return next((skill for skill in kin if skill in skills), "")
