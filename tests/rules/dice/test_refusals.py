"""What free dice refuse, what they say and where they point."""

import pytest

from rules.base.errors import Refusal
from rules.dice import parse, roll


def refusal(text: str) -> Refusal:
    with pytest.raises(Refusal) as caught:
        parse(text)
    return caught.value


# A ‸ stands before the character that the pointer must be under.
@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("‸", "nothing to roll"),
        ("1d20;‸", "nothing to roll"),
        ("‸fireball 8d6", "“fireball” is not a number or dice"),
        ("1d20 ‸1d6", "Use + to add it"),
        ("2 ‸d6", "without spaces"),
        ("1d20, ‸5", "Use + to add it"),
        ("1d20 ‸^ 2", "Something is missing"),
        ("1d20+‸", "must follow “+”"),
        ("3 x‸", "must follow “x”"),
        ("1d20 >=‸", "must follow “>=”"),
        ("1d20 + ‸dex", "not “dex”"),
        ("4d6 ‸k3", "no space"),
        ("2d20 ‸kl", "no space"),
        ("4d6 ‸ro 1", "no space"),
        ("4d6 ‸!", "no space"),
        ("4d6 [str] ‸kh3", "no space"),
        ("2d6 fire ‸+ 3", "2d6 [fire] + 3"),
        ("2d6 fire ‸x2", "would not count"),
        ("1d20 attack ‸2d6", "would not count"),
        ("1d20 save ‸>= 15", "would not count"),
        ("1d20 [axe] with ‸adv", "2d20kh1+5"),
        ("2d20kh1; 1d20 ‸adv", "2d20kh1+5"),
        ("2# ‸+d20", "2d20kh1+5"),
        ("1‸,5W6", "whole numbers"),
        ("6d10 ‸t 8", "no space"),
        ("2d6‸fire", "space before a label"),
        ("4d6‸d1", "4d6dl1"),
        ("4d6‸r1", "2d6ro1"),
        ("4d6‸e", "which face"),
        ("4d6‸t", "which dice count"),
        ("4d6‸min2", "4d6mi2"),
        ("6d10t7‸t8", "only once"),
        ("3d6‸!!", "One ! is enough"),
        ("d6‸!> 4", "next to it"),
        ("2d20‸kh>=15", "2d20kh1 >= 15"),
        ("d1‸!", "never end"),
        ("d6‸rr<7", "never end"),
        ("d‸0", "1 to 1,000,000 sides"),
        ("d‸1000001", "1 to 1,000,000 sides"),
        ("1‸/0", "divides by zero"),
        ("d6‸/(2-2)", "divides by zero"),
        ("1‸.5", "whole numbers"),
        ("d6*‸.5", "whole numbers"),
        ("‸(1d6", "never closed"),
        ("1d6‸)", "closes nothing"),
        ("2d6 ‸[fire", "never closed"),
        ("(2d6 ‸fire) + 1", "[fire]"),
        ("2‸(1d6)", "To multiply"),
        ("d20 > 5 ‸> 3", "one target"),
        ("d20 > ‸d12", "A target is a number"),
        ("d4‸#2", "plain number"),
        ("‸0#d6", "1 to 20 rolls"),
        ("20#d6; ‸d6", "1 to 20 rolls"),
        ("‸1001d6", "at most 1,000"),
        ("2#500d6; ‸d6", "at most 1,000"),
        ("‸1000000000000001", "too large"),
    ],
)
def test_message_and_place(marked: str, words: str) -> None:
    text = marked.replace("‸", "")
    refused = refusal(text)
    assert words in str(refused)
    assert refused.pointer == f"{text}\n{' ' * marked.index('‸')}^"


@pytest.mark.parametrize(
    ("legal", "beyond", "words"),
    [
        ("1 " + "a" * 498, "1 " + "a" * 499, "500 characters"),
        ("(" * 20 + "1" + ")" * 20, "(" * 21 + "1" + ")" * 21, "20 deep"),
        (";".join("1" * 20), ";".join("1" * 21), "20 rolls"),
        ("20#50d1000000", "20#51d1000000", "1,000"),
        ("d6" + "mi1" * 16, "d6" + "mi1" * 17, "at most 16"),
    ],
)
def test_limits(legal: str, beyond: str, words: str) -> None:
    assert roll(legal, lambda count, sides: [1] * count)
    assert words in str(refusal(beyond))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("d6rr1", "more than 1,000 dice"),
        ("d6e1", "more than 1,000 dice"),
        ("2#251d6ro1", "more than 1,000 dice"),
        ("6/(d6-1)", "divides by zero"),
        ("999999999*999999999", "too large"),
        ("2d6mi1000000000000000", "too large"),
    ],
)
def test_refused_while_rolling(text: str, words: str) -> None:
    with pytest.raises(Refusal, match=words):
        roll(text, lambda count, sides: [1] * count)


def test_the_pointer_shows_only_the_surroundings() -> None:
    assert refusal("1+" * 50 + "?" + "+1" * 50).pointer.split("\n") == [
        "…1+1+1+1+1+1+1+1+1+?+1+1+1+1+…",
        "                   ^",
    ]


def test_the_pointer_allows_for_wide_characters_and_cannot_end_its_code_block() -> None:
    assert refusal("１ [```]\n+ ?").pointer == "１ ['''] + ?\n           ^"
