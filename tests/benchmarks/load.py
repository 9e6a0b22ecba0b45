"""How many commands of mixed play the bot answers in a second, and how long they wait."""

import time
from statistics import median
from typing import NamedTuple

from . import mixed, report
from .stage import IN_FLIGHT, idle_bot, perform, real_bot


class Burst(NamedTuple):
    rate: float
    p50: float
    p99: float
    cpu: float
    own_cpu: float


async def run(options):
    count = 1000 if options.quick else 3000
    async with idle_bot(mixed.TABLES) as floor, real_bot() as stage:

        async def nothing():
            floor.waits = []
            await perform(floor.nothing(count), keep=False)
            return floor.waits

        evening = await mixed.begin(stage)
        await evening.play(count)
        rounds = [
            (await _burst(floor, nothing()), await _burst(stage, evening.play(count))) for _ in range(options.rounds)
        ]
    idle, ours = (Burst(*map(median, zip(*side, strict=True))) for side in zip(*rounds, strict=True))
    report.say(f"{IN_FLIGHT} in flight on {mixed.TABLES} servers: {mixed.DESCRIPTION}.")
    report.table(
        ["Bot", "Commands a second", "p50 (ms)", "p99 (ms)", "CPU each (µs)", "Loopback server's (µs)"],
        [_cells("Floor", idle), _cells("Mixed play", ours)],
    )
    share = median(played.rate / bare.rate for bare, played in rounds)
    # Where the loopback server is what holds the floor back, the plain rate flatters us. This one cannot.
    share_by_cpu = median(bare.cpu / played.cpu for bare, played in rounds)
    report.table(
        ["Mixed play", "Measured", "Target", "Met"],
        [
            ["Rate, to the floor's", *report.untargeted(share)],
            ["Rate for each CPU second", *report.untargeted(share_by_cpu)],
            ["p99", *report.at_most("p99 of mixed play", ours.p99 * 1e3, 100, " ms")],
        ],
    )


async def _burst(stage, playing):
    cpu, own_cpu, started = await stage.settled_cpu(), time.process_time(), time.perf_counter()
    waits = await playing
    seconds, own_cpu = time.perf_counter() - started, time.process_time() - own_cpu
    cpu = await stage.settled_cpu() - cpu
    count = len(waits)
    return Burst(count / seconds, median(waits), report.percentile(waits, 99), cpu / count, own_cpu / count)


def _cells(name, burst):
    waits = map(report.milli, (burst.p50, burst.p99))
    return [name, f"{burst.rate:,.0f}", *waits, report.micro(burst.cpu), report.micro(burst.own_cpu)]
