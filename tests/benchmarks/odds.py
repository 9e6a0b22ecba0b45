"""Exact odds beside icepool, with both sides counting the whole distribution."""

import sys
import time
from functools import cache, partial
from statistics import median

import icepool

from rules.games.arkania.talent_test import TalentTest
from rules.games.bms.pool import PoolTest
from rules.games.interface.outcomes import NO_RANK, TOP_RANK

from . import report

MISSED, ONE, TWENTY = -100, 1_000, 10_000


class PoolTotal(icepool.MultisetEvaluator):
    def next_state(self, state, order, face, count):
        return (state or 0) + face * (2 * count - count % 2)


@cache
def pool_total():
    """An evaluator remembers what it has counted."""
    return PoolTotal()


def icepool_pool(test):
    return pool_total().evaluate(icepool.d6.pool(test.level)) + test.attribute


@cache
def scored_d20(virtue, by_margin):
    """Each face as its points, plus a mark for a 1 or a 20. icepool sums numbers much faster than Vectors."""

    def score(face):
        points = (virtue - face if face <= virtue else MISSED) if by_margin else min(0, virtue - face)
        return points + ONE * (face == 1) + TWENTY * (face == 20)

    return icepool.d20.map(score)


def icepool_talent(test):
    def rank(total):
        twenties = round(total / TWENTY)
        ones = round((total - TWENTY * twenties) / ONE)
        points = total - TWENTY * twenties - ONE * ones
        if ones >= 2:
            return TOP_RANK
        if twenties >= 2 or test.tap + points < 0:
            return NO_RANK
        return max(0, test.tap + min(0, points))

    red, blue, yellow = (scored_d20(virtue, test.tap < 0) for virtue in test.virtues)
    return (red + blue + yellow).map(rank)


CASES = {
    "3d20, 12/10/10 at 4": (TalentTest("arkania", (12, 10, 10), 4), icepool_talent, 10),
    "3d20, 8/11/13 at 10": (TalentTest("arkania", (8, 11, 13), 10), icepool_talent, 10),
    "3d20, 15/14/16 at 7": (TalentTest("arkania", (15, 14, 16), 7), icepool_talent, 10),
    "3d20, 12/10/9 at -5": (TalentTest("arkania", (12, 10, 9), -5), icepool_talent, 10),
    **{f"Pool of {level}": (PoolTest(3, level), icepool_pool, 2) for level in (3, 10, 20)},
}


async def run(options):
    clear_caches = partial(_clear, _caches())
    lines = []
    for name in filter(options.wants, CASES):
        test, theirs, target = CASES[name]
        counted = {rank: ways for rank, ways in test.odds().ranks.items() if ways}
        assert counted == dict(theirs(test).items()), f"icepool counts {name} differently"
        for state, before in ("cold", clear_caches), ("warm", None):
            calls = test.odds, partial(theirs, test)
            rounds = [[_seconds(call, before) for call in calls] for _ in range(6 * options.rounds)]
            ours, icepools = map(median, zip(*rounds, strict=True))
            row = f"{name}, {state}"
            lines.append([row, *map(report.micro, (ours, icepools)), *report.at_least(row, icepools / ours, target)])
    report.say("Cold empties every cache on both sides before each call. Warm repeats the call, and keeps them all.")
    report.table(["Odds", "Ours (µs)", "icepool (µs)", "Speed-up", "Target", "Met"], lines)


def _seconds(call, before):
    call()
    if before:
        before()
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def _caches():
    """Those of every function and method in the rules, in icepool and here."""
    modules = [module for name, module in sys.modules.items() if name.startswith(("rules.", "icepool.", __name__))]
    members = [member for module in modules for member in vars(module).values()]
    members += [
        getattr(inner, "__func__", inner) for cls in members if isinstance(cls, type) for inner in vars(cls).values()
    ]
    return {member for member in members if hasattr(member, "cache_clear")}


def _clear(caches):
    icepool.math.comb_row_cache.clear()
    for each in caches:
        each.cache_clear()
