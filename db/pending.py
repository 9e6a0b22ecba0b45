"""What waits for a button: drafts, gifts, challenges and imports."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec

from db.codec import encode, mentions
from db.transaction import Transaction
from rules import limits
from rules.errors import Refusal
from rules.sheet import Who

T = TypeVar("T")


def put(tx: Transaction, value: object, about: Iterable[Who] = (), *members: int) -> int:
    """A member's oldest makes room for it."""
    tx.run(
        "DELETE FROM pending WHERE id IN"
        " (SELECT id FROM pending WHERE guild_id = ? AND member_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        *(tx.guild, tx.member, limits.PENDING_PER_MEMBER - 1),
    )
    return tx.insert(
        "INSERT INTO pending (guild_id, member_id, created_at, mentions, body) VALUES (?, ?, ?, ?, ?)",
        *(tx.guild, tx.member, tx.caller.now, mentions(about, tx.member, *members), encode(value)),
    )


def get(tx: Transaction, id: int, kind: type[T], again: str, *, own: bool = False) -> T:
    """`again` is the command that starts over."""
    row = tx.one(
        "SELECT member_id, body FROM pending WHERE id = ? AND guild_id = ? AND created_at > ?",
        *(id, tx.guild, tx.caller.now - limits.KEEP_PENDING),
    )
    if row is None:
        raise Refusal(f"This has already been answered, or has expired. Start again with {again}.")
    if own and row[0] != tx.member:
        raise Refusal(f"This is someone else's. Start your own with {again}.")
    return msgspec.json.decode(row[1], type=kind)


def update(tx: Transaction, id: int, value: object) -> None:
    tx.run("UPDATE pending SET body = ? WHERE id = ?", encode(value), id)


def drop(tx: Transaction, id: int) -> None:
    tx.run("DELETE FROM pending WHERE id = ?", id)
