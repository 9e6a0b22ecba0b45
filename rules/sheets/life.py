"""Life as it stands, and what it does to a character."""

from typing import Literal

from msgspec import Struct

Health = Literal["unhurt", "wounded", "badly wounded", "down"]

PAIN = "Pain"
_TOO_MUCH_PAIN = 4


class Life(Struct, frozen=True, array_like=True, gc=False):
    now: int
    most: int
    down: bool
    dying: bool = False
    pain: int = 0

    @property
    def overcome(self) -> bool:
        """By pain, so that the character cannot act unless the table makes an exception."""
        return self.pain >= _TOO_MUCH_PAIN

    @property
    def health(self) -> Health:
        """All that players learn of an NPC's life."""
        if self.down:
            return "down"
        if self.now == self.most:
            return "unhurt"
        return "wounded" if 2 * self.now > self.most else "badly wounded"
