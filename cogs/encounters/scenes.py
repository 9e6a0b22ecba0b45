"""After a step in an encounter: telling the table and the GM."""

from contextlib import suppress

from discord import Interaction, Message
from msgspec.structs import replace

from cogs.core.calls import exchange, send, write
from cogs.core.exchange import Exchange
from cogs.core.memory import Told
from cogs.core.network import NETWORK_ERRORS
from cogs.encounters import event_cards, questions, trackers, wording
from cogs.encounters.tracker_cards import tracker
from cogs.encounters.trackers import changing
from cogs.ui.cards import Reply, notice
from cogs.ui.controls import packed, rows_of
from cogs.ui.embeds import size
from cogs.ui.markup import Raw, mention, stacked
from db.actions import encounters
from db.actions.roster import JoinQuestion
from db.actions.scenes import Scene
from rules.base.words import msg, spaced
from rules.encounters.fight import Step
from rules.visibility.events import may_show_typed, see_events
from rules.visibility.fights import see_tracker

_CONTENT = 1800
_EXTENDED = 2500
"""A message with more characters than this is not added to."""


async def act(interaction: Interaction, step: Step, fight: int | None = None, *, extend: bool = False) -> None:
    await tell(interaction, await write(interaction, encounters.act, step, fight), extend=extend)


async def tell(interaction: Interaction, scene: Scene, *, extend: bool = False, first: Reply | None = None) -> None:
    """`extend` adds to the pressed message."""
    current, pressed = exchange(interaction), interaction.message
    # Everyone can read the options behind a public first answer.
    gm_first = scene.gm and not pressed and not may_show_typed(dict(iter(interaction.namespace)), scene.fight)
    if scene.turn_passed and scene.channel == interaction.channel_id:
        return await post_tracker(interaction, scene, gm_first=gm_first)
    public = _added_to(pressed, scene) if extend and pressed else event_cards.for_table(scene.fight.events, scene)
    private = _for_gm(scene, with_details=gm_first)
    on_tracker = bool(scene.fight.id) and trackers.is_pressed(current, scene)
    if gm_first or not (public or on_tracker or first):
        replies = [private or notice(msg("Done"), private=True), public]
    else:
        replies = [public, private]
    if not scene.fight.id:
        return await send(interaction, first, *replies)
    async with changing(current, scene, painted=on_tracker):
        if on_tracker:
            trackers.adopt(current, scene, await current.send(replace(trackers.draw(scene), in_place=True)))
        await send(interaction, first)
        await _send_told(current, scene, *replies)
        await send(interaction, event_cards.untold(scene))
    return await _strike_out(current, scene)


async def joined(interaction: Interaction, result: Scene | JoinQuestion) -> None:
    if isinstance(result, JoinQuestion):
        await send(interaction, questions.join(result))
    else:
        await tell(interaction, result)


async def around(interaction: Interaction, scene: Scene, *replies: Reply | None) -> None:
    """Sends the replies, then brings the tracker up to date."""
    current = exchange(interaction)
    async with changing(current, scene):
        await _send_told(current, scene, *replies)
        await send(interaction, event_cards.untold(scene))


async def post_tracker(interaction: Interaction, scene: Scene, *then: Reply | None, gm_first: bool = False) -> None:
    """A new tracker, since only a new message can ping. What the step settled stands above it."""
    current, fight = exchange(interaction), scene.fight
    view = see_tracker(fight, gm=False)
    ping = [view.player] if view.player and fight.events else []
    told = stacked(*(line for seen in see_events(fight.events, gm=False) for line in wording.lines(seen)))
    crowded = size(current.voice(private=False).say(told)) > _CONTENT
    content = spaced("" if crowded else told, *map(mention, ping)) or trackers.caption(scene)
    private = _for_gm(scene, with_details=True)
    async with changing(current, scene, painted=True):
        if gm_first:
            await _send_told(current, scene, private or notice(msg("Done"), private=True))
        await trackers.retire_if_pressed(current, scene)
        post = await current.send(replace(tracker(view), content=content, ping=ping))
        trackers.adopt(current, scene, post)
        _remember(current, scene, Told(post) if post else None)
    await _send_told(
        current, scene, event_cards.for_table(fight.events) if crowded else None, None if gm_first else private
    )
    await send(interaction, event_cards.untold(scene), *then)
    await trackers.store(current, scene, post)


def _added_to(message: Message, scene: Scene) -> Reply | None:
    """Below what the message shows, with the menus that it still needs; or on its own if that would be too long."""
    if message.flags.ephemeral or sum(map(len, message.embeds)) > _EXTENDED:
        return event_cards.for_table(scene.fight.events, scene)
    rows = rows_of(message)
    reply = event_cards.for_table(scene.fight.events, scene, event_cards.steps_with_details(rows))
    if reply is None:
        return None
    rows = packed([*event_cards.still_waiting(rows, scene), *reply.rows])
    return replace(reply, rows=rows, kept=message.embeds, in_place=True)


def _for_gm(scene: Scene, *, with_details: bool) -> Reply | None:
    """What the table was not told at all. An NPC's dice and life wait behind a button unless asked for here."""
    fight = scene.fight
    untold = [event for event in fight.events if with_details or event.secret]
    return event_cards.for_gm(untold, scene) if scene.gm else None


async def _send_told(current: Exchange, scene: Scene, *replies: Reply | None) -> None:
    pressed = current.interaction.message
    for reply in replies:
        if reply and (post := await current.send(reply)):
            extended = pressed if reply.in_place else None
            before = _as_it_is(extended) if extended else None
            _remember(current, scene, Told(post, before))


def _as_it_is(message: Message) -> Reply:
    return Reply(None, rows_of(message), content=Raw(message.content), kept=message.embeds)


def _remember(current: Exchange, scene: Scene, told: Told | None) -> None:
    if told and scene.fight.events and not scene.undone:
        key = scene.fight.id, scene.fight.revision
        current.memory.told[key] = [*current.memory.told.get(key, ()), told]


async def _strike_out(current: Exchange, scene: Scene) -> None:
    """The messages of a step that was undone go back to what they showed before it, or say that it was."""
    for post, before in current.memory.told.pop((scene.fight.id, scene.undone), ()):
        if post.id != trackers.newest(current, scene).id:
            with suppress(*NETWORK_ERRORS):
                reply = before or event_cards.struck_out(scene.fight.events[0], gm=post.private)
                await current.edit(post, reply)
