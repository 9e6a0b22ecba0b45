"""The working of a game that has none of its own: just its dice."""

from cogs.ui.markup import bold
from rules.base.words import Text, msg, spaced
from rules.checks.check import Check
from rules.games.interface.system import System
from rules.games.interface.tests import Test


class Working:
    """How a game shows the way from its dice to its result. A game that has more to show subclasses it."""

    kept_heading = msg("Points kept")

    def sheetless_title(self, system: System) -> Text:
        """What a test from typed values is called."""
        return msg("Dice pool")

    def dice_lines(self, check: Check) -> list[Text]:
        return [spaced("🎲", *map(bold, check.faces))]

    def task_lines(self, check: Check) -> list[Text]:
        """What the result is good for, where nobody opposes it."""
        return []

    def terms(self, test: Test, system: System) -> Text:
        """The values that a test starts from."""
        return ""

    def kept_together(self, kept: list[int]) -> Text:
        """What a group's successes add up to."""
        return msg("{points} kept together", points=sum(kept))


def modifier(value: int, system: System, *, flaw: bool = False) -> Text:
    """What makes a flaw's test easier makes the flaw harder to resist."""
    if not value:
        return ""
    easier = system.harder_by(value) < 0
    if flaw:
        resisting = msg("{modifier:+} harder to resist") if easier else msg("{modifier:+} easier to resist")
        return resisting.given(modifier=value)
    return (msg("{modifier:+} easier") if easier else msg("{modifier:+} harder")).given(modifier=value)
