"""Mixed play: many tables, each taking one step after another through scripts picked at random."""

from collections import deque

from .lockstep import next_step
from .scripts import characters, fights, groups, rolling
from .stage import perform
from .tables import furnished

TABLES = 64
DESCRIPTION = "about 40% autocomplete, 30% rolls, 25% encounter actions, and the rest group rolls and sheets"
WEIGHTS = {
    rolling.suggestions: 18,
    rolling.checks: 18,
    rolling.free_rolls: 15,
    fights.fight: 1,
    fights.armed_fight: 2,
    groups.group_check: 2,
    characters.sheets: 1,
    groups.contests: 1,
    rolling.around_rolls: 1,
}


class Evening:
    def __init__(self, stage, tables):
        self._stage = stage
        self._idle = deque(map(_steps, tables))

    async def play(self, count):
        """Sends about this many interactions, and returns the seconds that each waited. Set-up is play too here."""
        waits = self._stage.waits = []

        def turns():
            while len(waits) < count:
                yield self._turn()

        await perform(turns(), keep=False)
        return waits

    async def _turn(self):
        steps = self._idle.popleft()
        await anext(steps)
        self._idle.append(steps)


async def begin(stage):
    return Evening(stage, await furnished(stage, range(TABLES)))


async def _steps(table):
    while True:
        (script,) = table.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        playing, answer = script(table), None
        while step := await next_step(playing, answer):
            for action in step[2]:
                answer = await action
            yield
