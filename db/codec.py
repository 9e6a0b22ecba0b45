"""Values as the text that columns hold."""

from collections.abc import Iterable

import msgspec

from rules.sheet import Sheet, Who

_encode = msgspec.json.Encoder().encode
_decode_sheet = msgspec.json.Decoder(Sheet).decode


def encode(value: object) -> str:
    return _encode(value).decode()


class _SheetCache:
    """Keyed by the stored text itself, so it can never be stale, and bounded by that text's size."""

    def __init__(self, budget: int) -> None:
        self._budget, self._size = budget, 0
        self._sheets: dict[str, Sheet] = {}

    def decode(self, text: str) -> Sheet:
        sheet = self._sheets.get(text)
        if sheet is None:
            if self._size > self._budget:
                self._sheets, self._size = {}, 0
            sheet = self._sheets[text] = _decode_sheet(text)
            self._size += len(text)
        return sheet


decode_sheet = _SheetCache(budget=400_000).decode


def mentions(characters: Iterable[Who], *members: int) -> str:
    marks = {f"m{member}" for member in members}
    for who in characters:
        marks.update((f"c{who.id}", f"m{who.owner}"))
    return " ".join(sorted(marks - {"m0", "c0"}))
