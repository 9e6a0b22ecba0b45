"""/damage, /heal, /condition and /rest."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.encounters.telling import tell
from db.actions import play, suggestions, targets

_CONTROLLED = stored(partial(targets.suggest, scope="controlled"))
_WHO = "A name, a list, party or foes; your character unless named"


class LifeCommands(Cog):
    @command("amount:1d6+2", amount="A number or dice", target=Option(_WHO, _CONTROLLED), armour="Take armour off it")
    async def damage(
        self, interaction: Interaction, amount: str, target: str | None = None, armour: bool = False
    ) -> None:
        """Take life from your character, or as GM from anyone"""
        await tell(interaction, await write(interaction, play.take_life, target, amount, armour))

    @command(
        "amount:5",
        amount="A number, dice, or full",
        target=Option(_WHO, stored(partial(targets.suggest, scope="known"))),
    )
    async def heal(self, interaction: Interaction, amount: str, target: str | None = None) -> None:
        """Give life back to anyone in the party, or as GM to anyone"""
        await tell(interaction, await write(interaction, play.heal, target, amount))

    @command(
        "target:Alrik name:Frightened rounds:2",
        target=Option("A name, a list, party or foes", _CONTROLLED),
        name=Option("A defined condition, which brings its values, or any other name", stored(suggestions.conditions)),
        penalty="Only this: each of their tests is that much harder; a minus helps",
        rounds="How many of their turns it lasts; 0 removes it; until removed unless given",
    )
    async def condition(
        self, interaction: Interaction, target: str, name: str, penalty: int | None = None, rounds: int | None = None
    ) -> None:
        """Put a condition on your character, or as GM on anyone"""
        await tell(interaction, await write(interaction, play.condition, target, name, penalty, rounds))

    @command(
        "",
        target=Option("Who rests; for a GM the party, and else your character, unless named", _CONTROLLED),
        modifier="Added to each die of what is regained",
    )
    async def rest(self, interaction: Interaction, target: str | None = None, modifier: int = 0) -> None:
        """A night's rest, which gives back life and counters"""
        await tell(interaction, await write(interaction, play.rest, target, modifier))
