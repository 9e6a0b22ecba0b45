"""Taking the controls off a card once its attack or follow-up has been settled somewhere else."""

from collections.abc import Hashable, Sequence
from contextlib import suppress

from cogs.core.exchange import Exchange
from cogs.core.network import NETWORK_ERRORS
from cogs.core.posts import Post
from cogs.encounters import answer_controls
from cogs.ui.cards import Reply
from cogs.ui.controls import Row
from db.actions.scenes import Scene

_MOST_WATCHED = 20


def watch(current: Exchange, scene: Scene, post: Post, rows: Sequence[Row]) -> None:
    """Notes a card that has controls to lose when they are settled."""
    cards, key = current.memory.waiting_cards, _key(scene)
    watched = [card for card in cards.get(key, ()) if card[0].id != post.id]
    if answer_controls.still_waiting(rows, scene):
        watched.append((post, rows))
    if watched or key in cards:
        cards[key] = watched[-_MOST_WATCHED:]


async def settle(current: Exchange, scene: Scene) -> None:
    """Takes the controls off cards whose attack or follow-up was settled somewhere else."""
    for post, rows in list(current.memory.waiting_cards.get(_key(scene), ())):
        left = answer_controls.still_waiting(rows, scene, with_details=True)
        if sum(map(len, left)) < sum(map(len, rows)):
            watch(current, scene, post, left)
            with suppress(*NETWORK_ERRORS):
                await current.edit(post, Reply(rows=left, only_controls=True))


def _key(scene: Scene) -> Hashable:
    """Outside an encounter, a follow-up belongs to its caster, who is the first in the step."""
    return ("fight", scene.fight.id) if scene.fight.id else ("caster", next(iter(scene.fight.characters)))
