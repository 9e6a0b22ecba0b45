"""The result that stands above a tracker, in the same message. It stays when the tracker moves on to a newer one.

A result is a `Reply` of finished embeds and their buttons. Its embeds never have a tracker's colour, which tells them
from the tracker's in a message that comes back from Discord.
"""

from discord import Message
from msgspec.structs import replace

from cogs.core.exchange import Exchange
from cogs.core.posts import Post
from cogs.encounters import answer_controls, event_cards
from cogs.ui.cards import Reply
from cogs.ui.controls import packed, rows_of
from cogs.ui.embeds import COLOURS, embeds_of
from db.actions.scenes import Scene
from rules.encounters.events import RoundBegan, TurnBegan
from rules.visibility.events import see_events

NONE = Reply()
_ROOM = 3000
"""What a result may take of a message. The rest holds the shortest tracker of a full fight."""
_MOST_EMBEDS = 4


def of_step(current: Exchange, scene: Scene, earlier: Reply = NONE) -> Reply:
    """What the table learns of a step, below any earlier result. Whose turn it is stands in the message's text."""
    fight = scene.fight
    seen = [
        each
        for each in see_events(fight.events, gm=False)
        if each.undone or not isinstance(each, RoundBegan | TurnBegan)
    ]
    if not seen:
        return earlier
    card = event_cards.card(seen)
    card = replace(card, look="plain") if card.look == "fight" else card
    embeds = embeds_of(card, current.voice(private=False), _ROOM - _length(earlier))
    fate = [each for each in answer_controls.follow_ups_of(seen, fight) if each.kind == "fate"]
    rows = [
        *answer_controls.still_waiting(earlier.rows, scene),
        *(answer_controls.follow_up_row(each, fight) for each in fate),
        answer_controls.details_row(fight.events, scene, earlier.rows),
    ]
    return Reply(rows=packed(rows), kept=[*earlier.kept, *embeds])


def has_room(result: Reply) -> bool:
    return _length(result) < _ROOM - 600 and len(result.kept) < _MOST_EMBEDS


def note(current: Exchange, message: Message) -> Reply:
    """Returns the result in a tracker's message, and remembers it. One that is remembered already is newer."""
    if message.id not in current.memory.results:
        embeds = [embed for embed in message.embeds if embed.colour and embed.colour.value != COLOURS["fight"]]
        controls = [
            control for row in rows_of(message) for control in row if answer_controls.is_result_control(control)
        ]
        current.memory.results[message.id] = Reply(rows=[controls], kept=embeds)
    return current.memory.results[message.id]


async def in_post(current: Exchange, post: Post) -> Reply:
    """Returns the result in a tracker's post. After a restart it has to be fetched from Discord."""
    if post.id not in current.memory.results and (message := await current.fetch(post)):
        note(current, message)
    return current.memory.results.get(post.id, NONE)


def _length(result: Reply) -> int:
    return sum(map(len, result.kept))
