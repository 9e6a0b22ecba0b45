"""Which Discord application the database belongs to."""

import sqlite3

from db.engine.schema import UnusableDatabase


def claim(connection: sqlite3.Connection, application: int) -> None:
    """The first application to start keeps the file. To any other, every server in it would look removed."""
    owner = _owner(connection)
    if owner is None:
        move(connection, application)
    elif owner != application:
        raise UnusableDatabase(
            f"The database belongs to application {owner}, but DISCORD_TOKEN is that of application {application}. "
            "Use the right token, or set DATABASE_PATH to another file. "
            f"To move to this application for good, run `threefold move {application}`."
        )


def move(connection: sqlite3.Connection, application: int) -> None:
    """A server that has yet to invite the new bot has not removed it."""
    if _owner(connection) != application:
        connection.execute("DELETE FROM memberships")
        connection.execute("DELETE FROM application")
        connection.execute("INSERT INTO application (id) VALUES (?)", (application,))


def dev_guild(connection: sqlite3.Connection) -> int:
    guild: int = connection.execute("SELECT dev_guild_id FROM application").fetchone()[0]
    return guild


def save_dev_guild(connection: sqlite3.Connection, guild: int) -> None:
    connection.execute("UPDATE application SET dev_guild_id = ?", (guild,))


def _owner(connection: sqlite3.Connection) -> int | None:
    row = connection.execute("SELECT id FROM application").fetchone()
    return row[0] if row else None
