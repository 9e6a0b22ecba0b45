"""Exporting and importing a server's own material. Its file is read and written off the event loop."""

import discord
from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, read_bulk, send, write
from cogs.core.presses import pressed
from cogs.core.uploads import aside, download, turn_of
from cogs.encounters.trackers import changing_all
from cogs.server import material_cards
from cogs.ui.cards import notice
from db.actions import material
from rules.base.words import msg
from rules.files.server import document, packing, reading


async def export_material(interaction: Interaction) -> None:
    async with turn_of(interaction):
        held = await read_bulk(interaction, material.gather)
        file = await aside(document.write, held, interaction.filesize_limit)
        await send(interaction, material_cards.exported(held, file))


async def import_material(interaction: Interaction, file: discord.Attachment) -> None:
    async with turn_of(interaction):
        target = await read(interaction, material.target)
        packing.require_small_enough(file.size)
        data = await aside(packing.unpacked, await download(file))
        incoming = await aside(reading.read, data, *target)
        await _tell(interaction, await write(interaction, material.ask, incoming, await aside(packing.packed, data)))


class MaterialButtons(Cog):
    @pressed("server-import")
    async def confirm(self, interaction: Interaction, id: int) -> None:
        async with turn_of(interaction):
            packed, target = await read(interaction, material.waiting, id)
            incoming = await aside(reading.read, await aside(packing.unpacked, packed), *target)
            await _tell(interaction, await write(interaction, material.confirm, id, incoming), is_a_press=True)

    @pressed("no-server-import")
    async def cancel(self, interaction: Interaction, id: int) -> None:
        await write(interaction, material.cancel, id)
        await send(interaction, notice(msg("Nothing was imported"), private=True, in_place=True))


async def _tell(interaction: Interaction, outcome: material.Question | material.Done, is_a_press: bool = False) -> None:
    if isinstance(outcome, material.Done):
        async with changing_all(exchange(interaction), outcome.scenes):
            await send(interaction, material_cards.imported(outcome.proposal, in_place=is_a_press))
        return
    answered = notice(msg("Nothing was imported yet"), private=True, in_place=True) if is_a_press else None
    voice = exchange(interaction).voice(private=True)
    await send(interaction, answered, material_cards.question(outcome, is_a_press, voice))
