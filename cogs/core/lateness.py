"""Telling how late an interaction has arrived, without trusting the host's clock."""

import math
import time

from discord import Interaction
from discord.utils import DISCORD_EPOCH

_ROUND_TRIP_SECONDS = 1


class Lateness:
    """An id holds Discord's time. The quickest arrival so far shows how that compares with time here."""

    def __init__(self) -> None:
        self._quickest = math.inf
        self.replaying: set[int] = set()
        """Shards that have lost their connection, and have yet to be sent all that they missed."""

    def of(self, interaction: Interaction) -> float:
        """Seconds later than the quickest. During a replay there is no telling."""
        if self.replaying and interaction.guild and interaction.guild.shard_id in self.replaying:
            return math.inf
        lag = _lag(interaction)
        self._quickest = min(self._quickest, lag)
        return lag - self._quickest

    def was_in_time(self, interaction: Interaction) -> None:
        """Discord took its answer, so if it seemed very late, it is the clocks that have drifted apart."""
        if not self.replaying:
            self._quickest = max(self._quickest, _lag(interaction) - _ROUND_TRIP_SECONDS)


def _lag(interaction: Interaction) -> float:
    return time.monotonic() - sent_at(interaction)


def sent_at(interaction: Interaction) -> float:
    """In Unix seconds by Discord's clock. `created_at` says the same, by way of a datetime."""
    return ((interaction.id >> 22) + DISCORD_EPOCH) / 1000
