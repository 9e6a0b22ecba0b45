"""Sheets from the text that columns hold. Nearly every command reads one, so the latest are kept.

The text itself is the key, so what is kept can never be stale.
"""

from functools import lru_cache

import msgspec

from rules.sheets.sheet import Sheet, Status

decode_sheet = lru_cache(32)(msgspec.json.Decoder(Sheet).decode)
decode_status = lru_cache(32)(msgspec.json.Decoder(Status).decode)
