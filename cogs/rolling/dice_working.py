"""Free dice, die by die."""

from collections.abc import Sequence

from cogs.locales import ENGLISH
from cogs.rolling.shorten import DICE_OPENING, LABEL_OPENING, longest_allowed, shortened
from cogs.ui.status import DIE_LETTER
from rules.base.words import Phrase, Text, Voice
from rules.dice.naming import dice_term
from rules.dice.result import Label, Notation, Pool, Result

_ROOM = 1_000
_ROOM_FOR_ALL = 2_900


class Working(Phrase, frozen=True):
    """Its marks stay in plain text too, where nothing else would tell a dropped die from a kept one."""

    result: Result
    room: int

    def say(self, voice: Voice) -> str:
        pieces = _written(self.result, voice)
        whole = "".join(pieces)
        return whole if len(whole) <= self.room else shortened(pieces, self.room, voice)


def dice_working(result: Result, room: int = _ROOM) -> Working:
    return Working(result, room)


def dice_workings(results: Sequence[Result]) -> list[Text]:
    """For one message. The longest are shortened if need be."""
    room = longest_allowed(["".join(_written(result, ENGLISH)) for result in results], _ROOM_FOR_ALL)
    return [Working(result, min(room, _ROOM)) for result in results]


def _written(result: Result, voice: Voice) -> list[str]:
    """No markdown spans two pieces, or two dice within one."""
    written = []
    thrown = iter(result.thrown)
    for piece in result.pieces:
        if isinstance(piece, str):
            written.append(piece)
        elif isinstance(piece, Notation):
            dice = next(thrown)
            faces = map(str, dice) if isinstance(dice, list) else _marked(dice)
            notation = f"{piece.count}{voice.say(DIE_LETTER)}{piece.sides}{piece.modifiers}"
            written += (notation, f"{DICE_OPENING}{', '.join(faces)})")
        elif isinstance(piece, Label):
            written.append(f"{LABEL_OPENING}{voice.say(dice_term(piece.text))}]")
        else:
            written.append(piece.text)
    return written


def _marked(pool: Pool) -> list[str]:
    shown = list(map(str, pool.faces))
    for die, face in pool.before_clamp.items():
        shown[die] = f"{face}→{shown[die]}"
    for die in pool.exploded:
        shown[die] += "!"
    for die in pool.hits or ():
        shown[die] = f"**{shown[die]}**"
    if len(pool.kept) < len(shown):
        for die in set(range(len(shown))).difference(pool.kept):
            shown[die] = f"~~{shown[die]}~~"
    for die, faces in pool.before_reroll.items():
        shown[die] = "".join([f"~~{face}~~, " for face in faces]) + shown[die]
    return shown
