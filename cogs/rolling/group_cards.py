"""The one message that a group roll fills."""

from collections.abc import Iterator

from msgspec.structs import replace

from cogs.rolling.check_cards import chance_line, subject, working_of
from cogs.rolling.cumulative_cards import task_headline, task_lines, tries_left
from cogs.rolling.dice_working import dice_working
from cogs.rolling.roll_cards import chance, total
from cogs.rolling.verdicts import score, verdict
from cogs.rolling.workings.plain import modifier
from cogs.ui.cards import Card, Fitting, Look, Reply
from cogs.ui.controls import Button, button
from cogs.ui.markup import Raw, bold, dots, mention, short, stacked
from rules.base.words import Text, all_of, msg, plural, spaced
from rules.checks.groups import AnyEntry, CheckEntry, DiceEntry, Group, NoteEntry
from rules.games.registry import SYSTEMS
from rules.visibility.rolls import GroupView, Placing, see_group

_MARKS = {"triumph": "🌟", "success": "✅", "failure": "❌", "disaster": "💥", None: "🎲"}
_CONTEST_MARKS = {"win": "✅", "tie": "➖", "lose": "❌", "no winner": "➖"}
_STANDINGS = {"win": msg("wins"), "tie": msg("Tie"), "lose": msg("loses"), "no winner": msg("both fail")}
_SKIPPED = {"skill": msg("Not rolled: {name}, not on the sheet"), "system": msg("Not rolled: {name}, another system")}
_ROOMY = 25
"""Up to this many results, each is shown with its dice."""
_LONGEST_WORKING = 80
_MOST_NAMES = 12
_MOST_PINGS = 80
"""As many mentions as a message's text holds."""


def first_board(id: int, group: Group) -> Reply:
    """It pings those who must roll."""
    players = [] if group.closed else [who.owner for who in group.missing[:_MOST_PINGS]]
    return replace(board(id, group), content=spaced(*map(mention, players)), ping=players)


def board(id: int, group: Group, *, for_gm: bool = False, in_place: bool = False) -> Reply:
    """`for_gm` makes the private copy, which holds what players do not get."""
    view = see_group(group, for_gm)
    buttons = [] if for_gm else _buttons(id, group)
    below = dots(_state(group), msg("Only the GM sees the results.") if group.audience == "gm" else "")
    title, look = _headline(view)
    card = Card(title, Fitting(lambda: _versions(view)), look, _request(view.group), below)
    return Reply(card, [buttons], private=for_gm, in_place=in_place)


def blind_roll_complete(id: int, group: Group) -> Reply:
    """Pings whoever called a blind roll, and offers its results."""
    said = msg("{member}, the blind check is complete: {request}", member=mention(group.opener), request=_skill(group))
    return Reply(None, [[_results(id)]], content=said, ping=[group.opener])


def _buttons(id: int, group: Group) -> list[Button]:
    buttons = []
    if not group.finished:
        buttons.append(button(msg("Roll"), "group-roll", id, style="main"))
        if not (group.complete or group.task):
            buttons.append(button(msg("Roll the rest"), "group-rest", id))
        buttons.append(button(msg("Close"), "group-close", id))
    return [*buttons, _results(id)] if group.mode == "blind" else buttons


def _results(id: int) -> Button:
    return button(msg("Results"), "group-results", id)


def _state(group: Group) -> Text:
    if group.task:
        return tries_left(group.task, len(group.entries), group.finished)
    if group.closed:
        return msg("Closed")
    if group.finished:
        return msg("Everyone has rolled.")
    if not group.complete:
        return msg("Press Roll. Each player rolls once.")
    return msg("Everyone else has rolled.") if group.skipped else msg("The party has rolled. Anyone else still may.")


def _skill(group: Group) -> Text:
    return SYSTEMS[group.system].term(group.request.skill) if group.system else group.request.skill


def _request(group: Group) -> Text:
    if group.dice:
        return dots(msg("Group roll"), group.dice)
    request = group.request
    kind = msg("Blind group check") if group.mode == "blind" else msg("Group check")
    parts = [msg("Cumulative check") if group.task else kind, _skill(group)]
    if group.system:
        parts.append(modifier(request.modifier, SYSTEMS[group.system], flaw=group.flaw))
    elif request.modifier:
        parts.append(f"{request.modifier:+}")
    if request.difficulty is not None:
        difficulty = group.ruling_system.describe_difficulty(group.ruling_system.difficulty(request) or 0)
        parts.append(msg("against {difficulty}", difficulty=difficulty))
    return dots(*parts)


def _headline(view: GroupView) -> tuple[Text, Look]:
    if view.task_state:
        return task_headline(view.task_state, view.group.closed)
    if not view.rolled:
        return msg("Nobody rolled") if view.group.closed else msg("Waiting for rolls"), "plain"
    if not view.ranking or view.ranking[0].entry.tone is None:
        return plural("{count} rolled", "{count} rolled", len(view.rolled)), "plain"
    rolled = len(view.ranking)
    if view.against:
        good = sum(placing.standing == "win" for placing in view.ranking)
        name = view.against.name
        title = plural("{count} of {all} beat {name}", "{count} of {all} beat {name}", good, all=rolled, name=name)
    else:
        good = sum(placing.entry.tone in ("triumph", "success") for placing in view.ranking)
        if view.group.flaw:
            title = plural("{count} of {all} resisted", "{count} of {all} resisted", good, all=rolled)
        else:
            title = plural("{count} of {all} succeeded", "{count} of {all} succeeded", good, all=rolled)
    return title, "success" if 2 * good >= rolled else "failure"


def _versions(view: GroupView) -> Iterator[list[Text]]:
    if len(view.rolled) <= _ROOMY:
        for width in 100, 30:
            yield _lines(view, width, roomy=True)
    for width in 24, 12, 7:
        yield _lines(view, width, roomy=False)


def _lines(view: GroupView, width: int, roomy: bool) -> list[Text]:
    def names(some: list[str]) -> Text:
        return all_of([short(name, width) for name in some], most=_MOST_NAMES)

    lines: list[Text] = []
    if against := view.against:
        skill = short(subject(against.system, against.skill), 60)
        lines += [dots(msg("Against {name}", name=bold(against.name, 60)), skill), verdict(against.outcome), ""]
    lines += [_placing(placing, view.group, width, roomy) for placing in view.ranking or ()]
    if view.task_state:
        lines += ["", *task_lines(view.task_state, view.group.closed)]
    elif view.ranking:
        lines += ["", *_summary(view.group, [placing.entry for placing in view.ranking])]
    elif view.rolled:
        lines.append(msg("Rolled: {names}", names=names(view.rolled[::-1])))
    lines += [_SKIPPED[why].given(name=short(who.name, width)) for who, why in view.group.skipped[:_MOST_NAMES]]
    if view.missing:
        missing = msg("Did not roll: {names}") if view.group.closed else msg("Still missing: {names}")
        lines.append(missing.given(names=names(view.missing)))
    return lines


def _placing(placing: Placing, group: Group, width: int, roomy: bool) -> Text:
    entry, standing = placing.entry, placing.standing
    mark = _CONTEST_MARKS[standing] if standing else _MARKS[entry.tone]
    lead = Raw(f"{mark} {placing.place}." if placing.place else mark)
    line = spaced(lead, bold(entry.who.name, width))
    if placing.gain is not None:
        line = dots(line, f"+{placing.gain}")
    elif not roomy:
        line = spaced(line, _score(entry))
    if standing:
        line = dots(line, _STANDINGS[standing])
    if not roomy:
        return line
    outcome, dice = _in_full(entry, group)
    return stacked(line, outcome, spaced("🎲", dice) if dice else "")


def _score(entry: AnyEntry) -> Text:
    if isinstance(entry, CheckEntry):
        return score(entry.outcome)
    return entry.result.total if isinstance(entry, DiceEntry) else entry.score


def _in_full(entry: AnyEntry, group: Group) -> tuple[Text, Text]:
    """The verdict, and the dice with their chance."""
    if isinstance(entry, NoteEntry):
        return entry.verdict, Raw(entry.working) if entry.working else ""
    if isinstance(entry, DiceEntry):
        result = entry.result
        return total(result), dots(dice_working(result, _LONGEST_WORKING), chance(result)) if result.pieces else ""
    faces = spaced(*entry.faces) if entry.faces else msg("untrained")
    return verdict(entry.outcome), dots(faces, chance_line(entry.chance, flaw=group.flaw))


def _summary(group: Group, entries: list[AnyEntry]) -> list[Text]:
    if group.dice:
        return [msg("{total} together", total=sum(entry.rank for entry in entries))]
    kept = [entry.kept for entry in entries if not isinstance(entry, DiceEntry) and entry.kept is not None]
    return [working_of(group.ruling_system).kept_together(kept)] if kept else []
