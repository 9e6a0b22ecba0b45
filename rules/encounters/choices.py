"""What a combatant could do now, for the menus of a turn played without typing."""

from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.spells import castable, reach_of, spell_for_aim, spell_named, spell_or_skill
from rules.characters.weapon_choice import has_ammunition, usual_attack
from rules.encounters import abilities, recharge
from rules.encounters.actions import has_attack_left
from rules.encounters.events import Uses
from rules.encounters.fight import Fight
from rules.games.interface.armament import Armament, armaments
from rules.games.registry import system_of
from rules.sheets.abilities import Ability
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character


class Choices(NamedTuple):
    """All that the panel offers one combatant."""

    fight: Fight
    who: int
    targets: list[int]
    """Whom an attack can be aimed at. Standing foes come first, and the unconscious last."""
    likely_target: int | None
    armaments: list[Armament]
    """The ways to attack, with the usual one first. It is empty when there is no attack left."""
    abilities: list[tuple[Ability, Uses]]
    spells: list[str]
    recharges: list[str]
    may_move: bool


class SpellTargets(NamedTuple):
    """Whom a spell that was picked in the panel can be cast on."""

    fight: Fight
    name: str
    targets: list[int]
    most: int
    harms: bool


def targets_of(fight: Fight, who: int, typed: str, context: Context) -> SpellTargets:
    caster = fight.characters[fight.acting(who, context)]
    name = spell_named(caster, typed, context)
    targets = _spell_targets(fight, who, name, context.actor.gm, context.library)
    if not targets:
        raise Refusal(msg("Nobody is left to cast that on. For a spell on nobody, use /cast."))
    harms = reach_of(caster, name, context.library).harms
    return SpellTargets(fight, name, targets, spell_or_skill(caster.sheet, name).targets, harms)


def open_choices(fight: Fight, context: Context) -> Choices:
    """Returns the caller's choices. A GM gets those of whoever's turn it is, and so can play for an absent player."""
    who = fight.acting(fight.encounter.turn if context.actor.gm else None, context)
    return choices(fight, who, context.actor.gm, context.library)


def choices(fight: Fight, who: int, gm: bool, library: Library) -> Choices:
    character, spent, able = fight.characters[who], fight.combatant(who).spent, fight.can_act(who)
    counts_actions = system_of(character).combat.counts_actions
    may_attack = able and (has_attack_left(fight, who) or not counts_actions)
    spells = castable(character) if able and not {"attack", "defence"} <= set(spent) else []
    foes, last = fight.foes(who), fight.combatant(who).last_target
    riders = abilities.usable(fight, who, "attack", library) if may_attack else []
    return Choices(
        fight,
        who,
        _foes_first(fight, [id for id in fight.known(gm) if id != who], foes) if may_attack else [],
        last if last in foes else foes[0] if len(foes) == 1 else None,
        _armaments(character) if may_attack else [],
        [(ability, abilities.uses(fight, who, ability.name)) for ability in riders],
        [name for name in spells if _spell_targets(fight, who, name, gm, library)],
        recharge.possible(fight, who, library) if able else [],
        able and counts_actions and "move" not in spent,
    )


def _spell_targets(fight: Fight, who: int, spell: str, gm: bool, library: Library) -> list[int]:
    """Whom a spell can be cast on: foes if it harms, friends if it helps, and anyone while nothing is set."""
    caster, foes = fight.characters[who], fight.foes(who)
    names = {helps: spell_for_aim(caster.sheet, spell, helps=helps) for helps in (False, True)}
    on_foes, on_friends = (reach_of(caster, names[helps], library) for helps in (False, True))
    side = fight.side_of(who)
    friends = [id for id in fight.known(gm) if fight.side_of(id) == side]
    return [
        *(foes if on_foes.harms or not on_foes.helps else []),
        *(friends if on_friends.helps or not on_friends.harms else []),
    ]


def _foes_first(fight: Fight, ids: list[int], foes: list[int]) -> list[int]:
    return sorted(ids, key=lambda id: (fight.life(id).down, id not in foes))


def _armaments(character: Character) -> list[Armament]:
    usual, combat = usual_attack(character), system_of(character).combat
    every = [usual, *(each for each in armaments(combat, character.sheet, "attack") if each != usual)]
    return [each for each in every if has_ammunition(character, each)]
