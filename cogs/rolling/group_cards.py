"""The one message that a group roll fills."""

from cogs.rolling.check_cards import modifier
from cogs.ui.cards import Look, Reply
from cogs.ui.controls import button
from cogs.ui.legacy import bold, card, first_that_fits, short
from rules.base.text import listed
from rules.checks.groups import Group
from rules.games.bms.success_table import describe, read_difficulty
from rules.games.registry import SYSTEMS
from rules.visibility.rolls import GroupView, Placing, see_group

_MARKS = {"triumph": "🌟", "success": "✅", "failure": "❌", "disaster": "💥", None: "🎲"}
_CONTEST_MARKS = {"win": "✅", "tie": "➖", "lose": "❌", "no winner": "➖"}
_STANDINGS = {"win": "wins", "tie": "Tie", "lose": "loses", "no winner": "No winner"}
_ROOMY = 25
"""Up to this many results, each is shown with its dice."""


def board(id: int, group: Group, *, for_gm: bool = False, in_place: bool = False) -> Reply:
    """`for_gm` makes the private copy, which holds what players do not get."""
    view = see_group(group, for_gm)
    buttons = []
    if not (group.closed or for_gm):
        buttons = [
            button("Roll", "group-roll", id, style="main"),
            button("Roll the rest", "group-rest", id),
            button("Close", "group-close", id),
        ]
    if group.mode == "blind" and not for_gm:
        buttons.append(button("Results", "group-results", id))
    levels = [(100, True), (30, True)] if len(view.rolled) <= _ROOMY else []
    lines = first_that_fits(_lines(view, *level) for level in (*levels, (24, False), (12, False), (7, False)))
    state = "Closed" if group.closed else "Press Roll. Each player rolls once."
    below = f"{state} · Only the GM sees the results." if group.audience == "gm" else state
    title, look = _headline(view)
    return Reply(
        card(title, lines, look, above=_request(view.group), below=below), [buttons], private=for_gm, in_place=in_place
    )


def _request(group: Group) -> str:
    if group.dice:
        return f"Group roll · {group.dice}"
    request, parts = (
        group.request,
        ["Blind group check" if group.mode == "blind" else "Group check", group.request.skill],
    )
    if request.modifier:
        parts.append(
            modifier(request.modifier, SYSTEMS[group.system].plus_is_easier)
            if group.system
            else f"{request.modifier:+}"
        )
    if request.difficulty is not None:
        parts.append(f"against {describe(read_difficulty(request.difficulty))}")
    return " · ".join(parts)


def _headline(view: GroupView) -> tuple[str, Look]:
    if not view.rolled:
        return "Nobody rolled" if view.group.closed else "Waiting for rolls", "plain"
    if not view.ranking or view.ranking[0].entry.tone is None:
        return f"{len(view.rolled)} rolled", "plain"
    count = len(view.ranking)
    if view.against:
        good = sum(placing.standing == "win" for placing in view.ranking)
        title = f"{good} of {count} beat {view.against.name}"
    else:
        good = sum(placing.entry.tone in ("triumph", "success") for placing in view.ranking)
        title = f"{good} of {count} resisted" if view.group.flaw else f"{good} of {count} succeeded"
    return title, "success" if 2 * good >= count else "failure"


def _lines(view: GroupView, width: int, roomy: bool) -> list[str]:
    def names(some: list[str]) -> str:
        return listed([short(name, width) for name in some], most=12)

    lines = []
    if view.against:
        lines += [
            f"Against {bold(view.against.name, 60)} · {short(view.against.skill, 60)}",
            view.against.outcome.verdict,
            "",
        ]
    if view.ranking is None:
        lines += [f"Rolled: {names(view.rolled[::-1])}"] if view.rolled else []
    elif view.ranking:
        lines += [_placing(placing, width, roomy) for placing in view.ranking]
        lines += ["", *_summary(view, view.ranking)]
    lines += [f"Not rolled: {short(who.name, width)}, {why}" for who, why in view.group.skipped[:12]]
    if view.missing:
        lines.append(f"{'Did not roll' if view.group.closed else 'Still missing'}: {names(view.missing)}")
    return lines


def _placing(placing: Placing, width: int, roomy: bool) -> str:
    place, entry, standing = placing.place, placing.entry, placing.standing
    number = f"{place}. " if place else ""
    against = f" · {_STANDINGS[standing]}" if standing else ""
    mark = _CONTEST_MARKS[standing] if standing else _MARKS[entry.tone]
    if not roomy:
        return f"{mark} {number}**{short(entry.who.name, width)}** {entry.score}{against}"
    dice = f"\n🎲 {entry.working}" if entry.working else ""
    return f"{mark} {number}{bold(entry.who.name, width)}{against}\n{entry.verdict}{dice}"


def _summary(view: GroupView, ranking: list[Placing]) -> list[str]:
    lines = []
    if kept := [placing.entry.kept for placing in ranking if placing.entry.kept is not None]:
        lines.append(f"{sum(kept)} kept together")
    if view.group.dice:
        lines.append(f"{sum(placing.entry.rank for placing in ranking)} together")
    return lines
