"""The cumulative check: a long task, at which the party tries again and again until it reaches a goal."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.games.interface.cumulative import Effort
from rules.games.interface.outcomes import Outcome
from rules.games.interface.system import System
from rules.games.interface.tests import Request

Ending = Literal["success", "partial", "failure", "botched"]


class Task(Struct, frozen=True):
    """The points that a cumulative check must reach, and the tries that it has for them."""

    goal: int
    tries: int


class TaskState(NamedTuple):
    """A task after the tries that have been made."""

    task: Task
    effort: Effort
    gains: list[int]
    """What each try added."""
    ending: Ending
    """How the task ends if nothing more is rolled."""

    @property
    def over(self) -> bool:
        return self.ending in ("success", "botched") or len(self.gains) >= self.task.tries


def new_task(system: System, goal: int | None, tries: int | None) -> Task:
    """Sets up a cumulative check's task. With no number of tries, the party has as many as a group roll holds."""
    if system.cumulative is None:
        raise Refusal(msg("{system} has no cumulative checks. Leave out goal and tries.", system=system.title))
    goal = system.cumulative.usual_goal if goal is None else goal
    if goal is None:
        raise Refusal(msg("A cumulative check needs the points to reach. Add them, like goal:20."))
    tries = limits.GROUP_ROLL if tries is None else tries
    return Task(limits.within("goal", goal, 1, limits.GOAL), limits.within("tries", tries, 1, limits.GROUP_ROLL))


def state_of(task: Task, system: System, outcomes: Iterable[Outcome]) -> TaskState:
    rules, effort, gains = system.cumulative, Effort(), []
    assert rules is not None
    for outcome in outcomes:
        before, effort = effort, rules.after(effort, outcome)
        gains.append(effort.points - before.points)
    ending: Ending = "failure"
    if effort.botched:
        ending = "botched"
    elif effort.points >= task.goal:
        ending = "success"
    elif rules.is_partial_success(effort.points, task.goal):
        ending = "partial"
    return TaskState(task, effort, gains, ending)


def next_try(request: Request, system: System, state: TaskState) -> Request:
    """Returns the request with the penalty that earlier tries have earned."""
    return request.modified_by(system.harder_by(state.effort.penalty))
