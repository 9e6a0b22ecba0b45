"""DSA5's cumulative check, which adds up quality levels."""

from rules.games.interface.cumulative import CumulativeRules, Effort
from rules.games.interface.outcomes import Outcome


class Dsa5Cumulative(CumulativeRules):
    """Adds up the quality levels of a task's tries.

    A failure makes later tries harder, a double 1 counts twice and clears that, and a double 20 ends the task.
    """

    usual_goal = 10

    def after(self, effort: Effort, outcome: Outcome) -> Effort:
        match outcome.tone:
            case "triumph":
                return Effort(effort.points + 2 * outcome.quality)
            case "success":
                return effort._replace(points=effort.points + outcome.quality)
            case "failure":
                return effort._replace(penalty=effort.penalty + 1)
            case "disaster":
                return effort._replace(botched=True)

    def is_partial_success(self, points: int, goal: int) -> bool:
        """Whether the points are more than half of the goal, which takes 6 of the usual 10."""
        return 2 * points > goal
