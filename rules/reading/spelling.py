"""When two spellings are the same name, and how a new name is stored."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import count

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Message, in_every_language, msg, msg_in

_SEPARATORS = b" -_/:.,'&()"
_ACCENTS_AND_WIDE_SEPARATORS = re.compile(r"[\u0300-\u036f\u200b-\u200f\ufe0f‐–—’]+")
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_UMLAUTS_SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue"}
_WITHOUT_STROKE = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}


def fold(name: str) -> str:
    """What is left of a name without case, accents and separators. Equal folds are the same name."""
    return _fold_name(name) if len(name) <= limits.NAME_LENGTH else _fold(name)


def _fold(text: str) -> str:
    return fold_all([" ".join(text.split())])[0]


_fold_name = lru_cache(1024)(_fold)


def fold_all(names: Sequence[str]) -> list[str]:
    """As one text, since a sheet of 500 skills is indexed while someone waits. Each name is one line."""
    if not names:
        return []
    text = "\n".join(names)
    if not text.isascii():
        text = _replaced(unicodedata.normalize("NFKD", text).casefold(), _WITHOUT_STROKE)
        text = _ACCENTS_AND_WIDE_SEPARATORS.sub("", text)
    keys = text.encode(errors="ignore").lower().translate(None, _SEPARATORS).decode().split("\n")
    # A name of nothing but separators is its own key.
    return keys if all(keys) else [key or name for key, name in zip(keys, names, strict=True)]


def umlauts_spelled_out(name: str) -> str:
    return _replaced(name.lower(), _UMLAUTS_SPELLED_OUT)


def _replaced(text: str, letters: dict[str, str]) -> str:
    for letter, spelling in letters.items():
        text = text.replace(letter, spelling)
    return text


def clean_name(typed: str) -> str:
    """A new name as it is stored: one line, single spaces."""
    name = " ".join(_INVISIBLE.sub("", " ".join(unicodedata.normalize("NFC", typed).split())).split())
    if not name:
        raise Refusal(msg("That name is empty. Type at least one letter."))
    if len(name) > limits.NAME_LENGTH:
        refusal = msg("A name has at most {limit} characters, and this has {length}. Shorten it.")
        raise Refusal(refusal.given(limit=limits.NAME_LENGTH, length=len(name)))
    return name


def numbered(name: str) -> Iterator[str]:
    """The name, and what stands in for it when it is taken: `Orc`, `Orc 2`, `Orc 3`."""
    yield name
    for number in count(2):
        suffix = f" {number}"
        yield name[: limits.NAME_LENGTH - len(suffix)].rstrip() + suffix


def first_free(name: str, is_taken: Callable[[str], object]) -> str:
    return next(each for each in numbered(name) if not is_taken(each))


def spellings(name: str, copy: bool) -> tuple[str, ...]:
    """A lone copy of an NPC has no number, but answers to 1 like the first of several."""
    return (name, f"{name} 1") if copy and not name[-1].isdigit() else (name,)


def typed_words(words: Message) -> frozenset[str]:
    """The folded words that mean one thing, in every language. A catalog puts | between several."""
    return frozenset(fold(word) for said in in_every_language(words) for word in said.split("|"))


_NONE = typed_words(msg_in("typed", "none"))


def means_none(typed: str) -> bool:
    """For an option that keeps its value when it is left out."""
    return fold(typed) in _NONE or typed.strip() in ("", "-")
