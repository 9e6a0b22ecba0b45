"""/party."""

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import sheet_cards
from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.rolling.groups import follow_party
from cogs.ui.cards import notice
from db.actions import parties
from rules.base.words import msg


class Party(GroupCog, name="party", description="Who plays in this channel"):
    @command("")
    async def join(self, interaction: Interaction, character: str | None = None) -> None:
        """Join this channel's party"""
        joined = await write(interaction, parties.join, character)
        await send(interaction, notice(msg("{character} is in the party", character=joined.name)))
        await follow_party(interaction)

    @command("")
    async def leave(self, interaction: Interaction, character: str | None = None) -> None:
        """Leave this channel's party"""
        left = await write(interaction, parties.leave, character)
        await send(interaction, notice(msg("{character} left the party", character=left.name)))
        await follow_party(interaction)

    @command("")
    async def show(self, interaction: Interaction) -> None:
        """The party, with life bars"""
        await send(interaction, sheet_cards.party(await read(interaction, parties.with_players)))
