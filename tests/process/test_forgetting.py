"""`threefold forget`, for someone who can no longer ask the bot."""

import sqlite3
from contextlib import closing

import pytest

from bot import BAD_SETTING
from db.engine import schema
from tests.process.console import dump, threefold
from tests.process.stage import until
from tests.support.heroes import archer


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
