"""Telling how late an interaction has arrived, without trusting the host's clock."""

import math
import time

from discord import Interaction

from cogs.core.exchange import PATIENCE_SECONDS

_ROUND_TRIP_SECONDS = 1
_MOST_DRIFT = 500e-6
"""The most that the host's clock is taken to gain on Discord's in a second. NTP corrects no more than this."""


class Lateness:
    """Tells how late an interaction is, by comparing it with the quickest arrival so far.

    An id holds Discord's time. As the two clocks drift apart, an old quickest arrival gives way to newer ones.
    """

    def __init__(self) -> None:
        self._quickest = math.inf
        self._noted_at = time.monotonic()
        self.replaying: set[int] = set()
        """Shards that have lost their connection, and have yet to be sent all that they missed."""

    def of(self, interaction: Interaction) -> float:
        """Returns the seconds by which it came later than the quickest. During a replay there is no telling."""
        if self.replaying and interaction.guild and interaction.guild.shard_id in self.replaying:
            return math.inf
        lag = _lag(interaction)
        late = max(0.0, lag - self._quickest)
        # Only after judging it, or a long pause would excuse an interaction that really is late.
        if late < PATIENCE_SECONDS:
            self._note(lag)
        return late

    def was_in_time(self, interaction: Interaction) -> None:
        """Notes that Discord took its answer. If it seemed very late, then, the host's clock has gained or jumped."""
        if not self.replaying:
            lag = _lag(interaction)
            self._note(lag)
            self._quickest = max(self._quickest, lag - _ROUND_TRIP_SECONDS)

    def _note(self, lag: float) -> None:
        now = time.monotonic()
        self._quickest = min(self._quickest + _MOST_DRIFT * (now - self._noted_at), lag)
        self._noted_at = now


def _lag(interaction: Interaction) -> float:
    return time.monotonic() - interaction.created_at.timestamp()
