"""A check, a roll, damage, a turn and a round: their CPU, presses, new public messages and calls to Discord.

With --against, 2.0.0 or a later commit plays the same beside ours:

    git worktree add ../earlier COMMIT
    python -m tests.benchmarks everyday --against ../earlier

It runs in the .venv of its folder if there is one, and otherwise in ours.
"""

from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from statistics import median

from . import report
from .lockstep import Costs, Run
from .scripts import everyday
from .stage import idle_bot, real_bot
from .tables import furnished

FLOOR, OURS, EARLIER = range(3)
SCRIPTS = (everyday.rolls, everyday.turn, everyday.whole_round)
COUNTED = {"presses": "Presses", "messages": "New public messages", "calls": "Calls to Discord"}


async def run(options):
    numbers = range(8 if options.quick else 24)
    async with AsyncExitStack() as bots:
        floor = await bots.enter_async_context(idle_bot())
        checkouts = [None, options.against] if options.against else [None]
        sides = [
            await furnished(await bots.enter_async_context(real_bot(checkout=each)), numbers) for each in checkouts
        ]
        for script in SCRIPTS:
            await _round(floor, script, sides, Costs(), defaultdict(list))  # Warms both up.
        costs, counts = Costs(), defaultdict(list)
        for number in range(3 * options.rounds):
            for script in SCRIPTS:
                await _round(floor, script, sides, costs, counts, backwards=number % 2)
    _show(options, costs, counts)


async def _round(floor, script, sides, costs, counts, backwards=False):
    """Each side is one bot's tables."""
    seconds, made, kinds = defaultdict(Counter), defaultdict(Counter), {}
    numbered = list(enumerate(sides, OURS))
    for side, tables in numbered[::-1] if backwards else numbered:
        playing, stage = Run(script, tables), tables[0].stage
        while step := await playing.prepare():
            kind, row = step
            await stage.settled_cpu()
            before = stage.calls
            each, count = await playing.take(1)
            seconds[row][side] += each
            made[row][side, "calls"] += (stage.calls - before) / count
            made[row][side, "messages"] += sum(map(_new_public_messages, playing.answers)) / count
            made[row][side, "presses"] += 1
            kinds[row] = kind
    for row, kind in kinds.items():
        nothing, _ = await floor.cpu_of(list(floor.nothing(len(sides[0]))), 1)
        costs.add(row, kind, {FLOOR: nothing, **seconds[row]})
        counts[row].append(made[row])


def _new_public_messages(answer):
    posted = answer.followups if answer.updated else [answer.message, *answer.followups]
    return sum(not message.private for message in posted)


def _show(options, costs, counts):
    def cells(row, side):
        counted = [f"{median(each[side, what] for each in counts[row]):.3g}" for what in COUNTED]
        return [report.micro(costs.seconds(row, side)), f"{costs.ratio(row, side):.2f}×", *counted]

    rows, header = list(filter(options.wants, costs.kinds)), ["CPU (µs)", "To the floor", *COUNTED.values()]
    report.table(["One at a time", *header], [[row, *cells(row, OURS)] for row in rows])
    if not options.against:
        return
    lines = []
    for row in rows:
        share = costs.ratio(row, OURS, base=EARLIER)
        verdict = report.at_most(f"{row}, CPU to the earlier commit's", share, costs.kinds[row].most)
        lines.append([row, *cells(row, EARLIER), *verdict])
    report.table(["The earlier commit", *header, "Ours to it", "Target", "Met"], lines)
