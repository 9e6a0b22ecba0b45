"""Fits a long working into a message, cutting only where no markdown is open."""

from bisect import bisect_right
from itertools import accumulate

from rules.base.words import Voice, clip, plural

# How the two kinds of piece that hold markdown begin.
DICE_OPENING = " ("
LABEL_OPENING = " ["

_SHORTEST_PIECE = 24


def longest_allowed(texts: list[str], room: int) -> int:
    """The length to cut texts to so that they fit together. Short ones leave their room to the rest."""
    left = room
    for done, length in enumerate(sorted(map(len, texts))):
        share = left // (len(texts) - done)
        if length > share:
            return share
        left -= length
    return room


def shortened(pieces: list[str], room: int, voice: Voice) -> str:
    longest = max(_SHORTEST_PIECE, longest_allowed(pieces, room))
    pieces = [piece if len(piece) <= longest else _cut(piece, longest, voice) for piece in pieces]
    ends = list(accumulate(map(len, pieces)))
    if ends[-1] <= room:
        return "".join(pieces)
    return "".join(pieces[: bisect_right(ends, room - 2)]).rstrip() + " …"


def _cut(piece: str, length: int, voice: Voice) -> str:
    if piece.startswith(LABEL_OPENING):
        return clip(piece[:-1], length - 1) + "]"
    if piece.startswith(DICE_OPENING):
        count = piece.count(",") + 1
        shown, comma, _ = piece[: max(0, length - len(_left_out(count, voice)))].rpartition(", ")
        return (shown + comma or DICE_OPENING) + _left_out(count - (shown + comma).count(","), voice)
    return clip(piece, length)


def _left_out(dice: int, voice: Voice) -> str:
    return f"… {voice.say(plural('{count} more', '{count} more', dice))})"
