"""The private question behind Fate point. Each answer is a button, so that it takes one tap."""

from itertools import combinations

from cogs.rolling.check_cards import coloured_faces, working_of
from cogs.rolling.verdicts import verdict
from cogs.ui.cards import Card, Reply, notice
from cogs.ui.controls import Button, Row, button
from cogs.ui.status import counter_words
from rules.base.words import msg
from rules.characters.counters import Tally
from rules.checks.check import Check
from rules.checks.fate import may_add_quality

_NO_DICE = "quality"


def question(roll: int, check: Check, only_quality: bool) -> Reply:
    id = ("fate-use", roll)
    lines = [verdict(check.outcome), *working_of(check.system).dice_lines(check)]
    if only_quality:
        below, offered = msg("Damage or healing that has been rolled stays as it is."), rows(check, *id)[:1]
    else:
        below, offered = msg("A new throw stands, even if it is worse."), rows(check, *id)
    return Reply(Card(msg("Spend a fate point?"), lines, "secret", below=below), offered, private=True)


def receipt(counter: str, tally: Tally) -> Reply:
    return notice(msg("Fate point spent"), counter_words(counter, tally), private=True, in_place=True)


def rows(check: Check, *id: object) -> list[Row]:
    """Returns a button for each use of the point. Each adds its choice to the id, for `dice_chosen` to read."""

    def reroll(dice: tuple[int, ...]) -> Button:
        label = msg("Reroll {dice}", dice=coloured_faces(check.faces, dice))
        return button(label, *id, "".join(map(str, dice)))

    every_die = range(len(check.faces))
    rerolls: list[Row] = [[reroll(dice) for dice in combinations(every_die, last + 1)] for last in every_die]
    if not may_add_quality(check):
        return rerolls
    raised = msg("Raise to quality {level}", level=check.outcome.quality + 1)
    return [[button(raised, *id, _NO_DICE, style="main")], *rerolls]


def dice_chosen(choice: str) -> list[int]:
    """Returns the dice that a button rerolls. There are none if it raises the quality."""
    return [] if choice == _NO_DICE else [int(die) for die in choice]
