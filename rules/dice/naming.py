"""Dice that name things: `1d6+Body`, `margin`, `sword+2`."""

import re
from collections.abc import Callable

from rules.base.words import Term, Voice

_REPEATS = r"(?:^|;)\s*\d+\s*#"
_LABEL = r"\[[^\]]*\]|#[^;]*"
_PART = re.compile(rf"{_REPEATS}|{_LABEL}|(?P<operand>[^-+−*×/();#<>=\[]+)")


def dice_term(name: str) -> Term:
    """A name in the dice that Threefold ships. Any other label stays as it was typed."""
    return Term("in dice", name)


def with_names_said(text: str, voice: Voice) -> str:
    return re.sub(r"[^\W\d]{2,}", lambda word: voice.plain.say(dice_term(word[0])), text)


def with_names_filled(text: str, meaning: Callable[[str], int | str | None]) -> str:
    """A number keeps its name as a label, so that the working shows it. Dice go in brackets."""

    def filled(found: re.Match[str]) -> str:
        name = (found["operand"] or "").strip()
        value = meaning(name) if name else None
        if value is None:
            return found[0]
        return f"({value})" if isinstance(value, str) else f"{value} [{name}]"

    return _PART.sub(filled, text)
