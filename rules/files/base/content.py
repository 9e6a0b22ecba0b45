"""From bytes to text, and which kind of file the text is."""

import re
from contextlib import suppress
from itertools import islice
from typing import Literal

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base import child_process

MAX_BYTES = 10 * 2**20
FORMATS = msg("I read Threefold JSON, CSV, .xlsx and .ods tables, Helden-Software XML and Optolith JSON.")

FileKind = Literal["json", "xml", "csv"]

# A table's title may stand in brackets too. A comment or a code fence is refused as broken JSON.
_JSON = re.compile(r"\{|\[(?![^\W\d])|//|``")


_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_USUAL_CODE_PAGE = "cp1252"
_CODE_PAGES = (_USUAL_CODE_PAGE, "cp1250", "cp1251", "mac-roman")
_ACCENTED_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
_GERMAN_QUOTES = re.compile(rb"\x84([^\x84\x93]*)\x93")
# Mac Roman has its letters where Windows-1252 has signs, and some capitals where that has small letters.
_ODD_IN_THE_USUAL = re.compile(
    rb"[A-Za-z][\x80-\x9f\xa7\xbe\xbf]|[\x80-\x9f\xae\xaf][A-Za-z]|(?<![A-Za-z\x80-\xff])[\xdf\xe5-\xf4]"
)
_WORDS_COMPARED, _WORDS_SHOWN = 5000, 3


class UnclearSpelling(Refusal):
    """The refusal of a file that reads differently in several code pages. The bot turns it into a question."""

    def __init__(self, spellings: dict[str, str]) -> None:
        super().__init__(msg("I cannot tell how this file spells its names. Save it as CSV UTF-8."))
        self.spellings = spellings
        """A few of its words under each encoding, the likeliest first."""


def require_small_enough(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(msg("This file is larger than {size} MiB. Export it without pictures.", size=MAX_BYTES // 2**20))


def text_of(data: bytes, encoding: str | None = None) -> str:
    """Decodes a file, and refuses an empty one. `encoding` is the member's answer to an `UnclearSpelling`."""
    text = _decoded(data, encoding or "utf-8-sig")
    if text is None:
        text = _detected(data)
    if not text or text.isspace():
        raise Refusal(msg("This file is empty. Export it again."))
    return text


def _decoded(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeError):
        if "\0" not in (text := data.decode(encoding)):
            return text
    return None


def _detected(data: bytes) -> str:
    encoding = child_process.run("encoding", data, *_UNICODE, *_CODE_PAGES, gives=str)
    if encoding is None or (text := _decoded(data, encoding)) is None:
        raise Refusal(
            msg("This file is not text that I can read."),
            FORMATS,
            msg("Save a spreadsheet as CSV UTF-8, and unpack an archive first."),
        )
    if encoding in _CODE_PAGES and not _is_plainly_usual(data, text):
        raise UnclearSpelling(_spellings(data, encoding))
    return text


def _is_plainly_usual(data: bytes, detected: str) -> bool:
    """Whether it reads as plain words in Windows-1252. On a short table, chardet's vote for that is not enough."""
    return detected == _decoded(data, _USUAL_CODE_PAGE) and not _ODD_IN_THE_USUAL.search(
        _GERMAN_QUOTES.sub(rb"\1", data)
    )


def _spellings(data: bytes, likeliest: str) -> dict[str, str]:
    """Returns the words that the code pages disagree on most, as each code page spells them."""
    pages = [page for page in dict.fromkeys((likeliest, *_CODE_PAGES)) if _decoded(data, page)]
    words = dict.fromkeys(word[0] for word in islice(_ACCENTED_WORD.finditer(data), _WORDS_COMPARED))
    most_telling = sorted(words, key=lambda word: -len({word.decode(page) for page in pages}))[:_WORDS_SHOWN]
    by_spelling: dict[str, str] = {}
    for page in pages:
        by_spelling.setdefault(b", ".join(most_telling).decode(page), page)
    return {page: spelling for spelling, page in by_spelling.items()}


def kind_of(text: str) -> FileKind:
    start = text.lstrip()[:2]
    if start.startswith("<"):
        return "xml"
    return "json" if _JSON.match(start) else "csv"
