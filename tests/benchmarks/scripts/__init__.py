"""What people do at a table, as asynchronous generators.

    answer = yield KIND,   "the row's name", member.slash(...)    # Measured. A list of actions is one step.
    await member.slash(...)                                       # Set-up, outside the measured CPU.

A script yields the same rows on every table, whatever the dice show, and leaves its table fit to play it again.
"""

from typing import NamedTuple


class Kind(NamedTuple):
    """A kind of step, with the most that it should cost as a multiple of the floor's CPU, if it has a target."""

    most: float | None
    frequent: bool = False
    """It is also measured with many in flight."""


SUGGESTION = Kind(2, frequent=True)
ROLL = Kind(2.5, frequent=True)
ACTION = Kind(None, frequent=True)
OTHER = Kind(10)
FILE = Kind(None)
