"""/counter."""

from functools import partial

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import sheet_changes
from cogs.core.calls import write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.encounters.telling import tell
from db.actions import play, suggestions
from rules.base.words import msg
from rules.characters.counters import remove_counter, set_counter

_COUNTER = Option("A counter on the sheet", stored(suggestions.counters))


class Counters(GroupCog, name="counter", description="Energy, fate points and all else that has a maximum"):
    @command(
        "name:Mana max:20",
        name=Option("A new counter, or one to change", stored(partial(suggestions.counters, or_new=True))),
        max="The most that it holds",
        value="What is left of it; a new one is full unless given",
        rest="Whether a rest refills it; unless given, only an energy such as Mana",
    )
    async def set(
        self,
        interaction: Interaction,
        name: str,
        max: int,
        value: int | None = None,
        rest: bool | None = None,
        character: str | None = None,
    ) -> None:
        """Add or change a counter"""
        rule = partial(set_counter, typed=name, most=max, value=value, refills=rest)
        await sheet_changes.change(interaction, msg("Counter set"), character, rule)

    @command("name:Mana amount:3", name=_COUNTER, amount="A number or dice")
    async def spend(self, interaction: Interaction, name: str, amount: str, character: str | None = None) -> None:
        """Spend some of a counter, in a fight too"""
        await tell(interaction, await write(interaction, play.count, character, name, amount, spending=True))

    @command("name:Mana amount:1d6", name=_COUNTER, amount="A number or dice")
    async def add(self, interaction: Interaction, name: str, amount: str, character: str | None = None) -> None:
        """Add to a counter, up to its maximum"""
        await tell(interaction, await write(interaction, play.count, character, name, amount, spending=False))

    @command("name:Mana", name=_COUNTER)
    async def remove(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Take a counter off the sheet"""
        await sheet_changes.change(interaction, msg("Counter removed"), character, partial(remove_counter, typed=name))
