"""The Fate point button of a check or a spell. The point may come out of an encounter, whose tracker must show that."""

from contextlib import suppress

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, send, write
from cogs.core.network import NETWORK_ERRORS
from cogs.core.presses import pressed
from cogs.encounters.telling import around, tell
from cogs.rolling import fate_cards, roll_cards
from cogs.ui.cards import Reply
from db.actions import fate
from rules.encounters.events import Threw


class FatePoints(Cog):
    @pressed("fate")
    async def ask(self, interaction: Interaction, roll: int) -> None:
        await send(interaction, fate_cards.question(*await read(interaction, fate.question, roll)))

    @pressed("cast-fate")
    async def ask_for_spell(self, interaction: Interaction, fight: int, follow_up: int) -> None:
        await send(
            interaction, fate_cards.question(*await read(interaction, fate.question_for_spell, fight, follow_up))
        )

    @pressed("fate-use")
    async def spend(self, interaction: Interaction, roll: int, choice: str) -> None:
        current = exchange(interaction)
        with current.memory.showing(("fate", roll)) as shown:
            record, counter, tally, scene = await write(
                interaction, fate.spend, roll, fate_cards.dice_chosen(choice), again=shown is False
            )
            receipt = fate_cards.receipt(counter, tally)
            if scene and any(isinstance(event, Threw) and event.act == "spell" for event in scene.fight.events):
                return await tell(interaction, scene, first=receipt)
            await send(interaction, receipt)
            result = roll_cards.result(record, gm=False)
            await (around(interaction, scene, *result) if scene else send(interaction, *result))
        for post, rows in current.memory.waiting_cards.pop(("fate", roll), ()):
            left = [[control for control in row if not control.id.startswith("fate:")] for row in rows]
            with suppress(*NETWORK_ERRORS):
                await current.edit(post, Reply(rows=left, only_controls=True))
        return None
