"""/character."""

from functools import partial
from typing import Literal

import discord
from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import builder, files, gifts, sheet_cards, sheet_changes
from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import CONTROLLED, Option, SystemKey, stored
from cogs.core.presses import pressed
from cogs.ui.cards import Reply, notice
from cogs.ui.markup import bold, dots
from cogs.ui.pages import listing
from db.actions import characters, races, suggestions
from db.actions.characters import Deleted, Restored
from rules.base import limits
from rules.base.words import Text, msg
from rules.characters import advancement
from rules.creation.orders import Order
from rules.sheets.sheet import Who


class Characters(GroupCog, name="character", description="Create, show and change characters"):
    @command(
        "name:Alrik system:bms template:Ranger",
        name="The character's name",
        attributes="Like Body 4, Mind 3, Soul 2, or just the numbers in the sheet's order",
        skills="bms: levels (Bow 3). arkania: raises (Climbing +3). Otherwise final values",
        template=Option("A hero type or ready-made character to start from", stored(suggestions.template_names)),
        race=Option("Like Elf: Mind +1, Body -1; or one that this server has", stored(races.for_new_character)),
        life="The maximum life, where it is not the usual",
        freeform="Skip the creation budget and take final values; shows on the sheet",
    )
    async def create(
        self,
        interaction: Interaction,
        name: str,
        system: SystemKey,
        attributes: str | None = None,
        skills: str | None = None,
        template: str | None = None,
        race: str | None = None,
        life: int | None = None,
        freeform: bool = False,
        npc: bool = False,
    ) -> None:
        """Create a character. Leave values out, and I will guide you"""
        await builder.create(interaction, Order(name, system, attributes, skills, template, race, life, freeform, npc))

    @command("")
    async def show(self, interaction: Interaction, character: str | None = None) -> None:
        """Show a sheet, to you alone"""
        await send(interaction, sheet_cards.sheet(*await read(interaction, characters.view, character)))

    @command("")
    async def list(self, interaction: Interaction) -> None:
        """Your characters on this server"""
        await self._list(interaction, None)

    @command("character:Alrik", character=Option("One of yours", CONTROLLED))
    async def use(self, interaction: Interaction, character: str) -> None:
        """Pick your active character, and play it in this party"""
        used = await write(interaction, characters.use, character)
        await send(interaction, notice(msg("{character} is now your active character", character=used.name)))

    @command(
        "values:Climbing 5, Armour 2, Swords 12/9",
        values="Like Climbing 5, Max life 34, Armour 2, Swords 12/9; or remove Climbing",
        race=Option(
            "Another race, like Elf: Mind +1, Body -1, or none. The old one's modifiers come off",
            stored(races.for_character),
        ),
    )
    async def set(
        self, interaction: Interaction, values: str = "", character: str | None = None, race: str | None = None
    ) -> None:
        """Correct values on a sheet, or its race"""
        changed = await write(interaction, races.correct, character, values, race)
        await sheet_changes.announce(interaction, changed, sheet_cards.corrected(changed, race))

    @command(
        "name:Climbing",
        named="raise",
        name=Option("A skill, talent or attribute", stored(partial(suggestions.traits, purpose="raise"))),
    )
    async def raise_(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Spend experience or creation points on +1"""
        await sheet_changes.change(interaction, msg("Raised"), character, partial(advancement.raise_value, name=name))

    @command("name:Alrik the Bold", name="The new name")
    async def rename(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Rename a character"""
        changed = await write(interaction, characters.rename, character, name)
        told = notice(msg("{old} is now {new}", old=changed.old.name, new=changed.new.name), private=changed.new.npc)
        await sheet_changes.announce(interaction, changed, told)

    @command("member:@Robin", member="Who gets it, once they accept")
    async def give(self, interaction: Interaction, member: discord.User, character: str | None = None) -> None:
        """Offer a character to another member"""
        await gifts.offer(interaction, member, character)

    @command("character:Alrik", character=Option("The character to delete", CONTROLLED))
    async def delete(self, interaction: Interaction, character: str) -> None:
        """Delete a character. It can be restored for 30 days"""
        await send(interaction, _deleted(await write(interaction, characters.delete, character)))

    @command(
        "character:Alrik",
        character=Option(
            f"A character deleted in the last {limits.DAYS_DELETED} days", stored(suggestions.deleted_names)
        ),
    )
    async def restore(self, interaction: Interaction, character: str) -> None:
        """Bring back a deleted character"""
        await send(interaction, _restored(await write(interaction, characters.restore, character)))

    @command(
        "file:hero.xml",
        named="import",
        file="Threefold JSON, CSV, Helden-Software XML or Optolith JSON",
        system="The game, where a CSV does not show it",
        name="Another name for it, if the file's is taken",
    )
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        system: SystemKey | None = None,
        npc: bool = False,
        name: str | None = None,
    ) -> None:
        """Bring characters from a file"""
        await files.import_characters(interaction, file, system, npc, name)

    @command("format:csv", format="json keeps everything; csv opens in a spreadsheet")
    async def export(
        self, interaction: Interaction, character: str | None = None, format: Literal["json", "csv"] = "json"
    ) -> None:
        """Get a character as a file"""
        await files.export_character(interaction, character, format)

    @pressed("sheet")
    async def turn_page(self, interaction: Interaction, id: int, page: int) -> None:
        await send(interaction, sheet_cards.sheet(*await read(interaction, characters.view, id), page, in_place=True))

    @pressed("share")
    async def show_the_table(self, interaction: Interaction, id: int, page: int) -> None:
        await send(interaction, sheet_cards.announced(*await read(interaction, characters.view, id), page))

    @pressed("characters")
    async def _list(self, interaction: Interaction, page: int | None) -> None:
        owned, playing = await read(interaction, characters.owned)
        lines = [_list_line(who, playing) for who in owned]
        empty = msg("None yet. Make one with /character create.")
        await send(interaction, listing(msg("Your characters"), lines, empty, "characters", page))


def _list_line(who: Who, playing: int | None) -> Text:
    if who.npc:
        return dots(bold(who.name), msg("NPC"))
    return dots(bold(who.name), msg("active here") if who.id == playing else "")


def _deleted(deleted: Deleted) -> Reply:
    lines = [msg("/character restore brings it back within {days} days.", days=limits.DAYS_DELETED)]
    lines += [msg("{character} is back in the party.", character=earlier.name) for earlier in deleted.returning]
    if deleted.erased:
        gone = msg("I cannot keep more deleted characters, so the oldest, {character}, is gone for good.")
        lines.append(gone.given(character=deleted.erased))
    return notice(msg("Deleted {name}", name=deleted.character.name), *lines, private=True)


def _restored(restored: Restored) -> Reply:
    name = restored.character.name
    lost = msg("{ability} is off the sheet, as the server no longer has it.")
    lines = [lost.given(ability=ability) for ability in restored.lost_abilities]
    if name != restored.old_name:
        taken = msg("The name {old} has been taken. Pick another with /character rename character:{character}")
        lines.append(taken.given(old=restored.old_name, character=name))
    if other := restored.seated_instead:
        kept = msg("{other} keeps the place in this party. To swap them: /party join character:{character}")
        lines.append(kept.given(other=other.name, character=name))
    return notice(msg("{character} is back", character=name), *lines, private=True)
