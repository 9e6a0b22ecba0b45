"""What a sheet attacks or defends with: a weapon, or a bare skill."""

from msgspec import Struct

from rules.games.interface.system import System
from rules.games.interface.tests import Clash, Stance
from rules.sheets.library import Library
from rules.sheets.sheet import Range, Sheet, Weapon


class Means(Struct, frozen=True):
    skill: str
    weapon: str = ""
    bonus: int = 0


def choose_means(system: System, sheet: Sheet, typed: str, clash: Clash, library: Library) -> Means:
    """A skill that is named brings its weapon along."""
    return _named(system, sheet, typed, clash.stance, library) if typed else usual_means(system, sheet, clash)


def usual_means(system: System, sheet: Sheet, clash: Clash) -> Means:
    """The readied weapon for an attack, and else the best that is of use."""
    if clash.stance == "attack" and sheet.readied in sheet.weapons:
        return _wielding(system, sheet, sheet.readied, "attack")
    allowed = [means for means in _at_hand(system, sheet, clash) if system.may_use(means.skill, clash)]
    return _best(system, sheet, clash.stance, allowed)


def best_parry(system: System, sheet: Sheet) -> Means:
    parries = [means for means in _at_hand(system, sheet, Clash("defence")) if means.skill not in system.evasions]
    return _best(system, sheet, "defence", parries)


def all_means(system: System, sheet: Sheet, stance: Stance) -> list[Means]:
    """The weapons, the readied one first, and then the fighting skills that have none."""
    values = system.fighting_values(sheet, stance)
    armed = [_wielding(system, sheet, name, stance) for name in _readied_first(sheet)]
    if stance == "defence":
        armed = [means for means in armed if _parries(system, sheet, means, values)]
    with_a_weapon = {means.skill for means in armed}
    return [*armed, *(Means(skill) for skill in values if skill not in with_a_weapon)]


def range_of(system: System, sheet: Sheet, means: Means) -> Range:
    weapon = sheet.weapons.get(means.weapon)
    return (weapon and weapon.range) or system.range_of(sheet, means.skill)


def skill_of(system: System, sheet: Sheet, weapon: Weapon, stance: Stance = "attack") -> str:
    """Its own if the sheet still has that, else the best that fits its range."""
    values = system.fighting_values(sheet, "attack")
    if weapon.skill in values or (weapon.skill and not system.has_combat_values):
        return weapon.skill
    if stance == "defence" and system.has_combat_values:
        parries = system.fighting_values(sheet, "defence")
        values = {skill: value for skill, value in parries.items() if skill not in system.evasions}
    fitting = [skill for skill in values if system.range_of(sheet, skill) == (weapon.range or "melee")]
    if not fitting and system.unarmed in values:
        return system.unarmed
    return max(fitting or values, key=values.__getitem__)


def _at_hand(system: System, sheet: Sheet, clash: Clash) -> list[Means]:
    """A sheet that lists no weapon for this is taken to have whatever its skills need."""
    known = all_means(system, sheet, clash.stance)
    listed = any(means.weapon for means in known) or (clash.against != "melee" and sheet.weapons)
    return [means for means in known if means.weapon or not system.needs_weapon(means.skill)] if listed else known


def _best(system: System, sheet: Sheet, stance: Stance, among: list[Means]) -> Means:
    values = system.fighting_values(sheet, stance)
    return max(among, key=lambda means: system.prowess(_value(sheet, values, means.skill), means.bonus))


def _named(system: System, sheet: Sheet, typed: str, stance: Stance, library: Library) -> Means:
    weapons, skills = system.names_of(sheet.weapons, "weapons"), system.index(sheet, library, system.combat_purpose)
    trait = skills.get(typed)
    if weapon := weapons.get(typed) or (None if trait else weapons.only_start(typed)):
        return _wielding(system, sheet, weapon, stance)
    trait = trait or skills.only_start(typed)
    if trait is None:
        return Means(typed)
    armed = (means for means in all_means(system, sheet, stance) if means.skill == trait.name)
    return next(armed, Means(trait.name))


def _wielding(system: System, sheet: Sheet, name: str, stance: Stance) -> Means:
    weapon = sheet.weapons[name]
    return Means(skill_of(system, sheet, weapon, stance), name, weapon.attack if stance == "attack" else weapon.parry)


def _parries(system: System, sheet: Sheet, means: Means, values: dict[str, int]) -> bool:
    """Where skills have no parry of their own, only a weapon that is made for it does."""
    made_for_it = means.bonus > 0 and not system.has_combat_values
    return (means.skill in values or made_for_it) and range_of(system, sheet, means) == "melee"


def _value(sheet: Sheet, values: dict[str, int], skill: str) -> int:
    if skill in values:
        return values[skill]
    return sheet.skills[skill].value if skill in sheet.skills else 0


def _readied_first(sheet: Sheet) -> list[str]:
    return sorted(sheet.weapons, key=lambda name: name != sheet.readied)
