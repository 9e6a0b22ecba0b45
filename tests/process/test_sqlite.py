"""Which SQLite the bot runs on, and how it asks that to save."""

import re
import sqlite3
from pathlib import Path

import pytest

from db.engine import schema
from db.engine.database import Database

# What came after 3.34, from SQLite's release history.
TOO_NEW = re.compile(
    r"ON CONFLICT DO UPDATE|\bRETURNING\b|\bDROP COLUMN\b|\bMATERIALIZED\b|\) STRICT\b|\bDISTINCT FROM\b"
    r"|\b(RIGHT|FULL)( OUTER)? JOIN\b|->>|-> *'"
    r"|\b(unixepoch|concat|concat_ws|string_agg|octet_length|unhex|timediff|json_pretty|jsonb\w*)\("
)


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "threefold.db")
    await database.open()
    yield database
    await database.close()


def test_no_statement_needs_a_newer_sqlite_than_the_oldest_that_is_taken():
    assert schema.OLDEST_SQLITE == (3, 34)
    folder = Path(schema.__file__).parents[1]
    sources = [*folder.rglob("*.py"), *folder.rglob("*.sql")]
    assert {path.name: found[0] for path in sources if (found := TOO_NEW.search(path.read_text("utf-8")))} == {}


def test_an_older_sqlite_is_named_before_any_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    with pytest.raises(schema.UnusableDatabase, match=r"needs SQLite 3\.34 or later, and this Python has 3\.31\.1"):
        schema.prepare(tmp_path / "threefold.db")
    assert list(tmp_path.iterdir()) == []


async def test_a_commit_waits_for_the_disk_on_macos_too(db):
    def settings(connection):
        return [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]

    assert await db.write(settings) == [2, 1]


async def test_a_faulty_statement_is_a_bug_and_no_full_disk(db):
    def faulty(connection):
        connection.execute("INSERT INTO guilds (id) VALUES (1)")
        connection.execute("SELEKT 1")

    for run, work in ((db.write, faulty), (db.read, lambda connection: connection.execute("SELEKT 1"))):
        with pytest.raises(sqlite3.OperationalError, match="syntax error"):
            await run(work)
    assert await db.read(lambda connection: connection.execute("SELECT id FROM guilds").fetchall()) == []
