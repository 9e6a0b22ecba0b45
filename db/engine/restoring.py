"""Putting a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from db.engine import schema
from db.engine.lock import sole_use
from db.engine.schema import UnusableDatabase

_PARTS = ("-wal", "-shm", "-journal", "")
"""A log left behind would be applied to the restored file, and damage it."""


def restore(path: Path, backup: Path) -> Path | None:
    """Returns where the database that it replaced is now, if there was one."""
    with sole_use(path), schema.explained(path):
        path = path.resolve()
        _check(backup, path)
        incoming = path.with_name(f"{path.name}.incoming")
        incoming.unlink(missing_ok=True)
        schema.backup(backup, incoming)
        if path.exists():
            shutil.copymode(path, incoming)
        kept = _set_aside(path)
        incoming.replace(path)
    return kept


def _check(backup: Path, path: Path) -> None:
    if not backup.is_file():
        raise UnusableDatabase(f"There is no file {backup}. Name one that `threefold backup` wrote.")
    if backup.resolve() == path:
        raise UnusableDatabase(f"{backup} is the database itself. Name a file that `threefold backup` wrote.")
    try:
        with closing(sqlite3.connect(backup)) as connection:
            ours = connection.execute("PRAGMA application_id").fetchone() == (schema.APPLICATION_ID,)
            newer = connection.execute("PRAGMA user_version").fetchone()[0] > len(schema.migrations())
            whole = connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    except sqlite3.Error as error:
        raise UnusableDatabase(f"{backup} cannot be read: {error}. Name another backup.") from error
    if not ours:
        raise UnusableDatabase(f"{backup} is not Threefold's. Name a file that `threefold backup` wrote.")
    if newer:
        raise UnusableDatabase(f"{backup} is from a newer release. Upgrade Threefold, or name an older backup.")
    if not whole:
        raise UnusableDatabase(f"{backup} is damaged. Name another backup.")


def _set_aside(path: Path) -> Path | None:
    if path.exists():
        # Folds a crash's log into the file. If that is too damaged for it, the log moves with it.
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    names = (f"{path}.replaced-{number}" for number in count(1))
    kept = next(name for name in names if not any(Path(name + part).exists() for part in _PARTS))
    for part in _PARTS:
        with suppress(FileNotFoundError):
            Path(f"{path}{part}").rename(kept + part)
    return Path(kept) if Path(kept).exists() else None
