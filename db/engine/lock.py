"""One bot for each database: a second would apply every command again."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from db.engine.schema import WRITABLE, UnusableDatabase, explained


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """The operating system holds the lock, so a crash releases it."""
    with explained(path):
        file = path.resolve()
        if file.is_dir() or not file.parent.is_dir():  # The lock would create a mistyped folder.
            raise UnusableDatabase(f"The database {path} is a folder, or its folder is missing. {WRITABLE}")
        lock = FileLock(f"{file}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise UnusableDatabase(
                f"Threefold is already running on {path}. Stop it first, or set DATABASE_PATH to another file."
            ) from None
    try:
        yield
    finally:
        lock.release()
