"""Expiring what is old, and erasing servers that removed the bot. Each call is one short transaction."""

import sqlite3
from collections.abc import Callable, Set

from rules.base import limits

BATCH = 200

_REMOVED = "guild_id IN (SELECT id FROM guilds WHERE left_at < :removed)"
_OF_A_SERVER = (
    "rolls",
    "group_rolls",
    "pending",
    "macros",
    "skills",
    "abilities",
    "conditions",
    "templates",
    "plans",
    "characters",
)
_FEW = 5
"""Encounters in a batch, as each takes its whole log with it."""
_TIMES = {
    "rolls": "created_at",
    "group_rolls": "created_at",
    "pending": "created_at",
    "follow_ups": "created_at",
    "characters": "deleted_at",
    "encounters": "changed_at",
    "guilds": "left_at",
}


def _batch(table: str, condition: str) -> str:
    return f"rowid IN (SELECT rowid FROM {table} WHERE {condition} LIMIT :batch)"


def _delete(table: str, condition: str) -> str:
    return f"DELETE FROM {table} WHERE {_batch(table, condition)}"


_OLD_ENCOUNTERS = f"SELECT id FROM encounters WHERE changed_at < :history ORDER BY id LIMIT {_FEW}"
_SWEEPS = (
    # What a wrong clock dated in the future would outstay its time, so it counts from now.
    *(f"UPDATE {table} SET {time} = :now WHERE {_batch(table, f'{time} > :future')}" for table, time in _TIMES.items()),
    _delete("rolls", "created_at < :history"),
    _delete("group_rolls", "created_at < :pending"),
    _delete("pending", "created_at < :pending"),
    _delete("follow_ups", "created_at < :pending"),
    _delete("characters", "deleted_at < :deleted"),
    f"UPDATE characters SET hidden = 0 WHERE hidden AND fight_id IN ({_OLD_ENCOUNTERS})",
    f"DELETE FROM encounters WHERE id IN ({_OLD_ENCOUNTERS})",
    *(_delete(table, _REMOVED) for table in _OF_A_SERVER),
    f"DELETE FROM encounters WHERE id IN (SELECT id FROM encounters WHERE {_REMOVED} LIMIT {_FEW})",
    "DELETE FROM guilds WHERE left_at < :removed",
)


def sweep_batch(connection: sqlite3.Connection, now: int) -> bool:
    """Deletes one batch of the first thing that has any expired. False once there is nothing left."""
    cutoffs = {
        "batch": BATCH,
        "now": now,
        "future": now + limits.DAY,
        "history": now - limits.KEEP_HISTORY,
        "pending": now - limits.KEEP_PENDING,
        "deleted": now - limits.KEEP_DELETED,
        "removed": now - limits.KEEP_REMOVED_SERVER,
    }
    return any(connection.execute(sql, cutoffs).rowcount for sql in _SWEEPS)


def mark_removed(connection: sqlite3.Connection, guild: int, now: int) -> None:
    connection.execute("DELETE FROM memberships WHERE guild_id = ?", (guild,))
    connection.execute("UPDATE guilds SET left_at = ? WHERE id = ? AND left_at IS NULL", (now, guild))


def mark_present(connection: sqlite3.Connection, guild: int) -> None:
    connection.execute("INSERT OR IGNORE INTO memberships (guild_id) VALUES (?)", (guild,))
    connection.execute("UPDATE guilds SET left_at = NULL WHERE id = ? AND left_at NOTNULL", (guild,))


def reconcile(connection: sqlite3.Connection, present: Set[int], is_ours: Callable[[int], bool], now: int) -> None:
    """Catches up with servers that added or removed the bot while it was not running.

    A server can install the commands without the bot, so only one that had the bot can have removed it.
    """
    known = {guild for (guild,) in connection.execute("SELECT guild_id FROM memberships")}
    marked = {guild for (guild,) in connection.execute("SELECT id FROM guilds WHERE left_at NOTNULL")}
    for guild in present - (known - marked):
        mark_present(connection, guild)
    for guild in filter(is_ours, known - present):
        mark_removed(connection, guild, now)
