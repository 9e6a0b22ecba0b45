"""Exact counts of the ways to reach each total, within a fixed amount of work."""

import operator
from collections.abc import Callable
from math import log2

from rules.base.counting import by_total, packed, slot_width
from rules.dice.limits import MAX_NUMBER

Ways = dict[int, int]
"""For each possible total, how many equally likely outcomes give it."""

_STEPS = 36_000
"""Work allowed for one request. A step is about one pass through a simple loop."""

_FEW_PAIRS = 200


class Uncountable(Exception):
    """There is no exact answer within the budget."""


class Budget:
    """The work that may still be spent on counting one roll's odds."""

    def __init__(self, spent: int = 0) -> None:
        self.steps = _STEPS - spent

    def spend(self, steps: int) -> None:
        # What was refused is not charged, so that a later, smaller roll can still be counted.
        if steps > self.steps:
            raise Uncountable
        self.steps -= steps


def size(ways: Ways) -> int:
    """How many times dearer these counts are to calculate with than small numbers."""
    return 1 + sum(ways.values()).bit_length() // 200


def combined(left: Ways, right: Ways, operation: Callable[[int, int], int], budget: Budget) -> Ways:
    budget.spend(2 * len(left) * len(right) * size(left) * size(right))
    ways: Ways = {}
    for second, second_ways in right.items():
        for first, first_ways in left.items():
            total = operation(first, second)
            ways[total] = ways.get(total, 0) + first_ways * second_ways
    if max(ways) > MAX_NUMBER or min(ways) < -MAX_NUMBER:
        raise Uncountable
    return ways


def added(left: Ways, right: Ways, budget: Budget) -> Ways:
    """By pairs when there are few, which also suits totals that lie far apart."""
    if len(left) * len(right) <= _FEW_PAIRS:
        return combined(left, right, operator.add, budget)
    return summed([(left, 1), (right, 1)], budget)


def summed(parts: list[tuple[Ways, int]], budget: Budget) -> Ways:
    """The sum of independent parts, each taken the given number of times."""
    lowest = spread = entries = 0
    bits = 0.0
    for ways, times in parts:
        lowest += min(ways) * times
        spread += (max(ways) - min(ways)) * times
        bits += log2(sum(ways.values())) * times
        entries += len(ways)
    width = slot_width(bits)
    budget.spend(2 * (entries + spread) + int((spread * width) ** 1.6) // 450)
    product = 1
    for ways, times in parts:
        slots = [ways.get(total, 0) for total in range(min(ways), max(ways) + 1)] if times else []
        product *= packed(slots, width) ** times
    return by_total(product, width, lowest)
