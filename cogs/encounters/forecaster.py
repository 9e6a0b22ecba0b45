"""Having forecasts played in a child process, so that they take neither the event loop's time nor the bot's memory."""

import asyncio
import logging
import pickle
import subprocess
import sys
from pathlib import Path

from cogs.encounters import forecast_child
from rules.base.words import Text, msg
from rules.plans.forecast import Forecast, Setup

log = logging.getLogger(__name__)

MOST_FIGHTS = 1000
CPU_SECONDS = 1.8
"""What one forecast may take. It leaves the answer within 2 seconds on a machine that is not busy."""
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
                return await asyncio.to_thread(_in_a_child, setup)
        except (OSError, subprocess.SubprocessError, pickle.UnpicklingError) as error:
            log.warning("A forecast failed: %s %s", error, getattr(error, "stderr", None) or "")
            return msg("The forecast failed. The fight can be played all the same.")
        finally:
            self._waiting -= 1


def _in_a_child(setup: Setup) -> Forecast | Text:
    done = subprocess.run(
        [sys.executable, "-m", forecast_child.__name__],
        input=pickle.dumps((setup, MOST_FIGHTS, CPU_SECONDS)),
        cwd=_ROOT,
        capture_output=True,
        timeout=_STOPPED_AFTER_SECONDS,
        check=True,
    )
    result: Forecast | Text = pickle.loads(done.stdout)
    return result
