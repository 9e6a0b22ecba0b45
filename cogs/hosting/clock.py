"""Discord's time, for whatever erases by age: the host's clock can be years out."""

import time
from email.utils import parsedate_to_datetime

import aiohttp


class DiscordClock:
    """Reads the date on each answer from Discord's API, and counts on from the last."""

    def __init__(self) -> None:
        self._date = ""
        self._heard_at = 0.0
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._hear)

    def now(self) -> int | None:
        """Unix seconds, or None if Discord has not told the time."""
        if not self._date:
            return None
        return int(parsedate_to_datetime(self._date).timestamp() + time.monotonic() - self._heard_at)

    async def _hear(self, session: object, context: object, request: aiohttp.TraceRequestEndParams) -> None:
        # An attachment may come from a cache, with an old date.
        if request.url.path.startswith("/api/") and (date := request.response.headers.get("Date")):
            self._date, self._heard_at = date, time.monotonic()
