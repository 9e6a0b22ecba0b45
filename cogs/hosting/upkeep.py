"""The hourly sweep, and noting which servers have removed the bot."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord
from discord.ext.commands import AutoShardedBot, Cog

from cogs.hosting.clock import DiscordClock
from db.engine.database import Database, NotSaved
from db.tables import upkeep

log = logging.getLogger(__name__)

_HOUR = 3600


class Upkeep(Cog):
    def __init__(self, bot: AutoShardedBot, db: Database, clock: DiscordClock) -> None:
        self._bot, self._db, self._clock = bot, db, clock
        self._sweeping: asyncio.Task[None] | None = None

    async def cog_unload(self) -> None:
        if self._sweeping:
            self._sweeping.cancel()

    @Cog.listener()
    async def on_ready(self) -> None:
        # Only now is the list of servers whole, and a server must not be erased for missing from half of it.
        self._sweeping = self._sweeping or asyncio.create_task(self._sweep_hourly())

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, and erases nothing."""
        if now := await self._clock.now(self._bot):
            with suppress(NotSaved):  # The next sweep catches up.
                await self._db.write(partial(upkeep.mark_removed, guild=guild.id, now=now))

    @Cog.listener()
    @Cog.listener("on_guild_available")  # Which is how an invitation during the start arrives.
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):
            await self._db.write(partial(upkeep.mark_present, guild=guild.id))

    async def _sweep_hourly(self) -> None:
        """Not a `tasks.loop`, which follows the host's clock: put back a year, it would wait a year."""
        while True:
            try:
                if now := await self._clock.now(self._bot):
                    await self._sweep(now)
            except NotSaved:
                log.warning("The sweep could not write, and will try again in an hour.")
            except Exception:  # It would end the loop for good.
                log.exception("The sweep failed, and will try again in an hour.")
            await asyncio.sleep(_HOUR)

    async def _sweep(self, now: int) -> None:
        """Commands take their turns between the batches."""
        present = {guild.id for guild in self._bot.guilds}  # Those in an outage too, marked unavailable.
        shards, count = set(self._bot.shards), self._bot.shard_count or 1
        await self._db.write(lambda db: upkeep.reconcile(db, present, lambda id: (id >> 22) % count in shards, now))
        while await self._db.write(partial(upkeep.sweep_batch, now=now)):
            pass
        log.debug("The sweep is done.")
