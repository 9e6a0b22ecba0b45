"""Whose turn it is, and what the end of a round settles."""

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import conditions, events, hits, recharge
from rules.encounters.actions import has_attack_left
from rules.encounters.defences import answer_all, answer_for_the_unasked
from rules.encounters.fight import Fight, Step
from rules.encounters.state import REFRESHED
from rules.sheets.access import controls, require_gm
from rules.sheets.library import Context

TURN_IS_OVER = msg("That turn is already over. Use the newest tracker, or /encounter show.")


def next_turn(fight: Fight, context: Context, turn_revision: int | None = None) -> Fight:
    require_current(fight, turn_revision)
    turn = fight.encounter.turn
    if fight.encounter.round_waits:
        require_gm(context.actor, msg("The round ends once every attack is answered, or when a GM ends it."))
    elif turn is None:
        require_gm(context.actor, msg("Only a GM can begin the round."))
    elif not controls(context.actor, fight.who(turn)):
        raise Refusal(msg("It is not your turn. A GM, or whoever's turn it is, passes it on."))
    if not fight.encounter.combatants:
        raise Refusal(msg("Nobody is in the encounter yet. Press Join or Add party, or use /encounter add."))
    if not _anyone_standing(fight):
        raise Refusal(msg("Everyone in view is unconscious. A GM can /heal a target, or use /encounter end."))
    return pass_turn(fight, context)


def require_current(fight: Fight, turn_revision: int | None) -> None:
    """Refuses a button that was made for another turn."""
    if turn_revision not in (None, fight.turn_revision):
        raise Refusal(TURN_IS_OVER)


def pass_turn(fight: Fight, context: Context, *, patiently: bool = False) -> Fight:
    """Gives the turn to the next who can act, in this round or else in the next.

    `patiently` lets the round wait for attacks that are open. If nobody can act in a whole round, nobody gets the turn.
    """
    if fight.encounter.turn is not None:
        fight = conditions.count_down(fight, fight.encounter.turn)
    fight = fight.with_encounter(turn=None, turn_is_ending=False, round_waits=False)
    if fight.encounter.round == 0 and _anyone_standing(fight):
        # What was spent before the first turn, on an initiative roll say, belongs to round 1.
        fight = fight.with_encounter(round=1).tell(events.RoundBegan(1))
    fight = _to_the_next(fight, context)
    if fight.encounter.turn is not None or not _anyone_standing(fight):
        return fight
    fight = answer_for_the_unasked(fight, context)
    if patiently and fight.open_attacks():
        return fight.with_encounter(round_waits=True)
    return _to_the_next(_end_round(fight, context), context)


def finish(fight: Fight, context: Context) -> Fight:
    """Passes a turn that was played with one press, unless its combatant has something left to answer."""
    who = fight.encounter.turn
    if who is None or not fight.encounter.turn_is_ending or has_more_to_do(fight, who):
        return fight
    return pass_turn(fight, context, patiently=True)


def end_with_attack(before: Fight, after: Fight, context: Context) -> Fight:
    """Ends a turn that was played with one press. The blow that decides the fight passes no turn."""
    if after.beaten and not before.beaten:
        return after
    return finish(after.with_encounter(turn_is_ending=True), context)


def then_finish(step: Step) -> Step:
    """Wraps a step so that a turn played with one press ends once the step has left it nothing to wait for."""
    return lambda fight, context: finish(step(fight, context), context)


def has_more_to_do(fight: Fight, who: int) -> bool:
    """Whether there is damage to type, another attack to make, or others to hit."""
    state = fight.encounter
    if any(attack.attacker == who and attack.hit_in == state.round for attack in state.attacks):
        return True
    if not fight.can_act(who):
        return False
    return any(hits.within_spread(fight, each) for each in hits.spreads_of(fight, who)) or (
        has_attack_left(fight, who) and bool(fight.foes(who))
    )


def settle(fight: Fight, context: Context) -> Fight:
    """Runs after every step, so that nothing waits for someone who cannot answer or cannot be seen."""
    fight = answer_for_the_unasked(fight, context)
    state = fight.encounter
    is_hidden = state.turn is not None and fight.combatant(state.turn).hidden
    if not state.ended and (is_hidden or (state.round_waits and not fight.open_attacks())):
        return answer_for_the_unasked(pass_turn(fight, context), context)
    return fight


def end(fight: Fight, context: Context, if_decided: bool = False) -> Fight:
    require_gm(context.actor, msg("Only a GM can end an encounter."))
    if if_decided and fight.beaten is None:
        raise Refusal(msg("Both sides are standing again. /encounter end ends it all the same."))
    fight = fight.with_encounter(ended=True).tell(events.Ended(fight.encounter.name))
    for attack in fight.encounter.attacks:
        fight = hits.lapse(fight, attack)
    for combatant in fight.encounter.combatants:
        fight = conditions.end_timed(fight, combatant.id)
    return fight


def _to_the_next(fight: Fight, context: Context) -> Fight:
    """Goes on through this round's order, up to the first who is in view and can act."""
    for combatant in fight.encounter.combatants if _anyone_standing(fight) else ():
        who = combatant.id
        if combatant.had_turn:
            continue
        fight = conditions.take_effect(fight.with_combatant(who, had_turn=True), who, context)
        if fight.can_act(who) and not combatant.hidden:
            return fight.with_encounter(turn=who).tell(events.TurnBegan(), who)
        if not fight.life(who).down:
            fight = fight.tell(events.PassedOver(stunned=not fight.can_act(who)), who)
        fight = conditions.count_down(fight, who)
    return fight


def _anyone_standing(fight: Fight) -> bool:
    return any(not (combatant.hidden or fight.life(combatant.id).down) for combatant in fight.encounter.combatants)


def _end_round(fight: Fight, context: Context) -> Fight:
    number = fight.encounter.round
    fight = answer_all(fight, context)
    for attack in fight.encounter.attacks:
        # A hit waits for its damage through the next round, and no longer.
        if max(1, attack.hit_in or 0) < number:
            fight = hits.lapse(fight, attack)
    fight = recharge.settle(fight, context)
    rested = tuple(replace(c, had_turn=False, attacked=False, **REFRESHED) for c in fight.encounter.combatants)
    waiting = tuple(each for each in fight.encounter.follow_ups if max(1, each.round) >= number)
    return fight.with_encounter(round=number + 1, combatants=rested, follow_ups=waiting).tell(
        events.RoundBegan(number + 1)
    )
