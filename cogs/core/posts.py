"""Editing a message that was posted earlier: by an interaction's token while that lives, then through the channel."""

import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
from msgspec import Struct

from cogs.core.network import twice
from rules.base.recent import Recent

log = logging.getLogger(__name__)

TOKEN_SECONDS = 15 * 60
_SECONDS_TO_TRUST_A_REFUSAL = 6 * 60 * 60
_REFUSED = (400, 401, 403, 404)
"""A dead token, an archived thread, a channel without access, a deleted message: asking again would not help."""


class Post(Struct, frozen=True):
    """A message that the bot has sent, and the way to edit it."""

    id: int
    channel: int
    edit_by_token: Callable[..., Awaitable[discord.Message]] | None = None
    """A token reaches its first answer only as the original response, and its own follow-ups only by their ids."""
    token_dies: float = 0
    private: bool = False


class Editor:
    """Edits posts, and remembers the channels in which Discord has forbidden that."""

    def __init__(self) -> None:
        self._closed_until: Recent[int, float] = Recent(4096)

    async def edit(self, client: discord.Client, post: Post, options: dict[str, Any]) -> discord.Message | None:
        """Edits a post and returns it, or None if it is out of reach.

        A token works even where the bot has no access.
        """
        now = time.monotonic()
        if post.edit_by_token and now < post.token_dies:
            try:
                return await twice(partial(post.edit_by_token, **options))
            except discord.HTTPException as error:
                _require_refused(error)
        if post.private or now < self._closed_until.get(post.channel, now):
            return None
        message = client.get_partial_messageable(post.channel).get_partial_message(post.id)
        try:
            return await twice(lambda: message.edit(**options))
        except discord.HTTPException as error:
            _require_refused(error)
            if isinstance(error, discord.Forbidden):  # Discord bans an address that keeps causing these.
                self._closed_until[post.channel] = now + _SECONDS_TO_TRUST_A_REFUSAL
            return None


def _require_refused(error: discord.HTTPException) -> None:
    if error.status not in _REFUSED:
        raise error
    log.debug("A message cannot be edited: %s", error)
