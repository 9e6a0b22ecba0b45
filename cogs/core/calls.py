"""What a command or button calls: down to the database once, and back to Discord."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import Interaction

from cogs.core.exchange import Exchange
from cogs.ui.cards import Reply
from db.actions.beginning import begin
from db.engine.database import Work
from db.engine.transaction import Caller, Transaction
from rules.base.errors import Refusal
from rules.base.words import msg

P = ParamSpec("P")
T = TypeVar("T")
Action = Callable[Concatenate[Transaction, P], T]


def exchange(interaction: Interaction) -> Exchange:
    found: Exchange = interaction.extras["exchange"]
    return found


async def write(interaction: Interaction, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs an action in one transaction, and returns once that is on disk."""
    current = exchange(interaction)
    result = await _transact(interaction, current.db.write, lambda tx: action(tx, *args, **kwargs), writing=True)
    current.saved = True
    return result


async def read(interaction: Interaction, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return await _transact(interaction, exchange(interaction).db.read, lambda tx: action(tx, *args, **kwargs))


async def read_bulk(interaction: Interaction, action: Callable[[Transaction], T]) -> T:
    return await _transact(interaction, partial(exchange(interaction).db.read, bulky=True), action)


async def send(interaction: Interaction, *replies: Reply | None) -> None:
    """The first is the answer, and the others follow it."""
    for reply in replies:
        if reply:
            await exchange(interaction).send(reply)


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


async def _transact(
    interaction: Interaction,
    run: Callable[[Work[T]], Awaitable[T]],
    action: Callable[[Transaction], T],
    *,
    writing: bool = False,
) -> T:
    """Every transaction reads the settings, so the server's language comes back with it, refused or not."""
    current, caller = exchange(interaction), _caller(interaction)

    def work(db: Any) -> T:
        if writing and current.expired:
            raise Refusal(msg("I was too slow, and nothing was changed. Please try again."))
        tx = begin(db, caller, current.dice, writing=writing)
        try:
            return action(tx)
        finally:
            current.language = tx.context.settings.language

    try:
        return await run(work)
    finally:
        if current.language:
            current.memory.languages[caller.guild] = current.language


def _caller(interaction: Interaction) -> Caller:
    guild, channel, member = interaction.guild_id, interaction.channel, interaction.user
    if not (interaction.is_guild_integration() and guild and channel and isinstance(member, discord.Member)):
        raise Refusal(msg("This needs a server that has added me. Here you can use /roll, /talent, /pool and /help."))
    party = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    # Not public API, so requirements.txt bounds the version. The public `roles` needs the server's list of roles,
    # which a commands-only install never gets. @everyone is not among the ids, and has the server's own.
    roles = (guild, *member._roles)
    rights = interaction.permissions
    manages = rights.manage_guild or rights.administrator
    at = int(interaction.created_at.timestamp())
    return Caller(guild, channel.id, party, member.id, roles, manages, at, member.display_name)
