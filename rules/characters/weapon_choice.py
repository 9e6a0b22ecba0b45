"""What a character attacks with when nobody says."""

from rules.characters.counters import is_counted, tally
from rules.games.interface.armament import Armament, armaments, at_hand, best, usual_armament
from rules.games.interface.combat import BARE_HANDS
from rules.games.interface.tests import Clash
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.sheet import Character, Sheet, Weapon

_ATTACK = Clash("attack")


def usual_attack(character: Character) -> Armament:
    """Picks what a character attacks with, which is normally what is readied.

    If that has no ammunition or cannot hit, it is the best that can, and a real weapon first.
    """
    combat, sheet = system_of(character).combat, character.sheet
    readied = usual_armament(combat, sheet, _ATTACK)
    if has_ammunition(character, readied) and can_hit(character, readied):
        return readied
    usable = [each for each in armaments(combat, sheet, "attack") if has_ammunition(character, each)]
    hitting = [each for each in usable if can_hit(character, each)]
    if not hitting and readied in usable:
        return readied
    able, held = hitting or usable or [readied], at_hand(combat, sheet, _ATTACK)
    weapons = [each for each in able if each.weapon in sheet.weapons and sheet.weapons[each.weapon].damage]
    return best(combat, sheet, "attack", weapons or [each for each in able if each in held] or able)


def has_ammunition(character: Character, armament: Armament) -> bool:
    """Whether there is a shot left. What needs no ammunition always has one."""
    weapon = character.sheet.weapons.get(armament.weapon)
    if weapon is None or not is_counted(character.sheet, weapon.ammunition):
        return True
    return tally(character, weapon.ammunition).left > 0


def can_hit(character: Character, armament: Armament) -> bool:
    """Whether any throw of a plain attack succeeds, with the character's conditions as they are."""
    system, sheet = system_of(character), character.sheet
    hindrances = system.combat.hindrances(sheet, armament.skill, "attack", armament.weapon)
    penalty = sum(system.penalties(character, _ATTACK, hindrances).values())
    return system.combat.can_hit(sheet, armament.skill, armament.bonus - penalty)


def weapon_of(sheet: Sheet, name: str) -> Weapon | None:
    """The weapon that an armament or an attack names. Every sheet has bare hands, listed or not."""
    if name == BARE_HANDS and name not in sheet.weapons:
        return Weapon(damage=SYSTEMS[sheet.system].combat.unarmed_damage)
    return sheet.weapons.get(name)
