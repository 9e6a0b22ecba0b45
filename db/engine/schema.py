"""The database file: opening it, migrating it, and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

from db.engine import format_3

APPLICATION_ID = 862351204
OLDEST_SQLITE = (3, 34)
DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
"""Makes a commit wait for the disk. On macOS, a plain sync reaches only the drive's cache."""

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
        copy = _back_up_format(path, version) if 0 < version < len(scripts) else None
        try:
            _migrate(path, scripts, version)
        except (UnusableDatabase, sqlite3.Error):
            if copy:  # The file is unchanged, and each further try would leave another copy of it.
                copy.unlink()
            raise


def backup(path: Path, target: Path) -> None:
    """One consistent copy, safe to make while the bot runs. It never overwrites."""
    require_file(path)
    if target.is_dir() or (target.exists() and target.stat().st_size):
        raise UnusableDatabase(f"{target} already exists. Name a new file for the backup.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as copy:
            copy.executescript(DURABLE)
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            partial.unlink()
        raise UnusableDatabase(
            f"The backup to {target} failed: {error}. Check the folder and its free space."
        ) from error


def _back_up_format(path: Path, version: int) -> Path:
    """Copies the file before its migration. After a restore there may be such a copy already, which is kept."""
    first = f"{path.name}.version-{version}.backup"
    names = (path.with_name(first if number == 1 else f"{first}-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    backup(path, copy)
    return copy


def _migrate(path: Path, scripts: list[str], version: int) -> None:
    """Runs the scripts that the file lacks, all or none, so that the last release can still open it after a failure."""
    set_version = f"PRAGMA user_version = {len(scripts)};"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"{DURABLE} PRAGMA journal_mode = WAL;")
        # A file that is only readable would otherwise fail at the first command instead of now.
        connection.executescript(f"BEGIN IMMEDIATE; {set_version} ROLLBACK;")
        if version == len(scripts):
            return
        format_3.register(connection)
        try:
            # With BEGIN and COMMIT outside the script, a failure would leave half a schema.
            connection.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts[version:], set_version, "COMMIT;"]))
        except sqlite3.Error as error:
            raise UnusableDatabase(
                f"The database {path} could not be upgraded: {error}. It was not changed. "
                "Check the disk's free space; if there is enough, run the last release and report this."
            ) from error


def _version(path: Path) -> int:
    """Returns the file's format, which is 0 for an empty one. Refuses a file that cannot be used here."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"Threefold needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Upgrade the system's SQLite, or use a Python that brings a newer one."
        )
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
