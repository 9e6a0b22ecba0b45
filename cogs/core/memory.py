"""What the process remembers between interactions. All of it can be lost in a restart."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from cogs.core.live_messages import LiveMessages
from cogs.core.network import NETWORK_ERRORS
from cogs.core.posts import Editor, Post
from cogs.ui.cards import Reply
from cogs.ui.command_links import CommandLinks
from cogs.ui.controls import Row
from rules.base.recent import Recent


class Told(NamedTuple):
    """A message that tells of a step in an encounter."""

    post: Post
    before: Reply | None = None
    """What it showed until then, if the step only added to it."""


class Memory:
    """How to reach recent messages. A post keeps its whole interaction alive, so only a few hundred are held."""

    def __init__(self) -> None:
        self.live_messages, self.editor = LiveMessages(), Editor()
        self.command_links = CommandLinks()
        self.trackers: Recent[int, Post] = Recent(256)
        """Each encounter's newest tracker. The database learns its id too, but only after it has been posted."""
        self.results: Recent[int, Reply] = Recent(256)
        """What stands above the tracker in each message that has one, and stays when the tracker goes."""
        self.waiting_cards: Recent[Hashable, list[tuple[Post, Sequence[Row]]]] = Recent(128)
        """The messages with controls that will be settled some time, under what they belong to."""
        self.outdated: Recent[int, list[Post]] = Recent(128)
        """Earlier trackers that still have their buttons."""
        self.retired: Recent[int, bool] = Recent(1024)
        """Messages that have lost their tracker. A press that was under way brings along an older state of them."""
        self.told: Recent[tuple[int, int], list[Told]] = Recent(256)
        """The messages that told of each step, by encounter and revision, for an undo to strike out."""
        self.group_boards: Recent[int, Post] = Recent(128)
        """The board of each group roll that is still open, to be edited when its party changes."""
        self.languages: Recent[int | None, str] = Recent(4096)
        """Each server's setting as it was last read, for answers that need no database."""
        self._shown: Recent[Hashable, bool] = Recent(1024)

    @contextmanager
    def showing(self, key: Hashable) -> Iterator[bool | None]:
        """Whether Discord took this result the last time, if that is known. A second press can then show it."""
        shown = self._shown.get(key)
        self._shown[key] = True
        try:
            yield shown
        except NETWORK_ERRORS:
            self._shown[key] = False
            raise
