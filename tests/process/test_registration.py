"""Where Discord lists the commands."""

from tests.process.console import complaint
from tests.process.stage import until
from tests.support.loopback.application import BOT_DM, GUILD, GUILD_INSTALL, PRIVATE_CHANNEL, USER_INSTALL

ANYWHERE = {"roll", "talent", "pool", "help"}


def places(stage):
    """The servers with commands of their own, and None for the global ones."""
    return [scope and int(scope) for scope, commands in stage.discord.commands.items() if commands]


def offered(stage, key, value):
    return {name for name, command in stage.discord.commands[None].items() if value in command[key]}


async def restart(stage, dev_guild=None):
    await stage.bot.terminate()
    await stage.start(env={"DEV_GUILD_ID": dev_guild})


async def test_four_commands_are_offered_to_user_installs_if_the_application_has_them(stage):
    assert offered(stage, "contexts", BOT_DM) == ANYWHERE
    assert offered(stage, "contexts", PRIVATE_CHANNEL) == offered(stage, "integration_types", USER_INSTALL) == set()
    stage.discord.application.allow_installs(GUILD_INSTALL, USER_INSTALL)
    await restart(stage)
    assert offered(stage, "contexts", BOT_DM) == offered(stage, "contexts", PRIVATE_CHANNEL) == ANYWHERE
    assert offered(stage, "integration_types", USER_INSTALL) == ANYWHERE
    everything = set(stage.discord.commands[None])
    assert offered(stage, "contexts", GUILD) == offered(stage, "integration_types", GUILD_INSTALL) == everything


async def test_refused_commands_are_not_blamed_on_the_network(idle):
    idle.discord.application.allow_installs(USER_INSTALL)
    line = await complaint(idle)
    assert "refused the bot's commands: Invalid Form Body" in line and "Tick Guild Install" in line


async def test_commands_are_never_listed_twice(stage):
    home, other = stage.ann.guild_id, stage.discord.member("ann", guild="Other").guild_id
    help = (await stage.ann.slash("help")).text
    await restart(stage, home)
    assert (await stage.ann.slash("help")).text == help
    assert places(stage) == [home]
    await restart(stage, other)
    assert places(stage) == [other]
    await restart(stage)
    assert places(stage) == [None]


async def test_commands_that_another_database_registered_go_when_one_is_used(idle):
    await idle.start(env={"DEV_GUILD_ID": idle.ann.guild_id})
    idle.database = idle.database.with_name("real.db")
    await restart(idle)
    assert "Total 3" in (await idle.ann.slash("roll", dice="1d1+2")).text
    await until(lambda: places(idle) == [None], 10)


async def test_a_development_server_without_the_bot_gets_the_invite_link_and_withdraws_nothing(stage):
    await stage.bot.terminate()
    stage.faults.fail("missing access", on="sync", times=2)
    line = await complaint(stage, env={"DEV_GUILD_ID": 123})
    assert "DEV_GUILD_ID" in line and "oauth2/authorize" in line
    assert places(stage) == [None]
    await stage.start()
    assert places(stage) == [None]
