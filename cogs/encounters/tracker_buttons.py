"""The tracker's buttons and its menu."""

from collections.abc import Callable
from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import picked, picked_one, pressed
from cogs.encounters import event_cards, telling
from cogs.encounters.summary import end_encounter
from cogs.encounters.tracker_controls import UNDO
from cogs.encounters.trackers import retire_if_outdated
from db.actions import encounters, roster
from db.actions.scenes import Scene
from rules.encounters import automatic, turns, usual_turn
from rules.encounters.abilities import Rider


class TrackerButtons(Cog):
    @pressed("join")
    async def join(self, interaction: Interaction, fight: int) -> None:
        await self.join_as(interaction, fight, 0)

    @pressed("join-as")
    async def join_as(self, interaction: Interaction, fight: int, character: int) -> None:
        await telling.joined(interaction, await write(interaction, roster.press_join, fight, character, None))

    @pressed("join-now")
    @pressed("join-with")
    async def join_now(self, interaction: Interaction, fight: int, character: int) -> None:
        rider = Rider(picked_one(interaction))
        await telling.joined(interaction, await write(interaction, roster.press_join, fight, character, rider))

    @pressed("add-party")
    async def add_party(self, interaction: Interaction, fight: int) -> None:
        await telling.tell(interaction, await write(interaction, roster.add_party, fight))

    @pressed("hit")
    async def attack(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        step = partial(usual_turn.pick, who=who, targets=list(map(int, picked(interaction))), shown_at=revision)
        await telling.post_tracker(interaction, await _play(interaction, fight, encounters.act, step, fight))

    @pressed("auto")
    async def auto(self, interaction: Interaction, fight: int, turn_revision: int) -> None:
        step = partial(automatic.play, turn_revision=turn_revision)
        await telling.post_tracker(interaction, await _play(interaction, fight, encounters.act, step, fight))

    @pressed("next")
    async def next_turn(self, interaction: Interaction, fight: int, turn_revision: int) -> None:
        step = partial(turns.next_turn, turn_revision=turn_revision)
        await telling.tell(interaction, await _play(interaction, fight, encounters.act, step, fight))

    @pressed("details")
    async def show_details(self, interaction: Interaction, fight: int, revisions: str) -> None:
        events = await read(interaction, encounters.details, fight, list(map(int, revisions.split(","))))
        await send(interaction, event_cards.details(events))

    @pressed(UNDO)
    async def undo(self, interaction: Interaction, fight: int, revision: int) -> None:
        await telling.tell(interaction, await _play(interaction, fight, encounters.undo, fight, revision), extend=True)

    @pressed("end")
    async def end(self, interaction: Interaction, fight: int) -> None:
        await end_encounter(
            interaction, await write(interaction, encounters.act, partial(turns.end, if_decided=True), fight)
        )


async def _play(interaction: Interaction, fight: int, action: Callable[..., Scene], *arguments: object) -> Scene:
    """Carries out a press on a tracker, which may be an older one or one that missed a step."""
    await retire_if_outdated(exchange(interaction), fight)
    async with telling.catching_up(interaction, fight):
        return await write(interaction, action, *arguments)
