"""Keeping one tracker live and current for each encounter."""

import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from discord import Message
from msgspec.structs import replace

from cogs.core.exchange import Exchange
from cogs.core.network import NETWORK_ERRORS
from cogs.core.posts import Post
from cogs.encounters.tracker_cards import UNDO, tracker
from cogs.encounters.wording import encounter_name
from cogs.ui.cards import Reply
from cogs.ui.controls import rows_of
from db.actions.scenes import Scene
from db.engine.database import NotSaved
from db.tables import encounters
from rules.base.words import Text
from rules.visibility.fights import see_tracker

_RETIRED = Reply()
"""Leaves the text above a tracker, which tells of its turn, and takes the rest away."""


def draw(scene: Scene) -> Reply:
    """The text above a tracker tells how its turn began, and so goes when that is undone."""
    content = caption(scene) if scene.turn_taken_back else None
    return replace(tracker(see_tracker(scene.fight, gm=False)), content=content)


def caption(scene: Scene) -> Text:
    """Every tracker has some text, as a message cannot be left empty."""
    return encounter_name(scene.fight.encounter.name)


def newest(current: Exchange, scene: Scene) -> Post:
    """Its id is 0 if none was posted."""
    stored = Post(scene.tracker or 0, scene.channel)
    remembered = current.memory.trackers.get(scene.fight.id)
    return remembered if remembered and remembered.id >= stored.id else stored


def adopt(current: Exchange, scene: Scene, post: Post | None) -> None:
    """A new tracker, or a fresh token for the old one. Of two, the older is outdated."""
    if post is None:
        return
    memory, id, known = current.memory, scene.fight.id, newest(current, scene)
    older, newer = (known, post) if known.id <= post.id else (post, known)
    memory.trackers[id] = newer
    if older.id not in (0, newer.id):
        memory.outdated[id] = [*memory.outdated.get(id, ()), older]


def is_pressed(current: Exchange, scene: Scene) -> bool:
    """Whether the press came from the live tracker. One that a crash left unnoted is adopted now."""
    pressed = current.interaction.message
    if pressed and pressed.id > newest(current, scene).id and _is_tracker(pressed):
        adopt(current, scene, Post(pressed.id, scene.channel))
    return pressed is not None and pressed.id == newest(current, scene).id


async def retire_if_outdated(current: Exchange, fight: int) -> None:
    """One that was out of reach when it was replaced can be reached by a press on it."""
    pressed, live = current.interaction.message, current.memory.trackers.get(fight)
    if pressed and live and pressed.id < live.id and _is_tracker(pressed):
        await current.send(_retiring(pressed))


async def retire_if_pressed(current: Exchange, scene: Scene) -> None:
    """With no token for the old tracker left, the press on it may be the only way to reach it."""
    pressed = current.interaction.message
    if pressed and is_pressed(current, scene) and newest(current, scene).token_dies < time.monotonic():
        adopt(current, scene, await current.send(_retiring(pressed)))


async def store(current: Exchange, scene: Scene, post: Post | None) -> None:
    if post:
        with suppress(NotSaved):  # The next post is noted instead, and until a restart this one is remembered.
            await current.db.write(partial(encounters.note_tracker, id=scene.fight.id, message=post.id))


@asynccontextmanager
async def changing(current: Exchange, scene: Scene, *, painted: bool = False) -> AsyncIterator[None]:
    """Answer inside this. On leaving it, one tracker is live, and shows the newest state."""

    async def edit(reply: Reply) -> None:
        # Looked up at the last moment, as another tracker may have been posted since the commit.
        post = newest(current, scene)
        if post.id and await current.edit(post, reply):
            return
        if current.interaction.channel_id == scene.channel and not scene.fight.encounter.ended:
            fresh = await current.send(replace(reply, content=caption(scene)))
            adopt(current, scene, fresh)
            await store(current, scene, fresh)

    memory, id, revision = current.memory, scene.fight.id, scene.fight.revision
    async with memory.live_messages.changing(
        ("fight", id), partial(draw, scene), edit, painted=painted, revision=revision
    ) as live:
        yield
    # Not while an edit is under way, which could bring an old tracker back.
    for post in () if live.painters else memory.outdated.pop(id, ()):
        with suppress(*NETWORK_ERRORS):
            await current.edit(post, _RETIRED)


@asynccontextmanager
async def changing_all(current: Exchange, scenes: Iterable[Scene]) -> AsyncIterator[None]:
    async with AsyncExitStack() as entered:
        for scene in scenes:
            await entered.enter_async_context(changing(current, scene))
        yield


def _retiring(pressed: Message) -> Reply:
    """The first release's trackers may have no text."""
    return Reply(content=None if pressed.content else encounter_name(""), in_place=True)


def _is_tracker(message: Message) -> bool:
    return any(control.id.startswith(f"{UNDO}:") for row in rows_of(message) for control in row)
