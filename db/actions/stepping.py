"""Applying a step to some characters: through their encounter if they are in one, and else to them alone."""

from collections.abc import Sequence

from db.actions import changes, encounters, history, scenes
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import characters, follow_ups
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters.fight import Fight, Step
from rules.encounters.follow_ups import find, over
from rules.encounters.state import Encounter, FollowUp
from rules.sheets.sheet import Character


def apply(tx: Transaction, involved: Sequence[Character], step: Step) -> Scene:
    """Applies the step in the encounter that any of them is in, where it can be undone, or else outside one."""
    fights = {character.fight for character in involved if character.fight is not None}
    if len(fights) > 1:
        raise Refusal(msg("They are in different encounters. Name those of one at a time."))
    return encounters.act(tx, step, fights.pop(), guests=involved) if fights else outside(tx, involved, step)


def outside(tx: Transaction, involved: Sequence[Character], step: Step) -> Scene:
    """Runs the step on a `Fight` with no combatants."""
    before = _without_encounter(tx, involved)
    after, _ = history.record_throws(tx, tx.caller.channel, step(before, tx.context))
    stored = before.encounter.follow_ups
    if after.encounter.follow_ups != stored:
        stored = follow_ups.save(tx, [character.id for character in involved], after.encounter.follow_ups)
    for id, old in before.characters.items():
        changes.save(tx, old, after.characters[id])
    return Scene(after.with_encounter(follow_ups=stored), tx.caller.channel, tx.actor.gm, tx.context.library)


def fight_of(tx: Transaction, character: Character) -> Fight:
    """What a step on this character would start from."""
    return _without_encounter(tx, [character]) if character.fight is None else scenes.running(tx, character.fight).fight


def take_up(tx: Transaction, fight: int, follow_up: int, step: Step) -> Scene:
    """Applies the step of a follow-up's button. Outside an encounter, the fight's id is 0."""
    return encounters.act(tx, step, fight) if fight else outside(tx, [_actor(tx, follow_up)], step)


def follow_up_of(tx: Transaction, fight: int, follow_up: int) -> FollowUp:
    """The follow-up that a button names, for a question that must be answered first."""
    found = scenes.running(tx, fight).fight if fight else _without_encounter(tx, [_actor(tx, follow_up)])
    return find(found, follow_up, tx.context)


def _actor(tx: Transaction, follow_up: int) -> Character:
    actor = characters.by_id(tx, follow_ups.actor_of(tx, follow_up))
    if actor is None or actor.fight is not None:
        raise over()
    return actor


def _without_encounter(tx: Transaction, involved: Sequence[Character]) -> Fight:
    """Makes a `Fight` with no combatants from these characters, their follow-ups, and the targets of those.

    A follow-up is left out if one of its targets is gone, or is in an encounter.
    """
    present, waiting = {character.id: character for character in involved}, []
    for each in [each for character in involved for each in follow_ups.of(tx, character.id)]:
        targets = [present.get(id) or characters.by_id(tx, id) for id in each.targets]
        free = {target.id: target for target in targets if target and target.fight is None}
        if len(free) == len(targets):
            present |= free
            waiting.append(each)
    return Fight(0, Encounter("", follow_ups=tuple(waiting)), present)
