"""Telling a server that removed the bot from one that is only out of reach, or only looks removed."""

import signal

import pytest

from bot import BAD_SETTING
from rules.base.limits import DAY
from tests.process.console import complaint, dump, threefold
from tests.process.stage import until
from tests.support.heroes import archer

SERVERS = ("Gone", "Back", "Outage", "Left unseen", "Back unseen")
NEW_APPLICATION = "1300000000000000000"


async def sweep(stage, **env):
    """Starts the bot, tells it the time with a command that stores nothing, and returns once it has swept."""
    await stage.start(env={"LOG_LEVEL": "DEBUG", **env})
    await stage.discord.member("ann", guild=None).slash("roll", dice="1d6")
    await until(lambda: "The sweep is done" in stage.bot.output)


async def test_only_a_server_that_stays_away_is_erased(stage):
    discord = stage.discord
    members = {name: discord.member("ann", guild=name) for name in SERVERS}

    def named(query):
        ids = {id for (id,) in stage.sql(query)}
        return {name for name, member in members.items() if member.guild_id in ids}

    for member in members.values():
        await archer(member.slash)
    discord.remove_guild("Outage", unavailable=True)
    discord.remove_guild("Back")
    discord.restore_guild("Back")
    discord.remove_guild("Back unseen")
    discord.remove_guild("Gone")
    await until(lambda: named("SELECT id FROM guilds WHERE left_at") == {"Gone", "Back unseen"})

    await stage.bot.terminate()
    discord.remove_guild("Left unseen")
    discord.restore_guild("Back unseen")
    stage.sql("UPDATE guilds SET left_at = left_at - ?", 31 * DAY)
    await sweep(stage)
    assert "Gone" not in named("SELECT id FROM guilds")
    assert named("SELECT guild_id FROM characters") == set(SERVERS) - {"Gone"}
    assert named("SELECT id FROM guilds WHERE left_at") == {"Left unseen"}


async def test_a_server_with_only_the_commands_has_not_removed_the_bot(stage):
    stage.discord.world.install_commands_only("Guests")
    await archer(stage.discord.member("ann", guild="Guests").slash)
    await stage.bot.terminate()
    await sweep(stage)
    assert stage.sql("SELECT left_at FROM guilds") == [(None,)]


@pytest.mark.parametrize("days", [365, -365])
async def test_a_wrong_clock_erases_nothing_now_or_later(stage, days):
    await stage.fight()
    await stage.bo.slash("roll", dice="1d6")
    away = stage.discord.member("ann", guild="Away")
    await archer(away.slash)
    await away.slash("character delete", character="Alrik")
    await stage.bot.terminate()

    def rows():
        return [stage.sql(f"SELECT * FROM {table}") for table in ("characters", "encounters", "rolls")]

    before = rows()
    stage.discord.remove_guild("Away")
    await sweep(stage, CLOCK_AHEAD=days * DAY)
    await stage.bot.terminate()
    assert stage.value("SELECT (left_at - strftime('%s')) / ? FROM guilds WHERE id = ?", DAY, away.guild_id) == 0
    await sweep(stage)
    assert all(before) and rows() == before


async def test_another_application_changes_nothing_until_the_host_moves_to_it(idle):
    await sweep(idle)
    await archer(idle.ann.slash)
    code, output = await threefold(idle.database, "move", NEW_APPLICATION)
    assert code == BAD_SETTING and "already running" in output
    await idle.bot.terminate()
    before, synced = dump(idle.database), len(idle.requests("sync"))

    idle.discord.application.data["id"] = NEW_APPLICATION
    idle.discord.remove_guild()
    assert f"`threefold move {NEW_APPLICATION}`" in await complaint(idle)
    assert dump(idle.database) == before and len(idle.requests("sync")) == synced

    assert (await threefold(idle.database, "move", NEW_APPLICATION))[0] == 0
    await sweep(idle)
    assert idle.sql("SELECT left_at FROM guilds") == [(None,)]
    idle.discord.restore_guild()
    assert "Alrik" in (await idle.ann.slash("character show")).text


async def test_time_runs_on_between_interactions_and_each_sets_it_again(idle):
    await idle.start(env={"SKIP_SECONDS": 5 * DAY})
    for name in ("First", "Second"):
        await idle.discord.member("cy", guild=name).slash("roll", dice="1d6")

    async def days_until_removed(name, count):
        await idle.discord.quiet()
        idle.discord.remove_guild(name)
        await until(lambda: idle.value("SELECT count(left_at) FROM guilds") == count)
        guild = idle.discord.member("cy", guild=name).guild_id
        since = "SELECT (left_at - (SELECT min(created_at) FROM rolls) + 60) / ? FROM guilds WHERE id = ?"
        return idle.value(since, DAY, guild)

    idle.bot.signal(signal.SIGUSR1)
    assert await days_until_removed("First", 1) == 5
    await idle.ann.slash("roll", dice="1d6")
    assert await days_until_removed("Second", 2) == 0


async def test_a_removal_before_the_first_interaction_is_noted_by_the_first_sweep(stage):
    await archer(stage.discord.member("ann", guild="Gone").slash)
    await stage.crash_and_restart()
    stage.discord.remove_guild("Gone")
    await stage.discord.quiet()
    await stage.ann.slash("roll", dice="1d6")
    await until(lambda: stage.value("SELECT count(left_at) FROM guilds") == 1)
