"""What a sheet attacks or defends with: a weapon, bare hands, or a skill whose weapon it does not list."""

from collections.abc import Iterable

from msgspec import Struct

from rules.base.derived import derived
from rules.games.interface.combat import BARE_HANDS, Combat
from rules.games.interface.tests import Clash, Stance
from rules.reading.names import Names
from rules.sheets.library import Library
from rules.sheets.sheet import USUAL_WEAPON, Range, Sheet, weapon_term

BARE_HANDS_NAMES = Names(
    [(BARE_HANDS, (BARE_HANDS, "Unarmed", "Fists", "Fist", "Waffenlos", "Faust", "Fäuste"))], weapon_term
)


class Armament(Struct, frozen=True):
    """What one attack or defence is made with: a skill, and perhaps a weapon with its bonus."""

    skill: str
    weapon: str = ""
    bonus: int = 0


def usual_armament(combat: Combat, sheet: Sheet, clash: Clash) -> Armament:
    """Picks the readied weapon for an attack, and else the best that is of use. It goes by the sheet alone."""
    return _usual_armament(sheet, combat, clash.stance, clash.against)


@derived
def _usual_armament(sheet: Sheet, combat: Combat, stance: Stance, against: Range) -> Armament:
    clash = Clash(stance, against)
    if stance == "attack" and sheet.readied in sheet.weapons:
        return _wielding(combat, sheet, sheet.readied, "attack")
    allowed = [armament for armament in at_hand(combat, sheet, clash) if combat.may_use(armament.skill, clash)]
    return best(combat, sheet, stance, allowed)


def best_parry(combat: Combat, sheet: Sheet) -> Armament:
    parries = [each for each in at_hand(combat, sheet, Clash("defence")) if each.skill not in combat.game.evasions]
    return best(combat, sheet, "defence", parries)


def named_armament(combat: Combat, sheet: Sheet, typed: str, stance: Stance, library: Library) -> Armament:
    """The weapon or skill that was typed. A skill brings its weapon along."""
    weapons = combat.game.names_of(sheet.weapons, "weapons")
    skills = combat.skill_names(sheet, library)
    trait = skills.get(typed)
    if weapon := weapons.get(typed) or (None if trait else weapons.only_start(typed)):
        return _wielding(combat, sheet, weapon, stance)
    if trait := trait or skills.only_start(typed):
        armed = (armament for armament in armaments(combat, sheet, stance) if armament.skill == trait.name)
        return next(armed, Armament(trait.name))
    if not skills.any_starts_with(typed) and BARE_HANDS_NAMES.only_start(typed):
        return _wielding(combat, sheet, BARE_HANDS, stance)
    return Armament(typed)


def armaments(combat: Combat, sheet: Sheet, stance: Stance) -> list[Armament]:
    """Lists all ways to fight: weapons with the readied one first, then skills that have none, then bare hands."""
    values = combat.fighting_values(sheet, stance)
    armed = [_wielding(combat, sheet, name, stance) for name in sorted(sheet.weapons, key=sheet.readied.__ne__)]
    hands = [] if BARE_HANDS in sheet.weapons else [_wielding(combat, sheet, BARE_HANDS, stance)]
    if stance == "defence":
        armed, hands = ([each for each in some if _parries(combat, sheet, each, values)] for some in (armed, hands))
    taken = {armament.skill for armament in armed}
    loose = [
        Armament(skill)
        for skill in values
        if skill not in taken and (skill not in combat.unarmed_skills or combat.needs_weapon(skill))
    ]
    return [*armed, *loose, *hands]


def at_hand(combat: Combat, sheet: Sheet, clash: Clash) -> list[Armament]:
    """Lists the ways to fight that the sheet has the weapon for.

    A sheet that lists no weapon for this is taken to have whatever its skills need.
    """
    known = armaments(combat, sheet, clash.stance)
    if not (any(each.weapon in sheet.weapons for each in known) or (clash.against != "melee" and sheet.weapons)):
        return known
    return [
        each
        for each in known
        if each.skill in combat.game.evasions
        or (
            (each.weapon or not combat.needs_weapon(each.skill)) and combat.is_in_hand(sheet, each.weapon, clash.stance)
        )
    ]


def best(combat: Combat, sheet: Sheet, stance: Stance, among: Iterable[Armament]) -> Armament:
    """Picks the armament that is likeliest to succeed, and of equals the first."""
    values = combat.fighting_values(sheet, stance)
    return max(
        among, key=lambda each: combat.prowess(_value(sheet, values, each.skill), ease(combat, sheet, stance, each))
    )


def ease(combat: Combat, sheet: Sheet, stance: Stance, armament: Armament) -> int:
    """The weapon's bonus, less what the sheet's equipment takes off."""
    return armament.bonus - combat.burden(sheet, armament.skill, stance, armament.weapon)


def range_of(combat: Combat, sheet: Sheet, armament: Armament) -> Range:
    weapon = sheet.weapons.get(armament.weapon)
    return (weapon and weapon.range) or combat.range_of(sheet, armament.skill)


def _wielding(combat: Combat, sheet: Sheet, name: str, stance: Stance) -> Armament:
    weapon = sheet.weapons.get(name)
    if weapon is None:
        skill = combat.unarmed_skill(sheet, stance)
    elif name == USUAL_WEAPON and stance == "attack" and not (weapon.skill or weapon.range):
        skill = combat.given_skill(sheet)
    else:
        skill = combat.skill_of(sheet, weapon, stance)
    return Armament(skill, name, combat.bonus(sheet, name, stance))


def _parries(combat: Combat, sheet: Sheet, armament: Armament, values: dict[str, int]) -> bool:
    can_parry = armament.skill in values or combat.parries_without_skill(armament.bonus)
    return can_parry and range_of(combat, sheet, armament) == "melee"


def _value(sheet: Sheet, values: dict[str, int], skill: str) -> int:
    if skill in values:
        return values[skill]
    return sheet.skills[skill].value if skill in sheet.skills else 0
