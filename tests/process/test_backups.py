"""Backups, restoring one, and migrations."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot import BAD_SETTING
from db import schema
from tests.support.heroes import archer
from tests.support.loopback import Loopback


async def back_up(database, target):
    """With a Discord of its own to be pointed at, which it must not call."""
    async with Loopback() as discord:
        options = {"args": ["backup", target], "env": {"DISCORD_TOKEN": None}}
        process = await discord.start_bot(database=database, wait=False, **options)
        code = await process.wait(30)
        assert not discord.requests
        return code, process.output


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]


async def test_a_backup_made_during_play_can_be_restored(stage, tmp_path):
    await stage.fight()
    await stage.hit(5)
    tracker, copy = stage.tracker, tmp_path / "backups" / "monday.db"
    copy.parent.mkdir()
    copying = asyncio.create_task(back_up(stage.database, copy))
    while not copying.done():
        assert "Total" in (await stage.bo.slash("roll", dice="1d6")).text
    assert (await copying)[0] == 0
    assert list(copy.parent.iterdir()) == [copy]
    await stage.hit(30)
    await stage.bot.kill()

    for file in tmp_path.glob("threefold.db*"):  # The steps in docs/hosting.md.
        file.unlink()
    shutil.copy(copy, stage.database)
    await stage.start()
    assert stage.sql("PRAGMA integrity_check") == [("ok",)]
    assert stage.value("PRAGMA journal_mode") == "wal"
    turn = await stage.ann.click(tracker, "Next turn")
    assert "▶ **Bea**" in turn.text and "Life 55/60" in turn.text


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
        code, output = await back_up(database, target)
        assert code == BAD_SETTING and complaint in output and output.count("\n") == 1
    assert taken.read_text() == "last week's" and not (tmp_path / "typo.db").exists()


@pytest.fixture
def old_database(tmp_path):
    path = tmp_path / "threefold.db"
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO guilds (id) VALUES (1)")
    return path


def next_release(monkeypatch, *scripts):
    """Returns the name that the backup of today's format gets."""
    known = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*known, *scripts])
    return f"threefold.db.version-{len(known)}.backup"


def test_a_migration_follows_a_backup_and_runs_once(old_database, monkeypatch):
    before = dump(old_database)
    assert list(old_database.parent.iterdir()) == [old_database]
    copy = old_database.with_name(next_release(monkeypatch, "INSERT INTO guilds (id) VALUES (2);"))
    schema.prepare(old_database)
    schema.prepare(old_database)
    assert dump(copy) == before
    assert sum(line.startswith('INSERT INTO "guilds"') for line in dump(old_database)[:-1]) == 2


def test_a_failed_migration_leaves_the_database_as_the_last_release_knew_it(old_database, monkeypatch):
    before = dump(old_database)
    next_release(monkeypatch, "CREATE TABLE a (x);", "DROP TABLE macros; INSERT INTO nowhere VALUES (1);")
    with pytest.raises(schema.UnusableDatabase, match=r"could not be upgraded.*not changed"):
        schema.prepare(old_database)
    assert dump(old_database) == before


def test_no_backup_means_no_migration(old_database, monkeypatch):
    before = dump(old_database)
    old_database.with_name(next_release(monkeypatch, "CREATE TABLE a (x);")).mkdir()
    with pytest.raises(schema.UnusableDatabase, match="backup"):
        schema.prepare(old_database)
    assert dump(old_database) == before
