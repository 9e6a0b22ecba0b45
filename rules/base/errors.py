"""The one exception whose text is meant for the player."""


class Refusal(Exception):
    """Names the cause and the way out. The text is plain: it is escaped as a whole when shown."""

    def __init__(self, message: str, *, pointer: str = "") -> None:
        super().__init__(message)
        self.pointer = pointer
        """Lines shown in a fixed-width font below the message, to point at a place in the input."""
