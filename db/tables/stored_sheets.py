"""Sheets from the text that columns hold. Nearly every command reads one, so the latest are kept.

The text itself is the key, so what is kept can never be stale.
"""

from functools import lru_cache

import msgspec

from rules.sheets.sheet import Sheet, Status

_USUAL_LENGTH = 6000
"""Enough for a hero with a hundred talents and spells."""

_decode = msgspec.json.Decoder(Sheet).decode
_decode_usual, _decode_large = lru_cache(512)(_decode), lru_cache(32)(_decode)
decode_status = lru_cache(32)(msgspec.json.Decoder(Status).decode)


def decode_sheet(text: str) -> Sheet:
    return _decode_usual(text) if len(text) <= _USUAL_LENGTH else _decode_large(text)
