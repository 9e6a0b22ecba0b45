"""Dice and costs that are typed in play. They count once, and are kept only where the sheet had nothing."""

from typing import Literal

from msgspec.structs import replace

from rules.base import limits
from rules.characters.spell_costs import Cost, cost_of
from rules.characters.spells import has_room_for, spell_or_skill, with_spell
from rules.characters.weapon_choice import weapon_of
from rules.encounters import events
from rules.encounters.fight import Fight
from rules.encounters.state import Attack
from rules.sheets.sheet import Spell, Weapon


def weapon_damage(fight: Fight, who: int, attack: Attack, dice: str) -> Fight:
    """Keeps typed dice for a weapon that has none. A skill used with no weapon gets a weapon of its own name."""
    character, name = fight.characters[who], attack.weapon or attack.skill
    sheet = character.sheet
    weapon = weapon_of(sheet, name) or (None if attack.weapon else Weapon(attack.skill))
    has_room = name in sheet.weapons or len(sheet.weapons) < limits.WEAPONS_PER_SHEET
    if weapon is None or weapon.damage or not has_room:
        return _once(fight, who, events.Typed(name, "damage", dice, weapon.damage if weapon else ""))
    weapons = {**sheet.weapons, name: replace(weapon, damage=dice)}
    fight = fight.with_character(replace(character, sheet=replace(sheet, weapons=weapons)))
    return fight.tell(events.Typed(name, "damage", dice, kept=True), who)


def spell_dice(fight: Fight, who: int, name: str, what: Literal["damage", "healing"], dice: str) -> Fight:
    """Keeps typed dice for a spell that does nothing yet. Empty dice remove those that the sheet has."""
    spell = spell_or_skill(fight.characters[who].sheet, name)
    usual: str = getattr(spell, what)
    if dice and (spell.does_something or not has_room_for(fight.characters[who].sheet, name)):
        return _once(fight, who, events.Typed(name, what, dice, usual))
    if not (dice or usual):
        return fight
    fight = keep(fight, who, name, replace(spell, **{what: dice}))
    return fight.tell(events.Typed(name, what, dice, kept=True), who)


def spell_cost(fight: Fight, who: int, name: str, cost: Cost) -> Fight:
    character = fight.characters[who]
    spell = spell_or_skill(character.sheet, name)
    usual = cost_of(character, spell)
    if usual or not has_room_for(character.sheet, name):
        return _once(fight, who, events.Typed(name, "cost", cost, usual or ""))
    fight = keep(fight, who, name, replace(spell, cost=cost.amount, counter=cost.counter))
    return fight.tell(events.Typed(name, "cost", cost, kept=True), who)


def keep(fight: Fight, who: int, name: str, spell: Spell) -> Fight:
    return fight.with_character(with_spell(fight.characters[who], name, spell))


def _once(fight: Fight, who: int, typed: events.Typed) -> Fight:
    return fight if typed.value == typed.usual else fight.tell(typed, who)
