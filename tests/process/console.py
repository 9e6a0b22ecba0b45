"""What a host types beside the bot."""

import sqlite3
from contextlib import closing

import pytest

from bot import BAD_SETTING
from tests.support.loopback import BotExited, Loopback


async def threefold(database, *arguments):
    """Runs a command with no token, and with a Discord of its own to be pointed at, which it must not call."""
    async with Loopback() as discord:
        process = await discord.start_bot(database=database, wait=False, args=arguments, env={"DISCORD_TOKEN": None})
        code = await process.wait(30)
        assert not discord.requests
        return code, process.output


async def complaint(stage, code=BAD_SETTING, **options):
    """The one line, beside the log's, with which the bot gives up."""
    with pytest.raises(BotExited) as exited:
        await stage.start(**options)
    (line,) = [line for line in exited.value.output.splitlines() if " INFO " not in line]
    assert exited.value.code == code
    return line


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]
