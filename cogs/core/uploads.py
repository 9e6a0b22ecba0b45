"""Taking members' files, and working on them off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

import discord
from discord import Interaction

from rules.base.errors import Refusal
from rules.base.words import msg

T = TypeVar("T")

# One at a time, so that several large files cannot crowd out the event loop between them.
_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="files")
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def turn_of(interaction: Interaction) -> asyncio.Lock:
    """Returns the lock that takes a member's files one by one, so that nobody waits behind several of them."""
    return _turns.setdefault(interaction.user.id, asyncio.Lock())


async def aside(work: Callable[..., T], *arguments: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_worker, work, *arguments)


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException:
        raise Refusal(msg("Discord did not hand me that file. Attach it again.")) from None
