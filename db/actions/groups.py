"""Group rolls."""

from collections.abc import Callable
from typing import NamedTuple

from db.actions import history, lookup, macros, parties
from db.engine.transaction import Transaction
from db.tables import groups as stored_groups
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks import groups
from rules.checks.groups import Group, Mode, Opposition, Progress
from rules.games.interface.tests import Request
from rules.sheets.access import require_gm
from rules.sheets.sheet import Who


class Gathered(NamedTuple):
    """A group roll as it stands after an action, and whether the caller is a GM."""

    id: int
    group: Group
    gm: bool
    just_completed: bool = False
    """This action left nobody to wait for."""


def open_check(
    tx: Transaction,
    request: Request,
    mode: Mode,
    against: str | None,
    theirs: Request,
    goal: int | None,
    tries: int | None,
) -> Gathered:
    """With a goal or a number of tries, the check is cumulative."""
    if against is not None:
        require_gm(tx.actor, msg("Only a GM can call for a roll against an NPC."))
    elif theirs != Request():
        raise Refusal(msg("their_skill and their_modifier need an opponent. Name an NPC in against."))
    if (goal, tries) != (None, None):
        if against is not None:
            raise Refusal(groups.ONE_TRY_AT_A_TIME)
        return _open(tx, groups.open_task(request, mode, goal, tries, parties.members(tx), tx.context))
    opposition = None if against is None else Opposition(lookup.controlled(tx, against), theirs)
    return _open(tx, groups.open_check(request, mode, parties.members(tx), opposition, tx.context))


def open_roll(tx: Transaction, dice: str) -> Gathered:
    return _open(tx, groups.open_roll(macros.expand(tx, dice), parties.members(tx), tx.context))


def roll(tx: Transaction, id: int) -> Gathered:
    def rule(group: Group) -> Progress:
        character = lookup.default(tx, npc_on_turn=False) if group.dice else lookup.own(tx)
        who = character.who if character else Who(0, tx.member, tx.caller.name)
        progress = groups.add(group, who, character, tx.context)
        if character:
            parties.seat(tx, character)
        return progress

    return change(tx, id, rule)


def roll_the_rest(tx: Transaction, id: int) -> Gathered:
    return change(tx, id, lambda group: groups.roll_the_rest(group, parties.members(tx), tx.context))


def close(tx: Transaction, id: int) -> Gathered:
    return change(tx, id, lambda group: groups.close(group, tx.actor))


def follow_party(tx: Transaction, id: int) -> Gathered:
    return change(tx, id, Progress)


def current(tx: Transaction, id: int) -> Gathered:
    return Gathered(id, _load(tx, id), tx.actor.gm)


def results(tx: Transaction, id: int) -> Gathered:
    require_gm(tx.actor, msg("Only a GM can see the results of a blind roll."))
    return current(tx, id)


def change(tx: Transaction, id: int, rule: Callable[[Group], Progress]) -> Gathered:
    """Applies a rule to a group roll, which first takes note of who has joined or left the party."""
    before = group = _load(tx, id)
    if group.follows_party and {who.id for who in group.expected} != parties.member_ids(tx):
        group = groups.expecting(group, parties.members(tx), tx.context)
    progress = rule(group)
    stored_groups.update(tx, id, progress.group)
    return _recorded(tx, id, progress)._replace(just_completed=progress.group.complete and not before.complete)


def erase(tx: Transaction, characters: set[int]) -> None:
    """Takes the caller and their characters out of every group roll."""
    for id, group in stored_groups.of_the_server(tx).items():
        cleared = groups.without(group, tx.member, characters)
        if cleared != group:
            stored_groups.update(tx, id, cleared)


def _load(tx: Transaction, id: int) -> Group:
    if group := stored_groups.by_id(tx, id):
        return group
    raise Refusal(msg("This group roll has expired. Start another with /group."))


def _open(tx: Transaction, progress: Progress) -> Gathered:
    return _recorded(tx, stored_groups.insert(tx, progress.group), progress)


def _recorded(tx: Transaction, id: int, progress: Progress) -> Gathered:
    for who, made in progress.rolled:
        history.record(tx, made, progress.group.audience, member=who.owner)
    return Gathered(id, progress.group, tx.actor.gm)
