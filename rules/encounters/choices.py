"""What a combatant could do now, for the menus of a turn played without typing."""

from typing import NamedTuple

from rules.characters.weapon_choice import has_ammunition, usual_attack
from rules.encounters import abilities, recharge
from rules.encounters.actions import has_attack_left
from rules.encounters.events import Uses
from rules.encounters.fight import Fight
from rules.encounters.hits import routine
from rules.games.interface.armament import Armament, armaments
from rules.games.interface.system import System
from rules.games.registry import system_of
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Sheet


class Choices(NamedTuple):
    fight: Fight
    who: int
    targets: list[int]
    """Standing foes first, and the unconscious last."""
    likely_target: int | None
    means: list[Armament]
    """The usual one first. Empty when there is no attack left."""
    abilities: dict[str, Uses]
    spells: list[str]
    recharges: list[str]
    may_move: bool


def open_choices(fight: Fight, context: Context) -> Choices:
    """For a GM these are of whoever's turn it is, so that an absent player's can be played too."""
    who = fight.acting(fight.encounter.turn if context.actor.gm else None, context)
    return choices(fight, who, context.actor.gm, context.library)


def choices(fight: Fight, who: int, gm: bool, library: Library) -> Choices:
    character, spent = fight.characters[who], fight.combatant(who).spent
    sheet, system = character.sheet, system_of(character)
    standing = not fight.life(who).down
    may_attack = standing and (has_attack_left(fight, who) or not system.combat.counts_actions)
    may_cast = standing and not {"attack", "defence"} <= set(spent)
    spells = _spells(system, sheet) if may_cast else []
    foes = fight.foes(who)
    known = [id for id in fight.known(gm) if id != who or spells]
    riders = abilities.usable(fight, who, "attack", library) if may_attack else []
    return Choices(
        fight,
        who,
        sorted(known, key=lambda id: (fight.life(id).down, id not in foes)) if may_attack or spells else [],
        None if _may_be_for_a_friend(system, sheet, spells) else _likely_target(fight.combatant(who).last_target, foes),
        _means(character) if may_attack else [],
        {ability.name: abilities.uses(fight, who, ability.name) for ability in riders},
        spells,
        recharge.possible(fight, who, library) if standing else [],
        standing and system.combat.counts_actions and "move" not in spent,
    )


def _means(character: Character) -> list[Armament]:
    every = armaments(system_of(character).combat, character.sheet, "attack")
    return [each for each in dict.fromkeys([usual_attack(character), *every]) if has_ammunition(character, each)]


def _spells(system: System, sheet: Sheet) -> list[str]:
    """Those that have been cast with dice or a cost come first, and then the best."""
    spells = [
        name
        for name in sheet.skills
        if system.magic.is_spell(sheet, name) and system.magic.can_cast(system.trait("skill", name))
    ]
    return sorted(spells, key=lambda name: (name not in sheet.routines, -sheet.skills[name].value))


def _may_be_for_a_friend(system: System, sheet: Sheet, spells: list[str]) -> bool:
    """Until a spell has dice, nothing tells a shield from a fireball, and a foe picked in advance would be attacked."""
    usual = (system.magic.spellcasting, *system.magic.healing_skills)
    kept = [routine(sheet, name) for name in spells if name not in usual]
    return any(not (each.damage or each.healing) for each in kept)


def _likely_target(last: int | None, foes: list[int]) -> int | None:
    if last in foes:
        return last
    return foes[0] if len(foes) == 1 else None
