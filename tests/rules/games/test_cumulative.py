"""How each game adds up the tries of a cumulative check."""

import pytest

from rules.checks.cumulative import Task, next_try, state_of
from rules.games.arkania.talent_test import TalentTest
from rules.games.interface.tests import Request
from rules.games.registry import SYSTEMS

# Against attributes of 12 with a rating of 7.
ALL_KEPT, FOUR_KEPT, NONE_KEPT = (5, 5, 5), (15, 5, 5), (19, 5, 5)
FAILED, DOUBLE_ONE, DOUBLE_TWENTY = (19, 19, 5), (1, 1, 5), (20, 20, 5)


def after(game, *throws, goal=10, tries=7):
    test = TalentTest(game, (12, 12, 12), 7)
    return state_of(Task(goal, tries), SYSTEMS[game], map(test.judge, throws))


@pytest.mark.parametrize(
    ("throws", "gains", "penalty", "ending", "over"),
    [
        ([], [], 0, "failure", False),
        ([ALL_KEPT, FOUR_KEPT], [3, 2], 0, "failure", False),
        ([ALL_KEPT, FOUR_KEPT, NONE_KEPT], [3, 2, 1], 0, "partial", False),
        ([FAILED, ALL_KEPT, FAILED], [0, 3, 0], 2, "failure", False),
        ([FAILED, FAILED, DOUBLE_ONE], [0, 0, 6], 0, "partial", False),
        ([DOUBLE_ONE, FOUR_KEPT, FOUR_KEPT], [6, 2, 2], 0, "success", True),
        ([DOUBLE_ONE, ALL_KEPT, DOUBLE_TWENTY], [6, 3, 0], 0, "botched", True),
        ([NONE_KEPT] * 7, [1] * 7, 0, "partial", True),
    ],
)
def test_dsa5_adds_up_quality(throws, gains, penalty, ending, over):
    state = after("dsa5", *throws)
    assert (state.gains, state.effort.penalty, state.ending, state.over) == (gains, penalty, ending, over)
    assert state.effort.points == sum(gains)


@pytest.mark.parametrize("game", ["arkania", "dsa41"])
def test_the_other_editions_add_up_points_kept_and_nothing_else(game):
    state = after(game, FAILED, DOUBLE_TWENTY, DOUBLE_ONE, FOUR_KEPT, goal=12)
    assert (state.gains, state.effort.penalty, state.ending, state.over) == ([0, 0, 7, 4], 0, "failure", False)
    assert after(game, ALL_KEPT, ALL_KEPT, goal=14).ending == "success"


def test_the_penalty_joins_the_modifier_and_stays_in_bounds():
    state = after("dsa5", FAILED, FAILED)
    assert [next_try(Request("", each), SYSTEMS["dsa5"], state).modifier for each in (1, -98)] == [-1, -99]
