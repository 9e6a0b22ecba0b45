"""Remembering which messages told each step, so that an undo can put them back."""

from discord import Message

from cogs.core.exchange import Exchange
from cogs.core.memory import Told
from cogs.core.posts import Post
from cogs.encounters import event_cards, results, trackers, waiting_cards
from cogs.ui.cards import Reply
from cogs.ui.controls import rows_of
from cogs.ui.markup import Raw
from db.actions.scenes import Scene


def as_it_is(message: Message) -> Reply:
    return Reply(None, rows_of(message), content=Raw(message.content), kept=message.embeds)


def remember(current: Exchange, scene: Scene, told: Told | None) -> None:
    if told and scene.fight.id and scene.fight.events and not scene.undone:
        key = scene.fight.id, scene.retold or scene.fight.revision
        current.memory.told[key] = [*current.memory.told.get(key, ()), told]


def take_back(current: Exchange, scene: Scene) -> list[tuple[Post, Reply]]:
    """The edits that put the messages of an undone step back as they were, or say that it was undone.

    The live tracker needs none, as it is drawn again anyway.
    """
    if not scene.undone:
        return []
    live, edits = trackers.newest(current, scene).id, []
    current.memory.told[scene.fight.id, scene.fight.revision] = []  # An undo is told, but is never itself undone.
    if scene.turn_taken_back and scene.undone >= scene.tracker_revision:
        current.memory.results[live] = results.NONE
    for post, before in current.memory.told.pop((scene.fight.id, scene.undone), ()):
        if post.id == live:
            current.memory.results[live] = before or results.NONE
        else:
            edits.append((post, before or event_cards.struck_out(scene.fight.events[0], gm=post.private)))
            waiting_cards.watch(current, scene, post, before.rows if before else ())
    return edits
