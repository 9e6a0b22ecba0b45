"""Measuring scripts: many tables take each step together, and the floor is measured beside every such batch."""

from collections import defaultdict
from statistics import median

from .stage import perform


class Costs:
    """For each row and round, the CPU seconds of one command: on the floor, then on each side."""

    def __init__(self):
        self.kinds = {}
        self._samples = defaultdict(list)

    def add(self, row, kind, seconds):
        self.kinds[row] = kind
        self._samples[row].append(seconds)

    def seconds(self, row, side):
        return median(sample[side] for sample in self._samples[row])

    def ratio(self, row, side, base=0):
        """Taken within each round, which cancels the machine's drift."""
        return median(sample[side] / sample[base] for sample in self._samples[row])


class Run:
    """One script on several tables of one stage."""

    def __init__(self, script, tables):
        self._stage = tables[0].stage
        self._scripts = [script(table) for table in tables]
        self.answers = [None] * len(tables)
        self._actions = []

    async def prepare(self):
        """Plays the set-up as far as the next step, and returns its kind and row, or None at the end."""
        steps = await perform(map(next_step, self._scripts, self.answers))
        if steps[0] is None:
            return None
        # Table by table, so that neighbours in the batch share no message.
        self._actions = [action for each in zip(*(step[2] for step in steps), strict=True) for action in each]
        return steps[0][:2]

    async def take(self, in_flight):
        """The CPU seconds of each action in the step, and how many there were."""
        seconds, answers = await self._stage.cpu_of(self._actions, in_flight)
        self.answers = answers[-len(self._scripts) :]
        return seconds, len(answers)

    async def skip(self):
        self.answers = (await perform(self._actions))[-len(self._scripts) :]
        return self.answers[0]


async def next_step(script, answer):
    try:
        kind, row, actions = await script.asend(answer)
    except StopAsyncIteration:
        return None
    return kind, row, actions if isinstance(actions, list) else [actions]


async def rehearse(script, table):
    """Plays a script once, and returns each step's kind, row and the command or button behind it."""
    run, steps = Run(script, [table]), []
    while step := await run.prepare():
        steps.append((*step, (await run.skip()).route))
    return steps


async def measure(costs, script, floor, sides, rows, in_flight=1):
    """Adds one round of these rows to `costs`. Each side is a list of tables."""
    runs = [Run(script, tables) for tables in sides]
    turns = list(runs)
    while all(steps := [await run.prepare() for run in runs]):
        kind, row = steps[0]
        if row not in rows:
            for run in runs:
                await run.skip()
            continue
        turns.reverse()
        taken = {run: await run.take(in_flight) for run in turns}
        nothing, _ = await floor.cpu_of(list(floor.nothing(taken[runs[0]][1])), in_flight)
        costs.add(row, kind, [nothing, *(taken[run][0] for run in runs)])
