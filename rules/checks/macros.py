"""Saved rolls, called by name: alone, or in a sum such as `sword+2`."""

import re

from rules.base.errors import Refusal
from rules.base.words import msg, quoted
from rules.dice import parse, reads_as_dice
from rules.dice.naming import with_names_filled
from rules.reading.names import Names
from rules.reading.spelling import clean_name

Macro = tuple[str, str]
"""A name and its dice."""

UNKNOWN = msg("There is no macro called {typed}."), msg("/macro list shows yours.")
_SIGNS = re.compile(r"[+*×/#;<>=]|[-−](?=\s*\d)")


def new_macro(name: str, text: str) -> Macro:
    name = clean_name(name)
    if reads_as_dice(name):
        raise Refusal(
            msg("{name} reads as dice, so /roll could never find it. Pick a name like sword.", name=quoted(name))
        )
    parse(text)
    return name, " ".join(text.split())


def meant(typed: str, own: Names[Macro]) -> Macro:
    """With no name unless one macro is all of it. Text like no macro is left for the dice to explain."""
    whole = own.get(typed)
    if whole and _SIGNS.findall(whole[0]) == _SIGNS.findall(typed):
        return whole
    filled = with_names_filled(typed, lambda name: _as_part(own.get(name)))
    if filled == typed and not reads_as_dice(typed) and own.has_like(typed):
        return own.find(typed, *UNKNOWN)
    return "", filled


def is_sum(typed: str) -> bool:
    return _SIGNS.search(typed) is not None


def _as_part(macro: Macro | None) -> str | None:
    if macro is None:
        return None
    name, dice = macro
    first, *others = parse(dice).rolls
    if others or first.repeats > 1 or first.target:
        raise Refusal(msg("{name} is several rolls or has a target, so it cannot be part of a sum.", name=name))
    return dice.removesuffix(first.label).rstrip(" #")
