"""Group rolls."""

import msgspec

from db.engine.codec import encode
from db.engine.transaction import Transaction
from rules.base import limits
from rules.checks.groups import Group

_decode = msgspec.json.Decoder(Group).decode


def by_id(tx: Transaction, id: int) -> Group | None:
    """Unless it has expired."""
    row = tx.one(
        "SELECT body FROM group_rolls WHERE id = ? AND guild_id = ? AND created_at > ?",
        *(id, tx.guild, tx.caller.now - limits.KEEP_PENDING),
    )
    return _decode(row[0]) if row else None


def of_the_server(tx: Transaction) -> dict[int, Group]:
    return {id: _decode(body) for id, body in tx.run("SELECT id, body FROM group_rolls WHERE guild_id = ?", tx.guild)}


def insert(tx: Transaction, group: Group) -> int:
    return tx.insert(
        "INSERT INTO group_rolls (guild_id, created_at, body) VALUES (?, ?, ?)", tx.guild, tx.caller.now, encode(group)
    )


def update(tx: Transaction, id: int, group: Group) -> None:
    tx.run("UPDATE group_rolls SET body = ? WHERE id = ?", encode(group), id)
