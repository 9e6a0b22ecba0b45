"""Backups, restoring one, and migrations."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot import BAD_SETTING
from db.engine import schema
from db.engine.restoring import restore
from tests.process.console import dump, threefold
from tests.support.heroes import archer


async def test_a_backup_made_during_play_can_be_restored(stage, tmp_path):
    await stage.fight()
    await stage.hit(5)
    tracker, copy = stage.tracker, tmp_path / "backups" / "monday.db"
    copy.parent.mkdir()
    copying = asyncio.create_task(threefold(stage.database, "backup", copy))
    while not copying.done():
        assert "Total" in (await stage.bo.slash("roll", dice="1d6")).text
    assert (await copying)[0] == 0
    assert list(copy.parent.iterdir()) == [copy]
    await stage.hit(30)
    await stage.bot.kill()

    code, output = await threefold(stage.database, "restore", copy)
    kept = tmp_path / "threefold.db.replaced-1"
    assert code == 0 and str(kept) in output
    assert not list(tmp_path.glob("*-wal"))
    await stage.start()
    assert stage.sql("PRAGMA integrity_check") == [("ok",)]
    assert stage.value("PRAGMA journal_mode") == "wal"
    await stage.ann.click(tracker, "Next turn")
    await stage.tracker_shows("▶ **Bea**")
    assert "Life 55/60" in stage.tracker.text

    await stage.bot.kill()
    assert (await threefold(stage.database, "restore", kept))[0] == 0
    assert stage.damage() == 35
    assert kept.exists() and (tmp_path / "threefold.db.replaced-2").exists()


async def test_nothing_is_restored_under_a_running_bot(stage, tmp_path):
    schema.backup(stage.database, tmp_path / "monday.db")
    await archer(stage.ann.slash)
    code, output = await threefold(stage.database, "restore", tmp_path / "monday.db")
    assert code == BAD_SETTING and "already running" in output
    assert stage.value("SELECT name FROM characters") == "Alrik"


async def test_a_backup_overwrites_nothing_and_says_what_is_wrong(stage, tmp_path):
    await archer(stage.ann.slash)
    taken = tmp_path / "taken.db"
    taken.write_text("last week's")
    cases = [
        (stage.database, taken, "already exists"),
        (stage.database, taken / "copy.db", "Check the folder"),
        (tmp_path / "typo.db", tmp_path / "copy.db", "There is no database"),
    ]
    for database, target, complaint in cases:
        code, output = await threefold(database, "backup", target)
        assert code == BAD_SETTING and complaint in output and output.count("\n") == 1
    assert taken.read_text() == "last week's" and not (tmp_path / "typo.db").exists()


@pytest.fixture
def old_database(tmp_path):
    path = tmp_path / "threefold.db"
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO guilds (id) VALUES (1)")
    return path


@pytest.mark.parametrize("state", ["damaged", "missing", "only a log"])
def test_a_lost_database_can_be_restored(old_database, tmp_path, state):
    before, copy = dump(old_database), tmp_path / "monday.db"
    schema.backup(old_database, copy)
    old_database.unlink()
    if state == "damaged":
        old_database.write_text("noise" * 1000)
        old_database.chmod(0o600)
    if state == "only a log":
        (tmp_path / "threefold.db-wal").write_text("noise" * 1000)
    kept = restore(old_database, copy)
    assert not (tmp_path / "threefold.db-wal").exists()
    assert dump(old_database) == dump(copy) == before
    if state == "damaged":
        assert kept.read_text() == "noise" * 1000 and old_database.stat().st_mode & 0o777 == 0o600
    else:
        assert kept is None


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("typo", "There is no file"),
        ("threefold.db", "the database itself"),
        ("empty", "not Threefold's"),
        ("text", "cannot be read"),
        ("cut", "cannot be read|is damaged"),
        ("newer", "newer release"),
    ],
)
def test_only_a_whole_backup_is_restored(old_database, tmp_path, name, reason):
    before = old_database.read_bytes()
    for file, content in {"empty": b"", "text": b"Dear diary, " * 100, "cut": before[:-8192], "newer": before}.items():
        (tmp_path / file).write_bytes(content)
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.execute("PRAGMA user_version = 999")
    with pytest.raises(schema.UnusableDatabase, match=reason):
        restore(old_database, tmp_path / name)
    assert old_database.read_bytes() == before and not list(tmp_path.glob("*.replaced-*"))


def next_release(monkeypatch, *scripts):
    """Returns the name that the backup of today's format gets."""
    known = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*known, *scripts])
    return f"threefold.db.version-{len(known)}.backup"


def test_no_server_is_erased_on_the_word_of_the_first_format(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db", isolation_level=None)) as connection:
        connection.executescript(f"{schema.migrations()[0]} PRAGMA user_version = 1;")
        connection.execute("INSERT INTO guilds (id, left_at) VALUES (1, 99)")
        schema.prepare(tmp_path / "old.db")
        assert connection.execute("SELECT id, left_at FROM guilds").fetchall() == [(1, None)]


def test_a_migration_follows_a_backup_and_runs_once(old_database, monkeypatch):
    before = dump(old_database)
    assert list(old_database.parent.iterdir()) == [old_database]
    copy = old_database.with_name(next_release(monkeypatch, "INSERT INTO guilds (id) VALUES (2);"))
    schema.prepare(old_database)
    schema.prepare(old_database)
    assert dump(copy) == before
    assert sum(line.startswith('INSERT INTO "guilds"') for line in dump(old_database)[:-1]) == 2


def test_a_restored_backup_is_migrated_without_overwriting_the_earlier_copy(old_database, tmp_path, monkeypatch):
    schema.backup(old_database, tmp_path / "older.db")
    older = dump(old_database)
    with closing(sqlite3.connect(old_database)) as connection, connection:
        connection.execute("INSERT INTO guilds (id) VALUES (7)")
    newer = dump(old_database)
    name = next_release(monkeypatch, "CREATE TABLE a (x);")
    schema.prepare(old_database)
    restore(old_database, tmp_path / "older.db")
    schema.prepare(old_database)
    assert dump(tmp_path / name) == newer and dump(tmp_path / f"{name}-2") == older


def test_a_failed_migration_leaves_the_database_as_the_last_release_knew_it(old_database, monkeypatch):
    before = dump(old_database)
    next_release(monkeypatch, "CREATE TABLE a (x);", "DROP TABLE macros; INSERT INTO nowhere VALUES (1);")
    with pytest.raises(schema.UnusableDatabase, match=r"could not be upgraded.*not changed"):
        schema.prepare(old_database)
    assert dump(old_database) == before and not list(old_database.parent.glob("*.backup*"))


def test_no_backup_means_no_migration(old_database, monkeypatch):
    before = dump(old_database)
    old_database.with_name(next_release(monkeypatch, "CREATE TABLE a (x);") + ".partial").mkdir()
    with pytest.raises(schema.UnusableDatabase, match="backup"):
        schema.prepare(old_database)
    assert dump(old_database) == before
