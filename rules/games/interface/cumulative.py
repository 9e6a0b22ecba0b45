"""How a game adds up the tries of a cumulative check."""

from typing import NamedTuple

from rules.games.interface.outcomes import Outcome


class Effort(NamedTuple):
    """What the tries of a cumulative check have come to so far."""

    points: int = 0
    penalty: int = 0
    """How much harder the next try is."""
    botched: bool = False
    """A try has ended the task, whatever its points."""


class CumulativeRules:
    """Adds up the points that each try keeps. A game with more to it overrides this."""

    usual_goal: int | None = None

    def after(self, effort: Effort, outcome: Outcome) -> Effort:
        """Returns the effort with one more try in it."""
        return effort._replace(points=effort.points + (outcome.kept or 0))

    def is_partial_success(self, points: int, goal: int) -> bool:
        """Whether points that fall short of the goal still achieve something."""
        return False
