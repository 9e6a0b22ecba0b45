"""Offering a character to another member, and the buttons that answer."""

import discord
from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import read, send, write
from cogs.core.network import NETWORK_ERRORS
from cogs.core.presses import pressed
from cogs.ui.cards import Card, Reply, notice
from cogs.ui.controls import button
from cogs.ui.markup import bold, mention
from db.actions import gifts
from db.actions.gifts import Rights
from rules.base.errors import Refusal
from rules.base.words import Text, msg


async def offer(interaction: Interaction, member: discord.User, character: str | None) -> None:
    if member.bot:
        raise Refusal(msg("A bot cannot accept a character. Name a member who plays."))
    id, gift = await write(interaction, gifts.offer, character, member.id)
    title = msg("{character} is on offer", character=gift.character.name)
    card = Card(title, [msg("From {giver} to {receiver}", giver=_named(interaction.user), receiver=_named(member))])
    buttons = [button(msg("Accept"), "gift", id, style="good"), button(msg("Decline"), "no-gift", id)]
    await send(interaction, Reply(card, [buttons], content=mention(member.id), ping=[member.id]))


class GiftsButtons(Cog):
    @pressed("gift")
    async def accept(self, interaction: Interaction, id: int) -> None:
        gift = await read(interaction, gifts.waiting, id)
        giver_rights = await _rights_of(interaction, gift.giver) if gift.by_right_of_gm else None
        character = await write(interaction, gifts.accept, id, giver_rights)
        card = Card(
            msg("{character} has a new player", character=character.name), [_named(interaction.user)], "success"
        )
        await send(interaction, Reply(card, content="", in_place=True))

    @pressed("no-gift")
    async def decline(self, interaction: Interaction, id: int) -> None:
        gift = await write(interaction, gifts.decline, id)
        stays = msg("{character} stays where they are", character=gift.character.name)
        await send(interaction, notice(stays, in_place=True))


async def _rights_of(interaction: Interaction, member_id: int) -> Rights | None:
    """None if Discord does not say, as on a server that has the commands but not the bot as a member."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if guild is None:
        return None
    try:
        member = await guild.fetch_member(member_id)
    except discord.NotFound:
        return Rights(roles=(), manages_server=False)
    except NETWORK_ERRORS:
        return None
    return Rights({role.id for role in member.roles}, member.guild_permissions.manage_guild)


def _named(member: discord.User | discord.Member) -> Text:
    """In an embed, a client that does not know the member shows a mention as a bare number."""
    return msg("{name} ({mention})", name=bold(member.display_name), mention=mention(member.id))
