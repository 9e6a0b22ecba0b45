"""Free dice on generated text, and against d20 where the two notations overlap."""

import random

import d20
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.dice import reads_as_dice, roll
from tests.rules.dice.shown import shown

FRAGMENTS = [
    *["d", "W", "d6", "2d20", "4dF", "d%", "0", "1", "3", "999", "9" * 14, "kh", "kl", "dl", "!", "e", "t"],
    *["ro", "rr", "mi", "ma", ">=", "<", "=", "[a]", "dex", *"+-*/x()[]#;,. −İ²`\n"],
]
TEXTS = st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=10).map("".join)


def seeded(seed: int) -> Dice:
    source = random.Random(seed)
    return lambda count, sides: [source.randrange(sides) + 1 for _ in range(count)]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.sampled_from(["", "3d6", "d20 "]), TEXTS)
def test_any_text_gives_results_or_a_refusal(start: str, rest: str) -> None:
    try:
        results = shown(start + rest, seeded(0))
    except Refusal as refusal:
        excerpt, caret = refusal.pointer.split("\n")
        assert caret.strip() == "^" and max(len(excerpt), len(caret)) <= 30
    else:
        assert reads_as_dice(start + rest)
        assert sum(len(result.working) for result in results) < 3000
        assert all(abs(result.total) < 2**63 for result in results)


@pytest.mark.parametrize(
    "text",
    [
        *["1d20+5", "8d6+2d8-5", "(2d6+3)*2", "-1d4*3+2", "3d6//2", "(1d4-9)//2", "2d6 [fire] + 1d4"],
        *["4d6kh3", "2d20kl1", "5d8ph2", "5d8pl1kl2", "4d6mi2ma5", "4d6ro<3", "4d6rr1", "4d6e6", "3d6e>4kh3"],
    ],
)
def test_totals_agree_with_d20(text: str, monkeypatch: pytest.MonkeyPatch) -> None:
    for seed in range(40):
        monkeypatch.setattr(d20.expression, "random", random.Random(seed))
        assert roll(text, seeded(seed))[0].total == d20.roll(text).total
