"""Format 2 kept dice and a cost under a skill's name. This turns them into spells, for files and the database alike.

It works on plain values, so that later changes to the sheet leave it alone.
"""

from collections.abc import Collection, Mapping
from typing import Any

from rules.base import limits
from rules.sheets.sheet import healing_twin

_FIGHTING_SKILLS = ("Melee", "Bow", "Dodge", "Base values", "Brawling")

Entries = dict[tuple[str, str], dict[str, Any]]
"""Spells and weapons, each under the field of the sheet that it goes in, and its name."""


def converted(skill: str, kept: Mapping[str, Any], techniques: Collection[str], weapons: Collection[str]) -> Entries:
    """Turns a skill's dice into a spell, or two if they both harm and heal. A fighting skill's become a weapon."""
    has_room = skill not in weapons and len(weapons) < limits.WEAPONS_PER_SHEET
    if (skill in _FIGHTING_SKILLS or skill in techniques) and has_room:
        return {("weapons", skill): {"skill": skill, "damage": kept.get("damage", "")}}
    spell = {"skill": skill, **{key: value for key, value in kept.items() if value}}
    if not (kept.get("damage") and kept.get("healing")):
        return {("spells", skill): spell}
    harming = {key: value for key, value in spell.items() if key != "healing"}
    healing = {key: value for key, value in spell.items() if key not in ("damage", "ignores_armour")}
    return {("spells", skill): harming, ("spells", healing_twin(skill)): healing}
