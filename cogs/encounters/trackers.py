"""Keeping one tracker live and current for each encounter."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from cogs.core.exchange import Exchange
from cogs.core.network import NETWORK_ERRORS
from cogs.core.posts import Post
from cogs.encounters.tracker_cards import tracker
from cogs.encounters.wording import encounter_name
from cogs.ui.cards import Reply
from db.actions.scenes import Scene
from db.engine.database import NotSaved
from db.tables import encounters
from rules.base.words import Text
from rules.visibility.fights import see_tracker

_RETIRED = Reply()
"""Leaves the text above a tracker, which tells of its turn, and takes the rest away."""


def draw(scene: Scene) -> Reply:
    """An undo also replaces the text above the tracker, which may name the wrong turn."""
    return replace(tracker(see_tracker(scene.fight, gm=False)), content=caption(scene) if scene.undone else None)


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
    memory, id = current.memory, scene.fight.id
    older, memory.trackers[id] = sorted([newest(current, scene), post], key=lambda each: each.id)
    if older.id not in (0, memory.trackers[id].id):
        memory.outdated[id] = [*memory.outdated.get(id, ()), older]


async def retire_if_pressed(current: Exchange, scene: Scene) -> None:
    """With no token for the old tracker left, the press on it may be the only way to reach it."""
    old, pressed = newest(current, scene), current.interaction.message
    if pressed and pressed.id == old.id and old.token_dies < time.monotonic():
        adopt(
            current,
            scene,
            await current.send(Reply(content=None if pressed.content else caption(scene), in_place=True)),
        )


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
    async with memory.boards.changing(
        ("fight", id), partial(draw, scene), edit, painted=painted, revision=revision
    ) as board:
        yield
    # Not while an edit is under way, which could bring an old tracker back.
    for post in () if board.painters else memory.outdated.pop(id, ()):
        with suppress(*NETWORK_ERRORS):
            await current.edit(post, _RETIRED)
