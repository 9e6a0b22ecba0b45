"""A language with no Latin letters, in which any text that escapes the catalogs stands out."""

import re
from copy import copy
from gettext import NullTranslations
from string import ascii_letters

from rules.languages import CATALOGS

LOCALE = "ru"
_CYRILLIC = str.maketrans(ascii_letters, "".join(chr(ord("А") + number) for number in range(len(ascii_letters))))
_FIELD = re.compile(r"(\{[^}]*\})")
_AS_TYPED = re.compile(r"```.*?```|`[^`\n]*`|„[^“]*“|<[@#t][^>]*>|(?<![\w/])/[a-z]+ [^\n]*", re.DOTALL)
# The letters in dice such as 4d6kh3, and the initials of a menu's page.
_NO_WORDS = re.compile(r"(?<=\d)[a-z]{1,2}(?![a-z])|\(\w{1,3}–\w{1,3}\)")


def _disguised(text):
    parts = _FIELD.split(text)
    parts[::2] = [words.translate(_CYRILLIC) for words in parts[::2]]
    return "".join(parts)


class _Lacking(NullTranslations):
    def gettext(self, *message):
        return None

    pgettext = ngettext = gettext


class Pseudo(NullTranslations):
    """German in disguise, so that what German lacks stays English here too."""

    def __init__(self):
        super().__init__()
        self._german = copy(CATALOGS["de"])
        self._german.add_fallback(_Lacking())

    def gettext(self, message):
        return _or_english(self._german.gettext(message), message)

    def pgettext(self, context, message):
        return _or_english(self._german.pgettext(context, message), message)

    def ngettext(self, one, many, count):
        return _or_english(self._german.ngettext(one, many, count), many)


def _or_english(german, english):
    return english if german is None else _disguised(german)


def words_of(text):
    return set(re.findall(r"[a-z]{2,}", text.lower()))


def english_in(texts, allowed):
    """Each line with Latin words, under those words. What is quoted, code or a command to type does not count."""
    lines = [line for text in texts for line in _NO_WORDS.sub("", _AS_TYPED.sub("", text)).splitlines()]
    return {" ".join(sorted(found)): line for line in lines if (found := words_of(line) - allowed)}
