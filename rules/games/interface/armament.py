"""What a sheet attacks or defends with: a weapon, or a bare skill."""

from msgspec import Struct

from rules.games.interface.combat import Combat
from rules.games.interface.tests import Clash, Stance
from rules.sheets.library import Library
from rules.sheets.sheet import Range, Sheet, Weapon


class Armament(Struct, frozen=True):
    """What one attack or defence is made with: a skill, and perhaps a weapon with its bonus."""

    skill: str
    weapon: str = ""
    bonus: int = 0


def choose_armament(combat: Combat, sheet: Sheet, typed: str, clash: Clash, library: Library) -> Armament:
    """A skill that is named brings its weapon along."""
    return _named(combat, sheet, typed, clash.stance, library) if typed else usual_armament(combat, sheet, clash)


def usual_armament(combat: Combat, sheet: Sheet, clash: Clash) -> Armament:
    """The readied weapon for an attack, and else the best that is of use."""
    if clash.stance == "attack" and sheet.readied in sheet.weapons:
        return _wielding(combat, sheet, sheet.readied, "attack")
    allowed = [armament for armament in _at_hand(combat, sheet, clash) if combat.may_use(armament.skill, clash)]
    return _best(combat, sheet, clash.stance, allowed)


def best_parry(combat: Combat, sheet: Sheet) -> Armament:
    parries = [
        armament for armament in _at_hand(combat, sheet, Clash("defence")) if armament.skill not in combat.game.evasions
    ]
    return _best(combat, sheet, "defence", parries)


def armaments(combat: Combat, sheet: Sheet, stance: Stance) -> list[Armament]:
    """The weapons, the readied one first, and then the fighting skills that have none."""
    values = combat.fighting_values(sheet, stance)
    armed = [_wielding(combat, sheet, name, stance) for name in _readied_first(sheet)]
    if stance == "defence":
        armed = [armament for armament in armed if _parries(combat, sheet, armament, values)]
    with_a_weapon = {armament.skill for armament in armed}
    return [*armed, *(Armament(skill) for skill in values if skill not in with_a_weapon)]


def range_of(combat: Combat, sheet: Sheet, armament: Armament) -> Range:
    weapon = sheet.weapons.get(armament.weapon)
    return (weapon and weapon.range) or combat.range_of(sheet, armament.skill)


def skill_of(combat: Combat, sheet: Sheet, weapon: Weapon, stance: Stance = "attack") -> str:
    """Its own if the sheet still has that, else the best that fits its range."""
    values = combat.fighting_values(sheet, "attack")
    if weapon.skill in values or (weapon.skill and not combat.game.has_combat_values):
        return weapon.skill
    if stance == "defence" and combat.game.has_combat_values:
        parries = combat.fighting_values(sheet, "defence")
        values = {skill: value for skill, value in parries.items() if skill not in combat.game.evasions}
    fitting = [skill for skill in values if combat.range_of(sheet, skill) == (weapon.range or "melee")]
    if not fitting and combat.game.unarmed in values:
        return combat.game.unarmed
    return max(fitting or values, key=values.__getitem__)


def _at_hand(combat: Combat, sheet: Sheet, clash: Clash) -> list[Armament]:
    """A sheet that lists no weapon for this is taken to have whatever its skills need."""
    known = armaments(combat, sheet, clash.stance)
    listed = any(armament.weapon for armament in known) or (clash.against != "melee" and sheet.weapons)
    return (
        [armament for armament in known if armament.weapon or not combat.needs_weapon(armament.skill)]
        if listed
        else known
    )


def _best(combat: Combat, sheet: Sheet, stance: Stance, among: list[Armament]) -> Armament:
    values = combat.fighting_values(sheet, stance)
    return max(among, key=lambda armament: combat.prowess(_value(sheet, values, armament.skill), armament.bonus))


def _named(combat: Combat, sheet: Sheet, typed: str, stance: Stance, library: Library) -> Armament:
    weapons, skills = (
        combat.game.names_of(sheet.weapons, "weapons"),
        combat.game.index(sheet, library, combat.game.combat_purpose),
    )
    trait = skills.get(typed)
    if weapon := weapons.get(typed) or (None if trait else weapons.only_start(typed)):
        return _wielding(combat, sheet, weapon, stance)
    trait = trait or skills.only_start(typed)
    if trait is None:
        return Armament(typed)
    armed = (armament for armament in armaments(combat, sheet, stance) if armament.skill == trait.name)
    return next(armed, Armament(trait.name))


def _wielding(combat: Combat, sheet: Sheet, name: str, stance: Stance) -> Armament:
    weapon = sheet.weapons[name]
    return Armament(
        skill_of(combat, sheet, weapon, stance), name, weapon.attack if stance == "attack" else weapon.parry
    )


def _parries(combat: Combat, sheet: Sheet, armament: Armament, values: dict[str, int]) -> bool:
    """Where skills have no parry of their own, only a weapon that is made for it does."""
    made_for_it = armament.bonus > 0 and not combat.game.has_combat_values
    return (armament.skill in values or made_for_it) and range_of(combat, sheet, armament) == "melee"


def _value(sheet: Sheet, values: dict[str, int], skill: str) -> int:
    if skill in values:
        return values[skill]
    return sheet.skills[skill].value if skill in sheet.skills else 0


def _readied_first(sheet: Sheet) -> list[str]:
    return sorted(sheet.weapons, key=lambda name: name != sheet.readied)
