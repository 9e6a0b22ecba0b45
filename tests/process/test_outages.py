"""Telling a server that removed the bot from one that is only out of reach."""

from rules.limits import DAY
from tests.process.stage import until
from tests.support.heroes import archer

SERVERS = ("Gone", "Back", "Outage", "Left unseen", "Back unseen")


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
    await stage.start()
    await until(lambda: "Gone" not in named("SELECT id FROM guilds"))
    assert named("SELECT guild_id FROM characters") == set(SERVERS) - {"Gone"}
    assert named("SELECT id FROM guilds WHERE left_at") == {"Left unseen"}
