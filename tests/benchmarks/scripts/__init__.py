"""What people do at a table, as asynchronous generators.

    answer = yield TARGET, "the row's name", member.slash(...)    # Measured. A list of actions is one step.
    await member.slash(...)                                       # Set-up, outside the measured CPU.

A script yields the same rows on every table, whatever the dice show, and leaves its table fit to play it again.
The targets are multiples of the floor's CPU.
"""

SUGGESTION = 2
ROLL = 2.5
ACTION = 5
OTHER = 10
FILE = None
HOT = (SUGGESTION, ROLL, ACTION)
