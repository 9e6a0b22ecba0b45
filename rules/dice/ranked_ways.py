"""Counts the ways for dice of which only the highest or lowest are kept."""

from collections.abc import Callable
from math import comb, log2

from rules.base.counting import by_total, shift, slot_width
from rules.dice.counting import Budget, Ways, size


def extreme_die(die: Ways, count: int, budget: Budget, *, highest: bool) -> Ways:
    """The single highest or lowest die. Advantage is common enough to deserve this short cut."""
    budget.spend(2 * len(die) * (size(die) + count // 20) ** 2)
    ways: Ways = {}
    passed = all_passed = 0
    for face in sorted(die, reverse=not highest):
        passed += die[face]
        ways[face] = passed**count - all_passed
        all_passed += ways[face]
    return ways


def ranked_sum(die: Ways, score: Callable[[int], int], count: int, kept: range, budget: Budget) -> Ways:
    """The scores of the dice whose rank is in `kept`, among `count` dice ranked from the highest down."""
    if not kept:
        return {0: 1}
    scores = {face: score(face) for face in sorted(die, reverse=True)}
    floor = min(scores.values())
    lower_ways = sum(die.values())
    width = slot_width(log2(lower_ways) * count)
    slots = (max(scores.values()) - floor) * len(kept) + 1
    dearness = 4 + slots * width * (width + 16) // 2000 + width**2 // 1000
    budget.spend(len(die) * kept.stop * (count + 2 - kept.stop // 2) * dearness + 2 * slots)

    # Hand out the ranks face by face. `partial[n]` packs the sums so far when n dice have their rank.
    partial = [1] + [0] * (kept.stop - 1)
    finished = 0
    for face, face_score in scores.items():
        face_ways = die[face]
        lower_ways -= face_ways
        step = shift(face_score - floor, width)
        for placed in reversed(range(kept.stop)):
            if not (packed := partial[placed]):
                continue
            free, first_kept = count - placed, max(placed, kept.start)
            # Of all the ways for the free dice to show this face or less, those that fill the kept ranks.
            filling = (face_ways + lower_ways) ** free - lower_ways**free
            for same in range(1, kept.stop - placed):
                ways = comb(free, same) * face_ways**same
                partial[placed + same] += packed * ways << step * max(placed + same - first_kept, 0)
                filling -= ways * lower_ways ** (free - same)
            finished += packed * filling << step * (kept.stop - first_kept)
    return by_total(finished, width, floor * len(kept))
