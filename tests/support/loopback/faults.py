"""Makes chosen requests slow, or makes them fail."""

import math
import random
from dataclasses import dataclass

from .errors import HANG_UP, MISSING_ACCESS, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, ApiError
from .routes import ROUTES

NAMED_ERRORS = {
    500: (500, 0, "500: Internal Server Error"),
    "unknown message": UNKNOWN_MESSAGE,
    "unknown channel": UNKNOWN_CHANNEL,
    "missing access": MISSING_ACCESS,
    "hang up": HANG_UP,
}


@dataclass(eq=False)
class Fault:
    routes: tuple
    times: float
    applied: bool  # Whether the request takes effect before the fault strikes.
    error: tuple | None = None
    retry_after: float = 0  # How long the bot will wait before it tries again.
    delay: tuple = (0, 0)
    hits: int = 0

    def seconds(self):
        return random.uniform(*self.delay)

    def api_error(self):
        more = {"retry_after": self.retry_after, "global": False} if self.error[0] == 429 else {}
        return ApiError(*self.error, **more)


class Faults:
    """`on` is a name from routes.py, or several, or None for all. `times=None` lasts until `clear`."""

    def __init__(self):
        self._faults = []

    def fail(self, error, *, on=None, times=1, applied=False, retry_after=0.05):
        """Answer with 429, 500, "unknown message", "unknown channel" or "missing access", or "hang up"."""
        if error == 429:
            return self._add(on, times, applied, (429, 0, "You are being rate limited."), retry_after)
        return self._add(on, times, applied, NAMED_ERRORS[error], 1 if error == 500 else 0)

    def delay(self, seconds, up_to=None, *, on=None, times=None, applied=False):
        """Hold requests for `seconds`, or for a random time from there `up_to` another."""
        return self._add(on, times, applied, delay=(seconds, up_to or seconds))

    def clear(self):
        self._faults.clear()

    def take(self, route):
        """Use up what strikes this request: every matching delay, and the first matching error."""
        if not self._faults:
            return []
        matching = [fault for fault in self._faults if route in fault.routes and fault.hits < fault.times]
        struck = [f for f in matching if not f.error] + [f for f in matching if f.error][:1]
        for fault in struck:
            fault.hits += 1
        return struck

    def _add(self, on, times, *details, **more):
        routes = (on,) if isinstance(on, str) else tuple(on or ROUTES)
        assert set(routes) <= set(ROUTES), f"{on} is not among {list(ROUTES)}"
        self._faults.append(Fault(routes, math.inf if times is None else times, *details, **more))
        return self._faults[-1]
