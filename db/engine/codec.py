"""Values as the text that columns hold."""

from collections.abc import Iterable

import msgspec

from rules.sheets.sheet import Who

_encode = msgspec.json.Encoder().encode


def encode(value: object) -> str:
    return _encode(value).decode()


def mentions(characters: Iterable[Who], *members: int) -> str:
    marks = {f"m{member}" for member in members}
    for who in characters:
        marks.update((f"c{who.id}", f"m{who.owner}"))
    return " ".join(sorted(marks - {"m0", "c0"}))
