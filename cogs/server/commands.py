"""/settings and /data."""

import asyncio
from typing import Any

import discord
from discord import Interaction
from discord.ext.commands import Cog, GroupCog

from cogs.core.calls import exchange, read, read_bulk, send, write
from cogs.core.commands import command
from cogs.core.options import Language, SystemKey
from cogs.core.presses import pressed
from cogs.encounters.trackers import changing_all
from cogs.server import cards, material
from cogs.ui.cards import notice
from db.actions import privacy, settings
from rules.base.errors import Refusal
from rules.base.settings import Triples
from rules.base.words import msg
from rules.files.own.member_data import write_member_data


class ServerSettings(Cog):
    @command(
        "gm:@Game Masters",
        gm="The role or member who is GM; until one is named, anyone with Manage Server",
        language="Of public messages, trackers and logs; auto follows the server's own",
        system="The default for /talent",
        triples="pairs: 4,4,4 is 20. all: every matching die doubles, so it is 24",
        alpha_omega_die="Sides of the Alpha and Omega dice",
        xp_skill="A skill's next level costs this times that level",
        xp_attribute="An attribute's next value costs this times that value",
        own_dice="Whether players may type dice and initiative thrown at the table",
        clear_gm="Name no GM, so that anyone with Manage Server is one again",
    )
    async def settings(
        self,
        interaction: Interaction,
        gm: discord.Member | discord.User | discord.Role | None = None,
        language: Language | None = None,
        system: SystemKey | None = None,
        triples: Triples | None = None,
        alpha_omega_die: int | None = None,
        xp_skill: int | None = None,
        xp_attribute: int | None = None,
        own_dice: bool | None = None,
        clear_gm: bool = False,
    ) -> None:
        """Show this server's settings. Changing them needs Manage Server"""
        changes = {option: value for option, value in interaction.namespace if option not in ("gm", "clear_gm")}
        if gm or clear_gm:
            changes |= _gm_settings(gm, clear_gm)
        if changes:
            current = await write(interaction, settings.change, changes)
        else:
            current = await read(interaction, settings.current)
        await send(interaction, cards.settings(current, changed=bool(changes)))


def _gm_settings(gm: discord.Member | discord.User | discord.Role | None, clear: bool) -> dict[str, Any]:
    nobody = {"gm_role": None, "gm_member": None, "gm_name": ""}
    if gm is None:
        return nobody
    if clear:
        raise Refusal(msg("Give either gm or clear_gm, not both."))
    is_bot = gm.is_bot_managed() if isinstance(gm, discord.Role) else gm.bot
    if is_bot:
        raise Refusal(msg("A bot cannot be the GM. Name a person, or a role that people have."))
    if isinstance(gm, discord.Role):
        return nobody | {"gm_role": gm.id, "gm_name": gm.name}
    return nobody | {"gm_member": gm.id, "gm_name": gm.display_name}


class Data(GroupCog, name="data", description="What I keep about you on this server"):
    @command(
        "", server="For a GM: the server's skills, abilities, conditions, templates, NPCs, plans and rules instead"
    )
    async def export(self, interaction: Interaction, server: bool = False) -> None:
        """Get your own data on this server as a file"""
        if server:
            await material.export_material(interaction)
            return
        own = await read_bulk(interaction, privacy.gather)
        files = await asyncio.to_thread(write_member_data, own, interaction.filesize_limit)
        await send(interaction, *cards.exported(files))

    @command("file:threefold-server.json", named="import", file="A file from /data export server:True")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        """GM: take over another server's skills, abilities, NPCs, plans and more, after a confirmation"""
        await material.import_material(interaction, file)

    @command("")
    async def forget(self, interaction: Interaction) -> None:
        """Erase your data on this server for good, after a confirmation"""
        await send(interaction, cards.forget_question(*await write(interaction, privacy.ask)))

    @pressed("forget")
    async def confirm_forget(self, interaction: Interaction, id: int) -> None:
        left, named_gm = await write(interaction, privacy.forget, id)
        async with changing_all(exchange(interaction), left):
            await send(interaction, cards.erased(named_gm))

    @pressed("no-forget")
    async def cancel_forget(self, interaction: Interaction, id: int) -> None:
        await write(interaction, privacy.keep, id)
        await send(interaction, notice(msg("Nothing was erased"), private=True, in_place=True))
