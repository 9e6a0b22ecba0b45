"""From bytes to text, and which kind of file the text is."""

import re
from typing import Literal

from charset_normalizer import from_bytes

from rules.base.errors import Refusal
from rules.base.words import msg

MAX_BYTES = 10 * 2**20
FORMATS = msg("I read Threefold JSON, CSV, Helden-Software XML and Optolith JSON.")

Kind = Literal["json", "xml", "csv"]

# A table's title may stand in brackets too. A comment or a code fence is refused as broken JSON.
_JSON = re.compile(r"\{|\[(?![^\W\d])|//|``")


def text_of(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Refusal(msg("This file is larger than {size} MiB. Export it without pictures.", size=MAX_BYTES // 2**20))
    # Tables of names and numbers are too unlike prose to be judged by their letters. With no sample to
    # speak of, the first of these encodings that fits every byte wins.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"],
        preemptive_behaviour=False,
        steps=1,
        chunk_size=1,
        threshold=float("inf"),
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise Refusal(
            msg("This file is not text that I can read."),
            FORMATS,
            msg("Save a spreadsheet as CSV UTF-8, and unpack an archive first."),
        )
    if not text or text.isspace():
        raise Refusal(msg("This file is empty. Export it again."))
    return text


def kind_of(text: str) -> Kind:
    start = text.lstrip()[:2]
    if start.startswith("<"):
        return "xml"
    return "json" if _JSON.match(start) else "csv"
