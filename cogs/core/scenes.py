"""After a step in an encounter: telling the table and the GM, and keeping the tracker current."""

from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import replace
from functools import partial

from discord import Interaction
from discord.http import handle_message_parameters

from cogs.core.boards import Board
from cogs.core.calls import exchange, send, write
from cogs.core.exchange import Exchange
from cogs.core.payloads import edit_options
from cogs.ui import events
from cogs.ui.cards import Reply, appended, notice, size
from cogs.ui.tracker import tracker
from db import encounters
from db.database import NotSaved
from db.encounter_rows import Scene
from rules.encounters.fight import Step
from rules.views.fights import see_event, see_events, see_tracker

_CONTENT = 1800


async def act(interaction: Interaction, step: Step, fight: int | None = None, *, extend: bool = False) -> None:
    await tell(interaction, await write(interaction, encounters.act, step, fight), extend=extend)


async def tell(interaction: Interaction, scene: Scene, *, extend: bool = False, gm_first: bool = False) -> None:
    """`extend` adds to the pressed message. `gm_first` keeps the answer private, as it shows the options typed."""
    fight = scene.fight
    public = events.for_table(fight.events) if gm_first else events.for_table(fight.events, fight, scene.library)
    private = _for_gm(scene, with_details=gm_first)
    pressed = interaction.message
    if extend and public and pressed and not pressed.flags.ephemeral:
        public = appended(pressed.embeds, public)
    if gm_first:
        await around(interaction, scene, private or notice("Done", private=True), public)
    elif pressed and pressed.id == _tracker_id(exchange(interaction), scene):
        await around(interaction, scene, replace(_draw(scene), in_place=True), public, private, painted=True)
    else:
        await around(interaction, scene, public, private, None if public or private else notice("Done", private=True))


async def around(interaction: Interaction, scene: Scene, *replies: Reply | None, painted: bool = False) -> None:
    """Sends the replies, then brings the tracker up to date."""
    async with changing(exchange(interaction), scene, painted=painted):
        await send(interaction, *replies)


async def post_tracker(interaction: Interaction, scene: Scene, *then: Reply | None) -> None:
    """A new tracker, since only a new message can ping. What the step settled stands above it."""
    current, fight = exchange(interaction), scene.fight
    view = see_tracker(fight, gm=False)
    ping = view.player if fight.events else None
    told = [line for seen in see_events(fight.events, gm=False) for line in events.lines(seen)]
    crowded = size(told) > _CONTENT
    content = "\n".join([] if crowded else told) + (f" <@{ping}>" if ping else "")
    async with changing(current, scene, painted=True):
        if message := await current.send(replace(tracker(view), content=content.strip(), ping=ping)):
            current.boards.posted(_key(scene), message)
    await send(
        interaction,
        events.for_table(fight.events) if crowded else None,
        _for_gm(scene, with_details=True),
        *then,
    )
    if message:
        with suppress(NotSaved):  # The next post is noted instead, and until a restart this one is remembered.
            await current.db.write(partial(encounters.note_tracker, id=fight.id, message=message))


def _for_gm(scene: Scene, *, with_details: bool) -> Reply | None:
    """What the table was not told at all. An NPC's dice and life wait behind a button unless asked for here."""
    fight = scene.fight
    untold = [event for event in fight.events if with_details or see_event(event, gm=False) is None]
    return events.for_gm(untold, fight, scene.library) if scene.gm else None


def _draw(scene: Scene) -> Reply:
    return tracker(see_tracker(scene.fight, gm=False))


def _tracker_id(current: Exchange, scene: Scene) -> int:
    return current.boards.newest(_key(scene), scene.tracker)


def _key(scene: Scene) -> tuple[str, int]:
    return "fight", scene.fight.id


def changing(current: Exchange, scene: Scene, *, painted: bool = False) -> AbstractAsyncContextManager[Board]:
    async def edit(reply: Reply) -> None:
        # Looked up at the last moment, as another tracker may have been posted since the commit.
        if message := _tracker_id(current, scene):
            # Straight to the HTTP client, as nothing needs the message that Discord sends back.
            client = current.interaction.client
            with handle_message_parameters(allowed_mentions=client.allowed_mentions, **edit_options(reply)) as params:
                await client.http.edit_message(scene.channel, message, params=params)

    draw = partial(_draw, scene)
    return current.boards.changing(_key(scene), draw, edit, painted=painted, revision=scene.fight.revision)
