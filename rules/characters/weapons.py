"""/weapon: what a character fights with, and the dice that it deals."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.derived import derived
from rules.base.errors import Refusal
from rules.base.words import PLAIN_VOICES, msg, msg_in
from rules.characters.counters import counter_named
from rules.characters.weapon_kinds import is_shield, likely_skills, range_in
from rules.dice import require_one_roll
from rules.dice.naming import with_names_filled, with_names_said
from rules.games.interface.combat import NO_SHIELD
from rules.games.registry import SYSTEMS, system_of
from rules.reading.names import plain_names
from rules.reading.spelling import clean_name, fold, means_none, typed_words
from rules.sheets.library import Context
from rules.sheets.links import relinked
from rules.sheets.sheet import Character, Range, Sheet, Weapon

_MARGIN = typed_words(msg_in("in dice", "margin"))
_QUALITY = typed_words(msg_in("typed", "QL|quality"))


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
    """What a menu must offer before a new weapon can be set. It is empty where the skill is clear."""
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
    readied = sheet.readied if sheet.readied != name else next((other for other in left if other != sheet.shield), "")
    return replace(character, sheet=relinked(replace(sheet, weapons=left, readied=readied)))


def weapon_named(character: Character, typed: str, *, whole: bool = False) -> str:
    names = SYSTEMS[character.sheet.system].names_of(character.sheet.weapons, "weapons")
    unknown = msg("{name} has no weapon called {typed}. /weapon set adds one.", name=character.name)
    return names.find_whole(typed, unknown) if whole else names.find(typed, unknown)


def read_dice(sheet: Sheet, typed: str, margin: int | None = None) -> str:
    """Dice that are fit to keep on this sheet."""
    text = " ".join(typed.split())
    limits.at_most(len(text), limits.DICE_LENGTH, msg("The limit is {limit} characters for these dice. Shorten them."))
    require_one_roll(dice_for(sheet, text, margin))
    return text


def dice_for(sheet: Sheet, text: str, margin: int | None = None, quality: int = 0) -> str:
    """The dice with the sheet's attributes, an ability's margin and a roll's quality level in place of their names."""
    return _dice_for(sheet, text, margin, quality)


@derived
def _dice_for(sheet: Sheet, text: str, margin: int | None, quality: int) -> str:
    system = SYSTEMS[sheet.system]

    def meaning(name: str) -> int | None:
        if fold(name) in _MARGIN:
            return margin
        if fold(name) in _QUALITY:
            return system.quality_in_dice(quality)
        key = system.attribute_names.get(name)
        return sheet.attributes.get(key, 0) if key else None

    return with_names_filled(text, meaning)


def is_same_roll(typed: str, kept: str) -> bool:
    """Whether typed dice are the sheet's, as a form shows those in any language."""
    return any(_fold_dice(typed) == _fold_dice(with_names_said(kept, voice)) for voice in PLAIN_VOICES.values())


def _fold_dice(text: str) -> str:
    return "".join(text.lower().replace("w", "d").split())


def _own_name(sheet: Sheet, typed: str) -> str | None:
    return SYSTEMS[sheet.system].names_of(sheet.weapons, "weapons").get(typed)


def _only_parries(order: WeaponOrder) -> bool:
    return is_shield(order.name) or ((order.parry or 0) > 0 and not order.damage)


def _likely_skills(sheet: Sheet, order: WeaponOrder) -> list[str]:
    """What only parries goes with the skill that parries best, unless the sheet has one for shields."""
    skills = likely_skills(sheet, order.name, order.range)
    if len(skills) > 1 and _only_parries(order):
        return [SYSTEMS[sheet.system].combat.skill_of(sheet, Weapon(), "defence")]
    return skills
