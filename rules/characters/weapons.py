"""/weapon: adding, changing and removing what a character fights with."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.counters import counter_named
from rules.characters.sheet_dice import read_dice
from rules.characters.weapon_kinds import is_shield, likely_skills, range_in
from rules.games.interface.combat import NO_SHIELD
from rules.games.registry import SYSTEMS, system_of
from rules.reading.names import plain_names
from rules.reading.spelling import clean_name, means_none
from rules.sheets.library import Context
from rules.sheets.links import relinked
from rules.sheets.sheet import Character, Range, Sheet, Weapon


class WeaponOrder(NamedTuple):
    """The options of /weapon set. What is left out stays as it is."""

    name: str
    skill: str | None = None
    damage: str | None = None
    attack: int | None = None
    parry: int | None = None
    range: Range | None = None
    ammunition: str | None = None
    two_handed: bool | None = None


def skills_to_choose(sheet: Sheet, order: WeaponOrder) -> list[str]:
    """Lists the skills that a menu must offer for a new weapon. The list is empty where the skill is clear."""
    if order.skill or _own_name(sheet, order.name):
        return []
    skills = _likely_skills(sheet, order)
    return skills if len(skills) > 1 else []


def set_weapon(character: Character, context: Context, order: WeaponOrder) -> Character:
    """Adds or changes a weapon. Only a new one is readied, and not if it only parries."""
    sheet, combat = character.sheet, system_of(character).combat
    name = _own_name(sheet, order.name) or clean_name(order.name)
    if name not in sheet.weapons and plain_names(sheet.spells).get(name):
        raise Refusal(msg("{name} is a spell on this sheet. Give the weapon another name.", name=name))
    is_new, weapon = name not in sheet.weapons, sheet.weapons.get(name, Weapon())
    if order.skill:
        weapon = replace(weapon, skill=combat.weapon_skill_named(order.skill, sheet, context.library))
    elif is_new:
        weapon = replace(weapon, skill=_likely_skills(sheet, order)[0])
    if is_new and (reach := range_in(name)) not in ("melee", combat.range_of(sheet, weapon.skill)):
        weapon = replace(weapon, range=reach)
    if order.damage is not None:
        weapon = replace(weapon, damage="" if means_none(order.damage) else read_dice(sheet, order.damage))
    if order.ammunition is not None:
        counter = "" if means_none(order.ammunition) else counter_named(character, order.ammunition, or_item=True)
        weapon = replace(weapon, ammunition=counter)
    given = {"attack": order.attack, "parry": order.parry, "range": order.range, "two_handed": order.two_handed}
    weapon = replace(weapon, **{option: value for option, value in given.items() if value is not None})
    sheet = replace(sheet, weapons={**sheet.weapons, name: weapon})
    if is_new and (combat.is_shield(weapon) or not (_only_parries(order) and sheet.readied)):
        sheet = with_readied(sheet, name)
    return replace(character, sheet=sheet)


def with_readied(sheet: Sheet, name: str) -> Sheet:
    """The sheet with a weapon or a spell in hand. A shield is readied beside it."""
    if name not in sheet.weapons:
        return replace(sheet, shield="") if name == NO_SHIELD else replace(sheet, readied=name)
    is_a_shield = SYSTEMS[sheet.system].combat.is_shield(sheet.weapons[name])
    return replace(sheet, shield=name) if is_a_shield else replace(sheet, readied=name)


def remove_weapon(character: Character, context: Context, typed: str) -> Character:
    sheet = character.sheet
    name = weapon_named(character, typed, whole=True)
    left = {other: weapon for other, weapon in sheet.weapons.items() if other != name}
    return replace(character, sheet=relinked(still_armed(replace(sheet, weapons=left))))


def still_armed(sheet: Sheet) -> Sheet:
    """Readies the first weapon that is no shield, if what was readied is gone or is a spell that deals no damage."""
    spell = sheet.spells.get(sheet.readied)
    if not sheet.readied or sheet.readied in sheet.weapons or (spell and spell.damage):
        return sheet
    combat = SYSTEMS[sheet.system].combat
    weapons = (name for name, weapon in sheet.weapons.items() if not combat.is_shield(weapon))
    return replace(sheet, readied=next(weapons, ""))


def weapon_named(character: Character, typed: str, *, whole: bool = False) -> str:
    names = SYSTEMS[character.sheet.system].names_of(character.sheet.weapons, "weapons")
    unknown = msg("{name} has no weapon called {typed}. /weapon set adds one.", name=character.name)
    return names.find_whole(typed, unknown) if whole else names.find(typed, unknown)


def _own_name(sheet: Sheet, typed: str) -> str | None:
    return SYSTEMS[sheet.system].names_of(sheet.weapons, "weapons").get(typed)


def _only_parries(order: WeaponOrder) -> bool:
    return is_shield(order.name) or ((order.parry or 0) > 0 and not order.damage)


def _likely_skills(sheet: Sheet, order: WeaponOrder) -> list[str]:
    """Lists the likely skills for a new weapon. If several fit one that only parries, the game picks one."""
    skills = likely_skills(sheet, order.name, order.range)
    if len(skills) > 1 and _only_parries(order):
        return [SYSTEMS[sheet.system].combat.skill_of(sheet, Weapon(), "defence")]
    return skills
