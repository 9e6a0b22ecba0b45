"""/xp."""

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import send, write
from cogs.core.commands import command
from cogs.core.options import CONTROLLED, Option
from cogs.ui.cards import Card, Reply
from cogs.ui.markup import bold, dots
from db.actions import characters
from rules.base.words import msg
from rules.games.registry import system_of


class Experience(Cog):
    @command(
        "amount:5",
        amount="Experience for each; a minus takes some back",
        character=Option("One character; the whole party unless named", CONTROLLED),
    )
    async def xp(self, interaction: Interaction, amount: int, character: str | None = None) -> None:
        """GM: give experience to the party, or to one character"""
        earners = await write(interaction, characters.award, character, amount)
        lines = [
            dots(bold(earner.name, 24), msg("Experience {experience}", experience=earner.sheet.experience))
            for earner in earners
        ]
        title = msg("{amount} experience", amount=f"{amount:+}")
        below = system_of(earners[0]).wording.spending_experience
        card = Card(title, lines, below=below)
        await send(interaction, Reply(card, private=earners[0].npc))
