"""A check, a roll, damage and a whole ordinary turn: their CPU and their calls to Discord.

With --against, an earlier commit plays the same beside ours. To prepare one:

    git worktree add ../earlier COMMIT
    python -m venv ../earlier/.venv && ../earlier/.venv/bin/pip install -r ../earlier/requirements.txt
    python -m tests.benchmarks everyday --against ../earlier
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


async def run(options):
    numbers = range(8 if options.quick else 24)
    async with AsyncExitStack() as bots:
        floor = await bots.enter_async_context(idle_bot())
        ours = await furnished(await bots.enter_async_context(real_bot()), numbers)
        rolls, turns = [(everyday.rolls, ours)], [(everyday.turn, ours)]
        if options.against:
            earlier = await furnished(await bots.enter_async_context(real_bot(checkout=options.against)), numbers)
            rolls.append((everyday.rolls, earlier))
            turns.append((everyday.turn if _has_weapons(earlier[0]) else everyday.turn_by_form, earlier))
        for sides in (rolls, turns):
            await _round(floor, sides, Costs(), defaultdict(list))  # Warms both up.
        costs, calls = Costs(), defaultdict(list)
        for number in range(3 * options.rounds):
            for sides in (rolls, turns):
                await _round(floor, sides, costs, calls, backwards=number % 2)
    _show(options, costs, calls)


def _has_weapons(table):
    return "weapon" in table.stage.commands[None]


async def _round(floor, sides, costs, calls, backwards=False):
    """Each side is a script and its tables."""
    seconds, made, targets = defaultdict(Counter), defaultdict(Counter), {}
    numbered = list(enumerate(sides, OURS))
    for side, (script, tables) in numbered[::-1] if backwards else numbered:
        playing, stage = Run(script, tables), tables[0].stage
        while step := await playing.prepare():
            target, row = step
            await stage.settled_cpu()
            before = stage.calls
            each, count = await playing.take(1)
            seconds[row][side] += each
            made[row][side] += (stage.calls - before) / count
            targets[row] = target
    for row, target in targets.items():
        nothing, _ = await floor.cpu_of(list(floor.nothing(len(sides[0][1]))), 1)
        costs.add(row, target, {FLOOR: nothing, **seconds[row]})
        calls[row].append(made[row])


def _show(options, costs, calls):
    def calls_of(row, side):
        return median(each[side] for each in calls[row])

    def cells(row, side):
        return [report.micro(costs.seconds(row, side)), f"{costs.ratio(row, side):.2f}×", f"{calls_of(row, side):.3g}"]

    rows, header = list(filter(options.wants, costs.targets)), ["CPU (µs)", "To the floor", "Calls to Discord"]
    report.table(["One at a time", *header], [[row, *cells(row, OURS)] for row in rows])
    if not options.against:
        return
    lines = []
    for row in rows:
        share = costs.ratio(row, OURS, base=EARLIER)
        verdict = report.at_most(f"{row}, CPU to the earlier commit's", share, costs.targets[row])
        lines.append([row, *cells(row, EARLIER), *verdict])
    if (row := everyday.TURN) in rows:
        share = calls_of(row, OURS) / calls_of(row, EARLIER)
        verdict = report.at_most(f"{row}, calls to the earlier commit's", share, everyday.TURN_TO_EARLIER)
        lines.append([f"{row}, by its calls", "", "", f"{calls_of(row, EARLIER):.3g}", *verdict])
    report.table(["The earlier commit", *header, "Ours to it", "Target", "Met"], lines)
