"""After a step: telling the table and the GM, in a message of its own or above a new tracker."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress

from discord import Interaction, InteractionType, Message
from msgspec.structs import replace

from cogs.core.calls import exchange, read, send, write
from cogs.core.exchange import Exchange
from cogs.core.memory import Told
from cogs.core.network import NETWORK_ERRORS
from cogs.core.posts import Post
from cogs.core.presses import pressed_message
from cogs.encounters import answer_controls, event_cards, questions, results, told, trackers, waiting_cards, wording
from cogs.encounters.tracker_cards import turn_line
from cogs.ui.cards import Reply, notice
from cogs.ui.controls import rows_of
from cogs.ui.markup import mention, stacked
from db.actions import encounters, scenes
from db.actions.roster import JoinQuestion
from db.actions.scenes import Scene
from rules.base.errors import Refusal
from rules.base.words import msg, spaced
from rules.encounters.events import RoundBegan
from rules.encounters.fight import Step
from rules.visibility.events import may_show_typed
from rules.visibility.fights import TrackerView, see_tracker

_EXTENDED = 2500
"""A message with more characters than this is not added to."""
_DONE = notice(msg("Done"), private=True)


async def act(interaction: Interaction, step: Step, fight: int | None = None, *, extend: bool = False) -> None:
    async with catching_up(interaction, fight):
        scene = await write(interaction, encounters.act, step, fight)
    await tell(interaction, scene, extend=extend)


@asynccontextmanager
async def catching_up(interaction: Interaction, fight: int | None) -> AsyncIterator[None]:
    """If a press on a tracker is refused inside this because Discord never showed the last step, that is shown now."""
    try:
        yield
    except Refusal:
        shown = trackers.revision_of(interaction.message) if interaction.message else None
        if fight and shown is not None:
            with suppress(Refusal):
                if trackers.is_behind(exchange(interaction), await read(interaction, scenes.running, fight), shown):
                    await post_tracker(interaction, await write(interaction, encounters.missed, fight, shown))
        raise


async def tell(interaction: Interaction, scene: Scene, *, extend: bool = False, first: Reply | None = None) -> None:
    """Tells the table and the GM of a step, and brings the tracker up to date.

    `extend` adds to the pressed message. `first` takes the place of the private question that was pressed.
    """
    current = exchange(interaction)
    if scene.turn_passed and scene.channel == interaction.channel_id:
        return await post_tracker(interaction, scene, first=first)
    on_tracker = bool(scene.fight.id) and trackers.is_pressed(current, scene)
    struck = told.take_back(current, scene)
    if on_tracker and extend:
        await _add_above_tracker(interaction, scene)
    elif scene.fight.id:
        async with trackers.changing(current, scene, painted=on_tracker):
            if on_tracker:
                await _redraw_pressed(current, scene)
            await _send_cards(interaction, scene, extend, first, is_answered=on_tracker)
    else:
        await _send_cards(interaction, scene, extend, first, is_answered=False)
    for post, reply in struck:
        with suppress(*NETWORK_ERRORS):
            await current.edit(post, reply)
    return await waiting_cards.settle(current, scene)


async def joined(interaction: Interaction, result: Scene | JoinQuestion) -> None:
    if isinstance(result, JoinQuestion):
        await send(interaction, questions.join(result))
    else:
        await tell(interaction, result)


async def around(interaction: Interaction, scene: Scene, *replies: Reply | None) -> None:
    """Sends replies that are not the step's own card, and then brings the tracker up to date."""
    current = exchange(interaction)
    async with trackers.changing(current, scene) if scene.fight.id else nullcontext():
        await _send_told(current, scene, *replies)
        await send(interaction, event_cards.untold(scene))
    await waiting_cards.settle(current, scene)


async def post_tracker(interaction: Interaction, scene: Scene, *then: Reply | None, first: Reply | None = None) -> None:
    """Posts the step's result and the tracker in one new message, since only a new message can ping."""
    current = exchange(interaction)
    view, result = see_tracker(scene.fight, gm=False), results.of_step(current, scene)
    playing, defending = _waited_for(scene, view)
    new_round = [wording.words(event).headline for event in scene.fight.events if isinstance(event, RoundBegan)]
    to_defend = msg("To defend: {members}", members=spaced(*map(mention, defending))) if defending else ""
    content = stacked(
        *([] if view.beaten else new_round[-1:]), spaced(turn_line(view), *map(mention, playing)), to_defend
    )
    # All that a tracker without a step was given is the encounter's name, which it shows.
    gm_first = bool(scene.fight.events) and _typed_a_secret(interaction, scene)
    private = _for_gm(scene, with_details=gm_first)
    async with trackers.changing(current, scene, painted=True) as live:
        await send(interaction, first)
        if gm_first:
            await _send_told(current, scene, private or _DONE)
        retired = await trackers.retire_if_pressed(current, scene)
        post = await current.send(
            replace(trackers.draw(scene, result, view), content=content, ping=playing + defending)
        )
        trackers.adopt_new(current, scene, post, result, None if live.overlapped else retired)
        told.remember(current, scene, Told(post) if post else None)
    await _send_told(current, scene, None if gm_first else private)
    await send(interaction, event_cards.untold(scene), *then)
    await trackers.store(current, scene, post)
    await waiting_cards.settle(current, scene)


def _waited_for(scene: Scene, view: TrackerView) -> tuple[list[int], list[int]]:
    """Returns the members to ping: those whom the line about the turn means, and any others who must defend."""
    fight = scene.fight
    if not fight.events:
        return [], []
    if view.round_waits and not view.beaten:
        owners = (fight.characters[attack.target].owner for attack in fight.open_attacks())
        return list(dict.fromkeys(filter(None, owners))), []
    playing = scene.last_gm if view.beaten else view.player or (scene.last_gm if view.turn else None)
    asked = dict.fromkeys(answer_controls.defenders(fight.events, fight))
    return [playing] if playing else [], [member for member in asked if member and member != playing]


async def _add_above_tracker(interaction: Interaction, scene: Scene) -> None:
    """The answer joins the result in the pressed message, so that the buttons stay at the bottom of the screen."""
    current, pressed = exchange(interaction), pressed_message(interaction)
    before = results.note(current, pressed)
    if not results.has_room(before):
        return await post_tracker(interaction, scene)
    current.memory.results[pressed.id] = results.of_step(current, scene, before)
    async with trackers.changing(current, scene, painted=True):
        post = await _redraw_pressed(current, scene)
        told.remember(current, scene, Told(post, before) if post else None)
        await _send_told(current, scene, _for_gm(scene, with_details=False))
        return await send(interaction, event_cards.untold(scene))


async def _redraw_pressed(current: Exchange, scene: Scene) -> Post | None:
    result = results.note(current, pressed_message(current.interaction))
    post = await current.send(replace(trackers.draw(scene, result), in_place=True))
    trackers.adopt(current, scene, post)
    return post


async def _send_cards(
    interaction: Interaction, scene: Scene, extend: bool, first: Reply | None, *, is_answered: bool
) -> None:
    pressed, gm_first = interaction.message, _typed_a_secret(interaction, scene)
    added = _added_to(pressed, scene) if extend and pressed else None
    public = added or event_cards.for_table(scene)
    private = _for_gm(scene, with_details=gm_first)
    replies = [private or _DONE, public] if gm_first or not (public or is_answered or first) else [public, private]
    await send(interaction, first)
    await _send_told(exchange(interaction), scene, *replies)
    await send(interaction, event_cards.untold(scene))


def _added_to(message: Message, scene: Scene) -> Reply | None:
    """Returns the step's card added to the message, or None if it needs a message of its own."""
    if (
        message.flags.ephemeral
        or trackers.is_tracker(message)
        or sum(map(len, message.embeds)) > _EXTENDED
        or len(message.embeds) > 8
    ):
        return None
    reply = event_cards.for_table(scene, rows_of(message))
    # An edit notifies nobody, so a defence that is now asked for needs a message of its own.
    if reply is None or reply.ping:
        return None
    return replace(reply, kept=message.embeds, in_place=True)


def _typed_a_secret(interaction: Interaction, scene: Scene) -> bool:
    """Whether a GM's options must stay private. Everyone can read those behind a public first answer."""
    is_gms_command = scene.gm and interaction.type is InteractionType.application_command
    return is_gms_command and not may_show_typed(dict(iter(interaction.namespace)), scene.fight)


def _for_gm(scene: Scene, *, with_details: bool) -> Reply | None:
    """What the table was not told at all. An NPC's dice and life wait behind a button unless asked for here."""
    if not scene.gm:
        return None
    return event_cards.for_gm([event for event in scene.fight.events if with_details or event.secret], scene)


async def _send_told(current: Exchange, scene: Scene, *replies: Reply | None) -> None:
    pressed = current.interaction.message
    for reply in replies:
        if reply and (post := await current.send(reply)):
            before = told.as_it_is(pressed) if reply.in_place and pressed else None
            told.remember(current, scene, Told(post, before))
            waiting_cards.watch(current, scene, post, reply.rows)
