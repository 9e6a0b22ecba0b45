"""Where dice come from. Rules take a `Dice`, so tests can script them."""

import os
from collections.abc import Callable

Dice = Callable[[int, int], list[int]]
"""Throws `count` dice of `sides` sides."""

_WORD = 2**32


def system_dice(count: int, sides: int) -> list[int]:
    """Dice from the operating system's randomness."""
    # Words past the last whole multiple of `sides` would favour the low faces.
    fair = _WORD - _WORD % sides
    faces: list[int] = []
    while len(faces) < count:
        words = memoryview(os.urandom(4 * (count - len(faces)))).cast("I")
        faces += [word % sides + 1 for word in words if word < fair]
    return faces
