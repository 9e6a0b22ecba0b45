"""Importing and exporting. Files are read and written off the event loop."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import discord
from discord import Interaction

from cogs.core.calls import read, send, write
from cogs.core.presses import pressed
from cogs.ui import imports as ui
from cogs.ui.cards import Reply, card, notice
from db import characters, imports
from rules import files
from rules.errors import Refusal
from rules.files import Reading
from rules.library import Library

Reader = Callable[[bytes, str | None, Library, str], Reading]

# One at a time, so that several large files cannot crowd out the event loop between them.
_parser = ThreadPoolExecutor(max_workers=1, thread_name_prefix="files")


async def import_characters(
    interaction: Interaction, file: discord.Attachment, system: str | None, npc: bool, name: str | None
) -> None:
    reading = await _read_file(interaction, file, files.read_characters, system, "import an NPC" if npc else None)
    result = await write(interaction, imports.store, reading if name is None else reading.renamed(name), npc)
    await send(interaction, ui.question(*result) if isinstance(result, imports.Question) else ui.imported(*result))


async def import_templates(interaction: Interaction, file: discord.Attachment, system: str | None) -> None:
    reading = await _read_file(interaction, file, files.read_templates, system, "import templates")
    await send(interaction, ui.templates(await write(interaction, imports.store_templates, reading)))


async def export_character(interaction: Interaction, typed: str | None, format: str) -> None:
    character, library = await read(interaction, characters.view, typed)
    data = (files.write_json if format == "json" else files.write_csv)(character, library)
    stem = re.sub(r"\W+", "-", character.name).strip("-") or "character"
    embeds = card(character.name, ["/character import reads this file, on any server."], "secret")
    await send(interaction, Reply(embeds, private=True, file=(f"{stem}.{format}", data)))


@pressed("import")
async def confirm(interaction: Interaction, id: int) -> None:
    done = await write(interaction, imports.confirm, id)
    await send(interaction, notice("Replaced", private=True, in_place=True), ui.imported(*done))


@pressed("no-import")
async def cancel(interaction: Interaction, id: int) -> None:
    await write(interaction, imports.cancel, id)
    await send(interaction, notice("Nothing was imported", private=True, in_place=True))


async def _read_file(
    interaction: Interaction, file: discord.Attachment, reader: Reader, system: str | None, gm_to: str | None
) -> Reading:
    if file.size > files.MAX_BYTES:
        raise Refusal(f"That file is too large: the limit is {files.MAX_BYTES // 2**20} MiB. Leave any picture out.")
    context = await read(interaction, imports.context, gm_to)
    try:
        data = await file.read()
    except discord.HTTPException:
        raise Refusal("Discord did not hand me that file. Attach it again.") from None
    return await asyncio.get_running_loop().run_in_executor(
        _parser, reader, data, system, context.library, context.settings.system
    )
