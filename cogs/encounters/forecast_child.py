"""The process that plays a batch of fights. It reads the arguments of `play_batch`, and prints its result, pickled."""

import pickle
import sys
import time
from random import Random

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import Text
from rules.plans.forecast import Setup, Tally, play

LEAST_CPU_SECONDS = 0.3
"""A machine too busy to start this process by the deadline still gets that much of fights."""


def seeded_dice(seed: int) -> Dice:
    """Dice that are quick, and the same for the same seed. They are not for rolls at the table."""
    fraction = Random(seed).random
    return lambda count, sides: [int(fraction() * sides) + 1 for _ in range(count)]


def play_batch(setup: Setup, seed: int, most_fights: int, deadline: float) -> Tally | Text:
    """Returns how the fights came out, or why they cannot be played. The deadline is a `time.time()`."""
    least_cpu = time.process_time() + LEAST_CPU_SECONDS

    def is_enough(fights: int) -> bool:
        return fights >= most_fights or (time.time() >= deadline and time.process_time() >= least_cpu)

    try:
        return play(setup, seeded_dice(seed), is_enough)
    except Refusal as refusal:
        return refusal.text


if __name__ == "__main__":
    pickle.dump(play_batch(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
