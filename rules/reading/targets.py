"""The words of a `target` option: what parts a list of names, and what names a whole side."""

import re
from collections.abc import Callable, Iterable
from typing import Literal

from rules.base import limits
from rules.base.words import Message, msg, msg_in
from rules.reading.lists import AND
from rules.reading.spelling import fold, typed_words

Side = Literal["party", "foes"]
SIDES: dict[Side, Message] = {"party": msg_in("a target", "party"), "foes": msg_in("a target", "foes")}
BETWEEN_NAMES = re.compile(rf"\s*(?:[,;&]|\s(?:{AND})\s)\s*")
_GAPS_IN_A_NAME = 2
_PARTY = typed_words(SIDES["party"]) | typed_words(msg_in("typed", "party"))
_FOES = typed_words(SIDES["foes"]) | typed_words(msg_in("typed", "enemies"))


def side_named(typed: str) -> Side | None:
    key = fold(typed)
    if key in _PARTY:
        return "party"
    return "foes" if key in _FOES else None


def listed(typed: str, called: Callable[[str], Iterable[str]]) -> list[str]:
    """Splits a list of names.

    `called` gives the whole names that a text spells, as one may hold a comma or an "and".
    """

    def is_one_name(text: str) -> bool:
        # `Goblin 1, 2` is spelled like Goblin 12, but does not mean it.
        return any(map(BETWEEN_NAMES.search, called(text)))

    gaps = list(BETWEEN_NAMES.finditer(typed))
    if not gaps or is_one_name(typed):
        return [typed]
    limits.at_most(len(gaps) + 1, limits.COMBATANTS, msg("The limit is {limit} names in a list. Use party or foes."))
    starts, ends = [0, *(gap.end() for gap in gaps)], [*(gap.start() for gap in gaps), len(typed)]
    parts, taken = [], 0
    for at, start in enumerate(starts):
        if start >= taken:
            shortest, *longer = (typed[start:end] for end in ends[at : at + 1 + _GAPS_IN_A_NAME])
            part = next((name for name in reversed(longer) if is_one_name(name)), shortest)
            parts.append(part)
            taken = start + len(part)
    return [part for part in parts if part.strip()] or [typed]
