"""Automatic play, which Auto and the forecast share. It spends no fate point, and leaves the hidden hidden."""

from collections import Counter

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import abilities, hits, turns, usual_turn
from rules.encounters.actions import attacks_of, has_attack_left
from rules.encounters.fight import Fight
from rules.games.interface.tests import Clash
from rules.sheets.access import require_control
from rules.sheets.library import Context

_ATTACK = Clash("attack")


def play(fight: Fight, context: Context, turn_revision: int | None = None) -> Fight:
    """Plays a turn for the Auto button: a player's one turn, or an NPC's and those of every NPC that follows."""
    turns.require_current(fight, turn_revision)
    who = fight.encounter.turn
    if who is None:
        raise Refusal(msg("It is nobody's turn. A GM goes on with Next turn."))
    require_control(context.actor, fight.who(who))
    after, played = play_turn(fight, context), {who}
    if after.encounter.turn == who and len(after.events) == len(fight.events):
        raise Refusal(
            msg("{name} has a hit that waits for its damage. Press Damage, or Next turn.", name=fight.name(who))
        )
    while fight.characters[who].npc and _is_next(after, played):
        played.add(after.encounter.turn or 0)
        after = play_turn(after, context)
    return after


def play_turn(fight: Fight, context: Context) -> Fight:
    """Makes the usual attack for whoever's turn it is, as often as they have one, and passes the turn."""
    before, who = fight, fight.encounter.turn
    assert who is not None
    while has_attack_left(fight, who) and fight.can_act(who) and (targets := _targets(fight, who, context)):
        rider = abilities.automatic(fight, who, _ATTACK, context.library)
        fight = usual_turn.strike_at(fight, context, who, targets, rider)
    for each in fight.encounter.follow_ups:
        if (
            (each.kind, each.actor) == ("spread", who)
            and fight.can_act(who)
            and (others := hits.within_spread(fight, each))
        ):
            fight = hits.spread(fight, context, each.id, others)
    return turns.end_with_attack(before, fight, context)


def _is_next(fight: Fight, played: set[int]) -> bool:
    """Whether the turn has come to an NPC that this press has not played, and that has someone left to fight.

    One whose attacks might pass the limit on open attacks waits for another press, as a refusal would lose them all.
    """
    who = fight.encounter.turn
    if who is None or who in played or not fight.characters[who].npc:
        return False
    most = attacks_of(fight, who) * usual_turn.most_targets(fight.characters[who])
    return len(fight.open_attacks()) + most <= limits.WAITING_ATTACKS and bool(fight.foes(who))


def _targets(fight: Fight, who: int, context: Context) -> list[int]:
    """Picks targets: the last one while it stands, then the foes with the fewest attackers. Dice settle a tie."""
    foes, last = fight.foes(who), fight.combatant(who).last_target
    most = min(len(foes), usual_turn.most_targets(fight.characters[who]))
    chosen = [last] if last is not None and last in foes else []
    if len(chosen) == most:
        return chosen
    attackers = Counter(
        [c.last_target for c in fight.encounter.combatants if c.last_target in foes and not fight.life(c.id).down]
    )
    while len(chosen) < most:
        others = [foe for foe in foes if foe not in chosen]
        fewest = min(attackers[foe] for foe in others)
        tied = [foe for foe in others if attackers[foe] == fewest]
        all_fit = len(tied) <= most - len(chosen)
        chosen += tied if all_fit else [tied[context.dice(1, len(tied))[0] - 1]]
    return chosen
