"""Resident memory over a long run of mixed play, beside the idle bot's over as many commands."""

import asyncio

from . import mixed, report
from .stage import idle_bot, perform, real_bot

SAMPLES = 10
MOST_MIB = 95
FLAT = 1.02
"""What the second half of the run may add, once the caches are full."""


async def run(options):
    stride = (10_000 if options.quick else 200_000) // SAMPLES
    async with idle_bot(mixed.TABLES) as floor, real_bot() as stage:
        evening = await mixed.begin(stage)
        samples = [(stage.bot.rss(), floor.bot.rss())]
        for _ in range(SAMPLES):
            await asyncio.gather(evening.play(stride), perform(floor.nothing(stride), keep=False))
            samples.append((stage.bot.rss(), floor.bot.rss()))
    report.table(
        ["Commands", "RSS (MiB)", "Idle bot (MiB)"],
        [[f"{n * stride:,}", *(f"{rss / 2**20:.1f}" for rss in sample)] for n, sample in enumerate(samples)],
    )
    (halfway, _), (ours, _) = samples[SAMPLES // 2], samples[-1]
    report.table(
        ["At the end", "Measured", "Target", "Met"],
        [
            ["Resident", *report.at_most("Memory", ours / 2**20, MOST_MIB, " MiB")],
            ["To its own at halfway", *report.at_most("Memory, to its own at halfway", ours / halfway, FLAT)],
        ],
    )
