"""Conditions: putting them on, taking them off, and counting down the bearer's turns."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg, quoted
from rules.encounters import events
from rules.encounters.fight import Fight
from rules.games.registry import system_of
from rules.reading.names import plain_names
from rules.reading.spelling import clean_name
from rules.sheets.abilities import ability_term
from rules.sheets.access import may_change_condition, require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Condition


def set_condition(
    fight: Fight, context: Context, targets: Sequence[int], typed: str, penalty: int | None, rounds: int | None
) -> Fight:
    """On someone who has it already, either of penalty and rounds can be changed alone."""
    limits.within("penalty", penalty or 0, -limits.VALUE, limits.VALUE)
    limits.within("rounds", rounds or 0, 0, limits.ROUNDS)
    for who in targets:
        require_control(context.actor, fight.who(who))
    if rounds == 0:
        return _remove(fight, context, targets, typed)
    new_name = clean_name(typed)
    for who in targets:
        character = fight.characters[who]
        conditions = character.status.conditions
        name = (system_of(character).names_of(conditions).get(typed) if conditions else None) or new_name
        held = conditions.get(name, Condition())
        _require_own(held, name, context)
        lasting = held.rounds if rounds is None and penalty is not None else rounds
        condition = Condition(held.penalty if penalty is None else penalty, lasting, by_gm=context.actor.gm)
        fight = put_on(fight, who, name, condition)
    return fight


def put_on(fight: Fight, who: int, name: str, condition: Condition) -> Fight:
    conditions = fight.characters[who].status.conditions
    too_many = msg("The limit is {limit} conditions on one character. Remove one with /condition and rounds:0.")
    limits.at_most(len({*conditions, name}), limits.CONDITIONS, too_many)
    seen = fight.has(who) and not fight.combatant(who).hidden
    fight = _with(fight, who, {**conditions, name: replace(condition, public=seen)})
    return fight.tell(events.ConditionBegan(name, condition.rounds, condition.penalty or None), who)


def count_down(fight: Fight, who: int) -> Fight:
    """At the end of one's turn."""
    for name, condition in fight.characters[who].status.conditions.items():
        if condition.rounds is None:
            continue
        left = condition.rounds if condition.fresh else condition.rounds - 1
        if left:
            counted = replace(condition, rounds=left, fresh=False)
            fight = _with(fight, who, {**fight.characters[who].status.conditions, name: counted})
        else:
            fight = _take_off(fight, who, name)
    return fight


def end_timed(fight: Fight, who: int) -> Fight:
    """Those with rounds go with the fight, or with a rest."""
    conditions = fight.characters[who].status.conditions
    lasting = {name: condition for name, condition in conditions.items() if condition.rounds is None}
    return fight if lasting == conditions else _with(fight, who, lasting)


def _remove(fight: Fight, context: Context, targets: Sequence[int], typed: str) -> Fight:
    """From those who have it."""
    held = [name for who in targets for name in fight.characters[who].status.conditions]
    first = fight.characters[targets[0]]
    if not plain_names(held).get(typed):
        system_of(first).vitality.require_removable(first, typed)
    if not held:
        raise Refusal(msg("There is no condition to remove, so none called {typed}.", typed=quoted(typed)))
    name = (
        system_of(fight.characters[targets[0]]).names_of(held).find(typed, msg("There is no condition called {typed}."))
    )
    for who in targets:
        if condition := fight.characters[who].status.conditions.get(name):
            _require_own(condition, name, context)
            fight = _take_off(fight, who, name)
    return fight


def _require_own(condition: Condition, name: str, context: Context) -> None:
    if not may_change_condition(context.actor, condition):
        raise Refusal(
            msg("A GM put {condition} on, so only a GM changes it or takes it off.", condition=ability_term(name))
        )


def _take_off(fight: Fight, who: int, name: str) -> Fight:
    character = fight.characters[who]
    conditions = dict(character.status.conditions)
    ended = conditions.pop(name)
    unseen = character.npc and not ended.public
    return _with(fight, who, conditions).tell(events.ConditionEnded(name, unseen), who)


def _with(fight: Fight, who: int, conditions: dict[str, Condition]) -> Fight:
    character = fight.characters[who]
    return fight.with_character(replace(character, status=replace(character.status, conditions=conditions)))
