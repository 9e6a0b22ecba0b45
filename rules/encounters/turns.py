"""Whose turn it is, and what the end of a round settles."""

from msgspec.structs import replace

from rules.access import controls, require_gm
from rules.encounters import effects, recharge
from rules.encounters.attacks import hit
from rules.encounters.fight import Fight
from rules.errors import Refusal
from rules.library import Context


def next_turn(fight: Fight, context: Context, turn_revision: int | None = None) -> Fight:
    if turn_revision not in (None, fight.turn_revision):
        raise Refusal("That turn is already over. Use the newest tracker, or /encounter show.")
    turn = fight.encounter.turn
    if turn is None:
        require_gm(context.actor, "begin the round")
    elif not controls(context.actor, fight.who(turn)):
        raise Refusal("It is not your turn. A GM, or whoever's turn it is, passes it on.")
    if not fight.encounter.combatants:
        raise Refusal("Nobody is in the encounter yet. Press Join or Add party, or use /encounter add.")
    if not _anyone_standing(fight):
        raise Refusal("Everyone is unconscious. /heal someone, or finish with /encounter end.")
    return pass_turn(fight, context)


def pass_turn(fight: Fight, context: Context) -> Fight:
    """To the first conscious combatant who has not had a turn, in this round or else the next."""
    if not _anyone_standing(fight):
        return fight.changing(turn=None)
    if fight.encounter.round == 0:
        # What was spent before the first turn, on an initiative roll say, belongs to round 1.
        fight = fight.changing(round=1).tell("Round 1 begins")
    for combatant in fight.encounter.combatants:
        if not combatant.had_turn:
            fight = fight.update(combatant.id, had_turn=True)
            if not fight.life(combatant.id).down:
                return fight.changing(turn=combatant.id).tell(f"It is {fight.name(combatant.id)}'s turn", combatant.id)
    return pass_turn(_end_round(fight, context), context)


def end(fight: Fight, context: Context) -> Fight:
    require_gm(context.actor, "end an encounter")
    return fight.changing(ended=True).tell(f"{fight.encounter.name} ends")


def _anyone_standing(fight: Fight) -> bool:
    return any(not fight.life(combatant.id).down for combatant in fight.encounter.combatants)


def _end_round(fight: Fight, context: Context) -> Fight:
    number = fight.encounter.round
    for attack in fight.encounter.attacks:
        if attack.hit_in is None:
            fight = hit(fight, attack, "undefended when the round ended")
    fight = effects.count_down(recharge.settle(fight, context))
    rested = tuple(
        replace(c, had_turn=False, spent=(), attacked=False, recharging={}) for c in fight.encounter.combatants
    )
    # A hit waits for its damage through the next round, and no longer.
    waiting = tuple(attack for attack in fight.encounter.attacks if max(1, attack.hit_in or 0) >= number)
    return fight.changing(round=number + 1, combatants=rested, attacks=waiting).tell(f"Round {number + 1} begins")
