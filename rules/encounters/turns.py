"""Whose turn it is, and what the end of a round settles."""

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import conditions, events, hits, recharge
from rules.encounters.attacks import hit_the_defenceless, settle_open_attacks
from rules.encounters.fight import Fight, Step
from rules.encounters.state import REFRESHED
from rules.sheets.access import controls, require_gm
from rules.sheets.library import Context

_TURN_IS_OVER = msg("That turn is already over. Use the newest tracker, or /encounter show.")


def next_turn(fight: Fight, context: Context, turn_revision: int | None = None) -> Fight:
    if turn_revision not in (None, fight.turn_revision):
        raise Refusal(_TURN_IS_OVER)
    turn = fight.encounter.turn
    if turn is None:
        require_gm(context.actor, msg("Only a GM can begin the round."))
    elif not controls(context.actor, fight.who(turn)):
        raise Refusal(msg("It is not your turn. A GM, or whoever's turn it is, passes it on."))
    if not fight.encounter.combatants:
        raise Refusal(msg("Nobody is in the encounter yet. Press Join or Add party, or use /encounter add."))
    if not _anyone_standing(fight):
        raise Refusal(msg("Everyone in view is unconscious. A GM can /heal a target, or use /encounter end."))
    return pass_turn(fight, context)


def pass_turn(fight: Fight, context: Context) -> Fight:
    """To the first combatant, conscious and in view, who has not had a turn, in this round or else the next."""
    if fight.encounter.turn is not None:
        fight = conditions.count_down(fight, fight.encounter.turn).with_encounter(turn=None)
    if not _anyone_standing(fight):
        return fight
    if fight.encounter.round == 0:
        # What was spent before the first turn, on an initiative roll say, belongs to round 1.
        fight = fight.with_encounter(round=1).tell(events.RoundBegan(1))
    for combatant in fight.encounter.combatants:
        who = combatant.id
        if combatant.had_turn:
            continue
        fight = fight.with_combatant(who, had_turn=True)
        standing = not fight.life(who).down
        if standing and not combatant.hidden:
            return fight.with_encounter(turn=who).tell(events.TurnBegan(), who)
        fight = conditions.count_down(fight.tell(events.PassedOver(), who) if standing else fight, who)
    return pass_turn(_end_round(fight, context), context)


def settle(fight: Fight, context: Context) -> Fight:
    """Runs after every step, so that nothing waits for someone who cannot answer or cannot be seen."""
    fight = hit_the_defenceless(fight, context)
    turn = fight.encounter.turn
    if turn is not None and fight.combatant(turn).hidden and not fight.encounter.ended:
        return pass_turn(fight, context)
    return fight


def on_turn_of(who: int, step: Step) -> Step:
    """For a menu that was offered for one turn."""

    def guarded(fight: Fight, context: Context) -> Fight:
        if fight.encounter.turn != who:
            raise Refusal(_TURN_IS_OVER)
        return step(fight, context)

    return guarded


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


def _anyone_standing(fight: Fight) -> bool:
    return any(not (combatant.hidden or fight.life(combatant.id).down) for combatant in fight.encounter.combatants)


def _end_round(fight: Fight, context: Context) -> Fight:
    number = fight.encounter.round
    fight = settle_open_attacks(fight, context)
    for attack in fight.encounter.attacks:
        # A hit waits for its damage through the next round, and no longer.
        if max(1, attack.hit_in or 0) < number:
            fight = hits.lapse(fight, attack)
    fight = recharge.settle(fight, context)
    rested = tuple(replace(c, had_turn=False, attacked=False, **REFRESHED) for c in fight.encounter.combatants)
    offers = tuple(offer for offer in fight.encounter.offers if max(1, offer.round) >= number)
    return fight.with_encounter(round=number + 1, combatants=rested, offers=offers).tell(events.RoundBegan(number + 1))
