"""The connections. A unit of work is one function, run whole on SQLite's thread in one transaction."""

import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from db.engine import schema
from rules.base.errors import Refusal
from rules.base.words import msg

log = logging.getLogger(__name__)
T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_LARGEST_BATCH = 64
_LOCK_WAIT_SECONDS = 0.25
_LOCK_ATTEMPTS = 20


class NotSaved(Refusal):
    """The refusal for a change that SQLite could not write."""

    def __init__(self) -> None:
        super().__init__(
            msg("Nothing was saved, because my database is full or busy."),
            msg("Try again in a moment, and tell whoever hosts the bot if it goes on."),
        )


@dataclass(slots=True)
class _Change:
    work: Work[Any]
    done: bool = False
    value: Any = None
    error: Exception | None = None


class _Connection(aiosqlite.Connection):
    def __init__(self, path: Path, cache_kib: int) -> None:
        super().__init__(lambda: _connect(path, cache_kib), iter_chunk_size=64)

    async def run(self, work: Work[T]) -> T:
        """One trip to the thread for a whole transaction, where the public calls make one for each statement."""
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    """One writer, so changes never interleave. Those that queue behind a commit share the next one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        # Every commit empties the readers' page caches, so large ones would only take memory.
        self._writer, self._reader, self._bulk_reader = (_Connection(path, kib) for kib in (1024, 256, 256))
        self._waiting: deque[_Change] = deque()
        self._open: list[aiosqlite.Connection] = []
        self._closing = self._closed = False

    async def open(self) -> None:
        schema.prepare(self._path)
        for connection in (self._writer, self._reader, self._bulk_reader):
            self._open.append(await connection)

    async def close(self) -> None:
        self.stop_waiting()
        self._closed = True
        while self._open:
            await self._open.pop().close()

    def stop_waiting(self) -> None:
        """From now on a lock held by another process is not waited for, so that stopping is quick."""
        self._closing = True

    async def write(self, work: Work[T]) -> T:
        """Returns once the work is on disk. If it raises, nothing of it is kept."""
        if self._closed:
            raise NotSaved
        change = _Change(work)
        self._waiting.append(change)
        await self._writer.run(partial(self._commit, change))
        if change.error:
            raise change.error
        value: T = change.value
        return value

    async def read(self, work: Work[T], *, bulky: bool = False) -> T:
        """Sees one moment's committed state. Bulky reads take a connection that nothing else waits for."""
        return await (self._bulk_reader if bulky else self._reader).run(lambda connection: _snapshot(connection, work))

    def _commit(self, change: _Change, connection: sqlite3.Connection) -> None:
        """With all that wait behind it, which then find themselves done."""
        if change.done:
            return
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _LARGEST_BATCH))]
        try:
            self._begin(connection)
            for each in batch:
                _attempt(connection, each)
            connection.commit()
        except sqlite3.Error as error:
            log.error("Nothing was saved for %d changes: %s", len(batch), error)
            with suppress(sqlite3.Error):
                connection.rollback()
            for each in batch:
                each.done, each.error = True, NotSaved()

    def _begin(self, connection: sqlite3.Connection) -> None:
        for attempts_left in reversed(range(_LOCK_ATTEMPTS)):
            try:
                connection.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or self._closing or not attempts_left:
                    raise


def _connect(path: Path, cache_kib: int) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, cached_statements=256)
    connection.executescript(
        f"{schema.DURABLE} PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
        f"PRAGMA cache_size = -{cache_kib};"
    )
    return connection


def _attempt(connection: sqlite3.Connection, change: _Change) -> None:
    """A refusal or a bug takes back its own work only. Trouble with the disk fails the whole batch."""
    connection.execute("SAVEPOINT work")
    try:
        change.value = change.work(connection)
    except Exception as error:
        if _is_disk_trouble(error):
            raise
        connection.execute("ROLLBACK TO work")
        change.error = error
    change.done = True


def _snapshot(connection: sqlite3.Connection, work: Work[T]) -> T:
    try:
        connection.execute("BEGIN")
        return work(connection)
    except sqlite3.OperationalError as error:
        if not _is_disk_trouble(error):
            raise
        log.error("A read failed: %s", error)
        raise NotSaved from error
    finally:
        connection.rollback()


def _is_disk_trouble(error: Exception) -> bool:
    """SQLite raises the same class for a faulty statement, which is a bug and must not be blamed on the disk."""
    return isinstance(error, sqlite3.OperationalError) and error.sqlite_errorcode != sqlite3.SQLITE_ERROR
