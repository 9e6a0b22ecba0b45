"""The answer to /odds."""

from collections.abc import Mapping

from cogs.rolling.check_cards import terms
from cogs.ui.cards import Reply
from cogs.ui.legacy import bold, card, short
from cogs.ui.markup import bar
from rules.base.text import percent
from rules.checks.odds import Forecast
from rules.games.interface.outcomes import Odds

_KEPT_ROWS = 7


def forecast(view: Forecast) -> Reply:
    odds, test = view.odds, view.trial.test
    lines = [terms(test)]
    if view.contest:
        opponent, contest = view.contest
        shares = {"Win": contest.win, "Tie": contest.tie, "Lose": contest.lose, "No winner": contest.no_winner}
        lines += ["", f"**Against** {short(opponent, 100)}"]
        lines += [
            f"{name} {percent(ways, contest.total)}" for name, ways in shares.items() if ways or name != "No winner"
        ]
    if view.triggers:
        lines += ["", "**Chance to trigger**"]
        lines += [f"{bold(name, 40)} {percent(ways, total)}" for name, ways, total in view.triggers]
    rows = [(label, each.successes, each.total, asked) for label, each, asked in view.chart]
    lines += ["", f"**{view.chart_title}**", _chart(rows)]
    if odds.kept:
        lines += [f"**Points kept** · {_mean(odds.kept):.1f} on an average success", _chart(_kept_rows(odds))]
    title = f"Chance {percent(odds.successes, odds.total)}"
    return Reply(card(title, lines, "secret", above=f"{view.name} · {view.trial.skill}"), private=True)


def _chart(rows: list[tuple[str, int, int, bool]]) -> str:
    """Narrow enough that a phone does not wrap it."""
    width = max(len(label) for label, *_ in rows)
    lines = [
        f"{label:>{width}} {bar(ways, total, 10, '█·')} {percent(ways, total):>6}{' ◂' * marked}"
        for label, ways, total, marked in rows
    ]
    return "\n".join(["```", *lines, "```"])


def _kept_rows(odds: Odds) -> list[tuple[str, int, int, bool]]:
    """The chance to keep at least so many."""
    least, most = min(odds.kept), max(odds.kept)
    steps = range(least, most + 1, (most - least) // _KEPT_ROWS + 1)
    return [
        (f"≥{step}", sum(ways for kept, ways in odds.kept.items() if kept >= step), odds.total, False) for step in steps
    ]


def _mean(counts: Mapping[int, int]) -> float:
    return sum(value * ways for value, ways in counts.items()) / sum(counts.values())
