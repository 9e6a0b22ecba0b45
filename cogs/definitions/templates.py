"""/template."""

import discord
from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import facts, files
from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import CONTROLLED, Option, SystemKey, stored
from cogs.core.presses import pressed
from cogs.ui.cards import Reply, notice
from cogs.ui.markup import bold, dots
from cogs.ui.pages import listing
from db.actions import suggestions, templates
from db.actions.templates import Saved
from rules.base.words import Text, msg
from rules.creation.templates import Listed


class Templates(GroupCog, name="template", description="Hero types to create characters from"):
    @command(
        "name:Knight character:Alrik",
        name="The hero type's name; an existing one is replaced",
        character=Option("The character to copy", CONTROLLED),
        share="Let players use it even though it was made from an NPC",
    )
    async def save(self, interaction: Interaction, name: str, character: str, share: bool = False) -> None:
        """GM: save a character's values as a hero type"""
        await send(interaction, _saved(await write(interaction, templates.save, name, character, share)))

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
        deleted = await write(interaction, templates.delete, name)
        await send(interaction, notice(msg("Deleted {name}", name=deleted), private=True))

    @pressed("templates")
    async def _list_templates(self, interaction: Interaction, page: int | None) -> None:
        found = (await read(interaction, templates.names)).values
        await send(interaction, listing(msg("Templates"), [_line(listed) for listed in found], "", "templates", page))


def _saved(saved: Saved) -> Reply:
    lines: list[Text] = [msg("Anyone can use it in /character create.")]
    if saved.template.gm_only:
        lines = [msg("It shows an NPC's sheet, so only GMs can use it. Save it with share:True for players.")]
    if saved.replaced:
        lines += ["", msg("It replaces the template {template}.", template=bold(saved.replaced))]
        lines += facts.change_lines(saved.differences)
    return notice(msg("Saved the template {template}", template=saved.template.name), *lines, private=True)


def _line(listed: Listed) -> Text:
    line = dots(bold(listed.label), listed.system)
    if listed.gm_only:
        return dots(line, msg("GM only"))
    return dots(line, msg("this server's")) if listed.own else line
