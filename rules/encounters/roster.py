"""Who is in an encounter, and in which order."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Message, msg
from rules.encounters import events
from rules.encounters.abilities import NO_RIDER, Rider, asked_for, learned, pay, trigger, with_uses
from rules.encounters.conditions import end_timed
from rules.encounters.fight import Fight
from rules.encounters.naming import make_way, reveal
from rules.encounters.state import REFRESHED, Combatant
from rules.encounters.turns import pass_turn
from rules.games.interface.combat import Initiative
from rules.games.registry import system_of
from rules.reading.spelling import fold
from rules.sheets.access import require_control, require_gm, require_own_dice
from rules.sheets.library import Context
from rules.sheets.sheet import Character

_REFUSALS: dict[events.Obstacle, Message] = {
    "other encounter": msg("{name} is in another encounter. A GM can release them from here with /encounter remove."),
    "other system": msg("{name} plays {theirs}, and this encounter is {ours}."),
    "name taken": msg("Another {name} is in this encounter. Rename yours: /character rename character:{name}"),
    "full": msg("The limit is {limit} combatants. A GM makes room with /encounter remove."),
}


class Entrance(NamedTuple):
    """How someone comes into an encounter."""

    initiative: int | None = None
    rider: Rider = NO_RIDER
    hidden: bool = False
    unseen_as: str = ""
    ally: bool = False


class Correction(NamedTuple):
    """The options of /encounter edit. What is left out stays as it is."""

    initiative: int | None = None
    hidden: bool | None = None
    ability: str | None = None
    uses: int | None = None
    refresh: bool = False
    ally: bool | None = None


def join(fight: Fight, context: Context, character: Character, entrance: Entrance) -> Fight:
    _admit(fight, character, context)
    require_own_dice(context.actor, context.settings, entrance.initiative)
    who, system = character.id, system_of(character)
    newcomer = Combatant(who, 0, hidden=entrance.hidden, unseen_as=entrance.unseen_as, ally=entrance.ally)
    fight = fight.with_character(character).with_encounter(combatants=(*fight.encounter.combatants, newcomer))
    fight, paid = pay(fight, who, asked_for(fight, who, entrance.rider, "initiative", context), entrance.rider)
    if entrance.initiative is None:
        rolled = system.combat.initiative(character.sheet, context.dice)
    else:
        rolled = Initiative(_typed_initiative(entrance.initiative), by_hand=True)
    fight = _sorted(
        fight.with_combatant(who, initiative=rolled.total, tiebreak=system.combat.tiebreak(character.sheet))
    )
    order = [combatant.id for combatant in fight.encounter.combatants]
    if fight.encounter.turn is not None and order.index(who) < order.index(fight.encounter.turn):
        # Its place in this round has gone by.
        fight = fight.with_combatant(who, had_turn=True)
    fight = fight.tell(events.Joined(rolled.total if system.combat.rolls_initiative else None, rolled), who)
    fight, _ = trigger(fight, who, None, paid, rolled.total, context)
    return make_way(fight, who)


def add_party(fight: Fight, context: Context, party: Iterable[Character]) -> Fight:
    require_gm(context.actor, msg("Only a GM can add the whole party."))
    waiting = [character for character in party if not fight.has(character.id)]
    if not waiting:
        raise Refusal(msg("Nobody in this channel's party is left to add. Players join it with /party join."))
    # The first to join sets the system, so that is one of the most played.
    players = Counter(character.sheet.system for character in waiting)
    waiting.sort(key=lambda character: -players[character.sheet.system])
    obstacles = [obstacle for character in waiting if (obstacle := _obstacle(fight, character))]
    if len(obstacles) == len(waiting):
        raise _refusal(obstacles[0], fight, waiting[0])
    for character in waiting:
        if obstacle := _obstacle(fight, character):
            fight = fight.tell(events.StayedOut(obstacle, about=(character.who,)))
        else:
            fight = join(fight, context, character, Entrance())
    return fight


def remove(fight: Fight, context: Context, target: str | int) -> Fight:
    require_gm(context.actor, msg("Only a GM can remove a combatant."))
    who = fight.find(target, context)
    return drop(fight.tell(events.Left(), who), context, {who})


def drop(fight: Fight, context: Context, gone: set[int]) -> Fight:
    """Takes combatants out with their attacks. If one had the turn, it passes on."""
    for who in gone & fight.characters.keys():
        fight = end_timed(fight, who)
    state = fight.encounter
    fight = fight.with_encounter(
        follow_ups=tuple(each for each in state.follow_ups if not gone & {each.actor, *each.targets}),
        combatants=tuple(combatant for combatant in state.combatants if combatant.id not in gone),
        attacks=tuple(attack for attack in state.attacks if not gone & {attack.attacker, attack.target}),
    )
    if state.turn not in gone:
        return fight
    fight = fight.with_encounter(turn=None)
    return fight if state.ended else pass_turn(fight, context)


def edit(fight: Fight, context: Context, target: str, correction: Correction) -> Fight:
    require_gm(context.actor, msg("Only a GM can edit a combatant."))
    if correction == Correction():
        raise Refusal(msg("Say what to change: initiative, hidden, ally, ability with uses, or refresh."))
    who = fight.find(target, context)
    name, npc = fight.name(who), fight.characters[who].npc
    if correction.hidden is not None:
        if correction.hidden and not npc:
            raise Refusal(msg("{name} is a player character, and only NPCs can be hidden.", name=name))
        sighted = events.Sighted(correction.hidden, fight.combatant(who).hidden)
        fight = fight.with_combatant(who, hidden=True) if correction.hidden else reveal(fight, who)
        fight = fight.tell(sighted, who)
    if correction.ally is not None:
        if not npc:
            raise Refusal(msg("{name} is a player character, and only NPCs change sides.", name=name))
        fight = fight.with_combatant(who, ally=correction.ally).tell(events.TookSides(correction.ally), who)
    if correction.initiative is not None:
        fight = _sorted(fight.with_combatant(who, initiative=_typed_initiative(correction.initiative)))
        fight = fight.tell(events.InitiativeSet(correction.initiative), who)
    if correction.ability is not None or correction.uses is not None:
        fight = _set_uses(fight, who, correction, context)
    if correction.refresh:
        fight = fight.with_combatant(who, **REFRESHED).tell(events.Refreshed(), who)
    return fight


def _set_uses(fight: Fight, who: int, correction: Correction, context: Context) -> Fight:
    character = fight.characters[who]
    if correction.ability is None and len(character.sheet.abilities) != 1:
        raise Refusal(msg("Name the ability whose uses to set."))
    ability = learned(fight, who, correction.ability or next(iter(character.sheet.abilities)), context)
    level = character.sheet.abilities[ability.name]
    left = level if correction.uses is None else limits.within("uses", correction.uses, 0, level)
    fight = with_uses(fight, who, ability.name, left)
    return fight.tell(events.UsesSet(ability.name, events.Uses(left, level)), who)


def _admit(fight: Fight, character: Character, context: Context) -> None:
    require_control(context.actor, character)
    if fight.has(character.id):
        raise Refusal(msg("{name} is already in this encounter.", name=character.name))
    if obstacle := _obstacle(fight, character):
        raise _refusal(obstacle, fight, character)


def _refusal(obstacle: events.Obstacle, fight: Fight, character: Character) -> Refusal:
    theirs, ours = system_of(character).title, (fight.system or system_of(character)).title
    return Refusal(_REFUSALS[obstacle].given(name=character.name, theirs=theirs, ours=ours, limit=limits.COMBATANTS))


def _obstacle(fight: Fight, character: Character) -> events.Obstacle | None:
    combatants = fight.encounter.combatants
    if character.fight is not None:
        return "other encounter"
    if fight.system not in (None, system_of(character)):
        return "other system"
    if any(not c.hidden and fold(fight.name(c.id)) == fold(character.name) for c in combatants):
        return "name taken"
    return "full" if len(combatants) >= limits.COMBATANTS else None


def _typed_initiative(value: int) -> int:
    return limits.within(msg("Initiative"), value, -limits.INITIATIVE, limits.INITIATIVE)


def _sorted(fight: Fight) -> Fight:
    order = sorted(fight.encounter.combatants, key=lambda c: (c.initiative, c.tiebreak), reverse=True)
    return fight.with_encounter(combatants=tuple(order))
