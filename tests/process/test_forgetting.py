"""`threefold forget`, for someone who can no longer ask the bot."""

import sqlite3
from contextlib import closing

import pytest

from bot import BAD_SETTING
from db.engine import schema
from tests.process.console import dump, threefold
from tests.process.stage import until
from tests.support.heroes import archer
from tests.support.released import SECOND_RELEASE, load_dump
from tests.support.table import open_table


async def test_a_user_is_erased_on_every_server_while_play_goes_on(stage):
    await stage.fight()
    await stage.ann.slash("roll", dice="1d6")
    traces = {
        "Macro": lambda ann, gm: ann.slash("macro save", name="sword", dice="1d6"),
        "Roll": lambda ann, gm: ann.slash("roll", dice="1d6"),
        "Question": lambda ann, gm: ann.slash("data forget"),
        "GM": lambda ann, gm: gm.slash("settings", gm=ann),
        "Gone": lambda ann, gm: archer(ann.slash),
        "Stranger": lambda ann, gm: archer(gm.slash, "Cy"),
    }
    for name, leave in traces.items():
        await leave(stage.discord.member("ann", guild=name), stage.discord.member("gm", manage=True, guild=name))
    stage.discord.remove_guild("Gone")
    await until(lambda: stage.value("SELECT count(left_at) FROM guilds") == 1)

    code, output = await threefold(stage.database, "forget", stage.ann.id)
    assert code == 0 and "on 6 servers" in output
    assert str(stage.ann.id) not in str(dump(stage.database)) and "Alrik" not in str(dump(stage.database))
    assert stage.sql("SELECT name FROM characters ORDER BY name") == [("Bea",), ("Cy",), ("Goblin",)]
    assert stage.value("SELECT count(left_at) FROM guilds") == 1
    tracker = (await stage.gm.slash("encounter show")).text
    assert "▶ **Bea**" in tracker and "Alrik" not in tracker
    assert "Nothing is stored" in (await threefold(stage.database, "forget", stage.ann.id))[1]


def holding(connection, user):
    """For each table that has the id anywhere, a condition that finds those rows."""
    found = {}
    for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        columns = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        condition = " OR ".join(f"""instr("{column}", '{user}')""" for column in columns)
        if connection.execute(f"SELECT 1 FROM {table} WHERE {condition}").fetchone():
            found[table] = condition
    return found


async def test_a_user_is_found_by_any_one_table_that_has_their_id(tmp_path):
    full = load_dump(SECOND_RELEASE / "server.sql", tmp_path / "full.db")
    async with open_table(full) as table:
        await table.gm("settings", gm=table.ann.actor)
        user = table.ann.id
    with closing(sqlite3.connect(full)) as connection:
        tables = holding(connection, user)
        named = "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name IN (?, ?, ?)"
        by_column = {name for (name,) in connection.execute(named, ("member_id", "owner_id", "mentions"))}
    assert tables.keys() >= by_column | {"members", "guilds", "group_rolls", "encounter_undo"}

    # A seat goes with its character, and an undo step with its place in the log.
    for kept in tables.keys() - {"parties", "encounter_undo"}:
        path = tmp_path / f"{kept}.db"
        schema.backup(full, path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA foreign_keys = ON")
            if kept not in ("characters", "encounter_log"):
                connection.execute("DELETE FROM encounters")
            for other in tables.keys() - {kept, "guilds", "characters"}:
                connection.execute(f"DELETE FROM {other} WHERE {tables[other]}")
            if kept != "characters":
                connection.execute("UPDATE characters SET owner_id = 1 WHERE owner_id = ?", (user,))
            if kept != "guilds":
                connection.execute("UPDATE guilds SET settings = '{}'")
            assert list(holding(connection, user)) == [kept]
            assert "on 1 server" in (await threefold(path, "forget", user))[1], kept
            assert holding(connection, user) == {}


@pytest.mark.parametrize("user", ["0", "ann", "9" * 20])
async def test_only_a_whole_id_is_taken(tmp_path, user):
    code, output = await threefold(tmp_path / "threefold.db", "forget", user)
    assert code == 2 and "is not a Discord id" in output


async def test_it_neither_creates_a_database_nor_upgrades_one_under_an_older_bot(tmp_path):
    path, user = tmp_path / "threefold.db", 10**17
    code, output = await threefold(path, "forget", user)
    assert code == BAD_SETTING and "There is no database" in output and not path.exists()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"{schema.migrations()[0]} PRAGMA user_version = 1;")
    before = dump(path)
    code, output = await threefold(path, "forget", user)
    assert code == BAD_SETTING and "older release" in output and dump(path) == before
