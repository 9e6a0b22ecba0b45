"""Lists as people type them: `Body 3, Mind 4`, `mu:12 kl=11`, `Swords 12/9`, `10/9/10`."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.words import Text, msg, msg_in, quoted
from rules.reading.spelling import typed_words

_NUMBER = r"[+-]?\d{1,9}(?:\.0+)?(?!\d|\.\d)"
_VALUE = rf" ?[:=]? ?(?P<plus>\+ ?)?(?P<value>{_NUMBER})(?: ?/ ?(?P<second>{_NUMBER}))?"
AND = "|".join(map(re.escape, sorted(typed_words(msg_in("typed", "and")))))
_GAP = re.compile(rf"(?:[ ,;/|.&]|(?:{AND}) )*", re.IGNORECASE)
_ENTRY = re.compile(rf"(?P<name>[^\d;]{{1,130}}?){_VALUE}")
_ENTRY_WITH_DIGITS = re.compile(rf"(?P<name>[^,;]{{1,130}}?){_VALUE} ?(?=[,;]|$)")
_NUMBER_FIRST = re.compile(rf"({_NUMBER}) ([^\d,;]+)")
_ONLY_NUMBERS = re.compile(r"[\d\s,;/|+\-()\[\]]+")
_EXAMPLE = msg("Body 3")
_DASHES = str.maketrans("−–—", "---")


class Pair(NamedTuple):
    """A name and its number from a typed list."""

    name: str
    value: int
    second: int | None = None
    """The number after a slash, as in `Swords 12/9`."""
    plus: bool = False


def only_numbers(text: str) -> bool:
    return _ONLY_NUMBERS.fullmatch(_tidy(text)) is not None


def numbers(text: str, example: str) -> list[int]:
    """Bare numbers with any separator. A dash between two digits separates, and any other is a minus."""
    tidy = _tidy(text)
    found = re.findall(r"(?<!\d)-\d+|\d+", tidy)
    if not only_numbers(tidy) or not found or any(len(number) > 9 for number in found):
        raise Refusal(
            msg("I can't read {typed} as whole numbers. Type them like {example}.", typed=quoted(text), example=example)
        )
    return [int(number) for number in found]


def entries(text: str, is_name: Callable[[str], object] = lambda _: False, example: Text = _EXAMPLE) -> list[Pair]:
    """Names with numbers. `is_name` recognises the names that hold digits themselves."""
    tidy = _tidy(text)
    if _NUMBER_FIRST.match(tidy) and not tidy[-1].isdigit():
        tidy = _NUMBER_FIRST.sub(lambda pair: f"{pair[2].strip()} {pair[1]} ", tidy)
    found = []
    position = _after_gap(tidy, 0)
    while position < len(tidy):
        match = _ENTRY_WITH_DIGITS.match(tidy, position)
        if not (match and is_name(match["name"])):
            match = _ENTRY.match(tidy, position)
        if not match:
            raise Refusal(
                msg(
                    "I can't read {typed}. Give a name and a whole number, like {example}.",
                    typed=quoted(tidy[position:]),
                    example=example,
                )
            )
        if match["name"].endswith("-"):
            raise Refusal(
                msg("In {typed}, is the dash a minus? Join it to the number or leave it out.", typed=quoted(match[0]))
            )
        second = _whole(match["second"]) if match["second"] else None
        found.append(Pair(match["name"], _whole(match["value"]), second, bool(match["plus"])))
        position = _after_gap(tidy, match.end())
    return found


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).replace("\n", ";").split())


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _whole(number: str) -> int:
    return int(number.partition(".")[0])
