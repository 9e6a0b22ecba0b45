"""How a call to Discord can fail."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


async def twice(call: Callable[[], Awaitable[T]]) -> T:
    """For a call that is safe to repeat. discord.py retries a 429 or a 500, but not a cut connection."""
    try:
        return await call()
    except aiohttp.ClientConnectionError:
        return await call()
