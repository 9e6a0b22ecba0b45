"""Ids that never come again, even when an older copy of the database is put back."""

import secrets
import sqlite3

_CARRIED_BY_BUTTONS = ("characters", "encounters", "follow_ups", "group_rolls", "pending", "plans", "rolls")


def leap(connection: sqlite3.Connection) -> None:
    """At each start. A restored file cannot know which ids were given out since, so it leaps a random way past them."""
    distance = 2**32 + secrets.randbits(36)
    reached = dict(connection.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    for table in _CARRIED_BY_BUTTONS:
        connection.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, reached.get(table, 0) + distance))
