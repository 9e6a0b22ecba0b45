"""Editing a message that was posted earlier: by an interaction's token while that lives, then through the channel."""

import logging
import time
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
    id: int
    channel: int
    token: str = ""
    token_dies: float = 0
    private: bool = False


class Editor:
    def __init__(self) -> None:
        self._closed_until: Recent[int, float] = Recent(4096)

    async def edit(self, client: discord.Client, post: Post, options: dict[str, Any]) -> bool:
        """False if the message is out of reach. A token needs no permission, so it works in private channels."""
        now = time.monotonic()
        if client.application_id and now < post.token_dies:
            webhook = discord.Webhook.partial(client.application_id, post.token, client=client)
            try:
                await twice(lambda: webhook.edit_message(post.id, **options))
            except discord.HTTPException as error:
                _require_refused(error)
            else:
                return True
        if post.private or now < self._closed_until.get(post.channel, now):
            return False
        message = client.get_partial_messageable(post.channel).get_partial_message(post.id)
        try:
            await twice(lambda: message.edit(**options))
        except discord.HTTPException as error:
            _require_refused(error)
            if isinstance(error, discord.Forbidden):  # Discord bans an address that keeps causing these.
                self._closed_until[post.channel] = now + _SECONDS_TO_TRUST_A_REFUSAL
            return False
        return True


def _require_refused(error: discord.HTTPException) -> None:
    if error.status not in _REFUSED:
        raise error
    log.debug("A message cannot be edited: %s", error)
