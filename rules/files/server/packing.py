"""A server's file under gzip, for when it is too large for Discord, and for while its import waits for a yes."""

import gzip
import zlib
from io import BytesIO

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Number, msg
from rules.files.base.content import MAX_BYTES

MOST_UNPACKED = 40 * 2**20
MOST_PACKED = limits.PENDING_BYTES_PER_MEMBER * 3 // 4 - 1024
"""What can wait for a yes, in base 64 and with a little beside it."""
_MOST_VALUES = 4_000_000
_GZIP_MARK = b"\x1f\x8b"


def require_small_enough(size: int) -> None:
    if size > MAX_BYTES:
        refusal = msg("This file is larger than {size} MiB. Pack it with gzip, or attach it as it was exported.")
        raise Refusal(refusal.given(size=MAX_BYTES // 2**20))


def is_within_limits(data: bytes) -> bool:
    return len(data) <= MOST_UNPACKED and data.count(b",") <= _MOST_VALUES


def packed(data: bytes) -> bytes:
    """It holds no date, so the same material gives the same bytes."""
    return gzip.compress(data, compresslevel=6, mtime=0)


def unpacked(data: bytes) -> bytes:
    """A file that is not packed stays as it is."""
    if data.startswith(_GZIP_MARK):
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MOST_UNPACKED + 1)
        except (OSError, EOFError, zlib.error):
            raise Refusal(msg("This packed file is broken or cut off. Download it again, or export it anew.")) from None
    if not is_within_limits(data):
        refusal = msg("A server's file may hold {size} MiB and {values} values, and this has more. Take some out.")
        raise Refusal(refusal.given(size=MOST_UNPACKED // 2**20, values=Number(_MOST_VALUES)))
    return data
