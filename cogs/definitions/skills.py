"""/skill."""

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import Option, SystemKey, stored
from cogs.core.presses import pressed
from cogs.ui.cards import notice
from cogs.ui.markup import bold, dots
from cogs.ui.pages import listing
from cogs.ui.values import attribute_keys
from db.actions import definitions, suggestions
from rules.base.words import msg
from rules.games.registry import SYSTEMS


class Skills(GroupCog, name="skill", description="This server's own skills and talents"):
    @command(
        "name:Juggling system:bms attributes:Body",
        name="The new skill, talent or spell",
        attributes="One for bms (Body), three for the 3d20 games (CO/AG/ST)",
    )
    async def define(self, interaction: Interaction, name: str, system: SystemKey, attributes: str) -> None:
        """GM: define a skill or talent, or change one of your own"""
        skill, replaced, sheets_changed = await write(interaction, definitions.define_skill, name, system, attributes)
        game = SYSTEMS[system]
        lines = [dots(game.title, attribute_keys(game, skill.attributes))]
        if replaced:
            before = attribute_keys(game, replaced.attributes)
            lines.append(msg("It replaces {attributes}, on every sheet that has it.", attributes=before))
        elif sheets_changed:
            lines.append(msg("Sheets that had it with other attributes now use these."))
        await send(interaction, notice(msg("Defined {skill}", skill=skill.name), *lines))

    @command("")
    async def list(self, interaction: Interaction) -> None:
        """The skills and talents that this server has defined"""
        await self._list_skills(interaction, None)

    @command("name:Juggling", name=Option("One of this server's skills", stored(suggestions.own_skills)))
    async def delete(self, interaction: Interaction, name: str) -> None:
        """GM: delete a skill that nobody uses"""
        deleted = await write(interaction, definitions.delete_skill, name)
        await send(interaction, notice(msg("Deleted {name}", name=deleted)))

    @pressed("skills")
    async def _list_skills(self, interaction: Interaction, page: int | None) -> None:
        own = (await read(interaction, definitions.library)).own_skills.values
        lines = [dots(bold(skill.name), attribute_keys(SYSTEMS[key], skill.attributes), key) for key, skill in own]
        empty = msg("None yet; each game's own are built in. A GM adds more with /skill define.")
        await send(interaction, listing(msg("This server's skills"), lines, empty, "skills", page))
