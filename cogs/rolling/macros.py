"""/macro."""

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.core.presses import pressed
from cogs.ui.cards import notice
from cogs.ui.legacy import bold, short
from cogs.ui.listings import listing
from db.actions import macros, suggestions


class Macros(GroupCog, name="macro", description="Your saved rolls"):
    @command("name:sword dice:1d6+4", name="What to call it", dice="The dice, as for /roll")
    async def save(self, interaction: Interaction, name: str, dice: str) -> None:
        """Save a roll under a name, or replace one"""
        saved = await write(interaction, macros.save, name, dice)
        replaced = [f"It replaces {saved.replaced}"] if saved.replaced else []
        lines = [saved.dice, *replaced, f"Roll it with /roll {saved.name}"]
        await send(interaction, notice(f"Saved {saved.name}", *lines, private=True))

    @command("")
    async def list(self, interaction: Interaction) -> None:
        """Your macros on this server"""
        await self._list(interaction, None)

    @command("name:sword", name=Option("One of your macros", stored(suggestions.macro_names)))
    async def delete(self, interaction: Interaction, name: str) -> None:
        """Delete a macro"""
        await send(interaction, notice(f"Deleted {await write(interaction, macros.delete, name)}", private=True))

    @pressed("macros")
    async def _list(self, interaction: Interaction, page: int | None) -> None:
        lines = [
            f"{bold(name, 50)} · {short(dice, 70)}" for name, dice in (await read(interaction, macros.names)).values
        ]
        await send(interaction, listing("Your macros", lines, "None yet. Make one with /macro save.", "macros", page))
