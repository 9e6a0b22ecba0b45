import csv
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.rolling import verdicts
from rules.games.arkania.editions import half_up
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.interface.outcomes import contest_odds, standing

EVERY_THROW = list(product(range(1, 21), repeat=3))
OUTCOMES = {"success": "success", "failure": "failure", "automatic success": "triumph", "automatic failure": "disaster"}


def rows(name):
    return list(csv.DictReader((Path(__file__).parent / "data" / name).read_text().splitlines(), delimiter="\t"))


def triple(text):
    return tuple(map(int, text.split("/")))


@pytest.mark.parametrize("row", rows("arkania-throws.tsv"), ids=lambda row: " ".join(row.values()))
def test_single_throws(row):
    outcome = TalentTest("arkania", triple(row["virtues"]), int(row["tap"]), int(row["modifier"])).judge(
        triple(row["thrown"])
    )
    assert (outcome.tone, outcome.kept) == (OUTCOMES[row["outcome"]], int(row["kept"]) if row["kept"] else None)


@pytest.mark.parametrize("edition", ["arkania", "dsa41"])
def test_published_counts(edition):
    table = rows("3d20-successes-of-8000.tsv")
    tests = [TalentTest(edition, (int(r["a1"]), int(r["a2"]), int(r["a3"])), int(r["effective"])) for r in table]
    assert [test.odds().successes for test in tests] == [int(row[edition]) for row in table]


@pytest.mark.parametrize(("tap", "modifier", "effective"), [(3, 4, -1), (-3, 4, -7), (3, -2, 5)])
def test_the_books_climbing_and_cooking_examples(tap, modifier, effective):
    assert TalentTest("arkania", (12, 12, 12), tap, modifier).effective == effective


@pytest.mark.parametrize(
    ("edition", "tap", "modifier", "faces", "verdict"),
    [
        ("arkania", -5, 0, (10, 9, 10), "Failure · 2 short"),
        ("arkania", -5, 0, (10, 8, 9), "Success · 0 kept"),
        ("arkania", 7, 0, (1, 1, 19), "Automatic success · 7 kept"),
        ("dsa41", -5, 0, (10, 8, 9), "Failure · 10 short"),
        ("dsa41", -5, 0, (7, 5, 5), "Success · 1 kept"),
        ("dsa41", 4, 0, (16, 10, 10), "Success · 1 kept"),
        ("dsa41", 4, -3, (2, 3, 4), "Success · 4 kept"),
        ("dsa41", -2, 0, (1, 1, 20), "Automatic success · 1 kept"),
        ("dsa5", 7, 0, (13, 12, 10), "Success · quality 2 · 4 kept"),
        ("dsa5", 7, 2, (14, 12, 12), "Success · quality 3 · 7 kept"),
        ("dsa5", 0, 0, (12, 10, 10), "Success · quality 1 · 0 kept"),
        ("dsa5", 25, 0, (2, 3, 4), "Success · quality 6 · 25 kept"),
        ("dsa5", 3, -1, (13, 10, 10), "Failure · 1 short"),
        ("dsa5", 7, 0, (1, 1, 14), "Automatic success · quality 1 · 3 kept"),
        ("dsa5", 2, 0, (1, 1, 20), "Automatic success · quality 1 · 0 kept"),
        ("dsa5", 18, -10, (1, 1, 1), "Failure · impossible"),
        ("dsa5", 40, 0, (20, 20, 1), "Automatic failure"),
    ],
)
def test_editions_with_virtues_12_10_10(edition, tap, modifier, faces, verdict):
    assert str(verdicts.verdict(TalentTest(edition, (12, 10, 10), tap, modifier).judge(faces))) == verdict


@settings(max_examples=40)
@given(
    st.sampled_from(["arkania", "dsa41", "dsa5"]),
    st.tuples(*[st.integers(1, 24)] * 3),
    st.integers(-25, 30),
    st.integers(-12, 12),
)
def test_odds_equal_enumeration(edition, virtues, tap, modifier):
    test = TalentTest(edition, virtues, abs(tap) if edition == "dsa5" else tap, modifier)
    outcomes, odds = list(map(test.judge, EVERY_THROW)), test.odds()
    assert odds.successes == test.chance().ways == sum(outcome.success for outcome in outcomes)
    assert odds.ranks == Counter(outcome.rank for outcome in outcomes)
    assert odds.kept == Counter(outcome.kept for outcome in outcomes if outcome.success)


@pytest.mark.parametrize("edition", ["arkania", "dsa41", "dsa5"])
def test_contest_odds_equal_enumeration(edition):
    ours, theirs = TalentTest(edition, (12, 9, 13), 7, 2), TalentTest(edition, (11, 11, 14), 3)
    our_ranks, their_ranks = (Counter(test.judge(faces).rank for faces in EVERY_THROW) for test in (ours, theirs))
    counted = Counter()
    for (rank, ways), (their_rank, their_ways) in product(our_ranks.items(), their_ranks.items()):
        counted[standing(rank, their_rank)] += ways * their_ways
    expected = (8000**2, counted["win"], counted["tie"], counted["lose"], counted["no winner"])
    assert contest_odds(ours.odds(), theirs.odds()) == expected


@pytest.mark.parametrize(
    ("test", "face", "success"),
    [
        (VirtueTest("arkania", 12, 2), 10, True),
        (VirtueTest("arkania", 12, 2), 11, False),
        (VirtueTest("arkania", 8, 15), 1, True),
        (VirtueTest("arkania", 25), 20, False),
        (VirtueTest("arkania", 5, 9, flaw=True), 1, False),
        (VirtueTest("arkania", 20, flaw=True), 20, True),
        (VirtueTest("dsa5", 12, 2), 14, True),
        (VirtueTest("dsa5", 8, -8), 1, False),
    ],
)
def test_virtue_and_flaw_tests(test, face, success):
    assert test.judge((face,)).success is success


def test_halves_round_up():
    assert [half_up(number, 2) for number in (1, 5, 25, 24)] == [1, 3, 13, 12]
