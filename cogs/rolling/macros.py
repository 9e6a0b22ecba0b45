"""/macro."""

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.core.presses import pressed
from cogs.ui.cards import notice
from cogs.ui.markup import bold, dots, short
from cogs.ui.pages import listing
from db.actions import macros, suggestions
from rules.base.words import msg


class Macros(GroupCog, name="macro", description="Your saved rolls"):
    @command("name:sword dice:1d6+4", name="What to call it", dice="The dice, as for /roll")
    async def save(self, interaction: Interaction, name: str, dice: str) -> None:
        """Save a roll under a name, or replace one"""
        saved = await write(interaction, macros.save, name, dice)
        replaced = [msg("It replaces {dice}", dice=saved.replaced)] if saved.replaced else []
        lines = [*replaced, msg("Roll it with /roll {name}", name=saved.name)]
        await send(interaction, notice(msg("Saved {name}", name=saved.name), saved.dice, *lines, private=True))

    @command("")
    async def list(self, interaction: Interaction) -> None:
        """Your macros on this server"""
        await self._list(interaction, None)

    @command("name:sword", name=Option("One of your macros", stored(suggestions.macro_names)))
    async def delete(self, interaction: Interaction, name: str) -> None:
        """Delete a macro"""
        deleted = await write(interaction, macros.delete, name)
        await send(interaction, notice(msg("Deleted {name}", name=deleted), private=True))

    @pressed("macros")
    async def _list(self, interaction: Interaction, page: int | None) -> None:
        saved = await read(interaction, macros.names)
        lines = [dots(bold(name, 50), short(dice, 70)) for name, dice in saved.values]
        empty = msg("None yet. Make one with /macro save.")
        await send(interaction, listing(msg("Your macros"), lines, empty, "macros", page))
