"""Messages that many people change at once: trackers and group rolls.

Edits can reach Discord in any order. So whoever finishes last, after any overlap, paints the newest state once more.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cogs.core.network import NETWORK_ERRORS

log = logging.getLogger(__name__)

Repaint = Callable[[], Awaitable[object]]
"""Edits the message to show one state."""


@dataclass(slots=True)
class LiveMessage:
    """A message that is being changed: how to draw its newest state, and who is still editing it."""

    repaint: Repaint | None = None
    revision: int = 0
    painters: int = 0
    stale: bool = False
    overlapped: bool = False
    """Two changes have been under way at once."""


class LiveMessages:
    """Makes sure that each such message ends up showing the newest state."""

    def __init__(self) -> None:
        self._busy: dict[Hashable, LiveMessage] = {}

    def is_changing(self, key: Hashable) -> bool:
        return key in self._busy

    @asynccontextmanager
    async def changing(
        self, key: Hashable, repaint: Repaint, *, painted: bool, revision: int = 0
    ) -> AsyncIterator[LiveMessage]:
        """Enter straight after the commit, so that the last to enter holds the newest state.

        `painted` says that the body itself shows this state, through the interaction. `revision` keeps a state that
        enters late, after an answer of its own, from replacing a newer one.
        """
        live = self._busy.setdefault(key, LiveMessage())
        if revision >= live.revision:
            live.repaint, live.revision = repaint, revision
        live.stale = live.stale or live.painters > 0 or not painted
        live.overlapped = live.overlapped or live.painters > 0
        live.painters += 1
        try:
            yield live
        except NETWORK_ERRORS:
            live.stale = True
            raise
        except asyncio.CancelledError:  # The bot is stopping, and has no time for another edit.
            live.repaint = None
            raise
        finally:
            try:
                await self._catch_up(live)
            finally:
                live.painters -= 1
                if not live.painters:
                    del self._busy[key]

    async def _catch_up(self, live: LiveMessage) -> None:
        while live.stale and live.painters == 1 and live.repaint:
            live.stale = False
            try:
                await live.repaint()
            except NETWORK_ERRORS as error:
                # The state is safe, and the next change shows it.
                log.info("Could not update a message: %s", error)
