"""The tracker's buttons and its menu."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import picked, picked_one, pressed
from cogs.encounters import event_cards, scenes
from cogs.encounters.summary import end_encounter
from cogs.encounters.tracker_cards import UNDO
from cogs.encounters.trackers import retire_if_outdated
from db.actions import encounters, roster
from rules.encounters import attacks, turns
from rules.encounters.abilities import Rider
from rules.encounters.attacks import Strike
from rules.games.interface.tests import Request


class TrackerButtons(Cog):
    @pressed("join")
    async def join(self, interaction: Interaction, fight: int) -> None:
        await self.join_as(interaction, fight, 0)

    @pressed("join-as")
    async def join_as(self, interaction: Interaction, fight: int, character: int) -> None:
        await scenes.joined(interaction, await write(interaction, roster.press_join, fight, character, None))

    @pressed("join-now")
    @pressed("join-with")
    async def join_now(self, interaction: Interaction, fight: int, character: int) -> None:
        rider = Rider(picked_one(interaction))
        await scenes.joined(interaction, await write(interaction, roster.press_join, fight, character, rider))

    @pressed("add-party")
    async def add_party(self, interaction: Interaction, fight: int) -> None:
        await scenes.tell(interaction, await write(interaction, roster.add_party, fight))

    @pressed("hit")
    async def attack(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        await retire_if_outdated(exchange(interaction), fight)
        strike = Strike(who, int(picked(interaction)[0]), Request(), offered_at=revision)
        await scenes.act(interaction, turns.on_turn_of(who, partial(attacks.attack, strike=strike)), fight)

    @pressed("next")
    async def next_turn(self, interaction: Interaction, fight: int, turn_revision: int) -> None:
        await retire_if_outdated(exchange(interaction), fight)
        await scenes.act(interaction, partial(turns.next_turn, turn_revision=turn_revision), fight)

    @pressed("details")
    async def show_details(self, interaction: Interaction, fight: int, revisions: str) -> None:
        events = await read(interaction, encounters.details, fight, list(map(int, revisions.split(","))))
        await send(interaction, event_cards.details(events))

    @pressed(UNDO)
    async def undo(self, interaction: Interaction, fight: int, revision: int) -> None:
        await retire_if_outdated(exchange(interaction), fight)
        await scenes.tell(interaction, await write(interaction, encounters.undo, fight, revision))

    @pressed("end")
    async def end(self, interaction: Interaction, fight: int) -> None:
        await end_encounter(
            interaction, await write(interaction, encounters.act, partial(turns.end, if_decided=True), fight)
        )
