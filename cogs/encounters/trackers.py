"""Keeping an encounter's tracker current."""

from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import replace
from functools import partial

from cogs.core.boards import Board
from cogs.core.exchange import Exchange
from cogs.core.posts import Post
from cogs.encounters.tracker_cards import tracker
from cogs.ui.cards import Reply
from db.actions.scenes import Scene
from db.engine.database import NotSaved
from db.tables import encounters
from rules.visibility.fights import see_tracker


def draw(scene: Scene) -> Reply:
    """An undo also takes away the text above the tracker, which may name the wrong turn."""
    return replace(tracker(see_tracker(scene.fight, gm=False)), content="" if scene.undone else None)


def newest(current: Exchange, scene: Scene) -> Post:
    """Its id is 0 if none was posted."""
    stored = Post(scene.tracker or 0, scene.channel)
    remembered = current.memory.trackers.get(scene.fight.id)
    return remembered if remembered and remembered.id >= stored.id else stored


def adopt(current: Exchange, scene: Scene, post: Post | None) -> None:
    """A new tracker, or a fresh token for the old one."""
    if post and post.id >= newest(current, scene).id:
        current.memory.trackers[scene.fight.id] = post


async def store(current: Exchange, scene: Scene, post: Post | None) -> None:
    if post:
        with suppress(NotSaved):  # The next post is noted instead, and until a restart this one is remembered.
            await current.db.write(partial(encounters.note_tracker, id=scene.fight.id, message=post.id))


def changing(current: Exchange, scene: Scene, *, painted: bool = False) -> AbstractAsyncContextManager[Board]:
    """Answer inside this. On leaving it, the tracker shows the newest state."""

    async def edit(reply: Reply) -> None:
        # Looked up at the last moment, as another tracker may have been posted since the commit.
        post, interaction = newest(current, scene), current.interaction
        if post.id and await current.edit(post, reply):
            return
        if interaction.channel_id == scene.channel and not scene.fight.encounter.ended:
            fresh = await current.send(reply)
            adopt(current, scene, fresh)
            await store(current, scene, fresh)

    key, revision = ("fight", scene.fight.id), scene.fight.revision
    return current.memory.boards.changing(key, partial(draw, scene), edit, painted=painted, revision=revision)
