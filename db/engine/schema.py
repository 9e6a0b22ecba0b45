"""The database file: opening it, migrating it, and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = 862351204

WRITABLE = "Set DATABASE_PATH to a file in a folder that exists and that you can write to."
_DAMAGED = "Put a backup in its place with `threefold restore FILE`, or set DATABASE_PATH to another file."
_FIXES = {
    sqlite3.SQLITE_BUSY: "Close the program that holds it, and try again.",
    sqlite3.SQLITE_FULL: "Free some space on its disk, and try again.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class UnusableDatabase(Exception):
    """Says, for whoever hosts the bot, what is wrong with the file and how to mend it."""


def migrations() -> list[str]:
    scripts = sorted((files("db.engine") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns trouble with the file into its cause and its fix."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        fix = _FIXES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, WRITABLE)
        raise UnusableDatabase(f"The database {path} cannot be used: {error}. {fix}") from error


def require_file(path: Path) -> None:
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}. Set DATABASE_PATH to the one the bot uses.")


def require_current(path: Path) -> None:
    """For work beside a running bot, under which the format must not change."""
    require_file(path)
    with explained(path):
        if _version(path) < len(migrations()):
            raise UnusableDatabase(f"The database {path} is from an older release. Restart the bot, and try again.")


def prepare(path: Path) -> None:
    """Creates the file, or brings it up to date after backing it up."""
    scripts = migrations()
    with explained(path):
        version = _version(path)
        if 0 < version < len(scripts):
            copy = path.with_name(f"{path.name}.version-{version}.backup")
            with suppress(OSError):  # The backup then says what is in its way.
                copy.unlink()
            backup(path, copy)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            # A file that is only readable would otherwise fail at the first command instead of now.
            connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {len(scripts)}; ROLLBACK;")
            if version < len(scripts):
                _migrate(connection, path, scripts[version:], len(scripts))


def backup(path: Path, target: Path) -> None:
    """One consistent copy, safe to make while the bot runs. It never overwrites."""
    require_file(path)
    if target.is_dir() or (target.exists() and target.stat().st_size):
        raise UnusableDatabase(f"{target} already exists. Name a new file for the backup.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            partial.unlink()
        raise UnusableDatabase(
            f"The backup to {target} failed: {error}. Check the folder and its free space."
        ) from error


def _migrate(connection: sqlite3.Connection, path: Path, scripts: list[str], version: int) -> None:
    """All or nothing, so that the last release can still open the file after a failure."""
    try:
        # With BEGIN and COMMIT outside the script, a failure would leave half a schema.
        connection.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts, f"PRAGMA user_version = {version}; COMMIT;"]))
    except sqlite3.Error as error:
        raise UnusableDatabase(
            f"The database {path} could not be upgraded: {error}. It was not changed. "
            "Check the disk's free space; if there is enough, run the last release and report this."
        ) from error


def _version(path: Path) -> int:
    """0 for an empty file. Refuses one that this release may not use."""
    latest = len(migrations())
    # Closing a connection that may write would fold a crash's log into a file that we may be about to refuse.
    mode = "ro" if path.exists() and Path(f"{path}-wal").exists() else "rwc"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True)) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        empty = connection.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchone() is None
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not (empty or ours):
        raise UnusableDatabase(f"{path} is another program's database. Set DATABASE_PATH to a file of its own.")
    if version > latest:
        raise UnusableDatabase(
            f"The database {path} is from a newer release of Threefold (format {version}; this one knows {latest}). "
            "Upgrade Threefold, or set DATABASE_PATH to a backup. The file was not changed."
        )
    return version
