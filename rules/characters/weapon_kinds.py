"""Telling from a weapon's name what it is used with: a Longbow goes with Bow, and a Streitaxt with Hiebwaffen."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.games.interface.armament import BARE_HANDS_NAMES
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.sheet import Range, Sheet


class _Kind(NamedTuple):
    """Weapons whose names end alike, and the skills that games have for them."""

    range: Range
    endings: tuple[str, ...]
    skills: tuple[str, ...]


_THROWN = ("wurf", "throwing", "javelin")
_SHIELDS = _Kind("melee", ("shield", "schild", "buckler"), ("Shields", "Schilde"))
_KINDS = (
    _Kind("shot", ("crossbow", "armbrust"), ("Crossbows", "Armbrust")),
    _Kind("shot", ("bow", "bogen"), ("Bows", "Bogen")),
    _Kind("shot", ("sling", "schleuder"), ("Slings", "Schleuder")),
    _Kind(
        "melee",
        ("axe", "axt", "beil", "club", "keule", "mace", "kolben", "hammer"),
        ("Axes", "Impact Weapons", "Hiebwaffen"),
    ),
    _Kind(
        "melee",
        ("spear", "speer", "staff", "stab", "pike", "halberd", "hellebarde"),
        ("Spears", "Staves", "Pole arms", "Infanteriewaffen"),
    ),
    _Kind("melee", ("dagger", "dolch", "knife", "messer"), ("Daggers", "Dolche")),
    _Kind("melee", ("sword", "schwert", "blade", "sabre", "saber", "sabel"), ("Swords", "Schwerter")),
    _Kind("melee", ("rapier", "degen", "florett"), ("Fencing Weapons", "Fechtwaffen")),
    _SHIELDS,
)


def range_in(name: str) -> Range | None:
    """The range that a weapon's name tells of."""
    if fold(name).startswith(_THROWN):
        return "thrown"
    kind = _kind(name)
    return kind.range if kind else None


def is_shield(name: str) -> bool:
    return _kind(name) is _SHIELDS


def likely_skills(sheet: Sheet, name: str, reach: Range | None) -> list[str]:
    """The one skill that a new weapon is used with or, where that is open, those to choose from.

    The sheet's own skills come first, and one that cannot hit is never the only one.
    """
    combat, kind, reach = SYSTEMS[sheet.system].combat, _kind(name), reach or range_in(name)
    if BARE_HANDS_NAMES.get(name):
        return [combat.unarmed_skill(sheet, "attack")]
    every = combat.weapon_skills(sheet, reach)
    hitting = [skill for skill in every if combat.can_hit(sheet, skill, 0)]
    for skills in (hitting, combat.untrained_skills(sheet, reach)):
        akin = [skill for skill in (kind.skills if kind else ()) if skill in skills]
        if named := _named_in(name, skills, sheet) or next(iter(akin), ""):
            return [named]
    if (general := combat.skill_for_any(reach)) in hitting:
        return [general]
    trained = [skill for skill in combat.trained(sheet) if skill in hitting]
    if len(trained) == 1 and (kind is None or reach == "thrown"):
        return trained
    if len(every) == 1 and hitting:
        return hitting
    return list(dict.fromkeys([*hitting, *every, *combat.weapon_skills(sheet, None)]))


def _words(name: str) -> Iterable[str]:
    """Returns a name's folded words in order, and then the whole name, so that `Axe of the bow-maker` is an axe."""
    return map(fold, [*re.findall(r"[^\W\d_]+", name), name])


def _kind(name: str) -> _Kind | None:
    return next((kind for word in _words(name) for kind in _KINDS if word.endswith(kind.endings)), None)


def _named_in(name: str, skills: list[str], sheet: Sheet) -> str:
    """The skill whose name, less its plural, is the longest ending of a word in the weapon's."""
    system = SYSTEMS[sheet.system]
    spelled = {
        skill: (skill, *system.techniques.get(skill, ()), *system.term(skill).other_spellings()) for skill in skills
    }
    stems = {
        fold(spelling).removesuffix("s").removesuffix("er").removesuffix("e"): skill
        for skill, spellings in spelled.items()
        for spelling in spellings
    }
    endings = [
        stem for stem in stems for word in _words(name) if stem and word.endswith((stem, f"{stem}e", f"{stem}er"))
    ]
    return stems[max(endings, key=len)] if endings else ""
