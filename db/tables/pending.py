"""What waits for a button: drafts, gifts, challenges and imports."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import msgspec

from db.engine.codec import encode, mentions
from db.engine.transaction import Transaction
from rules.base import limits
from rules.creation.builder import Draft
from rules.sheets.sheet import Who

T = TypeVar("T")


class Kept(NamedTuple):
    """A stored request that waits for a button, and the member who made it."""

    asker: int
    body: str

    def value(self, kind: type[T]) -> T:
        return msgspec.json.decode(self.body, type=kind)


def put(tx: Transaction, body: str, about: Iterable[Who], *members: int) -> int:
    """A member's oldest make room for it."""
    _make_room(tx, len(body.encode()))
    return tx.insert(
        "INSERT INTO pending (guild_id, member_id, created_at, mentions, body) VALUES (?, ?, ?, ?, ?)",
        *(tx.guild, tx.member, tx.caller.now, mentions(about, tx.member, *members), body),
    )


def by_id(tx: Transaction, id: int) -> Kept | None:
    row = tx.one(
        "SELECT member_id, body FROM pending WHERE id = ? AND guild_id = ? AND created_at > ?",
        *(id, tx.guild, tx.caller.now - limits.KEEP_PENDING),
    )
    return Kept(*row) if row else None


def find(tx: Transaction, id: int, kind: type[T]) -> T | None:
    kept = by_id(tx, id)
    return kept.value(kind) if kept else None


def update(tx: Transaction, id: int, value: object) -> None:
    tx.run("UPDATE pending SET body = ? WHERE id = ?", encode(value), id)


def drop(tx: Transaction, id: int) -> None:
    tx.run("DELETE FROM pending WHERE id = ?", id)


def drop_telling_of(tx: Transaction, marks: set[str]) -> None:
    """Those that the caller made, or that mention any of these members and characters."""
    found = tx.run("SELECT id, member_id, mentions FROM pending WHERE guild_id = ?", tx.guild).fetchall()
    for id, member, mentioned in found:
        if member == tx.member or not marks.isdisjoint(mentioned.split()):
            drop(tx, id)


def drafts_holding(tx: Transaction, name: str) -> dict[int, Draft]:
    """Everyone's that have this text anywhere."""
    found = tx.run(
        "SELECT id, body FROM pending WHERE guild_id = ? AND json_extract(body, '$.type') = 'draft' AND instr(body, ?)",
        *(tx.guild, encode(name)),
    )
    return {id: msgspec.json.decode(body, type=Draft) for id, body in found}


def _make_room(tx: Transaction, needed: int) -> None:
    room = limits.PENDING_BYTES_PER_MEMBER - needed
    newest_first = tx.run(
        "SELECT id, length(CAST(body AS BLOB)) FROM pending WHERE guild_id = ? AND member_id = ? ORDER BY id DESC",
        *(tx.guild, tx.member),
    ).fetchall()
    for count, (id, size) in enumerate(newest_first, 1):
        room -= size
        if room < 0 or count >= limits.PENDING_PER_MEMBER:
            drop(tx, id)
