"""Sheets and statuses from the text that columns hold."""

from functools import lru_cache

import msgspec

from rules.sheets.sheet import Sheet, Status

_USUAL_LENGTH = 2500
"""Decoding a longer one, such as a sheet full of items, would add up to a tenth to each check."""

decode_status = msgspec.json.Decoder(Status).decode
_decode = msgspec.json.Decoder(Sheet).decode
_decode_large = lru_cache(64)(_decode)


def decode_sheet(text: str) -> Sheet:
    """Only a large sheet is worth remembering. Its text is the key, so what is remembered cannot be stale."""
    return _decode(text) if len(text) <= _USUAL_LENGTH else _decode_large(text)
