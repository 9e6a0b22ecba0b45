"""Importing and exporting. Files are read and written off the event loop."""

import re

import discord
from discord import Interaction
from discord.ext.commands import Cog
from msgspec.structs import replace

from cogs.characters import import_cards
from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import pressed
from cogs.core.uploads import aside, download, turn_of
from cogs.encounters.trackers import changing_all
from cogs.ui.cards import Card, Reply, notice
from db.actions import characters, imports
from db.actions.imports import Upload
from rules import files
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.games.registry import default_system
from rules.sheets.library import Context


async def import_characters(
    interaction: Interaction, file: discord.Attachment, system: str | None, npc: bool, name: str | None
) -> None:
    async with turn_of(interaction):
        data, context = await _fetch(interaction, file, npc=npc)
        await _import(interaction, Upload(data, system, npc, name), context)


async def import_templates(interaction: Interaction, file: discord.Attachment, system: str | None) -> None:
    async with turn_of(interaction):
        data, context = await _fetch(interaction, file, as_templates=True)
        await _import(interaction, Upload(data, system, as_templates=True), context)


async def export_character(interaction: Interaction, typed: str | None, format: str) -> None:
    character, library = await read(interaction, characters.view, typed)
    data = files.write_json(character, library) if format == "json" else files.write_csv(character)
    if len(data) > interaction.filesize_limit:
        if format == "json":
            raise Refusal(
                msg(
                    "That file would be larger than Discord allows here. A table is smaller: /character export "
                    "character:{character} format:csv",
                    character=character.name,
                )
            )
        raise Refusal(msg("That file would be larger than Discord allows here. Ask whoever hosts the bot for a copy."))
    stem = re.sub(r"\W+", "-", character.name).strip("-") or "character"
    card = Card(character.name, [msg("/character import reads this file, on any server.")], "secret")
    await send(interaction, Reply(card, private=True, file=(f"{stem}.{format}", data)))


class FilesButtons(Cog):
    @pressed("import")
    async def confirm(self, interaction: Interaction, id: int) -> None:
        async with turn_of(interaction):
            outcome = await write(interaction, imports.confirm, id)
            titles = {
                imports.Done: msg("Replaced"),
                imports.Question: msg("Nothing was replaced yet"),
                imports.AwaitingApproval: msg("Nothing is replaced until a GM approves"),
            }
            await _tell(interaction, outcome, notice(titles[type(outcome)], private=True, in_place=True))

    @pressed("no-import")
    async def cancel(self, interaction: Interaction, id: int) -> None:
        await write(interaction, imports.cancel, id)
        await send(interaction, notice(msg("Nothing was imported"), private=True, in_place=True))

    @pressed("left-out")
    async def list_left_out(self, interaction: Interaction, id: int) -> None:
        await send(interaction, import_cards.left_out(await read(interaction, imports.left_out, id)))

    @pressed("spelling")
    async def spell_so(self, interaction: Interaction, id: int, encoding: str) -> None:
        async with turn_of(interaction):
            upload, context = await write(interaction, imports.take_upload, id)
            answered = notice(msg("Spelling chosen"), private=True, in_place=True)
            await _import(interaction, upload, context, encoding, answered)

    @pressed("grant")
    async def approve(self, interaction: Interaction, id: int) -> None:
        done = await write(interaction, imports.approve, id)
        await send(interaction, replace(import_cards.imported(done), content="", in_place=True))

    @pressed("no-grant")
    async def decline(self, interaction: Interaction, id: int) -> None:
        await write(interaction, imports.decline, id)
        await send(interaction, replace(notice(msg("Nothing was imported"), in_place=True), content=""))


async def _import(
    interaction: Interaction,
    upload: Upload,
    context: Context,
    encoding: str | None = None,
    answered: Reply | None = None,
) -> None:
    try:
        contents = await aside(_contents, upload, context, encoding)
    except files.UnclearSpelling as unclear:
        id = await write(interaction, imports.ask_spelling, upload)
        await send(interaction, import_cards.which_spelling(id, unclear.spellings))
        return
    if upload.as_templates:
        stored = await write(interaction, imports.store_templates, contents)
        await send(interaction, answered, import_cards.templates(*stored))
    else:
        await _tell(interaction, await write(interaction, imports.store, contents, upload.npc), answered)


def _contents(upload: Upload, context: Context, encoding: str | None) -> files.Contents:
    default = default_system(context.settings).key
    if upload.as_templates:
        return files.read_templates(upload.data, upload.system, context.library, default, encoding)
    most = limits.characters_for(context.actor.gm)
    return files.read_characters(upload.data, upload.system, context.library, default, most, upload.name, encoding)


async def _tell(interaction: Interaction, outcome: imports.ImportOutcome, answered: Reply | None = None) -> None:
    """`answered` takes the place of the question that was pressed."""
    if isinstance(outcome, imports.Question):
        voice = exchange(interaction).voice(private=True)
        await send(interaction, answered, await aside(import_cards.question, outcome, answered is not None, voice))
    elif isinstance(outcome, imports.AwaitingApproval):
        voice = exchange(interaction).voice(private=False)
        await send(interaction, answered, import_cards.request(outcome, interaction.user.display_name, voice))
    else:
        async with changing_all(exchange(interaction), outcome.scenes):
            await send(interaction, answered, import_cards.imported(outcome))


async def _fetch(
    interaction: Interaction, file: discord.Attachment, *, npc: bool = False, as_templates: bool = False
) -> tuple[bytes, Context]:
    files.require_small_enough(file.size)
    context = await read(interaction, imports.context, npc, as_templates)
    return await download(file), context
