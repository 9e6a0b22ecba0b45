"""Sheets as the text that columns hold. Nearly every command reads one, so this is kept cheap."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from db.engine.codec import encode
from rules.sheets.sheet import Rating, Sheet

_CACHED_TEXT = 600_000


class _Stored(Sheet, frozen=True):
    """A rating is one string, `3 CO/AG/ST physical`. There are few different ones, and all sheets share them."""

    skills: dict[str, str] = msgspec.field(default_factory=dict)  # type: ignore[assignment]


_decode = msgspec.json.Decoder(_Stored).decode


def encode_sheet(sheet: Sheet) -> str:
    skills = {name: f"{r.value} {'/'.join(r.attributes)} {r.group}".rstrip() for name, r in sheet.skills.items()}
    return encode(replace(sheet, skills=skills))


class _Cache:
    """Keyed by the stored text itself, so it can never be stale, and bounded by that text's size."""

    def __init__(self) -> None:
        self._sheets: dict[str, Sheet] = {}
        self._size = 0

    def decode(self, text: str) -> Sheet:
        sheet = self._sheets.get(text)
        if sheet is None:
            if self._size > _CACHED_TEXT:
                self._sheets, self._size = {}, 0
            stored = _decode(text)
            skills = dict(zip(stored.skills, map(_rating, stored.skills.values()), strict=True))
            fields: dict[str, Any] = {**asdict(stored), "skills": skills}
            sheet = self._sheets[text] = Sheet(**fields)
            self._size += len(text)
        return sheet


decode_sheet = _Cache().decode


@lru_cache(maxsize=2048)
def _rating(text: str) -> Rating:
    value, attributes, *group = text.split(" ", 2)
    return Rating(int(value), tuple(attributes.split("/")), *group)
