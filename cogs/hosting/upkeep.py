"""The hourly sweep, and noting which servers have removed the bot."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

import discord
from discord.ext.commands import AutoShardedBot, Cog

from db.engine.database import Database, NotSaved
from db.tables import upkeep

log = logging.getLogger(__name__)

_HOUR = 3600


class Upkeep(Cog):
    """Erases what has expired. It goes by Discord's time, since the host's clock can be years out."""

    def __init__(self, bot: AutoShardedBot, db: Database) -> None:
        self._bot, self._db = bot, db
        self._discord_ahead: float | None = None
        """Of the host's monotonic clock, in seconds. It is unknown until the first interaction."""
        self._sweeping: asyncio.Task[None] | None = None

    async def cog_unload(self) -> None:
        if self._sweeping:
            self._sweeping.cancel()

    def set_time_by(self, interaction: discord.Interaction) -> None:
        """Takes the time from an interaction's id, to count on from there."""
        self._discord_ahead = interaction.created_at.timestamp() - time.monotonic()
        self._start_sweeping()

    @Cog.listener()
    async def on_ready(self) -> None:
        self._start_sweeping()

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Notes a removal, or leaves that to the next sweep. An outage is another event, and erases nothing."""
        if self._discord_ahead is not None:
            with suppress(NotSaved):
                await self._db.write(partial(upkeep.mark_removed, guild=guild.id, now=self._now()))

    @Cog.listener()
    @Cog.listener("on_guild_available")  # Which is how an invitation during the start arrives.
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):
            await self._db.write(partial(upkeep.mark_present, guild=guild.id))

    def _now(self) -> int:
        assert self._discord_ahead is not None
        return int(time.monotonic() + self._discord_ahead)

    def _start_sweeping(self) -> None:
        # Only a ready bot has the whole list of servers, and one must not be erased for missing from half of it.
        if self._sweeping is None and self._bot.is_ready() and self._discord_ahead is not None:
            self._sweeping = asyncio.create_task(self._sweep_hourly())

    async def _sweep_hourly(self) -> None:
        """Not a `tasks.loop`, which follows the host's clock: put back a year, it would wait a year."""
        while True:
            try:
                await self._sweep(self._now())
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
