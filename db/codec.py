"""Values as the text that columns hold."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec

from rules.sheet import Sheet, Who

_encode = msgspec.json.Encoder().encode
_decode_sheet = msgspec.json.Decoder(Sheet).decode


def encode(value: object) -> str:
    return _encode(value).decode()


@lru_cache(maxsize=128)
def decode_sheet(text: str) -> Sheet:
    """Cached by the stored text itself, so it can never be stale."""
    return _decode_sheet(text)


def mentions(characters: Iterable[Who], *members: int) -> str:
    marks = {f"m{member}" for member in members}
    for who in characters:
        marks.update((f"c{who.id}", f"m{who.owner}"))
    return " ".join(sorted(marks - {"m0", "c0"}))
