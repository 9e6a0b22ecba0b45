"""What the board of a cumulative check says about its task."""

from cogs.ui.cards import Look
from cogs.ui.markup import Raw, bar, dots
from rules.base.words import Text, msg, plural
from rules.checks.cumulative import Ending, Task, TaskState

_ENDINGS: dict[Ending, tuple[Text, Look]] = {
    "success": (msg("Success"), "success"),
    "partial": (msg("Partial success"), "success"),
    "failure": (msg("Failure"), "failure"),
    "botched": (msg("Botched"), "disaster"),
}


def task_headline(state: TaskState, closed: bool) -> tuple[Text, Look]:
    points = msg("{points} of {goal}", points=state.effort.points, goal=state.task.goal)
    if not (closed or state.over):
        return points, "plain"
    verdict, look = _ENDINGS[state.ending]
    return dots(verdict, points), look


def task_lines(state: TaskState, closed: bool) -> list[Text]:
    lines: list[Text] = [Raw(bar(state.effort.points, state.task.goal, 10))]
    if closed or state.over:
        return lines
    if state.ending == "partial":
        lines.append(msg("That is enough for a partial success."))
    if state.effort.penalty:
        lines.append(msg("Failures make the next try {penalty} harder.", penalty=state.effort.penalty))
    return lines


def tries_left(task: Task, made: int, finished: bool) -> Text:
    if finished:
        return plural("Ended after {count} try.", "Ended after {count} tries.", made)
    return plural(
        "{count} try left. Anyone in the party may press Roll.",
        "{count} tries left. Anyone in the party may press Roll.",
        task.tries - made,
    )
