"""Registering the commands with Discord, in one place only: it lists a server's own beside the global ones."""

from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext.commands import Cog

from cogs.core.network import NETWORK_ERRORS
from cogs.hosting.config import BadSetting
from cogs.ui.command_links import CommandLinks
from db.engine.database import Database
from db.tables import application

# Answers need no permission. These two let a tracker be edited between presses.
_PERMISSIONS = discord.Permissions(view_channel=True, embed_links=True)
_EVERY_INSTALL = app_commands.AppInstallationType(guild=True, user=True)
_EVERYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
_NO_ACCESS = (discord.Forbidden, discord.NotFound)


def invite_link(own: discord.AppInfo) -> str:
    return discord.utils.oauth_url(own.id, permissions=_PERMISSIONS)


def is_servers_own(interaction: discord.Interaction) -> bool:
    """Whether its command is registered on a server, and not globally."""
    return interaction.data is not None and "guild_id" in interaction.data


class Registration(Cog):
    """Registers the commands that the tree has when this is added."""

    def __init__(
        self,
        tree: app_commands.CommandTree[Any],
        db: Database,
        own: discord.AppInfo,
        dev_guild: int,
        links: CommandLinks,
    ) -> None:
        self._tree, self._db, self._own, self._dev_guild = tree, db, own, dev_guild
        self._links = links

    async def cog_load(self) -> None:
        try:
            await self._register()
        except discord.DiscordServerError:
            raise
        except discord.HTTPException as error:
            reason = " ".join(error.text.split())
            raise BadSetting(
                f"Discord refused the bot's commands: {reason}. Tick Guild Install on your application's "
                "Installation page. If it is ticked, upgrade Threefold, or report this."
            ) from None

    @Cog.listener()
    async def on_servers_own_command(self, interaction: discord.Interaction) -> None:
        """Withdraws the commands that a run with another database left on a server. Only their use reveals them."""
        if interaction.guild_id and interaction.guild_id != self._dev_guild:
            with suppress(*NETWORK_ERRORS):
                await self._withdraw_from(interaction.guild_id)

    async def _register(self) -> None:
        earlier = await self._db.read(application.dev_guild)
        if earlier != self._dev_guild:
            if earlier:
                await self._withdraw_from(earlier)
            await self._db.write(partial(application.save_dev_guild, guild=self._dev_guild))
        if self._dev_guild:
            await self._register_on_dev_guild()
            await self._withdraw_global()
        else:
            await self._register_globally()

    async def _register_globally(self) -> None:
        # Discord refuses a command that names a kind of install which the application lacks.
        if self._own.user_integration_config is not None:
            for command in self._tree.get_commands():
                if command.allowed_contexts and command.allowed_contexts.dm_channel:
                    command.allowed_installs, command.allowed_contexts = _EVERY_INSTALL, _EVERYWHERE
        self._links.learn(await self._tree.sync())

    async def _register_on_dev_guild(self) -> None:
        guild = discord.Object(self._dev_guild)
        self._tree.copy_global_to(guild=guild)
        try:
            self._links.learn(await self._tree.sync(guild=guild))
        except _NO_ACCESS:
            raise BadSetting(
                f"The bot is not on the server in DEV_GUILD_ID. Unset that, or invite it: {invite_link(self._own)}"
            ) from None

    async def _withdraw_global(self) -> None:
        """The tree gets its commands back, since /help reads them."""
        commands = self._tree.get_commands()
        self._tree.clear_commands(guild=None)
        await self._tree.sync()
        for command in commands:
            self._tree.add_command(command)

    async def _withdraw_from(self, guild: int) -> None:
        with suppress(*_NO_ACCESS):  # A server that has removed the bot has lost them already.
            await self._tree.sync(guild=discord.Object(guild))
