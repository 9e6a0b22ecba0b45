"""After a step in an encounter: telling the table and the GM, and keeping the tracker current."""

from dataclasses import replace
from functools import partial

import discord
from discord import Interaction

from cogs.core.boards import Edit
from cogs.core.calls import exchange, send, write
from cogs.core.payloads import edit_options
from cogs.ui import events
from cogs.ui.cards import Reply, notice, size
from cogs.ui.tracker import tracker
from db import encounters
from db.encounter_rows import Scene
from rules.encounters.fight import Step
from rules.views.fights import see_events, see_tracker

_CONTENT = 1800


async def act(interaction: Interaction, step: Step, fight: int | None = None, *, extend: bool = False) -> None:
    await tell(interaction, await write(interaction, encounters.act, step, fight), extend=extend)


async def tell(interaction: Interaction, scene: Scene, *, extend: bool = False, gm_first: bool = False) -> None:
    """`extend` adds to the pressed message. `gm_first` keeps the answer private, as it shows the options typed."""
    public, private = _accounts(scene)
    pressed = interaction.message
    if extend and public and pressed and not pressed.flags.ephemeral:
        public = replace(public, embeds=[*pressed.embeds[:2], *public.embeds], in_place=True)
    if gm_first:
        await around(interaction, scene, private or notice("Done", private=True), public)
    elif pressed and pressed.id == scene.tracker:
        await around(interaction, scene, replace(_draw(scene), in_place=True), public, private, painted=True)
    else:
        await around(interaction, scene, public, private, None if public or private else notice("Done", private=True))


async def around(interaction: Interaction, scene: Scene, *replies: Reply | None, painted: bool = False) -> None:
    """Sends the replies, then brings the tracker up to date."""
    edit = _editor(interaction.client, scene.channel, scene.tracker) if scene.tracker else None
    async with exchange(interaction).boards.changing(
        ("fight", scene.fight.id), partial(_draw, scene), edit, painted=painted
    ):
        await send(interaction, *replies)


async def post_tracker(interaction: Interaction, scene: Scene, *then: Reply | None) -> None:
    """A new tracker, since only a new message can ping. What the step settled stands above it."""
    current, fight = exchange(interaction), scene.fight
    view = see_tracker(fight, gm=False)
    ping = view.player if fight.events else None
    told = [line for seen in see_events(fight.events, gm=False) for line in events.lines(seen)]
    crowded = size(told) > _CONTENT
    content = "\n".join([] if crowded else told) + (f" <@{ping}>" if ping else "")
    async with current.boards.changing(("fight", fight.id), partial(_draw, scene), None, painted=True) as board:
        if message := await current.send(replace(tracker(view), content=content.strip(), ping=ping)):
            board.edit = _editor(interaction.client, scene.channel, message)
            current.db.write_with_next(partial(encounters.note_tracker, id=fight.id, message=message))
    await send(
        interaction,
        events.for_table(fight.events) if crowded else None,
        _accounts(scene)[1] if fight.events else None,
        *then,
    )


def _accounts(scene: Scene) -> tuple[Reply | None, Reply | None]:
    fight = scene.fight
    return events.for_table(fight.events, fight, scene.library), events.for_gm(
        fight.events, fight, scene.library
    ) if scene.gm else None


def _draw(scene: Scene) -> Reply:
    return tracker(see_tracker(scene.fight, gm=False))


def _editor(client: discord.Client, channel: int, message: int) -> Edit:
    return lambda reply: (
        client.get_partial_messageable(channel).get_partial_message(message).edit(**edit_options(reply))
    )
