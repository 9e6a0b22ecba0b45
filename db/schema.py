"""The database file: opening it, migrating it, and copying it."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = 862351204


class UnusableDatabase(Exception):
    """Says, for whoever hosts the bot, what is wrong with the file and how to mend it."""


def migrations() -> list[str]:
    scripts = sorted((files("db") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def prepare(path: Path) -> None:
    """Creates the file, or brings it up to date after backing it up."""
    scripts = migrations()
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = _version(connection, path, len(scripts))
            if 0 < version < len(scripts):
                copy = path.with_name(f"{path.name}.version-{version}.backup")
                copy.unlink(missing_ok=True)
                backup(path, copy)
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(scripts[version:], version + 1):
                # With BEGIN and COMMIT outside the script, a failure would leave half a schema.
                connection.executescript(f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")
            # A file that is only readable would otherwise fail at the first command instead of now.
            connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {len(scripts)}; ROLLBACK;")
    except sqlite3.Error as error:
        raise UnusableDatabase(
            f"The database {path} cannot be used: {error}. "
            "Set DATABASE_PATH to a file in a folder that exists and that you can write to."
        ) from error


def backup(path: Path, target: Path) -> None:
    """One consistent copy, safe to make while the bot runs. It never overwrites."""
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}. Set DATABASE_PATH to the one the bot uses.")
    if target.exists() and target.stat().st_size:
        raise UnusableDatabase(f"{target} already exists. Name a new file for the backup.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        partial.unlink(missing_ok=True)
        raise UnusableDatabase(
            f"The backup to {target} failed: {error}. Check the folder and its free space."
        ) from error


def _version(connection: sqlite3.Connection, path: Path, latest: int) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > latest:
        raise UnusableDatabase(
            f"The database {path} is from a newer release of Threefold (format {version}; this one knows {latest}). "
            "Upgrade Threefold, or set DATABASE_PATH to a backup. The file was not changed."
        )
    empty = connection.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchone() is None
    if not empty and connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is another program's database. Set DATABASE_PATH to a file of its own.")
    return version
