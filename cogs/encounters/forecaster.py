"""Having forecasts played in child processes, so that they take neither the event loop's time nor the bot's memory."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cogs.encounters import forecast_child
from rules.base.errors import Refusal
from rules.base.words import Text, msg
from rules.plans.forecast import Forecast, Setup, Tally, forecast_of

log = logging.getLogger(__name__)

MOST_FIGHTS = 1000
SECONDS = 1.75
"""No fight begins later than this, which leaves the answer within 2 seconds."""
PROCESSES = min(2, os.cpu_count() or 1)
MOST_WAITING = 5
"""The one that is being played included."""
_STOPPED_AFTER_SECONDS = 20
_ROOT = Path(__file__).parents[2]


class Forecaster:
    """Plays one forecast at a time, and turns away those that would wait too long."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def forecast(self, setup: Setup) -> Forecast | Text:
        """Returns the forecast, or the words that say why there is none."""
        if self._waiting >= MOST_WAITING:
            return msg("Too many forecasts are being played just now. Ask again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(_in_children, setup)
        except (OSError, subprocess.SubprocessError, pickle.UnpicklingError) as error:
            log.warning("A forecast failed: %s %s", error, getattr(error, "stderr", None) or "")
            return msg("The forecast failed. The fight can be played all the same.")
        finally:
            self._waiting -= 1


def _in_children(setup: Setup) -> Forecast | Text:
    """The seeds are always the same, so asking again about the same fight gives much the same answer."""
    deadline = time.time() + SECONDS
    batches = [(setup, seed, MOST_FIGHTS // PROCESSES, deadline) for seed in range(PROCESSES)]
    with ThreadPoolExecutor(PROCESSES) as threads:
        results = list(threads.map(_in_a_child, batches))
    tallies = []
    for result in results:
        if not isinstance(result, Tally):
            return result
        tallies.append(result)
    try:
        return forecast_of(setup, tallies)
    except Refusal as refusal:
        return refusal.text


def _in_a_child(batch: tuple[Setup, int, int, float]) -> Tally | Text:
    done = subprocess.run(
        [sys.executable, "-m", forecast_child.__name__],
        input=pickle.dumps(batch),
        cwd=_ROOT,
        capture_output=True,
        timeout=_STOPPED_AFTER_SECONDS,
        check=True,
    )
    result: Tally | Text = pickle.loads(done.stdout)
    return result
