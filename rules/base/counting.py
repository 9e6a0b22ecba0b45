"""Exact counts of the ways to reach each total.

The counts lie side by side in one large integer, a slot for each total. Multiplying two such integers adds the dice
behind them, and does so far faster than a loop over pairs of totals. Shifting one by a slot adds 1 to every total.
"""

import struct
from collections.abc import Iterable, Sequence

_NATIVE = {1: "B", 2: "H", 4: "I", 8: "Q"}
"""The widths that `struct` reads all at once."""


def slot_width(bits: float) -> int:
    """Bytes for a count of up to 2**bits, with a bit to spare for rounding."""
    width = int(bits + 1) // 8 + 1
    return 4 if width == 3 else width


def shift(points: int, width: int) -> int:
    """The bits to shift packed counts by, to add these points to every total."""
    return 8 * width * points


def packed(counts: Iterable[int], width: int) -> int:
    return int.from_bytes(b"".join([count.to_bytes(width, "little") for count in counts]), "little")


def unpacked(number: int, width: int) -> Sequence[int]:
    """The counts, from the lowest total up."""
    slots = number.bit_length() // (8 * width) + 1
    data = number.to_bytes(slots * width, "little")
    if width in _NATIVE:
        return struct.unpack(f"<{slots}{_NATIVE[width]}", data)
    return [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]


def by_total(number: int, width: int, lowest: int = 0) -> dict[int, int]:
    """The totals that can come up, each with its count."""
    return {total: ways for total, ways in enumerate(unpacked(number, width), lowest) if ways}
