"""Fits long workings into a message, cutting only where no markdown is open."""

from bisect import bisect_right
from itertools import accumulate

from rules.base.text import clip
from rules.dice.render import DICE_OPENING, LABEL_OPENING

MAX_WORKING = 1_000  # Fits a field of an embed.
MAX_ALL_WORKINGS = 2_900
_SHORTEST_PIECE = 24
_ROOM_FOR_COUNT = len(", … 1000 more)")


def fitted(workings: list[list[str]]) -> list[str]:
    """Joins the pieces of each working, and shortens the longest workings if need be."""
    whole = list(map("".join, workings))
    room = min(MAX_WORKING, _longest_allowed(whole, MAX_ALL_WORKINGS))
    return [
        text if len(text) <= room else _shortened(pieces, room) for text, pieces in zip(whole, workings, strict=True)
    ]


def _longest_allowed(texts: list[str], room: int) -> int:
    """The length to cut texts to so that they fit together. Short ones leave their room to the rest."""
    left = room
    for done, length in enumerate(sorted(map(len, texts))):
        share = left // (len(texts) - done)
        if length > share:
            return share
        left -= length
    return room


def _shortened(pieces: list[str], room: int) -> str:
    longest = max(_SHORTEST_PIECE, _longest_allowed(pieces, room))
    pieces = [piece if len(piece) <= longest else _cut(piece, longest) for piece in pieces]
    ends = list(accumulate(map(len, pieces)))
    if ends[-1] <= room:
        return "".join(pieces)
    return "".join(pieces[: bisect_right(ends, room - 2)]).rstrip() + " …"


def _cut(piece: str, length: int) -> str:
    if piece.startswith(LABEL_OPENING):
        return clip(piece[:-1], length - 1) + "]"
    if piece.startswith(DICE_OPENING):
        shown, comma, _ = piece[: length - _ROOM_FOR_COUNT + 2].rpartition(", ")
        shown = shown + comma or DICE_OPENING
        return f"{shown}… {piece.count(',', len(shown)) + 1} more)"
    return clip(piece, length)
