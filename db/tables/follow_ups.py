"""The follow-ups of spells that were cast outside an encounter. An encounter holds its own."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from db.engine.codec import encode
from db.engine.transaction import Transaction
from rules.base import limits
from rules.encounters.state import FollowUp

_decode = msgspec.json.Decoder(FollowUp).decode


def of(tx: Transaction, character: int) -> list[FollowUp]:
    """Returns a character's follow-ups that have not expired."""
    found = tx.run(
        "SELECT id, body FROM follow_ups WHERE character_id = ? AND created_at > ? ORDER BY id",
        *(character, tx.caller.now - limits.KEEP_PENDING),
    )
    return [replace(_decode(body), id=id) for id, body in found]


def actor_of(tx: Transaction, id: int) -> int:
    """Returns the id of the follow-up's character, or 0 if there is no such follow-up."""
    row = tx.one("SELECT character_id FROM follow_ups WHERE id = ?", id)
    return row[0] if row else 0


def save(tx: Transaction, actors: Iterable[int], waiting: Sequence[FollowUp]) -> tuple[FollowUp, ...]:
    """Makes these all the follow-ups of these characters. Returns them with the ids that new ones get here."""
    known = {id for actor in actors for (id,) in tx.run("SELECT id FROM follow_ups WHERE character_id = ?", actor)}
    for id in known - {each.id for each in waiting}:
        tx.run("DELETE FROM follow_ups WHERE id = ?", id)
    return tuple(_update(tx, each) if each.id in known else _insert(tx, each) for each in waiting)


def _insert(tx: Transaction, new: FollowUp) -> FollowUp:
    return replace(
        new, id=tx.insert("INSERT INTO follow_ups VALUES (NULL, ?, ?, ?)", new.actor, tx.caller.now, encode(new))
    )


def _update(tx: Transaction, changed: FollowUp) -> FollowUp:
    tx.run("UPDATE follow_ups SET body = ? WHERE id = ?", encode(changed), changed.id)
    return changed
