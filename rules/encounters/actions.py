"""The three actions of a round."""

from typing import Any, Literal

from rules.base.errors import Refusal
from rules.base.words import Message, msg
from rules.characters.life import is_stunned
from rules.checks.check import Check
from rules.encounters import events
from rules.encounters.fight import Fight, Step
from rules.encounters.state import Action
from rules.games.registry import system_of
from rules.sheets.library import Context


def spend(fight: Fight, who: int, choices: tuple[Action, ...], none_left: Message) -> Fight:
    """Takes the first unspent of these actions. Not every game counts them. `none_left` gets the field `name`."""
    require_able(fight, who)
    name, combatant = fight.name(who), fight.combatant(who)
    if not system_of(fight.characters[who]).combat.counts_actions:
        return fight
    action = next((action for action in choices if action not in combatant.spent), None)
    if action is None:
        busy = msg("They are busy recharging.") if combatant.recharging else ""
        raise Refusal(none_left.given(name=name), busy, msg("Actions come back next round."))
    return fight.with_combatant(who, spent=(*combatant.spent, action))


def require_able(fight: Fight, who: int) -> None:
    if fight.life(who).down:
        refusal = msg("{name} is unconscious and takes no actions. A GM can /heal amount:10 target:{name}")
        raise Refusal(refusal.given(name=fight.name(who)))
    if is_stunned(fight.characters[who]):
        refusal = msg("{name} is stunned and takes no actions. A GM can take that off with /condition and rounds:0.")
        raise Refusal(refusal.given(name=fight.name(who)))


def move(fight: Fight, context: Context, character: str | int | None) -> Fight:
    who = fight.acting(character, context)
    return spend(fight, who, ("move",), msg("{name} has no move action left this round.")).tell(events.Moved(), who)


def in_round(number: int, step: Step) -> Step:
    """Wraps a button's step so that it is refused in any round but the one in which it was offered."""

    def guarded(fight: Fight, context: Context) -> Fight:
        if max(1, fight.encounter.round) != max(1, number):
            raise Refusal(msg("This menu is from another round. Press Attack on the tracker for a new one."))
        return step(fight, context)

    return guarded


def has_attack_left(fight: Fight, who: int) -> bool:
    """Whether any of this round's attacks is left. A game that counts no actions still allows further ones."""
    combatant = fight.combatant(who)
    if 0 < combatant.attacks_made < attacks_of(fight, who):
        return True
    return not combatant.attacks_made and "attack" not in combatant.spent


def attacks_of(fight: Fight, who: int) -> int:
    character = fight.characters[who]
    return character.sheet.attacks if character.npc else 1


def spend_attack(fight: Fight, who: int) -> Fight:
    """Counts one attack. Only the first of an NPC's attacks in a round spends the action."""
    made = fight.combatant(who).attacks_made
    if not fight.can_act(who) or not 0 < made < attacks_of(fight, who):
        fight = spend(fight, who, ("attack",), msg("{name} has no attack action left this round."))
    return fight.with_combatant(who, attacks_made=made + 1)


def threw(
    fight: Fight, who: int, act: Literal["attack", "spell", "defence"], check: Check, **more: Any
) -> events.Threw:
    """Builds the event for a roll that someone makes now."""
    out_of_turn = act != "defence" and fight.encounter.turn not in (None, who)
    return events.Threw(
        act, check.game, check.skill, check.outcome, check.by_hand, check, out_of_turn=out_of_turn, **more
    )
