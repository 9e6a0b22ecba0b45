"""The Fate point button of a check. The point may come out of an encounter, whose tracker must show that."""

from discord import Interaction
from discord.ext.commands import Bot, Cog

from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import pressed
from cogs.encounters.scenes import around
from cogs.rolling import fate_cards, roll_cards
from db.actions import fate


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


async def setup(bot: Bot) -> None:
    await bot.add_cog(FatePoints())
