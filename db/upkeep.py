"""Expiring what is old, and erasing servers that removed the bot. Each call is one short transaction."""

import sqlite3
from collections.abc import Callable, Container

from rules import limits

BATCH = 200

_REMOVED = "guild_id IN (SELECT id FROM guilds WHERE left_at < :removed)"
_OF_A_SERVER = ("rolls", "group_rolls", "pending", "macros", "skills", "abilities", "templates", "characters")
_FEW = 5
"""Encounters in a batch, as each takes its whole log with it."""


def _oldest(table: str, cutoff: str) -> str:
    """Ids rise with time, so the expired are the first rows, and need no index of their own."""
    return (
        f"DELETE FROM {table} WHERE id IN (SELECT id FROM {table} ORDER BY id LIMIT :batch) AND created_at < :{cutoff}"
    )


_OLD_ENCOUNTERS = f"SELECT id FROM encounters WHERE changed_at < :history ORDER BY id LIMIT {_FEW}"
_SWEEPS = (
    _oldest("rolls", "history"),
    _oldest("group_rolls", "pending"),
    _oldest("pending", "pending"),
    "DELETE FROM characters WHERE id IN (SELECT id FROM characters WHERE deleted_at < :deleted LIMIT :batch)",
    f"UPDATE characters SET hidden = 0 WHERE hidden AND fight_id IN ({_OLD_ENCOUNTERS})",
    f"DELETE FROM encounters WHERE id IN ({_OLD_ENCOUNTERS})",
    *(
        f"DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table} WHERE {_REMOVED} LIMIT :batch)"
        for table in _OF_A_SERVER
    ),
    f"DELETE FROM encounters WHERE id IN (SELECT id FROM encounters WHERE {_REMOVED} LIMIT {_FEW})",
    "DELETE FROM guilds WHERE left_at < :removed",
)


def sweep_batch(connection: sqlite3.Connection, now: int) -> bool:
    """Deletes one batch of the first thing that has any expired. False once there is nothing left."""
    cutoffs = {
        "batch": BATCH,
        "history": now - limits.KEEP_HISTORY,
        "pending": now - limits.KEEP_PENDING,
        "deleted": now - limits.KEEP_DELETED,
        "removed": now - limits.KEEP_REMOVED_SERVER,
    }
    return any(connection.execute(sql, cutoffs).rowcount for sql in _SWEEPS)


def mark_removed(connection: sqlite3.Connection, guild: int, now: int) -> None:
    connection.execute("UPDATE guilds SET left_at = ? WHERE id = ? AND left_at IS NULL", (now, guild))


def mark_present(connection: sqlite3.Connection, guild: int) -> None:
    connection.execute("UPDATE guilds SET left_at = NULL WHERE id = ? AND left_at NOTNULL", (guild,))


def reconcile(
    connection: sqlite3.Connection, present: Container[int], is_ours: Callable[[int], bool], now: int
) -> None:
    """Catches up with servers that added or removed the bot while it was not running."""
    for guild, left_at in connection.execute("SELECT id, left_at FROM guilds").fetchall():
        if guild in present and left_at is not None:
            mark_present(connection, guild)
        elif guild not in present and left_at is None and is_ours(guild):
            mark_removed(connection, guild, now)
