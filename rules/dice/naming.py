"""Dice that name things: `1d6+Body`, `margin`, `sword+2`."""

import re
from collections.abc import Callable

_OPERAND = re.compile(r"\[[^\]]*\]|[^-+−*×/();#<>=\[]+")


def with_names_filled(text: str, meaning: Callable[[str], int | str | None]) -> str:
    """A number keeps its name as a label, so that the working shows it. Dice go in brackets."""

    def filled(found: re.Match[str]) -> str:
        name = found[0].strip()
        value = meaning(name) if name and not name.startswith("[") else None
        if value is None:
            return found[0]
        return f"({value})" if isinstance(value, str) else f"{value} [{name}]"

    return _OPERAND.sub(filled, text)
