"""Encounters, and which characters are in them."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from db.engine.codec import encode
from db.engine.transaction import Transaction
from db.tables import characters
from rules.encounters.fight import Fight
from rules.encounters.state import Encounter
from rules.reading.spelling import fold
from rules.sheets.sheet import Character

_decode = msgspec.json.Decoder(Encounter).decode
_SELECT = "SELECT id, channel_id, tracker_id, tracker_revision, gm_id, revision, turn_revision, state FROM encounters"


class Stored(NamedTuple):
    """An encounter's row: the fight, and where it is shown."""

    fight: Fight
    channel: int
    tracker: int | None
    tracker_revision: int
    last_gm: int | None


def here(tx: Transaction) -> Stored | None:
    """The one that is running in the caller's channel."""
    return _first(tx, "WHERE channel_id = ? AND NOT ended", tx.caller.channel)


def last_here(tx: Transaction) -> Stored | None:
    return _first(tx, "WHERE guild_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1", tx.guild, tx.caller.channel)


def by_id(tx: Transaction, id: int) -> Stored | None:
    return _first(tx, "WHERE id = ? AND guild_id = ?", id, tx.guild)


def of_the_server(tx: Transaction) -> Iterator[Stored]:
    ids = tx.run("SELECT id FROM encounters WHERE guild_id = ?", tx.guild).fetchall()
    return filter(None, (by_id(tx, id) for (id,) in ids))


def cast_of(tx: Transaction, ids: Iterable[int]) -> list[Character]:
    """Returns the characters with these ids that still exist, wherever they are now."""
    return [found for id in ids if (found := characters.by_id(tx, id))]


def combatants_called(tx: Transaction, name: str) -> list[Character]:
    """Returns the combatants of this name in all of the server's running encounters."""
    return characters.select(tx, "WHERE c.guild_id = ? AND c.name_key = ? AND c.fight_id NOTNULL", tx.guild, fold(name))


def lowest_free_revision(tx: Transaction) -> int:
    """Returns a floor for new revisions. It leaps with the ids at each start, so no old button matches a new step."""
    return int(tx.one("SELECT seq FROM sqlite_sequence WHERE name = 'encounters'")[0])


def insert(tx: Transaction, state: Encounter) -> int:
    return tx.insert(
        "INSERT INTO encounters (guild_id, channel_id, gm_id, changed_at, state) VALUES (?, ?, ?, ?, ?)",
        *(tx.guild, tx.caller.channel, tx.member, tx.caller.now, encode(state)),
    )


def update(tx: Transaction, before: Fight, after: Fight, last_gm: int | None) -> None:
    state = after.encounter
    tx.run(
        "UPDATE encounters SET revision = ?, turn_revision = ?, turn_id = ?, gm_id = ?, changed_at = ?, state = ?"
        " WHERE id = ?",
        *(after.revision, after.turn_revision, state.turn, last_gm, tx.caller.now, encode(state), after.id),
    )
    if state.ended != before.encounter.ended:
        tx.run("UPDATE encounters SET ended = ? WHERE id = ?", state.ended, after.id)
    was, now = _places(before), _places(after)
    for id in was.keys() | now.keys():
        if was.get(id) != now.get(id):
            tx.run("UPDATE characters SET fight_id = ?, hidden = ? WHERE id = ?", *now.get(id, (None, False)), id)


def delete_copies(tx: Transaction, id: int) -> None:
    tx.run("DELETE FROM characters WHERE copy_for = ?", id)


def run_by_caller(tx: Transaction) -> list[tuple[int, str]]:
    """The channel and the name of each encounter in which the caller is the GM who last acted."""
    found = "SELECT channel_id, json_extract(state, '$.name') FROM encounters WHERE guild_id = ? AND gm_id = ?"
    return tx.run(f"{found} ORDER BY id", tx.guild, tx.member).fetchall()


def forget_caller_as_gm(tx: Transaction) -> None:
    tx.run("UPDATE encounters SET gm_id = NULL WHERE guild_id = ? AND gm_id = ?", tx.guild, tx.member)


def note_tracker(connection: Connection, id: int, message: int, revision: int) -> None:
    connection.execute(
        "UPDATE encounters SET tracker_id = max(?, coalesce(tracker_id, 0)),"
        " tracker_revision = max(?, tracker_revision) WHERE id = ?",
        (message, revision, id),
    )


def _first(tx: Transaction, clause: str, *parameters: object) -> Stored | None:
    row = tx.one(f"{_SELECT} {clause}", *parameters)
    if row is None:
        return None
    id, channel, tracker, tracker_revision, last_gm, revision, turn_revision, text = row
    state = _decode(text)
    if state.ended:
        cast = cast_of(tx, (combatant.id for combatant in state.combatants))
    else:
        cast = characters.select(tx, "WHERE c.fight_id = ?", id)
    return Stored(
        Fight(id, state, {c.id: c for c in cast}, revision, turn_revision), channel, tracker, tracker_revision, last_gm
    )


def _places(fight: Fight) -> dict[int, tuple[int, bool]]:
    return {} if fight.encounter.ended else {c.id: (fight.id, c.hidden) for c in fight.encounter.combatants}
