"""What every game's test gives back: an outcome for a throw, and exact odds over all throws."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

Tone = Literal["triumph", "success", "failure", "disaster"]

NO_RANK = -(10**6)
"""The rank of a throw that cannot win a contest."""
TOP_RANK = 10**6


Measure = Literal["impossible", "automatic", "confirmed", "short", "kept", "spare", "total", "flaw"]
"""What decided a throw: the rules, the faces, a second throw, or points that were short, kept, to spare or reached."""


class Outcome(Struct, frozen=True, array_like=True, gc=False):
    """How a throw turned out. `measure` says what its `points` count."""

    tone: Tone
    rank: int
    """Higher wins a contest."""
    measure: Measure
    points: int = 0
    quality: int = 0
    difficulty: int = 0
    """What a total had to reach."""
    spell_points: bool = False
    """What it kept goes by the name that the game has for a spell's points."""

    @property
    def kept(self) -> int | None:
        return self.points if self.measure == "kept" else None

    @property
    def success(self) -> bool:
        return self.tone in ("triumph", "success")


class Odds(NamedTuple):
    """Counts of equally likely throws."""

    total: int
    successes: int
    ranks: Mapping[int, int]
    kept: Mapping[int, int] = {}


class ContestOdds(NamedTuple):
    total: int
    win: int
    tie: int
    lose: int
    no_winner: int


Standing = Literal["win", "tie", "lose", "no winner"]


def standing(rank: int, their_rank: int) -> Standing:
    if rank == their_rank:
        return "no winner" if rank == NO_RANK else "tie"
    return "win" if rank > their_rank else "lose"


def contest_odds(ours: Odds, theirs: Odds) -> ContestOdds:
    win = level = below = 0
    for rank in sorted({*ours.ranks, *theirs.ranks}):
        our_ways, their_ways = ours.ranks.get(rank, 0), theirs.ranks.get(rank, 0)
        win += our_ways * below
        level += our_ways * their_ways
        below += their_ways
    total = ours.total * theirs.total
    no_winner = ours.ranks.get(NO_RANK, 0) * theirs.ranks.get(NO_RANK, 0)
    return ContestOdds(total, win, level - no_winner, total - win - level, no_winner)
