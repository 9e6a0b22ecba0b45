"""Keeping one tracker live and current for each encounter."""

import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from discord import Message
from msgspec.structs import replace

from cogs.core.exchange import Exchange
from cogs.core.live_messages import LiveMessage
from cogs.core.network import NETWORK_ERRORS
from cogs.core.posts import Post
from cogs.encounters import answer_controls, results, tracker_controls
from cogs.encounters.tracker_cards import tracker, turn_line
from cogs.encounters.tracker_controls import UNDO
from cogs.encounters.wording import encounter_name
from cogs.ui.cards import Reply
from cogs.ui.controls import rows_of
from db.actions.scenes import Scene
from db.engine.database import NotSaved
from db.tables import encounters
from rules.visibility.fights import TrackerView, see_tracker


def draw(scene: Scene, result: Reply, view: TrackerView | None = None) -> Reply:
    """A tracker's whole message. Its text says who is waited for, and is said anew only if that may have changed."""
    view = view or see_tracker(scene.fight, gm=False)
    of_the_result = [
        control for row in answer_controls.still_waiting(result.rows, scene, with_details=True) for control in row
    ]
    rows = tracker_controls.rows(view, scene, of_the_result)
    content = turn_line(view) if scene.turn_taken_back or view.round_waits else None
    return replace(tracker(view), rows=rows, kept=result.kept, content=content)


def newest(current: Exchange, scene: Scene) -> Post:
    """Returns the encounter's newest tracker, whose id is 0 if none was posted."""
    stored = Post(scene.tracker or 0, scene.channel)
    remembered = current.memory.trackers.get(scene.fight.id)
    return remembered if remembered and remembered.id >= stored.id else stored


def adopt(current: Exchange, scene: Scene, post: Post | None) -> None:
    """Remembers a new tracker, or a fresh token for the old one. Of two trackers, the older is marked outdated."""
    if post is None:
        return
    memory, id, known = current.memory, scene.fight.id, newest(current, scene)
    older, newer = (known, post) if known.id <= post.id else (post, known)
    memory.trackers[id] = newer
    if older.id not in (0, newer.id):
        memory.outdated[id] = [*memory.outdated.get(id, ()), older]


def adopt_new(current: Exchange, scene: Scene, post: Post | None, result: Reply, retired: Post | None = None) -> None:
    """Adopts a tracker that was just posted. `retired` is the old one, if that needs no further edit."""
    if post:
        current.memory.results[post.id] = result
    adopt(current, scene, post)
    if retired:
        outdated = current.memory.outdated.get(scene.fight.id, [])
        current.memory.outdated[scene.fight.id] = [each for each in outdated if each.id != retired.id]


def is_pressed(current: Exchange, scene: Scene) -> bool:
    """Whether the press came from the live tracker. One that a crash left unnoted is adopted now."""
    pressed = current.interaction.message
    if not (pressed and pressed.id >= newest(current, scene).id and is_tracker(pressed)):
        return False
    if pressed.id > newest(current, scene).id:
        adopt(current, scene, Post(pressed.id, scene.channel))
    results.note(current, pressed)
    return True


async def retire_if_outdated(current: Exchange, fight: int) -> None:
    """Takes an outdated tracker off the pressed message, which was out of reach when it was replaced."""
    pressed, live = current.interaction.message, current.memory.trackers.get(fight)
    if pressed and live and pressed.id < live.id and is_tracker(pressed) and not current.memory.retired.get(pressed.id):
        await current.send(_retiring(current, pressed))


async def retire_if_pressed(current: Exchange, scene: Scene) -> Post | None:
    """Takes the tracker off the pressed message, and returns that post.

    It does so only once the tracker's token has died, when the press may be the only way to reach it.
    """
    pressed = current.interaction.message
    if pressed and is_pressed(current, scene) and newest(current, scene).token_dies < time.monotonic():
        retired = await current.send(_retiring(current, pressed))
        adopt(current, scene, retired)
        return retired
    return None


def is_behind(current: Exchange, scene: Scene, shown: int) -> bool:
    """Whether the pressed tracker is the newest there is, and yet nobody was told of the last step, as after a kill."""
    memory, fight = current.memory, scene.fight
    if memory.live_messages.is_changing(("fight", fight.id)) or (fight.id, fight.revision) in memory.told:
        return False
    return shown < fight.revision and is_pressed(current, scene)


async def store(current: Exchange, scene: Scene, post: Post | None) -> None:
    if post:
        with suppress(NotSaved):  # The next post is noted instead, and until a restart this one is remembered.
            await current.db.write(
                partial(encounters.note_tracker, id=scene.fight.id, message=post.id, revision=scene.fight.revision)
            )


@asynccontextmanager
async def changing(current: Exchange, scene: Scene, *, painted: bool = False) -> AsyncIterator[LiveMessage]:
    """Wraps the answer to a step. Afterwards one tracker is live, and shows the newest state."""

    async def repaint() -> None:
        # Looked up at the last moment, as another tracker may have been posted since the commit.
        post = newest(current, scene)
        if post.id and await current.edit(post, draw(scene, await results.in_post(current, post))):
            return
        if current.interaction.channel_id == scene.channel and not scene.fight.encounter.ended:
            view = see_tracker(scene.fight, gm=False)
            fresh = await current.send(replace(draw(scene, results.NONE, view), content=turn_line(view)))
            adopt_new(current, scene, fresh, results.NONE)
            await store(current, scene, fresh)

    memory, id, revision = current.memory, scene.fight.id, scene.fight.revision
    async with memory.live_messages.changing(("fight", id), repaint, painted=painted, revision=revision) as live:
        yield live
    # Not while an edit is under way, which could bring an old tracker back.
    for post in () if live.painters else memory.outdated.pop(id, ()):
        with suppress(*NETWORK_ERRORS):
            memory.retired[post.id] = bool(await current.edit(post, await results.in_post(current, post)))
            memory.results.pop(post.id, None)


@asynccontextmanager
async def changing_all(current: Exchange, scenes: Iterable[Scene]) -> AsyncIterator[None]:
    async with AsyncExitStack() as entered:
        for scene in scenes:
            await entered.enter_async_context(changing(current, scene))
        yield


def _retiring(current: Exchange, pressed: Message) -> Reply:
    """The message without its tracker. The first release's trackers have no text, and would be left empty."""
    return replace(
        results.note(current, pressed), content=None if pressed.content else encounter_name(""), in_place=True
    )


def is_tracker(message: Message) -> bool:
    return any(_undo_ids(message))


def revision_of(message: Message) -> int | None:
    """The revision that a tracker shows, which its Undo button carries."""
    revisions = (id.rpartition(":")[2] for id in _undo_ids(message))
    return next((int(revision) for revision in revisions if revision.isdecimal()), None)


def _undo_ids(message: Message) -> Iterator[str]:
    return (control.id for row in rows_of(message) for control in row if control.id.startswith(f"{UNDO}:"))
