"""Messages that many people change at once: trackers and group rolls.

Edits can reach Discord in any order. So whoever finishes last, after any overlap, paints the newest state once more.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cogs.core.network import NETWORK_ERRORS
from cogs.ui.cards import Reply

log = logging.getLogger(__name__)

Edit = Callable[[Reply], Awaitable[object]]


@dataclass(slots=True)
class Board:
    draw: Callable[[], Reply]
    edit: Edit | None = None
    revision: int = 0
    painters: int = 0
    stale: bool = False


class Boards:
    def __init__(self) -> None:
        self._busy: dict[Hashable, Board] = {}

    @asynccontextmanager
    async def changing(
        self, key: Hashable, draw: Callable[[], Reply], edit: Edit | None, *, painted: bool, revision: int = 0
    ) -> AsyncIterator[Board]:
        """Enter straight after the commit, so that the last to enter holds the newest state.

        `painted` says that the body itself shows this state, through the interaction. `revision` keeps a state that
        enters late, after an answer of its own, from replacing a newer one.
        """
        board = self._busy.setdefault(key, Board(draw))
        if revision >= board.revision:
            board.draw, board.edit, board.revision = draw, edit or board.edit, revision
        board.stale = board.stale or board.painters > 0 or not painted
        board.painters += 1
        try:
            yield board
        except NETWORK_ERRORS:
            board.stale = True
            raise
        except asyncio.CancelledError:  # The bot is stopping, and has no time for another edit.
            board.edit = None
            raise
        finally:
            try:
                await self._catch_up(board)
            finally:
                board.painters -= 1
                if not board.painters:
                    del self._busy[key]

    async def _catch_up(self, board: Board) -> None:
        while board.stale and board.painters == 1 and board.edit:
            board.stale = False
            try:
                await board.edit(board.draw())
            except NETWORK_ERRORS as error:
                # The state is safe, and the next change shows it.
                log.info("Could not update a message: %s", error)
