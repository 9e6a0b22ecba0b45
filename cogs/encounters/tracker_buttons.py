"""The tracker's buttons."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import read, send, write
from cogs.core.presses import picked_one, pressed
from cogs.encounters import event_cards, scenes, turn_panel
from db.actions import encounters, roster
from rules.encounters import turns
from rules.encounters.actions import Rider
from rules.encounters.roster import Entrance


class TrackerButtons(Cog):
    @pressed("join")
    async def press_join(self, interaction: Interaction, fight: int) -> None:
        if abilities := await read(interaction, roster.initiative_abilities):
            await send(interaction, turn_panel.initiative_choice(fight, abilities))
        else:
            await self.join_now(interaction, fight)

    @pressed("join-now")
    @pressed("join-with")
    async def join_now(self, interaction: Interaction, fight: int) -> None:
        entrance = Entrance(rider=Rider(picked_one(interaction)))
        await scenes.tell(interaction, await write(interaction, roster.join, None, entrance, fight))

    @pressed("add-party")
    async def add_party(self, interaction: Interaction, fight: int) -> None:
        await scenes.tell(interaction, await write(interaction, roster.add_party, fight))

    @pressed("next")
    async def press_next(self, interaction: Interaction, fight: int, turn_revision: int) -> None:
        step = partial(turns.next_turn, turn_revision=turn_revision)
        await scenes.post_tracker(interaction, await write(interaction, encounters.act, step, fight))

    @pressed("details")
    async def show_details(self, interaction: Interaction, fight: int, revision: int) -> None:
        await send(interaction, event_cards.details(await read(interaction, encounters.details, fight, revision)))

    @pressed("undo")
    async def press_undo(self, interaction: Interaction, fight: int, revision: int) -> None:
        await scenes.tell(interaction, await write(interaction, encounters.undo, fight, revision))
