"""Names, lists and numbers as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.ui.markup import escape
from rules.base.errors import Refusal
from rules.base.randomness import system_dice
from rules.base.words import Percent, msg
from rules.reading import lists
from rules.reading.names import plain_names
from rules.reading.spelling import clean_name

UNKNOWN = msg("There is no skill called {typed}.")
NAMES = plain_names(["Körperbeherrschung", "Self Control", "Sneak", "Sneaking", "Swimming", "Heilkunde: Gift", "Größe"])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("KORPERbeherrschung", "Körperbeherrschung"),
        ("koerper", "Körperbeherrschung"),
        ("Ko\u0308rper", "Körperbeherrschung"),
        (" self-control ", "Self Control"),
        ("sneak", "Sneak"),
        ("sneaki", "Sneaking"),
        ("heilkunde gift", "Heilkunde: Gift"),
        ("groesse", "Größe"),
    ],
)
def test_names_are_found(typed, name):
    assert NAMES.find(typed, UNKNOWN) == name


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("sne", "could be Sneak or Sneaking"),
        ("swiming", "Did you mean Swimming?"),
        ("gift", "Did you mean Heilkunde: Gift"),
        ("", "no skill"),
    ],
)
def test_a_near_miss_is_never_guessed(typed, message):
    with pytest.raises(Refusal, match=message):
        NAMES.find(typed, UNKNOWN)


def test_new_names_are_one_visible_line():
    assert clean_name("  Al\u202erik \n the\tBold ") == "Alrik the Bold"
    for name in ("\u200b ", "x" * 101):
        with pytest.raises(Refusal):
            clean_name(name)


@pytest.mark.parametrize(
    "typed",
    [
        "Body 3, Mind -4",
        "Body:3; Mind=-4",
        "Body 3 Mind −4",
        "Body3Mind-4",
        "3 Body, -4 Mind",
        "Body +3 and Mind -4.0,",
        "Body 3\nMind: -4",
        "Body 3 / Mind -4",
    ],
)
def test_lists(typed):
    assert [entry[:3] for entry in lists.entries(typed)] == [("Body", 3, None), ("Mind", -4, None)]


def test_lists_with_odd_names():
    typed = "Ruhe Körper, ruhe Geist 5, Area 51 2, Swords 12/9"
    found = lists.entries(typed, lambda name: name == "Area 51")
    assert [entry[:3] for entry in found] == [
        ("Ruhe Körper, ruhe Geist", 5, None),
        ("Area 51", 2, None),
        ("Swords", 12, 9),
    ]


@pytest.mark.parametrize(
    ("typed", "cause"), [("Body 3, Mind", "“Mind”"), ("Body 3.5", "whole number"), ("Climbing - 3", "a minus")]
)
def test_unclear_lists(typed, cause):
    with pytest.raises(Refusal, match=cause):
        lists.entries(typed)


@pytest.mark.parametrize("typed", ["10/9/10", "10 9 10", "10, 9, 10", "10-9-10", "(10; 9; 10)", "10 - 9 - 10"])
def test_numbers(typed):
    assert lists.numbers(typed, "") == [10, 9, 10]


@given(st.text("Body Mind0123456789+-−/:;,.=()\n²٣", max_size=40))
def test_any_list_gives_entries_or_a_refusal(typed):
    try:
        assert all(isinstance(entry.value, int) for entry in lists.entries(typed))
    except Refusal as refusal:
        assert str(refusal)


@given(st.text("0123456789+-−/;,.|() \n²٣x", max_size=40))
def test_any_text_gives_numbers_or_a_refusal(typed):
    try:
        numbers = lists.numbers(typed, "10/9/10")
    except Refusal as refusal:
        assert "Type them like 10/9/10" in str(refusal)
    else:
        assert numbers and all(abs(number) < 10**9 for number in numbers)


@given(st.lists(st.integers(-999, 999), min_size=1, max_size=8), st.sampled_from(["/", " ", ", ", ";", " | "]))
def test_numbers_come_back_as_typed(numbers, separator):
    assert lists.numbers(separator.join(map(str, numbers)), "") == numbers


@pytest.mark.parametrize(
    ("ways", "total", "shown"),
    [
        (1193, 8000, "14.9%"),
        (1, 16, "6.3%"),
        (7, 8000, "<0.1%"),
        (7993, 8000, ">99.9%"),
        (0, 6, "0.0%"),
        (6, 6, "100.0%"),
        (8, 8000, "0.1%"),
    ],
)
def test_chances(ways, total, shown):
    assert str(Percent(ways, total)) == shown


def test_text_stays_text():
    assert escape("*a* [b](c) <@1> @everyone\n# d") == "\\*a\\* \\[b\\](c) \\<@\u200b1> @\u200beveryone\n\\# d"


def test_the_systems_dice_show_every_face_and_no_other():
    faces = system_dice(1000, 6)
    assert len(faces) == 1000 and set(faces) == {1, 2, 3, 4, 5, 6}
