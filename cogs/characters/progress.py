"""/xp, /damage and /heal."""

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import send, write
from cogs.core.commands import command
from cogs.core.options import CONTROLLED, Option
from cogs.encounters import event_cards, scenes
from cogs.ui.cards import Card, Reply
from cogs.ui.markup import bold, dots
from db.actions import characters, life
from rules.base.words import msg
from rules.encounters.events import Event

_TARGET = Option("Who; the character you play here unless named", CONTROLLED)


class Progress(Cog):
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
        card = Card(title, lines, below=msg("Spend it with /character raise or /ability learn."))
        await send(interaction, Reply(card, private=earners[0].npc))

    @command("amount:1d6+2 target:Alrik", amount="A number or dice; armour does not come off", target=_TARGET)
    async def damage(self, interaction: Interaction, amount: str, target: str | None = None) -> None:
        """Take life from your character, or as GM from anyone"""
        await _change_life(interaction, target, amount, healing=False)

    @command("amount:5", amount="A number or dice", target=_TARGET)
    async def heal(self, interaction: Interaction, amount: str, target: str | None = None) -> None:
        """Give life back to your character, or as GM to anyone"""
        await _change_life(interaction, target, amount, healing=True)


async def _change_life(interaction: Interaction, target: str | None, amount: str, *, healing: bool) -> None:
    result = await write(interaction, life.change_life, target, amount, healing)
    if isinstance(result, Event):
        # Outside a fight, the table may never have heard of this NPC.
        npc = result.about[0].npc
        await send(interaction, event_cards.for_gm([result]) if npc else event_cards.for_table([result]))
    else:
        await scenes.tell(interaction, result)
