"""/contest, and the buttons of a challenge."""

from discord import Interaction
from discord.ext.commands import Cog
from msgspec.structs import replace

from cogs.core.calls import send, write
from cogs.core.commands import command
from cogs.core.options import KNOWN, Option
from cogs.core.presses import pressed
from cogs.rolling import roll_cards
from cogs.ui.cards import notice
from db.actions import rolls
from rules.base.words import msg
from rules.games.interface.tests import Request


class Contests(Cog):
    @command("skill:Singing against:Layariel", against=Option("The other character", KNOWN))
    async def contest(
        self,
        interaction: Interaction,
        skill: str,
        against: str,
        their_skill: str = "",
        modifier: int = 0,
        their_modifier: int = 0,
        character: str | None = None,
        secret: bool = False,
    ) -> None:
        """An opposed test between two characters"""
        request, theirs = Request(skill, modifier), Request(their_skill, their_modifier)
        result = await write(interaction, rolls.contest, character, request, against, theirs, secret)
        if isinstance(result, rolls.Challenged):
            await send(interaction, roll_cards.challenge(*result))
        else:
            await send(interaction, *roll_cards.result(*result))

    @pressed("contest")
    async def answer_challenge(self, interaction: Interaction, id: int) -> None:
        shown, *rest = roll_cards.result(*await write(interaction, rolls.answer_challenge, id))
        await send(interaction, replace(shown, content="", in_place=True), *rest)

    @pressed("no-contest")
    async def decline_challenge(self, interaction: Interaction, id: int) -> None:
        challenge = await write(interaction, rolls.decline_challenge, id)
        title = msg("No contest between {first} and {second}", first=challenge.first.name, second=challenge.second.name)
        await send(interaction, notice(title, in_place=True))
