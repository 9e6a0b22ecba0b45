"""Saved rolls, called by name: alone, or in a sum such as `sword+2`."""

import re
from collections.abc import Iterator

from rules.base.errors import Refusal
from rules.base.words import msg, quoted
from rules.dice import is_roll, labelled_number, parse, reads_as_dice
from rules.dice.naming import with_names_filled
from rules.dice.words import ONLY_A_LABEL
from rules.reading.names import Names
from rules.reading.spelling import clean_name, fold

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


def names_no_macro(typed: str) -> bool:
    """Whether the text can be rolled as it is, without a look at the member's macros."""
    return is_roll(typed) and not labelled_number(typed)


def meant(typed: str, own: Names[Macro]) -> Macro:
    """Returns the dice that a text stands for, and the macro's name if one macro makes the whole roll.

    Text that is like no macro comes back unchanged, for the dice to explain.
    """
    if is_roll(typed):
        _refuse_a_count(typed, own)
        return "", typed
    name, dice = _filled(typed, own)
    if is_roll(dice) or name:
        return name, dice
    like = list(own.matching(typed)) if dice == typed and not reads_as_dice(typed) else []
    # A longer name that is cut short or misspelt must not pass for a shorter one with a label.
    if all(fold(typed).startswith(fold(name)) for name, _ in like) and (labelled := _with_label(typed, own)):
        return labelled
    return own.find(typed, *UNKNOWN) if like else ("", dice)


def is_sum(typed: str) -> bool:
    return _SIGNS.search(typed) is not None


def _as_part(macro: Macro | None) -> str | None:
    if macro is None:
        return None
    name, dice = macro
    first, *others = parse(dice).rolls
    if others or first.repeats > 1 or first.target:
        raise Refusal(msg("{name} is several rolls or has a target, so it cannot be part of a sum.", name=name))
    return _without_label(dice)


def _filled(typed: str, own: Names[Macro]) -> Macro:
    whole = own.get(typed)
    if whole and _SIGNS.findall(whole[0]) == _SIGNS.findall(typed):
        return whole
    return "", with_names_filled(typed, lambda name: _as_part(own.get(name)))


def _with_label(typed: str, own: Names[Macro]) -> Macro | None:
    """Reads text such as `sword from behind`, in which a label follows a macro's name and replaces its own."""
    for head, label in _splits(typed):
        if own.get(head) or own.get(_SIGNS.split(head)[-1]):
            if other := _named_first(label, own):
                raise Refusal(msg("To add the macro {name}, put a + before it.", name=other[0]), ONLY_A_LABEL)
            name, dice = _filled(head, own)
            return name, f"{_without_label(dice) if name else dice}: {label}"
    return None


def _refuse_a_count(typed: str, own: Names[Macro]) -> None:
    """Refuses text like `2 sword`, in which the macro's name would only be the label of the number 2."""
    count, label = labelled_number(typed) or (0, "")
    if macro := _named_first(label, own):
        advice = msg("To roll {name} several times, write {count}#{name}. To multiply it, write {name} * {count}.")
        raise Refusal(advice.given(name=macro[0], count=count), ONLY_A_LABEL)


def _named_first(label: str, own: Names[Macro]) -> Macro | None:
    """Returns the macro whose name, or its plural, begins a label."""
    starts = [label, *(head for head, _ in _splits(label))]
    return next((macro for start in starts if (macro := own.get(start) or own.get(start.removesuffix("s")))), None)


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Yields each way to cut a text between two words, from the last to the first."""
    words = text.split()
    for cut in range(len(words) - 1, 0, -1):
        yield " ".join(words[:cut]), " ".join(words[cut:])


def _without_label(dice: str) -> str:
    return dice.removesuffix(parse(dice).rolls[-1].label).rstrip(" #:,")
