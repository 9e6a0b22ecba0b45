"""The sweep: what expires when, and erasing a server."""

import sqlite3
from contextlib import closing

import pytest

from db.tables import upkeep
from rules.base.limits import DAY
from rules.base.randomness import system_dice
from tests.support.heroes import ambush, archer, hero
from tests.support.table import open_table

OF_THE_BOT = ("application", "memberships")


@pytest.fixture
async def table(tmp_path):
    async with open_table(tmp_path / "threefold.db", system_dice) as opened:
        yield opened


async def fill(table):
    """Puts rows in every table."""
    await ambush(table)
    await table.gm("settings", xp_skill=3)
    await table.gm("skill define", name="Juggling", system="bms", attributes="Body")
    await table.gm("ability define", name="Shout")
    await table.gm("template save", name="Scout", character="Alrik")
    await table.ann("macro save", name="sword", dice="1d6")
    await table.ann("roll", dice="sword")
    await table.gm("group roll", dice="1d6")
    await hero(table.gm, "Retired")
    await table.gm("cast", character="Retired", skill="Singing", thrown="2 3 4")
    await table.gm("character delete", character="Retired")
    await table.gm("conditions define", name="Wet")
    await table.gm("encounter plan", foes="Rat")
    await archer(lambda command, **options: table.gm(command, **options, npc=True), "Lurker")
    await table.gm("encounter add", name="Lurker", hidden=True)
    await table.bo("data forget")


def now(table):
    return int(table.env.now().timestamp())


def counts(table):
    names = table.sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
    return {name: table.sql(f"SELECT count(*) FROM {name}")[0][0] for (name,) in names if name not in OF_THE_BOT}


def remove(table, days_ago=0):
    with closing(sqlite3.connect(table.config.database)) as connection, connection:
        upkeep.mark_removed(connection, table.guild.id, now(table) - days_ago * DAY)


def sweep(table, days):
    """Sweeps as if so many days had passed. Returns the number of rows that each batch changed."""
    batches = []
    with closing(sqlite3.connect(table.config.database, isolation_level=None)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        while upkeep.sweep_batch(connection, now(table) + int(days * DAY)):
            batches.append(connection.total_changes - sum(batches))
    return batches


async def test_each_thing_expires_on_its_day_and_not_before(table):
    await fill(table)
    expected = counts(table)
    assert all(expected.values())
    for day, changes in (
        (7, {"pending": 0, "group_rolls": 0, "follow_ups": 0}),
        (30, {"characters": expected["characters"] - 1, "party_history": 2}),
        (90, {"rolls": 0, "encounters": 0, "encounter_log": 0, "encounter_undo": 0, "characters": 3}),
    ):
        assert sweep(table, day - 0.01) == []
        sweep(table, day + 0.01)
        expected |= changes
        seats = {name: expected[name] for name in ("parties", "party_history")}  # They go with their characters.
        assert counts(table) | seats == expected
    assert sweep(table, 10_000) == []
    assert table.sql("SELECT name, fight_id, hidden FROM characters ORDER BY name") == [
        (name, None, 0) for name in ("Alrik", "Bea", "Lurker")
    ]
    await table.gm("encounter start")
    assert "Alrik joins" in await table.ann("encounter join")


async def test_a_backlog_goes_in_batches_and_newer_rows_stay(table):
    await table.ann("roll", dice="1d6")
    columns = "guild_id, channel_id, member_id, audience, created_at, mentions, body"
    for _ in range(9):
        table.sql(f"INSERT INTO rolls ({columns}) SELECT {columns} FROM rolls")
    ((first,),) = table.sql("SELECT min(id) FROM rolls")
    table.sql("UPDATE rolls SET created_at = created_at - ? WHERE id < ?", 91 * DAY, first + 500)
    assert sweep(table, 0) == [upkeep.BATCH, upkeep.BATCH, 500 - 2 * upkeep.BATCH]
    assert table.sql("SELECT min(id), count(*) FROM rolls") == [(first + 500, 12)]


async def test_a_removed_server_is_wholly_erased_after_thirty_days_and_no_other_is(table):
    other = table.another_server()
    await fill(other)
    kept = counts(table)
    await fill(table)
    everything = counts(table)
    remove(table, days_ago=29)
    sweep(table, 0.99)
    assert counts(table) == everything
    sweep(table, 1.01)
    assert counts(table) == kept
    assert not any(str(id) in table.dump() for id in (table.guild.id, table.channel.id, table.ann.id, table.gm.id))
    assert "Alrik" in await other.ann("character show")


async def test_a_removed_servers_long_logs_go_a_few_encounters_at_a_time(table):
    for _ in range(12):
        await table.gm("encounter start")
        await table.gm("encounter end")
    remove(table)
    assert len(sweep(table, 31)) == 4  # Five, five and two encounters, and then the server.
    assert not any(counts(table).values())


async def test_a_server_that_is_played_on_again_is_kept(table):
    await archer(table.ann)
    remove(table)
    await table.ann("roll", dice="1d6")
    assert sweep(table, 31) == []


async def test_a_server_that_has_the_bot_again_is_kept(table):
    await archer(table.ann)
    remove(table, days_ago=31)
    await table.env.bot.db.write(lambda db: upkeep.reconcile(db, {table.guild.id}, lambda id: True, now(table)))
    assert sweep(table, 0) == []


async def test_servers_of_other_shards_are_not_taken_for_removed(table):
    table.sql("INSERT INTO guilds (id) VALUES (1), (2), (3)")
    await table.env.bot.db.write(lambda db: upkeep.reconcile(db, {1, 2, 3}, lambda id: True, 98))
    await table.env.bot.db.write(lambda db: upkeep.reconcile(db, {1}, lambda id: id != 3, 99))
    assert table.sql("SELECT id, left_at FROM guilds") == [(1, None), (2, 99), (3, None)]


async def test_rows_from_the_future_hold_up_no_others_and_expire_themselves(table):
    await fill(table)
    columns = "guild_id, channel_id, member_id, audience, created_at, mentions, body"
    while counts(table)["rolls"] <= upkeep.BATCH:
        table.sql(f"INSERT INTO rolls ({columns}) SELECT {columns} FROM rolls")
    for name in ("rolls", "group_rolls", "pending", "follow_ups"):
        table.sql(f"UPDATE {name} SET created_at = created_at + ?", 3650 * DAY)
    table.sql("UPDATE encounters SET changed_at = changed_at + ?", 3650 * DAY)
    table.sql("UPDATE characters SET deleted_at = deleted_at + ?", 3650 * DAY)
    before = counts(table)
    await table.ann("roll", dice="1d6")
    sweep(table, 91)
    assert counts(table) == before
    sweep(table, 182)
    left = counts(table)
    assert [left[name] for name in ("rolls", "group_rolls", "pending", "encounters", "characters")] == [0, 0, 0, 0, 3]
