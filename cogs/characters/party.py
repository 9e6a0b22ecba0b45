"""/party."""

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import sheet_cards as sheets
from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.ui.cards import notice
from db.actions import parties


class Party(GroupCog, name="party", description="Who plays in this channel"):
    @command("")
    async def join(self, interaction: Interaction, character: str | None = None) -> None:
        """Join this channel's party"""
        await send(interaction, notice(f"{(await write(interaction, parties.join, character)).name} is in the party"))

    @command("")
    async def leave(self, interaction: Interaction, character: str | None = None) -> None:
        """Leave this channel's party"""
        await send(interaction, notice(f"{(await write(interaction, parties.leave, character)).name} left the party"))

    @command("")
    async def show(self, interaction: Interaction) -> None:
        """The party, with life bars"""
        await send(interaction, sheets.party(await read(interaction, parties.with_players)))
