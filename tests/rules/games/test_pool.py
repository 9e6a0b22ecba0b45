from collections import Counter
from itertools import product

import pytest

from cogs.rolling.verdicts import verdict
from rules.base.errors import Refusal
from rules.games.bms import success_table
from rules.games.bms.pool import PoolTest
from rules.games.interface.outcomes import contest_odds
from rules.sheets.abilities import Ability, AlphaOmega, trigger_odds


def throws(level):
    return list(product(range(1, 7), repeat=level))


def test_the_books_example():
    assert str(verdict(PoolTest(3, 4).judge((3, 4, 4, 2)))) == "Success · total 24 against 6"


@pytest.mark.parametrize(
    ("faces", "pairs", "every"),
    [((4, 4, 4), 20, 24), ((4, 4, 4, 4), 32, 32), ((1, 1, 6, 6, 2), 30, 30), ((1, 2, 3), 6, 6), ((), 0, 0)],
)
def test_doubles(faces, pairs, every):
    assert [PoolTest(0, len(faces), triples=rule).total(faces) for rule in ("pairs", "all")] == [pairs, every]


@pytest.mark.parametrize(
    ("difficulty", "faces", "tone"),
    [
        (6, (1, 1), "disaster"),
        (9, (1,), "failure"),
        (9, (1, 2), "failure"),
        (5, (1, 1), "success"),
        (6, (4, 4), "success"),
        (6, (5, 5), "triumph"),
        (11, (5, 5), "success"),
    ],
)
def test_critical_and_extraordinary(difficulty, faces, tone):
    assert PoolTest(1, len(faces), difficulty=difficulty).judge(faces).tone == tone


@pytest.mark.parametrize(
    ("total", "name"), [(3, ""), (4, "super simple"), (13, "hard"), (23, "improbable"), (28, "beyond"), (99, "godlike")]
)
def test_the_highest_row_reached(total, name):
    assert str(success_table.reached(total) or "") == name


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        (None, 6),
        ("19", 19),
        ("HARD", 13),
        ("Super-Simple", 4),
        ("skillful", 10),
        ("god", 34),
        ("complex", 15),
        ("13 (hard)", 13),
    ],
)
def test_difficulties_by_number_and_name(typed, row):
    assert success_table.read_difficulty(typed) == row


@pytest.mark.parametrize(
    ("typed", "cause"), [("imp", "improbable or impossible"), ("harrd", "Did you mean hard"), ("0", "from 1 to 999")]
)
def test_unclear_difficulties(typed, cause):
    with pytest.raises(Refusal, match=cause):
        success_table.read_difficulty(typed)


@pytest.mark.parametrize("triples", ["pairs", "all"])
@pytest.mark.parametrize("level", range(7))
def test_odds_equal_enumeration(level, triples):
    test = PoolTest(3, level, -1, 13, triples)
    outcomes = list(map(test.judge, throws(level)))
    assert test.odds()[:3] == (6**level, sum(o.success for o in outcomes), Counter(o.rank for o in outcomes))


def test_the_largest_pool_counts_every_throw():
    totals = PoolTest(0, 20).odds().ranks
    assert (sum(totals.values()), max(totals), totals[240]) == (6**20, 240, 1)


def test_contest_odds_equal_enumeration():
    ours, theirs = PoolTest(2, 3), PoolTest(5, 2)
    gaps = [ours.total(a) - theirs.total(b) for a in throws(3) for b in throws(2)]
    expected = (len(gaps), sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps), 0)
    assert contest_odds(ours.odds(), theirs.odds()) == expected


@pytest.mark.parametrize(("min_total", "min_margin", "sides"), [(6, 0, 6), (13, 2, 6), (9, 5, 4), (8, 1, 10)])
def test_trigger_odds_equal_enumeration(min_total, min_margin, sides):
    ability, test = Ability("Test", min_total=min_total, min_margin=min_margin), PoolTest(3, 2)
    cases = list(product(throws(2), range(1, sides + 1), range(1, sides + 1)))
    ways = sum(ability.triggers(test.total(faces), AlphaOmega(alpha, omega)) for faces, alpha, omega in cases)
    assert trigger_odds(ability, test.odds().ranks, sides) == (ways, len(cases))
