"""Free dice with scripted throws: totals, workings, labels and targets."""

import re
from gettext import NullTranslations

import pytest

from cogs.rolling.dice_working import dice_working
from cogs.ui.markup import Markdown
from rules.base.words import Percent
from rules.dice import parse, reads_as_dice, roll
from tests.rules.dice.shown import Shown, shown


def rolled(text: str, *faces: int) -> tuple[Shown, ...]:
    """Rolls with these faces, all of which must be used."""
    script = list(faces)
    results = shown(text, lambda count, sides: [script.pop(0) for _ in range(count)])
    assert not script
    return results


def highest(count: int, sides: int) -> list[int]:
    return [sides] * count


@pytest.mark.parametrize(
    ("text", "faces", "total", "working"),
    [
        ("2d6+3", [4, 5], 12, "2d6 (4, 5) + 3"),
        ("D20", [17], 17, "1d20 (17)"),
        ("3W20", [1, 2, 20], 23, "3d20 (1, 2, 20)"),
        ("d%", [100], 100, "1d% (100)"),
        ("4dF", [1, 2, 3, 3], 1, "4dF (-1, 0, 1, 1)"),
        ("2W+1", [6, 1], 8, "2d6 (6, 1) + 1"),
        ("0d6", [], 0, "0d6 ()"),
        ("7", [], 7, "7"),
        ("-3", [], -3, "-3"),
        ("+ 3", [], 3, "3"),
        ("2+3*4", [], 14, "2 + 3 × 4"),
        ("10-2-3", [], 5, "10 - 2 - 3"),
        ("5--2", [], 7, "5 - -2"),
        ("7/2*2", [], 6, "7 / 2 × 2"),
        ("-7/2", [], -4, "-7 / 2"),
        (" ( d4+1 )×2 ", [3], 8, "(1d4 (3) + 1) × 2"),
        ("2d6 x 2", [1, 2], 6, "2d6 (1, 2) × 2"),
        ("2d6X2", [1, 2], 6, "2d6 (1, 2) × 2"),
        ("2×W6", [5], 10, "2 × 1d6 (5)"),
        ("1d20\u00a0−\u30002", [9], 7, "1d20 (9) - 2"),
        ("１Ｄ２０＋５\u200b", [9], 14, "1d20 (9) + 5"),
        ("4d6kh3+2", [6, 5, 3, 1], 16, "4d6kh3 (6, 5, 3, ~~1~~) + 2"),
        ("4D6K3", [2, 2, 5, 2], 9, "4d6k3 (2, 2, 5, ~~2~~)"),
        ("2d20kh", [3, 18], 18, "2d20kh (~~3~~, 18)"),
        ("2d20kl1", [3, 18], 3, "2d20kl1 (3, ~~18~~)"),
        ("3d6dl", [4, 1, 6], 10, "3d6dl (4, ~~1~~, 6)"),
        ("3d6pl1", [4, 1, 6], 10, "3d6pl1 (4, ~~1~~, 6)"),
        ("3d6ph1", [4, 1, 6], 5, "3d6ph1 (4, 1, ~~6~~)"),
        ("3d6dh1dl1", [4, 1, 6], 4, "3d6dh1dl1 (4, ~~1~~, ~~6~~)"),
        ("2d6kh5", [4, 1], 5, "2d6kh5 (4, 1)"),
        ("2d6dl5", [4, 1], 0, "2d6dl5 (~~4~~, ~~1~~)"),
        ("2d6!", [6, 2, 6, 1], 15, "2d6! (6!, 2, 6!, 1)"),
        ("d6!>4", [5, 4], 9, "1d6!>4 (5!, 4)"),
        ("d6!>=4", [4, 3], 7, "1d6!>=4 (4!, 3)"),
        ("d6e1", [1, 6], 7, "1d6e1 (1!, 6)"),
        ("d6!e6", [6, 2], 8, "1d6!e6 (6!, 2)"),
        ("2d6ro<3", [2, 3, 1], 4, "2d6ro<3 (~~2~~, 1, 3)"),
        ("2d6rr1", [1, 3, 1, 5], 8, "2d6rr1 (~~1~~, ~~1~~, 5, 3)"),
        ("3d6mi2ma5", [1, 3, 6], 10, "3d6mi2ma5 (1→2, 3, 6→5)"),
        ("4d10t7", [7, 6, 10, 1], 2, "4d10t7 (**7**, 6, **10**, 1)"),
        ("2d10t<3", [2, 3], 1, "2d10t<3 (**2**, 3)"),
        ("2d10t7!", [10, 2, 8], 2, "2d10t7! (**10!**, 2, **8**)"),
        ("2d6!kh1", [6, 2, 3], 6, "2d6!kh1 (6!, ~~2~~, ~~3~~)"),
        ("2d6kh1!", [6, 2, 3], 9, "2d6kh1! (6!, ~~2~~, 3)"),
        ("2d6 [fire] + 1d4[Cold]", [1, 2, 3], 6, "2d6 (1, 2) [fire] + 1d4 (3) [Cold]"),
        ("1 [*a*; @here +2]", [], 1, "1 [\\*a\\*; @\u200bhere +2]"),
    ],
)
def test_total_and_working(text: str, faces: list[int], total: int, working: str) -> None:
    assert rolled(text, *faces) == (Shown(total, working),)


def test_a_term_is_thrown_at_once_and_finished_before_the_next() -> None:
    calls = []
    script = iter([[6, 1, 6], [2, 3], [1, 1], [5]])

    def dice(count: int, sides: int) -> list[int]:
        calls.append((count, sides))
        return next(script)

    roll("3d6! + 2dF; d%", dice)
    assert calls == [(3, 6), (2, 6), (2, 3), (1, 100)]


@pytest.mark.parametrize(
    "label",
    [
        *["dex save", "weapon", "to hit", "kick", "escape", "xp", "x-ray", "t-rex", "Dolch", "wurf", "D&D"],
        *["w/ shield", "2nd attack", "goblin 2", "half-orc", "KK", "KL", "(fire)", "my_axe", "🔥"],
        *["Klettern MU/GE/KK", "attack [sword +1]", "DC 15", "robot R2D2", "magic missile", "plan D"],
        *["keep watch", "drop the rope", "adventure", "disarm", "take the high road", "climb the highest tower"],
        *["goblins 1 and 2", "double axe", "exploding barrel", "reroll", "mal sehen", "durch die Tür", "Max"],
        *["do my best", "best friend", "Wache halten", "surplus 2", "attack [adv]", "hits 2 goblins", "Count Olaf"],
    ],
)
def test_label(label: str) -> None:
    assert rolled(f"1d20 + 5 {label}", 9) == (Shown(14, "1d20 (9) + 5", label),)


@pytest.mark.parametrize(
    ("notation", "label"),
    [
        ("2d20kh1+5", "with advantage"),
        ("4d6dl1", "drop lowest"),
        ("8d6/2", "half damage"),
        ("3d6!", "exploding"),
        ("2d6ro1", "reroll 1s"),
        ("6d10t8", "Erfolge ab 8"),
    ],
)
def test_words_may_say_what_the_notation_does(notation: str, label: str) -> None:
    assert parse(f"{notation} {label}").rolls[0].label == label


@pytest.mark.parametrize("text", ["d6 # to  hit", "d6: to hit", "d6, to\nhit "])
def test_punctuation_may_lead_into_a_label(text: str) -> None:
    assert rolled(text, 1)[0].label == "to hit"


@pytest.mark.parametrize(
    ("text", "target", "success", "chance"),
    [
        ("1d20+5 >= 15", "≥ 15", True, "55.0%"),
        ("1d20+5≥10+5", "≥ 15", True, "55.0%"),
        ("1d20+5>15", "> 15", False, "50.0%"),
        ("1d20 <= 10", "≤ 10", True, "50.0%"),
        ("1d20 < 10", "< 10", False, "45.0%"),
        ("1d20 == 10", "= 10", True, "5.0%"),
        ("1d20 > -1", "> -1", True, "100.0%"),
        ("1d20! > 20", "> 20", False, "5.0%"),
        ("1d20kh1>=10", "≥ 10", True, "55.0%"),
    ],
)
def test_target(text: str, target: str, success: bool, chance: str) -> None:
    (result,) = rolled(f"{text} [AC] check", 10)
    assert (result.target, result.success, result.chance) == (target, success, chance)
    assert result.label == "[AC] check"


def test_repeats_and_several_rolls() -> None:
    assert rolled("2#d20 >= 11 attack; 2d6 damage", 11, 3, 1, 2) == (
        Shown(11, "1d20 (11)", "attack", "≥ 11", True, "50.0%"),
        Shown(3, "1d20 (3)", "attack", "≥ 11", False, "50.0%"),
        Shown(3, "2d6 (1, 2)", "damage"),
    )


def test_the_largest_total_survives_json() -> None:
    (result,) = rolled("1000000000000000 >= 1 gold")
    assert result == Shown(10**15, "1000000000000000", "gold", "≥ 1", True, "100.0%")


def test_the_letter_for_a_die_is_translated() -> None:
    class German(NullTranslations):
        def pgettext(self, context: str, message: str) -> str:
            return {"d": "W"}.get(message, message)

    (result,) = roll("2d6dl1 [dd]", highest)
    assert Markdown(German()).say(dice_working(result)) == "2W6dl1 (6, ~~6~~) [dd]"


@pytest.mark.parametrize("sides", [3, 999, 1000, 1001, 1999, 2000, 2001])
def test_a_stored_chance_reads_as_the_exact_one(sides: int) -> None:
    for ways in 0, 1, 2, 3, sides - 2, sides - 1, sides:
        assert rolled(f"d{sides} <= {ways}", 1)[0].chance == str(Percent(ways, sides))


def test_a_long_roll_keeps_its_total_and_counts_the_dice_left_out() -> None:
    long, short = shown("999d6 + 2; d4", highest)
    found = re.fullmatch(r"999d6 \(((?:6, )+)… (\d+) more\) \+ 2", long.working)
    assert found and found[1].count("6") + int(found[2]) == 999
    assert (long.total, short.working) == (5996, "1d4 (4)")


@pytest.mark.parametrize(
    "text",
    [
        "1000d1000000kh1",
        "20#50d1000000dl25t2",
        "20#25d1000000ro>1ma7",
        "20#" + "+".join(["2d9kt1"] * 25),
        "20#" + "+".join(["1"] * 249),
        "20#d6[" + "*" * 490 + "]",
        "20#d6[" + "a\\" * 245 + "]",
    ],
)
def test_shortening_leaves_no_markdown_open(text: str) -> None:
    workings = [result.working for result in shown(text, highest)]
    assert sum(map(len, workings)) < 3000
    for working in workings:
        assert "…" in working and len(working) <= 1000
        assert not re.search(r"[*~\\]", re.sub(r"\\[*\\]|~~[\d→]+~~|\*\*\d+\*\*", "", working))


@pytest.mark.parametrize("name", ["d20", "W", "2w", "dF", "7", "4d6kh3", "d20 attack", "d0", "2d6+", "6#x", "3xW20"])
def test_reads_as_dice(name: str) -> None:
    assert reads_as_dice(name)


@pytest.mark.parametrize(
    "name", ["dex", "damage", "wurf", "Dolch", "fireball", "dfoo", "we", "dk", "D&D", "d-day", "2nd wind", ""]
)
def test_words_do_not_read_as_dice(name: str) -> None:
    assert not reads_as_dice(name)
