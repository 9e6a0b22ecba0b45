"""The answer to /odds."""

from typing import NamedTuple

from cogs.rolling.check_cards import chance_line, working_of
from cogs.ui.cards import Card, Reply
from cogs.ui.markup import Code, bar, bold, dots, short
from cogs.ui.status import penalties_line
from cogs.ui.values import spell_words
from rules.base.words import Percent, Phrase, Text, Voice, msg, spaced
from rules.checks.odds import Matchup, OddsReport, Trigger
from rules.games.interface.outcomes import Odds
from rules.games.interface.system import Chart, System

_KEPT_ROWS = 7


class _Bar(NamedTuple):
    label: str
    ways: int
    total: int
    marked: bool = False


class _BarChart(Phrase, frozen=True):
    """Narrow enough that a phone does not wrap it."""

    bars: list[_Bar]

    def say(self, voice: Voice) -> str:
        width = max(len(each.label) for each in self.bars)
        lines = []
        for label, ways, total, marked in self.bars:
            line = f"{label:>{width}} {bar(ways, total, 10, '█·')} {voice.plain.say(Percent(ways, total)):>6}"
            lines.append(f"{line} ◂" if marked else line)
        return voice.say(Code("\n".join(lines), block=True))


def report(view: OddsReport) -> Reply:
    odds, prepared = view.odds, view.prepared
    lines = [working_of(prepared.system).terms(prepared.test, prepared.system)]
    if prepared.penalties:
        lines.append(penalties_line(prepared.penalties))
    if view.spell:
        lines.append(dots(bold(prepared.system.term(view.spell[0]), 60), spell_words(prepared.system, *view.spell)))
    if view.contest:
        lines += ["", *_contest(view.contest)]
    if view.triggers:
        lines += ["", bold(msg("Chance to trigger")), *map(_trigger, view.triggers)]
    if view.chart:
        lines += ["", *_variations(view, view.chart)]
    if odds.kept:
        lines += _points_kept(odds, prepared.system)
    title = chance_line(Percent(odds.successes, odds.total), flaw=prepared.test.is_temptation)
    return Reply(Card(title, lines, "secret", above=dots(view.name, prepared.label)), private=True)


def _contest(matchup: Matchup) -> list[Text]:
    odds = matchup.odds
    lines: list[Text] = [
        msg("Against {name}", name=dots(bold(matchup.opponent, 100), short(matchup.prepared.label, 100))),
        msg("Win {chance}", chance=Percent(odds.win, odds.total)),
        msg("Tie {chance}", chance=Percent(odds.tie, odds.total)),
        msg("Lose {chance}", chance=Percent(odds.lose, odds.total)),
    ]
    if odds.no_winner:
        lines.append(msg("No winner {chance}", chance=Percent(odds.no_winner, odds.total)))
    return lines


def _trigger(trigger: Trigger) -> Text:
    name = short(trigger.ability.label, 40)
    if trigger.ability.roll == "initiative":
        name = msg("{ability} (on initiative)", ability=name)
    return spaced(bold(name), Percent(trigger.ways, trigger.total))


def _variations(view: OddsReport, chart: Chart) -> list[Text]:
    if chart.by == "modifier":
        is_flaw = view.prepared.test.is_temptation
        title, number_format = msg("By modifier") if is_flaw else msg("By modifier, from easier to harder"), "+"
    else:
        title, number_format = msg("By difficulty"), ""
    bars = [
        _Bar(format(number, number_format), odds.successes, odds.total, chart.tests[number] == view.prepared.test)
        for number, odds in view.chart_odds.items()
    ]
    return [bold(title), _BarChart(bars)]


def _points_kept(odds: Odds, system: System) -> list[Text]:
    """The chance to keep at least so many."""
    least, most = min(odds.kept), max(odds.kept)
    steps = range(least, most + 1, (most - least) // _KEPT_ROWS + 1)
    bars = [
        _Bar(f"≥{step}", sum(ways for kept, ways in odds.kept.items() if kept >= step), odds.total) for step in steps
    ]
    mean = sum(kept * ways for kept, ways in odds.kept.items()) / sum(odds.kept.values())
    whole, tenths = f"{mean:.1f}".split(".")
    average = msg("{whole}.{tenths} on an average success", whole=whole, tenths=tenths)
    return [dots(bold(working_of(system).kept_heading), average), _BarChart(bars)]
