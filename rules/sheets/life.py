"""Life as it stands, and what it does to a character."""

from typing import Literal

from msgspec import Struct

Health = Literal["unhurt", "wounded", "badly wounded", "down"]


class Life(Struct, frozen=True, array_like=True, gc=False):
    now: int
    most: int
    down: bool
    dying: bool = False
    pain: int = 0
    """Its level, in a game that counts it."""
    overcome: bool = False
    """By pain, so that the character cannot act unless the table makes an exception."""

    @property
    def health(self) -> Health:
        """All that players learn of an NPC's life."""
        if self.down:
            return "down"
        if self.now == self.most:
            return "unhurt"
        return "wounded" if 2 * self.now > self.most else "badly wounded"
