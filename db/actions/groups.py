"""Group rolls."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from db.actions import history, lookup, macros, parties
from db.engine.codec import encode
from db.engine.transaction import Transaction
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks import groups
from rules.checks.groups import Group, Mode, Opposition, Progress
from rules.games.interface.tests import Request
from rules.sheets.access import require_gm
from rules.sheets.sheet import Who

decode = msgspec.json.Decoder(Group).decode


class Gathered(NamedTuple):
    id: int
    group: Group
    gm: bool


def open_check(tx: Transaction, request: Request, mode: Mode, against: str | None, theirs: Request) -> Gathered:
    if against is not None:
        require_gm(tx.actor, msg("Only a GM can call for a roll against an NPC."))
    elif theirs != Request():
        raise Refusal(msg("their_skill and their_modifier need an opponent. Name an NPC in against."))
    opposition = None if against is None else Opposition(lookup.controlled(tx, against), theirs)
    return _open(tx, groups.open_check(request, mode, parties.members(tx), opposition, tx.context))


def open_roll(tx: Transaction, dice: str) -> Gathered:
    return _open(tx, groups.open_roll(macros.expand(tx, dice), parties.members(tx), tx.context))


def roll(tx: Transaction, id: int) -> Gathered:
    def rule(group: Group) -> Progress:
        character = lookup.default(tx, npc_on_turn=False) if group.dice else lookup.own(tx)
        progress = groups.add(
            group, character.who if character else Who(0, tx.member, tx.caller.name), character, tx.context
        )
        if character:
            parties.seat(tx, character)
        return progress

    return change(tx, id, rule)


def roll_the_rest(tx: Transaction, id: int) -> Gathered:
    return change(tx, id, lambda group: groups.roll_the_rest(group, parties.members(tx), tx.context))


def close(tx: Transaction, id: int) -> Gathered:
    return change(tx, id, lambda group: groups.close(group, tx.actor))


def current(tx: Transaction, id: int) -> Gathered:
    return Gathered(id, _load(tx, id), tx.actor.gm)


def results(tx: Transaction, id: int) -> Gathered:
    require_gm(tx.actor, msg("Only a GM can see the results of a blind roll."))
    return current(tx, id)


def change(tx: Transaction, id: int, rule: Callable[[Group], Progress]) -> Gathered:
    progress = rule(_load(tx, id))
    save(tx, id, progress.group)
    return _recorded(tx, id, progress)


def save(tx: Transaction, id: int, group: Group) -> None:
    tx.run("UPDATE group_rolls SET body = ? WHERE id = ?", encode(group), id)


def _load(tx: Transaction, id: int) -> Group:
    row = tx.one(
        "SELECT body FROM group_rolls WHERE id = ? AND guild_id = ? AND created_at > ?",
        *(id, tx.guild, tx.caller.now - limits.KEEP_PENDING),
    )
    if row is None:
        raise Refusal(msg("This group roll has expired. Start another with /group."))
    return decode(row[0])


def _open(tx: Transaction, progress: Progress) -> Gathered:
    id = tx.insert(
        "INSERT INTO group_rolls (guild_id, created_at, body) VALUES (?, ?, ?)",
        tx.guild,
        tx.caller.now,
        encode(progress.group),
    )
    return _recorded(tx, id, progress)


def _recorded(tx: Transaction, id: int, progress: Progress) -> Gathered:
    for who, made in progress.rolled:
        history.record(tx, made, progress.group.audience, member=who.owner)
    return Gathered(id, progress.group, tx.actor.gm)
