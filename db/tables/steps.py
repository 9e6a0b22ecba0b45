"""An encounter's past steps: the log of their events, and what it takes to undo the last few."""

from typing import NamedTuple

import msgspec

from db.engine.codec import encode, mentions
from db.engine.transaction import Transaction
from rules.base import limits
from rules.encounters.events import AnyEvent, Event
from rules.encounters.fight import Fight
from rules.encounters.undo import Change

_TRIM_EVERY = 101
_decode_events = msgspec.json.Decoder(list[AnyEvent]).decode
_decode_change = msgspec.json.Decoder(Change).decode


class Logged(NamedTuple):
    """One step in an encounter's log."""

    events: list[Event]
    undone: bool


def log(tx: Transaction, fight: Fight) -> None:
    about = mentions(who for event in fight.events for who in event.about + event.others)
    tx.run("INSERT INTO encounter_log VALUES (?, ?, ?, 0, ?)", fight.id, fight.revision, about, encode(fight.events))
    if fight.revision % _TRIM_EVERY == 0:
        _keep_newest(tx, "encounter_log", fight.id, limits.LOG_STEPS)


def whole_log(tx: Transaction, id: int) -> list[Logged]:
    found = tx.run("SELECT events, undone FROM encounter_log WHERE encounter_id = ? ORDER BY revision", id)
    return [Logged(_decode_events(events), undone == 1) for events, undone in found]


def events_of(tx: Transaction, id: int, revision: int) -> list[Event]:
    row = tx.one(
        "SELECT events FROM encounter_log JOIN encounters e ON e.id = encounter_id"
        " WHERE e.id = ? AND guild_id = ? AND encounter_log.revision = ?",
        *(id, tx.guild, revision),
    )
    return _decode_events(row[0]) if row else []


def erase_mentions(tx: Transaction, id: int, marks: set[str]) -> bool:
    """Deletes the steps that tell of these members and characters, and says whether there were any."""
    found = tx.run("SELECT revision, mentions FROM encounter_log WHERE encounter_id = ?", id).fetchall()
    telling = [revision for revision, mentioned in found if not marks.isdisjoint(mentioned.split())]
    for revision in telling:
        tx.run("DELETE FROM encounter_log WHERE encounter_id = ? AND revision = ?", id, revision)
    return bool(telling)


def push_change(tx: Transaction, fight: Fight, change: Change) -> None:
    tx.run("INSERT INTO encounter_undo VALUES (?, ?, ?)", fight.id, fight.revision, encode(change))
    _keep_newest(tx, "encounter_undo", fight.id, limits.UNDO_DEPTH)


def pop_change(tx: Transaction, id: int) -> tuple[int, Change] | None:
    """Removes the last change and returns it with its revision, which the log now marks as undone."""
    row = tx.one("SELECT revision, body FROM encounter_undo WHERE encounter_id = ? ORDER BY revision DESC LIMIT 1", id)
    if row is None:
        return None
    revision, body = row
    tx.run("DELETE FROM encounter_undo WHERE encounter_id = ? AND revision = ?", id, revision)
    tx.run("UPDATE encounter_log SET undone = 1 WHERE encounter_id = ? AND revision = ?", id, revision)
    return revision, _decode_change(body)


def forget_changes(tx: Transaction, id: int) -> None:
    tx.run("DELETE FROM encounter_undo WHERE encounter_id = ?", id)


def _keep_newest(tx: Transaction, table: str, id: int, count: int) -> None:
    tx.run(
        f"DELETE FROM {table} WHERE encounter_id = ?1 AND revision <="
        f" (SELECT revision FROM {table} WHERE encounter_id = ?1 ORDER BY revision DESC LIMIT 1 OFFSET ?2)",
        *(id, count),
    )
