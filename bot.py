"""Threefold: the bot, wired together."""

import asyncio
import logging
import sys
from contextlib import suppress

# Before the imports, which an older Python fails with errors that do not name the cause.
if sys.version_info < (3, 11):  # noqa: UP036
    print("Threefold needs Python 3.11 or later. Delete .venv, and make it again with a newer Python.", file=sys.stderr)
    sys.exit(78)

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.admission import Admission, Tree
from cogs.core.presses import Router
from cogs.hosting import command_line
from cogs.hosting.config import BAD_SETTING, Config
from cogs.hosting.registration import Registration, invite_link, is_servers_own
from cogs.hosting.upkeep import Upkeep
from cogs.locales import Descriptions
from db.engine import row_ids
from db.engine.database import Database
from db.tables import application
from rules.base.randomness import Dice, system_dice

__all__ = ["BAD_SETTING", "Config", "Threefold", "main"]

log = logging.getLogger("threefold")

FEATURES = ("rolling", "characters", "encounters", "definitions", "server")
_SECONDS_TO_FINISH = 3.0
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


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
        self._upkeep = Upkeep(self, self.db)
        self.admission = Admission(self.db, dice, config.commands_per_minute)
        self.router = Router(self.admission)
        assert isinstance(self.tree, Tree)
        self.tree.admission = self.admission

    async def setup_hook(self) -> None:
        assert self.application is not None
        own = self.application
        await self.db.open()
        await self.db.write(lambda db: application.claim(db, own.id))
        await self.db.write(row_ids.leap)
        await self.add_commands()
        await self.add_cog(self._upkeep)
        links = self.admission.memory.command_links
        await self.add_cog(Registration(self.tree, self.db, own, self.config.dev_guild, links))
        log.info("Invite link: %s", invite_link(own))

    async def add_commands(self) -> None:
        for feature in FEATURES:
            await self.load_extension(f"cogs.{feature}.extension")
        self.router.add(self.cogs.values())
        await self.tree.set_translator(Descriptions())

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._upkeep.set_time_by(interaction)
        if interaction.type in _PRESSES:
            await self.router.route(interaction)
        elif is_servers_own(interaction):
            self.dispatch("servers_own_command", interaction)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.admission.lateness.replaying.add(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self.admission.lateness.replaying.discard(shard)

    on_shard_connect = on_shard_resumed

    async def close(self) -> None:
        self.db.stop_waiting()
        await self.admission.close(_SECONDS_TO_FINISH)
        with suppress(TimeoutError):
            await asyncio.wait_for(super().close(), 1)
        await self.db.close()


def main() -> None:
    command_line.run(Threefold)


if __name__ == "__main__":
    main()
