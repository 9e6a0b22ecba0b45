"""The bot's own process: starting it, measuring it and ending it."""

import asyncio
import contextlib
import sys
import time
from pathlib import Path

import psutil

LAUNCHER = Path(__file__).with_name("launcher.py")


class BotExited(AssertionError):
    def __init__(self, code, output):
        super().__init__(f"the bot exited with {code} before it was ready:\n{output}")
        self.code = code
        self.output = output


class BotProcess:
    def __init__(self, process, log):
        self.pid = process.pid
        self.exited = asyncio.create_task(process.wait())
        self._process = process
        self._log = log

    @classmethod
    async def start(cls, python, arguments, env, cwd, log):
        # A file and not a pipe, which would fill up and stall the bot.
        with log.open("wb") as output:
            process = await asyncio.create_subprocess_exec(
                python, LAUNCHER, *map(str, arguments), env=env, cwd=cwd, stdout=output, stderr=output
            )
        return cls(process, log)

    @property
    def output(self):
        """Standard output and error so far."""
        if isinstance(self._log, Path):
            return self._log.read_text(encoding="utf-8", errors="replace")
        return self._log

    def cpu_seconds(self):
        """CPU time of all threads, ended ones included."""
        if sys.platform == "linux":
            # The id that clock_getcpuclockid(3) gives. It counts nanoseconds, where psutil counts 10 ms.
            return time.clock_gettime(~self.pid << 3 | 2)
        return sum(psutil.Process(self.pid).cpu_times()[:2])

    def rss(self):
        return psutil.Process(self.pid).memory_info().rss

    async def wait(self, timeout=10):
        return await asyncio.wait_for(asyncio.shield(self.exited), timeout)

    def signal(self, number):
        self._process.send_signal(number)

    async def terminate(self, timeout=10):
        """Send SIGTERM, and return the exit code."""
        self._process.terminate()
        return await self.wait(timeout)

    async def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self._process.kill()
        return await self.wait()

    async def close(self):
        await self.kill()
        self._log = self.output  # The file is about to go.
