"""Slowing one member's flood, so that it costs the others nothing."""

from collections import OrderedDict

_MINUTE = 60.0


class FloodGate:
    """Each member may send a minute's worth at once, which then comes back evenly. 0 turns it off."""

    def __init__(self, per_minute: int) -> None:
        self._interval = _MINUTE / per_minute if per_minute else 0.0
        self._rested_at: OrderedDict[int, float] = OrderedDict()

    def wait_for(self, member: int, now: float) -> float:
        """Seconds until the member's next command is taken; 0 takes this one."""
        if not self._interval:
            return 0.0
        while self._rested_at and next(iter(self._rested_at.values())) <= now:
            self._rested_at.popitem(last=False)
        rested_at = max(now, self._rested_at.get(member, now)) + self._interval
        if (wait := rested_at - now - _MINUTE) > 1e-6:
            return wait
        self._rested_at[member] = rested_at
        self._rested_at.move_to_end(member)
        return 0.0
