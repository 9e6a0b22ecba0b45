"""Putting another program's weapons on a sheet."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import clip
from rules.characters.bounds import checked
from rules.characters.sheet_dice import read_dice
from rules.files.base.omissions import Omission, about_weapons
from rules.games.interface.combat import BARE_HANDS
from rules.games.registry import SYSTEMS
from rules.reading.spelling import clean_name, first_free, fold
from rules.sheets.sheet import USUAL_WEAPON, Sheet, Weapon

Carried = tuple[str, Weapon]

_ROOM_FOR_A_NUMBER = 3


def armed(sheet: Sheet, carried: Iterable[Carried]) -> tuple[Sheet, list[Omission]]:
    """Puts a hero's weapons on the sheet, and readies the first that is no shield.

    A weapon listed again counts once, and a namesake gets a number. A hero who carries none gets bare hands, or would
    be taken to have a weapon for every technique.
    """
    distinct = list(dict.fromkeys((weapon_name(name), weapon) for name, weapon in carried))
    combat = SYSTEMS[sheet.system].combat
    if all(combat.is_shield(weapon) for _, weapon in distinct):
        distinct.insert(0, (BARE_HANDS, Weapon(combat.unarmed_skill(sheet, "attack"), combat.unarmed_damage)))
    weapons: dict[str, Weapon] = {}
    for name, weapon in distinct[: limits.WEAPONS_PER_SHEET]:
        weapons[_unused(name, weapons)] = replace(weapon, damage=_rollable(sheet, weapon.damage))
    gaps = [
        *about_weapons(
            "no damage", (name for name, weapon in weapons.items() if not (weapon.damage or combat.is_shield(weapon)))
        ),
        *about_weapons("too many weapons", (name for name, _ in distinct[limits.WEAPONS_PER_SHEET :])),
    ]
    readied = next((name for name, weapon in weapons.items() if not combat.is_shield(weapon)), "")
    return checked(replace(sheet, weapons=weapons, readied=readied)), gaps


def damage_dice(number: int, sides: int, plus: int) -> str:
    if not (number and sides):
        return ""
    return f"{number}d{sides}{plus:+}" if plus else f"{number}d{sides}"


def weapon_name(text: str) -> str:
    try:
        return clean_name(clip(text, limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER))
    except Refusal:
        return USUAL_WEAPON


def _unused(name: str, names: Iterable[str]) -> str:
    taken = set(map(fold, names))
    return first_free(name, lambda each: fold(each) in taken)


def _rollable(sheet: Sheet, dice: str) -> str:
    """Returns the dice, or nothing if they cannot be rolled. They are then asked for, like dice that a file lacks."""
    try:
        return dice and read_dice(sheet, dice)
    except Refusal:
        return ""
