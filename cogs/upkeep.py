"""The hourly sweep, and noting which servers have removed the bot."""

import logging
from contextlib import suppress
from functools import partial

import discord
from discord.ext import tasks
from discord.ext.commands import AutoShardedBot, Cog

from cogs.core.calls import now
from db import upkeep
from db.database import Database, NotSaved

log = logging.getLogger(__name__)


class Upkeep(Cog):
    def __init__(self, bot: AutoShardedBot, db: Database) -> None:
        self._bot, self._db = bot, db

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @tasks.loop(hours=1)
    async def sweep(self) -> None:
        """Commands take their turns between the batches."""
        try:
            await self._reconcile()
            while await self._db.write(partial(upkeep.sweep_batch, now=now())):
                pass
        except NotSaved:
            log.warning("The sweep could not write, and will try again in an hour.")
        except Exception:  # It would end the loop for good.
            log.exception("The sweep failed, and will try again in an hour.")

    @Cog.listener()
    async def on_ready(self) -> None:
        # Only now is the list of servers whole, and a server must not be erased for missing from half of it.
        if not self.sweep.is_running():
            self.sweep.start()

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, and erases nothing."""
        with suppress(NotSaved):  # The next sweep catches up.
            await self._db.write(partial(upkeep.mark_removed, guild=guild.id, now=now()))

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):
            await self._db.write(partial(upkeep.mark_present, guild=guild.id))

    async def _reconcile(self) -> None:
        """Servers in an outage are still in the list, marked unavailable."""
        present = {guild.id for guild in self._bot.guilds}
        shards, count = set(self._bot.shards), self._bot.shard_count or 1
        await self._db.write(lambda db: upkeep.reconcile(db, present, lambda id: (id >> 22) % count in shards, now()))
