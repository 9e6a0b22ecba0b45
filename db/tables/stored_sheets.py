"""Sheets from the text that columns hold."""

from functools import lru_cache

import msgspec

from rules.sheets.sheet import Sheet

_decoder = msgspec.json.Decoder(Sheet)


@lru_cache(maxsize=32)
def decode_sheet(text: str) -> Sheet:
    """Nearly every command reads one. The text itself is the key, so what is kept can never be stale."""
    return _decoder.decode(text)
