"""Conditions in play: putting them on, what they do as a turn comes, counting them down, and taking them off."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg, quoted
from rules.characters.conditions import condition_called
from rules.characters.life import most_damage, rolled
from rules.encounters import events
from rules.encounters.damage import regain, take
from rules.encounters.fight import Fight
from rules.games.registry import system_of
from rules.reading.names import plain_names
from rules.reading.spelling import clean_name
from rules.sheets.abilities import ability_term
from rules.sheets.access import may_change_condition, require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Character, Condition


def set_condition(
    fight: Fight, context: Context, targets: Sequence[int], typed: str, penalty: int | None, rounds: int | None
) -> Fight:
    """Puts a condition on for /condition, or takes it off with 0 rounds.

    On someone who has it already, the penalty or the rounds can be changed alone.
    """
    limits.within("penalty", penalty or 0, -limits.VALUE, limits.VALUE)
    limits.within("rounds", rounds or 0, 0, limits.ROUNDS)
    for who in targets:
        require_control(context.actor, fight.who(who))
    if rounds == 0:
        return _remove(fight, context, targets, typed)
    new_name = clean_name(typed)
    for who in targets:
        character = fight.characters[who]
        name, defined = condition_called(new_name, system_of(character), context.library)
        name, held = _held(character, name)
        if held:
            _require_own(held, name, context)
        if penalty is not None:
            values = Condition(penalty, held.rounds if held and rounds is None else rounds)
        elif held and (held.is_imposed or not (defined and context.actor.gm)):
            values = replace(held, rounds=rounds)
        else:
            values = replace(defined or Condition(), rounds=rounds)
        fight = _put_on(fight, who, name, replace(values, by_gm=context.actor.gm))
    return fight


def impose(fight: Fight, source: int, bearer: int, name: str, values: Condition) -> Fight:
    """Puts on an ability's or a spell's condition. It never shortens another such, and a player's note gives way."""
    conditions = fight.characters[bearer].status.conditions
    name, held = _held(fight.characters[bearer], name)
    if held and held.is_imposed and (held.rounds is None or held.rounds > (values.rounds or 0)):
        return fight.tell(events.ConditionNotPutOn(name), bearer)
    if not held and len(conditions) >= limits.CONDITIONS:
        note = next((other for other, each in conditions.items() if not each.is_imposed), None)
        if note is None:
            return fight.tell(events.ConditionNotPutOn(name, no_room=True), bearer)
        fight = _take_off(fight, bearer, note)
    from_npc = fight.characters[source].npc
    if held and held.by_gm and not (from_npc or fight.characters[bearer].npc):
        values = replace(held, rounds=values.rounds)  # Or a friend's mild spell would lift what the GM put on.
    by_gm = from_npc or bool(held and held.by_gm)
    return _put_on(fight, bearer, name, replace(values, by_gm=by_gm, by_effect=True))


def take_effect(fight: Fight, who: int, context: Context) -> Fight:
    """Throws the damage and healing of someone's conditions, as their turn begins or is passed over."""
    npc = fight.characters[who].npc
    for name, condition in fight.characters[who].status.conditions.items():
        unseen, bearer = npc and not condition.public, fight.characters[who]
        if (
            condition.damage
            and bearer.damage < most_damage(bearer.sheet)
            and (harm := rolled(condition.damage, context))
        ):
            fight, change = take(fight, who, harm.points, armour=False)
            change = replace(change, dice=harm.dice)
            fight = fight.tell(events.ConditionActed(name, True, change.life.health, change, unseen), who)
        if fight.characters[who].damage and (healing := rolled(condition.healing, context)):
            fight, change = regain(fight, who, healing)
            fight = fight.tell(events.ConditionActed(name, False, change.life.health, change, unseen), who)
    return fight


def count_down(fight: Fight, who: int) -> Fight:
    """Takes one round off each timed condition as its bearer's turn ends, and ends those that run out."""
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
    """Takes off the conditions that have rounds, as their bearer leaves the fight or the fight ends."""
    conditions = fight.characters[who].status.conditions
    lasting = {name: condition for name, condition in conditions.items() if condition.rounds is None}
    return fight if lasting == conditions else _with(fight, who, lasting)


def sleep_off(fight: Fight, who: int, context: Context) -> Fight:
    """Takes off the timed conditions at a rest. A player's rest leaves those that a GM put on."""
    for name, condition in fight.characters[who].status.conditions.items():
        if condition.rounds is not None and (context.actor.gm or not condition.by_gm):
            fight = _take_off(fight, who, name)
    return fight


def _held(character: Character, typed: str) -> tuple[str, Condition | None]:
    """The condition that a character has under this name, with the spelling that it has there."""
    conditions = character.status.conditions
    if conditions and typed not in conditions:
        typed = system_of(character).names_of(conditions).get(typed) or typed
    return typed, conditions.get(typed)


def _put_on(fight: Fight, who: int, name: str, condition: Condition) -> Fight:
    conditions = fight.characters[who].status.conditions
    too_many = msg("The limit is {limit} conditions on one character. Remove one with /condition and rounds:0.")
    limits.at_most(len({*conditions, name}), limits.CONDITIONS, too_many)
    seen = fight.has(who) and not fight.combatant(who).hidden
    fresh = fight.encounter.turn == who and condition.rounds is not None
    fight = _with(fight, who, {**conditions, name: replace(condition, public=seen, fresh=fresh)})
    return fight.tell(events.ConditionBegan(name, condition.rounds, condition.values), who)


def _remove(fight: Fight, context: Context, targets: Sequence[int], typed: str) -> Fight:
    """Takes a condition off those of the targets who have it."""
    held = [name for who in targets for name in fight.characters[who].status.conditions]
    first = fight.characters[targets[0]]
    if not plain_names(held).get(typed):
        system_of(first).vitality.require_removable(first, typed)
    if not held:
        raise Refusal(msg("There is no condition to remove, so none called {typed}.", typed=quoted(typed)))
    meant = system_of(first).names_of(held).find(typed, msg("There is no condition called {typed}."))
    for who in targets:
        name, condition = _held(fight.characters[who], meant)
        if condition:
            _require_own(condition, name, context)
            fight = _take_off(fight, who, name)
    return fight


def _require_own(condition: Condition, name: str, context: Context) -> None:
    if may_change_condition(context.actor, condition):
        return
    if condition.by_gm:
        refusal = msg("A GM put {condition} on, so only a GM changes it or takes it off.")
    else:
        refusal = msg("An ability or a spell put {condition} on, so only a GM changes it or takes it off.")
    raise Refusal(refusal.given(condition=ability_term(name)))


def _take_off(fight: Fight, who: int, name: str) -> Fight:
    character = fight.characters[who]
    conditions = dict(character.status.conditions)
    ended = conditions.pop(name)
    unseen = character.npc and not ended.public
    return _with(fight, who, conditions).tell(events.ConditionEnded(name, unseen), who)


def _with(fight: Fight, who: int, conditions: dict[str, Condition]) -> Fight:
    character = fight.characters[who]
    return fight.with_character(replace(character, status=replace(character.status, conditions=conditions)))
