"""/template."""

import discord
from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import files
from cogs.characters import sheet_cards as sheets
from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import CONTROLLED, Option, SystemKey, stored
from cogs.core.presses import pressed
from cogs.ui.cards import Reply, notice
from cogs.ui.legacy import bold, card
from cogs.ui.listings import listing
from db.actions import suggestions, templates


class Templates(GroupCog, name="template", description="Hero types to create characters from"):
    @command(
        "name:Knight character:Alrik",
        name="The hero type's name; an existing one is replaced",
        character=Option("The character to copy", CONTROLLED),
        share="Let players use it even though it was made from an NPC",
    )
    async def save(self, interaction: Interaction, name: str, character: str, share: bool = False) -> None:
        """GM: save a character's values as a hero type"""
        template, replaced, differences = await write(interaction, templates.save, name, character, share)
        lines = [
            "It shows an NPC's sheet, so only GMs can use it. Save it with share:True for players."
            if template.gm_only
            else "Anyone can use it in /character create."
        ]
        if replaced:
            lines += ["", f"It replaces the template {bold(replaced)}.", *sheets.change_lines(differences)]
        await send(interaction, Reply(card(f"Saved the template {template.name}", lines, "secret"), private=True))

    @command(
        "file:hero-types.csv",
        named="import",
        file="A CSV with talents in the first column and one hero type in each further one",
        system="The game, where the table does not show it",
    )
    async def import_(
        self, interaction: Interaction, file: discord.Attachment, system: SystemKey | None = None
    ) -> None:
        """GM: bring hero types from a spreadsheet"""
        await files.import_templates(interaction, file, system)

    @command("")
    async def list(self, interaction: Interaction) -> None:
        """The hero types and ready-made characters on offer"""
        await self._list_templates(interaction, None)

    @command("name:Knight", name=Option("One of this server's templates", stored(suggestions.own_templates)))
    async def delete(self, interaction: Interaction, name: str) -> None:
        """GM: delete a template. Characters made from it keep their values"""
        await send(interaction, notice(f"Deleted {await write(interaction, templates.delete, name)}", private=True))

    @pressed("templates")
    async def _list_templates(self, interaction: Interaction, page: int | None) -> None:
        found = (await read(interaction, templates.names)).values
        lines = [
            f"{bold(t.name)} · {t.system}" + (" · GM only" if t.gm_only else " · this server's" if t.own else "")
            for t in found
        ]
        await send(interaction, listing("Templates", lines, "", "templates", page))
