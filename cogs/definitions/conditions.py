"""/conditions."""

from functools import partial

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.core.presses import pressed
from cogs.ui.cards import notice
from cogs.ui.markup import bold, dots, short
from cogs.ui.pages import listing
from cogs.ui.status import condition_values
from db.actions import conditions, suggestions
from rules.base.words import Text, msg
from rules.sheets.abilities import ability_term
from rules.sheets.sheet import Condition


class Conditions(GroupCog, name="conditions", description="What conditions do on this server"):
    @command(
        "name:Poisoned penalty:1 damage:1d3",
        name=Option(
            "The condition's name; an existing one keeps what you leave out",
            stored(partial(suggestions.defined_conditions, or_new=True)),
        ),
        penalty="Makes every test that much harder; a minus helps",
        attack="Makes attacks that much harder; a minus helps",
        defence="Makes defences that much harder; a minus helps",
        damage="Dice that the bearer takes as each of their turns begins, past armour; or none",
        healing="Dice that the bearer regains as each of their turns begins; or none",
        armour="Added to the bearer's armour",
        stuns="The bearer's turns are passed over, and they neither act nor defend",
    )
    async def define(
        self,
        interaction: Interaction,
        name: str,
        penalty: int | None = None,
        attack: int | None = None,
        defence: int | None = None,
        damage: str | None = None,
        healing: str | None = None,
        armour: int | None = None,
        stuns: bool | None = None,
    ) -> None:
        """GM: define a condition, or change one"""
        given = {option: value for option, value in interaction.namespace if option != "name"}
        (name, values), replaced = await write(interaction, conditions.define, name, given)
        lines = [_does(values)]
        if replaced:
            lines += [
                msg("It replaces: {values}", values=_does(replaced)),
                msg("Where it is on already, it keeps the values that it came with."),
            ]
        await send(interaction, notice(msg("Defined {skill}", skill=ability_term(name)), *lines, private=True))

    @command("")
    async def list(self, interaction: Interaction) -> None:
        """The conditions that are defined here, and what each does"""
        await self._list_conditions(interaction, None)

    @command("name:Poisoned", name=Option("One of this server's conditions", stored(suggestions.own_conditions)))
    async def delete(self, interaction: Interaction, name: str) -> None:
        """GM: delete a condition that no spell or ability puts on"""
        deleted = await write(interaction, conditions.delete, name)
        await send(interaction, notice(msg("Deleted {name}", name=ability_term(deleted)), private=True))

    @pressed("conditions")
    async def _list_conditions(self, interaction: Interaction, page: int | None) -> None:
        system, known = await read(interaction, conditions.known)
        lines = [dots(bold(ability_term(name), 60), short(_does(values), 180)) for name, values in known.values]
        await send(interaction, listing(dots(msg("Conditions"), system.title), lines, "", "conditions", page))


def _does(values: Condition) -> Text:
    return condition_values(values) or msg("It is only a note.")
