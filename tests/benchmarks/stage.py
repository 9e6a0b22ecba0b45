"""A bot's process on a loopback server of its own, where a refusal stops the benchmark."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.loopback import Loopback

IDLE_BOT = Path(__file__).with_name("idle_bot.py")
IN_FLIGHT = 32
SPEED_UPS = ("orjson", "uvloop", "zstandard")
"""What a plain `pip install discord.py` lacks. The floor runs without them, whatever is installed."""
_VENV_PYTHON = ".venv/Scripts/python.exe" if os.name == "nt" else ".venv/bin/python"
_STILL_SECONDS = 0.005
_TROUBLE = re.compile(r"^.*(Traceback| ERROR |Could not|did not take).*$", re.MULTILINE)


class Stage(Loopback):
    def __init__(self):
        super().__init__(check_limits=False, keep=1000)
        self.bot = None
        self.waits = None  # Set it to a list to collect the seconds until each answer.

    async def interact(self, answer, payload, finish):
        await super().interact(answer, payload, finish)
        refused = answer.message and answer.message.data["content"].startswith("⚠️")
        # A refused autocomplete offers nothing.
        assert not refused and answer.choices != [], f"refused: {answer} with {payload['data']}"
        answer.route = payload["data"].get("custom_id", answer.label).partition(":")[0]
        if self.waits is not None:
            self.waits.append(answer.total_seconds)
        return answer

    async def settled_cpu(self):
        """The bot's CPU seconds, once it has done what follows its answers: follow-ups and tracker edits."""
        before, now = None, self.bot.cpu_seconds()
        while before != now:
            await self.quiet(_STILL_SECONDS)
            before, now = now, self.bot.cpu_seconds()
        return now

    async def cpu_of(self, actions, in_flight):
        """The CPU seconds of one of these actions on average, and their answers."""
        before = await self.settled_cpu()
        answers = await perform(actions, in_flight)
        return (await self.settled_cpu() - before) / len(actions), answers


class Floor(Stage):
    def nothing(self, count):
        """That many do-nothing commands, not yet sent."""
        return (self.members[number % len(self.members)].slash("nothing") for number in range(count))


async def perform(actions, in_flight=IN_FLIGHT, *, keep=True):
    """Awaits the actions, this many at a time. With `keep`, returns their results in order."""
    waiting, results = enumerate(actions), {}

    async def work():
        for number, action in waiting:
            result = await action
            if keep:
                results[number] = result

    async with asyncio.TaskGroup() as workers:
        for _ in range(in_flight):
            workers.create_task(work())
    return [results[number] for number in sorted(results)]


@asynccontextmanager
async def real_bot(database=None, checkout=None):
    """A `checkout` is a folder with another commit's bot, which runs in that folder's .venv if it has one."""
    env, other = {"LOG_LEVEL": "INFO"}, {}
    if checkout:
        env["PYTHONPATH"] = None
        own_python = checkout.absolute() / _VENV_PYTHON
        other = {"target": checkout / "bot.py", "python": own_python if own_python.exists() else sys.executable}
    async with Stage() as stage:
        stage.bot = await stage.start_bot(database=database, env=env, **other)
        yield stage
        await stage.settled_cpu()
        trouble = _TROUBLE.search(stage.bot.output)
        assert not trouble, f"the bot failed after an answer: {trouble[0]}"
        await stage.bot.terminate()


@asynccontextmanager
async def idle_bot(servers=64):
    async with Floor() as floor:
        floor.bot = await floor.start_bot(target=IDLE_BOT, env={"WITHOUT_MODULES": " ".join(SPEED_UPS)})
        floor.members = [floor.member(f"Player {n}", guild=f"Server {n}") for n in range(servers)]
        await perform(floor.nothing(200))
        yield floor
