"""Free dice beside d20, from text to rendered result."""

from collections.abc import Callable
from statistics import median
from timeit import timeit

import d20

from cogs.locales import ENGLISH
from cogs.rolling.dice_working import dice_working
from cogs.ui.markup import escape
from rules.base.randomness import system_dice
from rules.dice import parse, roll
from rules.dice.chance import chances

from . import report

SHARED = [
    "1d20+5",
    "4d6kh3",
    "8d6+2d8+5",
    "100d6",
    "7",
    "d20",
    "2d20kl1-1",
    "(2d6+3)*2",
    "4d6ro<3mi2",
    "6d6e6",
    "2d6 [fire] + 1d4 [cold]",
    # With a target we also count the exact chance, which d20 does not.
    "1d20+5 >= 15",
    "2d20kh1+7 >= 18",
    "8d6 >= 30",
    "4d6kh3 >= 12",
]
HEAVY = {
    "1,000 large dice": "1000d1000000",
    "16 modifiers on 1,000 dice": "1000d1000000" + "".join(f"mi{n}00000dl1" for n in range(1, 9)),
    "20 long sums": "20#" + "+".join(["1"] * 249),
    "20 long sums of dice": "20#" + "+".join(["d6k"] * 50 + ["1"] * 147) + ">99",
    "20 nests of brackets": "20#" + "+".join(["(" * 20 + "d6" + ")" * 20] * 11),
    "chance of a large sum": "130d6 >= 450",
    "chance of a large selection": "12d20kh6 >= 90",
    "chance of a product": "d130*d130 >= 5000",
    "chance of explosions": "8d6! >= 60",
    "dice and chance together": "d50*d50>500;19#" + "+".join(["d6k"] * 52 + ["1"] * 137),
}


def rendered(text: str) -> list[str]:
    return [dice_working(result).say(ENGLISH) for result in roll(text, system_dice)]


def ours(text: str, *, cold: bool) -> Callable[[], object]:
    def from_cold() -> object:
        parse.cache_clear()
        chances.cache_clear()
        escape.cache_clear()
        return rendered(text)

    return from_cold if cold else lambda: rendered(text)


def theirs(text: str, *, cold: bool) -> Callable[[], object]:
    roller = d20.Roller()

    def from_cold() -> object:
        roller._parse_cache = {}  # Cheaper than emptying its own cache, so this favours d20.
        return str(roller.roll(text))

    return from_cold if cold else lambda: str(roller.roll(text))


def median_seconds(*calls: Callable[[], object], repeats: int, rounds: int) -> list[float]:
    """Takes the calls in turn, so that other load on the machine hits them alike."""
    samples = [[timeit(call, number=repeats) / repeats for call in calls] for _ in range(rounds)]
    return [median(times) for times in zip(*samples, strict=True)]


async def run(options) -> None:
    rounds, lines = 3 * options.rounds, []
    for text in filter(options.wants, SHARED):
        for state, cold in ("cold", True), ("warm", False):
            times = median_seconds(ours(text, cold=cold), theirs(text, cold=cold), repeats=50, rounds=rounds)
            row = f"`{text}`, {state}"
            lines.append([row, *map(report.micro, times), *report.at_least(row, times[1] / times[0], 2)])
    report.table(["Roll", "Ours (µs)", "d20 (µs)", "Speed-up", "Target", "Met"], lines)
    lines = []
    for name in filter(options.wants, HEAVY):
        (seconds,) = median_seconds(ours(HEAVY[name], cold=True), repeats=1, rounds=rounds)
        lines.append([name, *report.at_most(name, seconds * 1e3, 20, " ms")])
    report.table(["Heavy input", "Cold", "Target", "Met"], lines)
