"""The process that plays a forecast's fights. It reads the arguments of `play` pickled, and prints its result so."""

import pickle
import sys
import time
from random import Random

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import Text
from rules.plans.forecast import Forecast, Setup, forecast


def seeded_dice(seed: int) -> Dice:
    """Dice that are quick, and the same for the same seed. They are not for rolls at the table."""
    fraction = Random(seed).random
    return lambda count, sides: [int(fraction() * sides) + 1 for _ in range(count)]


def play(setup: Setup, most_fights: int, most_seconds: float) -> Forecast | Text:
    """Returns the forecast, or what stands in its place. The seconds are this process's CPU, its start included."""

    def is_enough(fights: int) -> bool:
        return fights >= most_fights or time.process_time() >= most_seconds

    try:
        # Always one seed, so that asking again about the same fight gives the same answer.
        return forecast(setup, seeded_dice(0), is_enough)
    except Refusal as refusal:
        return refusal.text


if __name__ == "__main__":
    pickle.dump(play(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
