"""The one exception whose text is meant for the player."""

from rules.base.words import Text, spaced


class Refusal(Exception):
    """Whole sentences that name the cause and the way out."""

    def __init__(self, *sentences: Text, pointer: str = "") -> None:
        self.text = spaced(*sentences)
        super().__init__(self.text)
        self.pointer = pointer
        """Lines shown in a fixed-width font below the message, to point at a place in the input."""
