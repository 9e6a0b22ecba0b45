"""Fate points, in a game that has them."""

from abc import ABC, abstractmethod

from rules.games.interface.outcomes import Outcome
from rules.games.interface.tests import Test


class FateRules(ABC):
    """What a fate point can change about a roll."""

    counter: str
    """The counter that holds the points."""
    starting_points: int

    @abstractmethod
    def can_change(self, test: Test, outcome: Outcome) -> bool: ...

    @abstractmethod
    def can_improve(self, outcome: Outcome) -> bool:
        """Whether a point can buy this success one more quality level."""

    @abstractmethod
    def with_extra_quality(self, test: Test, levels: int) -> Test: ...
