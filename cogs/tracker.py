"""The tracker's buttons."""

from functools import partial

from discord import Interaction

from cogs.core import scenes
from cogs.core.calls import read, send, write
from cogs.core.presses import picked_one, pressed
from cogs.ui import events, turn_panel
from db import encounters, roster
from rules.encounters import turns
from rules.encounters.actions import Rider
from rules.encounters.roster import Entrance


@pressed("join")
async def press_join(interaction: Interaction, fight: int) -> None:
    if abilities := await read(interaction, roster.initiative_abilities):
        await send(interaction, turn_panel.initiative_choice(fight, abilities))
    else:
        await join_now(interaction, fight)


@pressed("join-now")
@pressed("join-with")
async def join_now(interaction: Interaction, fight: int) -> None:
    entrance = Entrance(rider=Rider(picked_one(interaction)))
    await scenes.tell(interaction, await write(interaction, roster.join, None, entrance, fight))


@pressed("add-party")
async def add_party(interaction: Interaction, fight: int) -> None:
    await scenes.tell(interaction, await write(interaction, roster.add_party, fight))


@pressed("next")
async def press_next(interaction: Interaction, fight: int, turn_revision: int) -> None:
    step = partial(turns.next_turn, turn_revision=turn_revision)
    await scenes.post_tracker(interaction, await write(interaction, encounters.act, step, fight))


@pressed("details")
async def show_details(interaction: Interaction, fight: int, revision: int) -> None:
    await send(interaction, events.details(await read(interaction, encounters.details, fight, revision)))


@pressed("undo")
async def press_undo(interaction: Interaction, fight: int, revision: int) -> None:
    await scenes.tell(interaction, await write(interaction, encounters.undo, fight, revision))
