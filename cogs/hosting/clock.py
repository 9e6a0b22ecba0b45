"""Discord's time, for whatever erases by age: the host's clock can be years out."""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import aiohttp
import discord

from cogs.core.network import NETWORK_ERRORS

_FRESH_SECONDS = 60


class DiscordClock:
    """Tells the time by the date on the last answer from Discord's API.

    An interaction's id has the time too, but what has expired must also be erased while nobody plays.
    """

    def __init__(self) -> None:
        self._date = ""
        self._heard_at = 0.0
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._hear)

    async def now(self, client: discord.Client) -> int | None:
        """Unix seconds, or None if Discord does not tell the time."""
        if self._heard_at and time.monotonic() - self._heard_at > _FRESH_SECONDS:
            self._date = ""
            with suppress(*NETWORK_ERRORS):
                await client.application_info()
        if not self._date:
            return None
        return int(parsedate_to_datetime(self._date).timestamp() + time.monotonic() - self._heard_at)

    async def _hear(self, session: aiohttp.ClientSession, _: object, request: aiohttp.TraceRequestEndParams) -> None:
        # An attachment may come from a cache, with an old date.
        if request.url.path.startswith("/api/") and (date := request.response.headers.get("Date")):
            self._date, self._heard_at = date, time.monotonic()
