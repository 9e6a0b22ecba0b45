"""The Fate point button of a check or a spell. The point may come out of an encounter, whose tracker must show that."""

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import pressed
from cogs.encounters.scenes import around, tell
from cogs.rolling import fate_cards, roll_cards
from db.actions import fate, play
from rules.encounters.events import Counted


class FatePoints(Cog):
    @pressed("fate")
    async def ask(self, interaction: Interaction, id: int) -> None:
        await send(interaction, fate_cards.question(await read(interaction, fate.offered, id), "fate-use", id))

    @pressed("fate-use")
    async def spend(self, interaction: Interaction, id: int, choice: str) -> None:
        with exchange(interaction).memory.showing(("fate", id)) as shown:
            spent = await write(interaction, fate.spend, id, fate_cards.dice_chosen(choice), again=shown is False)
            await send(interaction, fate_cards.receipt(spent.counter, spent.tally))
            result = roll_cards.result(spent.record, gm=False)
            if spent.scene:
                await around(interaction, spent.scene, *result)
            else:
                await send(interaction, *result)

    @pressed("cast-fate")
    async def ask_for_spell(self, interaction: Interaction, fight: int, offer: int) -> None:
        """A spell that succeeded has had its effect, so it is not thrown again."""
        casting = (await read(interaction, play.offered, fight, offer)).casting
        assert casting is not None
        check = casting.check
        question = fate_cards.question(check, "cast-fated", fight, offer, only_quality=check.outcome.success)
        await send(interaction, question)

    @pressed("cast-fated")
    async def spend_on_spell(self, interaction: Interaction, fight: int, offer: int, choice: str) -> None:
        scene = await write(interaction, play.spend_fate, fight, offer, fate_cards.dice_chosen(choice))
        paid = next(event for event in scene.fight.events if isinstance(event, Counted))
        await tell(interaction, scene, first=fate_cards.receipt(paid.counter, paid.tally))
