"""Where dice come from. Rules take a `Dice`, so tests can script them."""

import secrets
from collections.abc import Callable

Dice = Callable[[int, int], list[int]]
"""Throws `count` dice of `sides` sides."""


def system_dice(count: int, sides: int) -> list[int]:
    """Dice from the operating system's randomness."""
    return [secrets.randbelow(sides) + 1 for _ in range(count)]
