"""What a command or button calls: down to the database once, and back to Discord."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

import discord
from discord import Interaction

from cogs.core.exchange import Exchange
from cogs.ui.cards import Reply
from db.database import Work
from db.transaction import Caller, Transaction
from rules.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")
Store = Callable[Concatenate[Transaction, P], T]


def exchange(interaction: Interaction) -> Exchange:
    found: Exchange = interaction.extras["exchange"]
    return found


async def write(interaction: Interaction, store: Store[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs a store function in one transaction, and returns once that is on disk."""
    current, caller = exchange(interaction), _caller(interaction)
    result = await current.db.write(lambda db: store(Transaction(db, caller, current.dice).register(), *args, **kwargs))
    current.saved = True
    return result


async def read(interaction: Interaction, store: Store[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return await exchange(interaction).db.read(_work(interaction, lambda tx: store(tx, *args, **kwargs)))


async def read_bulk(interaction: Interaction, store: Callable[[Transaction], T]) -> T:
    return await exchange(interaction).db.read(_work(interaction, store), bulky=True)


async def send(interaction: Interaction, *replies: Reply | None) -> None:
    """The first is the answer, and the others follow it."""
    for reply in replies:
        if reply:
            await exchange(interaction).send(reply)


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


def _work(interaction: Interaction, store: Callable[[Transaction], T]) -> Work[T]:
    caller, dice = _caller(interaction), exchange(interaction).dice
    return lambda db: store(Transaction(db, caller, dice))


def _caller(interaction: Interaction) -> Caller:
    guild, channel, member = interaction.guild_id, interaction.channel, interaction.user
    if guild is None or channel is None:
        raise Refusal("This works on a server only. Here you can use /roll, /talent, /pool and /help.")
    party = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    # The payload's own role ids need no cache. @everyone is not among them, and has the server's id.
    roles = (guild, *getattr(member, "_roles", ()))
    rights = interaction.permissions
    return Caller(guild, channel.id, party, member.id, roles, rights.manage_guild or rights.administrator, now())
