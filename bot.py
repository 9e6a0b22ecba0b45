"""Threefold: settings, wiring, start and stop."""

import argparse
import asyncio
import gc
import logging
import os
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands
from dotenv import find_dotenv, load_dotenv

from cogs import (
    abilities,
    characters,
    combat,
    encounters,
    groups,
    help,
    history,
    macros,
    party,
    progress,
    rolling,
    server,
    skills,
    templates,
    tracker,  # noqa: F401  Only buttons, which register as they are imported.
    turns,  # noqa: F401
)
from cogs.core import presses
from cogs.core.desk import Desk, Tree
from cogs.core.network import NETWORK_ERRORS
from cogs.upkeep import Upkeep
from db import schema
from db.database import Database
from rules.randomness import Dice, system_dice

log = logging.getLogger("threefold")

COGS = (
    rolling.Rolling,
    history.History,
    macros.Macros,
    characters.Characters,
    progress.Progress,
    party.Party,
    groups.Groups,
    groups.Contests,
    encounters.Encounters,
    combat.Combat,
    abilities.Abilities,
    skills.Skills,
    templates.Templates,
    server.ServerSettings,
    server.Data,
    help.Help,
)
# Answers need no permission. These two let a tracker be edited between presses.
PERMISSIONS = discord.Permissions(view_channel=True, embed_links=True)
BAD_SETTING = 78
"""The exit status that tells a supervisor not to restart: 1,000 logins in a day would reset the token."""
_SECONDS_TO_FINISH = 3.0
_GATEWAY_REJECTS_TOKEN = 4004
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_TOKEN_HELP = "Copy it into .env from your application's Bot page at https://discord.com/developers/applications."


class BadSetting(Exception):
    """Says what is wrong, and the fix."""


@dataclass(frozen=True)
class Config:
    token: str = ""
    database: Path = Path("threefold.db")
    dev_guild: int = 0
    log_level: str = "INFO"
    commands_per_minute: int = 300

    @classmethod
    def from_environment(cls) -> "Config":
        file = find_dotenv(usecwd=True)
        try:
            load_dotenv(file, encoding="utf-8-sig")
        except (OSError, ValueError):
            raise BadSetting(f"{file} cannot be read. Save it as UTF-8 text that this user may read.") from None
        level = _setting("LOG_LEVEL").upper() or cls.log_level
        if level not in logging.getLevelNamesMapping():
            raise BadSetting(f"LOG_LEVEL is {level}. Set it to DEBUG, INFO, WARNING or ERROR.")
        return cls(
            _setting("DISCORD_TOKEN"),
            Path(_setting("DATABASE_PATH") or cls.database).expanduser(),
            _number("DEV_GUILD_ID", cls.dev_guild),
            level,
            _number("COMMANDS_PER_MINUTE", cls.commands_per_minute),
        )


class Threefold(commands.AutoShardedBot):
    def __init__(self, config: Config, dice: Dice = system_dice) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            tree_cls=Tree,
        )
        self.config = config
        self.db = Database(config.database)
        self.desk = Desk(self.db, dice, config.commands_per_minute)
        assert isinstance(self.tree, Tree)
        self.tree.desk = self.desk

    async def setup_hook(self) -> None:
        await self.db.open()
        await self.add_commands()
        await self.add_cog(Upkeep(self, self.db))
        await self._sync_commands()
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))

    async def add_commands(self) -> None:
        for cog in COGS:
            await self.add_cog(cog())

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES:
            await presses.route(interaction, self.desk)

    async def close(self) -> None:
        self.db.stop_waiting()
        await self.desk.close(_SECONDS_TO_FINISH)
        with suppress(TimeoutError):
            await asyncio.wait_for(super().close(), 1)
        await self.db.close()

    async def _sync_commands(self) -> None:
        guild = discord.Object(self.config.dev_guild) if self.config.dev_guild else None
        if guild:
            self.tree.copy_global_to(guild=guild)
        try:
            await self.tree.sync(guild=guild)
        except (discord.Forbidden, discord.NotFound):
            if not guild:
                raise
            invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
            raise BadSetting(
                f"The bot is not on the server in DEV_GUILD_ID. Unset that, or invite it: {invite}"
            ) from None


async def serve(config: Config) -> None:
    if not config.token:
        raise BadSetting(f"DISCORD_TOKEN is not set. {_TOKEN_HELP}")
    if not config.token.isprintable():
        raise BadSetting(f"DISCORD_TOKEN is not one line of text. {_TOKEN_HELP}")
    # Before logging in, so that a bad path costs none of the day's logins.
    schema.prepare(config.database)
    logging.basicConfig(level=config.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    bot = Threefold(config)
    # What is loaded by now stays for good. Frozen, it is not walked again, which paused commands for tens of ms.
    gc.freeze()
    running, stopping = asyncio.create_task(bot.start(config.token)), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != _GATEWAY_REJECTS_TOKEN:
            raise
        raise BadSetting(f"Discord rejected DISCORD_TOKEN. Reset the token. {_TOKEN_HELP}") from None
    finally:
        # A start that is still under way must not go on to open what is being closed.
        running.cancel()
        await asyncio.wait((running,))
        await bot.close()


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="threefold", description="Runs the bot. Settings come from the environment or .env."
    )
    backup = parser.add_subparsers(dest="command").add_parser(
        "backup", help="copy the database, even while the bot runs"
    )
    backup.add_argument("file", type=Path)
    arguments = parser.parse_args()
    try:
        config = Config.from_environment()
        if arguments.command == "backup":
            schema.backup(config.database, arguments.file)
            print(f"Copied {config.database} to {arguments.file}.")
        else:
            with suppress(KeyboardInterrupt):
                asyncio.run(serve(config))
    except (BadSetting, schema.UnusableDatabase) as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_SETTING)
    except (*NETWORK_ERRORS, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        sys.exit(f"Could not reach Discord: {error}. Check the network, and start the bot again.")


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def _number(name: str, default: int) -> int:
    text = _setting(name)
    if text and not text.isdecimal():
        raise BadSetting(f"{name} is {text}. Set it to a whole number, or leave it out.")
    return int(text or default)


if __name__ == "__main__":
    main()
