"""Text that waits for its reader. It is put into a language, and escaped, only when it is shown.

A plain `str` is somebody's own text, such as a name: it is never translated. Our own words are a `msg`.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from gettext import NullTranslations
from string import Formatter

from msgspec import Struct

from rules.languages import CATALOGS


class Phrase(Struct, frozen=True):
    """Any text that a `Voice` can say."""

    def say(self, voice: "Voice") -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.say(ENGLISH)


Text = str | int | Phrase


class Voice:
    """Says text in one language. `literal` makes the reader see exactly the text that it is given."""

    def __init__(self, catalog: NullTranslations, literal: Callable[[str], str] = str) -> None:
        self.catalog, self.literal = catalog, literal
        self.plain = self if literal is str else Voice(catalog)
        self.in_titles = self
        """The voice for a card's title, where Discord draws markdown but no mention."""
        self.form = lru_cache(4096)(self._form)

    def say(self, text: Text) -> str:
        if isinstance(text, str):
            return self.literal(text)
        return str(text) if isinstance(text, int) else text.say(self)

    def own_words(self, words: str) -> str:
        """Prepares words that come from the bot itself, and never from a member."""
        return self.literal(words)

    def fill(self, form: str, fields: dict[str, Text]) -> str:
        """Numbers stay numbers, since a field may give them a format."""
        return form.format_map({key: text if isinstance(text, int) else self.say(text) for key, text in fields.items()})

    def _form(self, english: str, context: str = "", many: str = "", count: int = 0) -> str:
        """A message translated and escaped, with its fields still open."""
        if many:
            template = self.catalog.ngettext(english, many, count)
        else:
            template = self.catalog.pgettext(context, english) if context else self.catalog.gettext(english)
        parts = Formatter().parse(template)
        return "".join(
            self.own_words(words) + (f"{{{field}:{spec}}}" if field else "") for words, field, spec, _ in parts
        )

    def term(self, game: str, name: str, also: str) -> str:
        translated = self.catalog.pgettext(game, name)
        return self.literal(f"{name} ({also})" if also and translated == name else translated)


PLAIN_VOICES = {language: Voice(catalog) for language, catalog in CATALOGS.items()}
ENGLISH = PLAIN_VOICES["en"]
_TRANSLATIONS = [catalog for catalog in CATALOGS.values() if catalog is not ENGLISH.catalog]


def in_every_language(text: Text) -> tuple[str, ...]:
    """English first. Whatever a reader sees as a name must also work when typed."""
    return tuple({voice.say(text): None for voice in PLAIN_VOICES.values()})


class Message(Phrase, frozen=True):
    """An English sentence that the catalogs translate, with the values for its fields."""

    english: str
    fields: dict[str, Text]
    context: str = ""

    def given(self, **fields: Text) -> "Message":
        """With fields that only the one who shows it knows."""
        return Message(self.english, self.fields | fields, self.context)

    def say(self, voice: Voice) -> str:
        form = voice.form(self.english, self.context)
        return voice.fill(form, self.fields) if self.fields else form


class Plural(Phrase, frozen=True):
    one: str
    many: str
    count: int
    fields: dict[str, Text]

    def say(self, voice: Voice) -> str:
        form = voice.form(self.one, "", self.many, abs(self.count))
        return voice.fill(form, {"count": self.count, **self.fields})


class Term(Phrase, frozen=True):
    """A name in a game: an attribute, a skill, a hero type. One that a catalog does not know stays as it is."""

    game: str
    name: str
    also: str = ""
    """Shown beside the English name."""

    def say(self, voice: Voice) -> str:
        return voice.term(self.game, self.name, self.also)

    def other_spellings(self) -> list[str]:
        """How else a reader may see it. Without a voice, as a sheet of 500 skills is indexed while someone waits."""
        spellings = [str(self)] if self.also else []
        for catalog in _TRANSLATIONS:
            if (translated := catalog.pgettext(self.game, self.name)) != self.name:
                spellings.append(translated)
        return spellings


class Joined(Phrase, frozen=True):
    """Several texts with a separator between them."""

    separator: str
    parts: list[Text]

    def say(self, voice: Voice) -> str:
        return self.separator.join(map(voice.say, self.parts))


class Number(Phrase, frozen=True):
    """With its thousands grouped."""

    value: int

    def say(self, voice: Voice) -> str:
        return f"{self.value:,}".replace(",", voice.say(msg_in("between thousands", ",")))


class Percent(Phrase, frozen=True):
    """One decimal, halves up. Only certainty is shown as 0.0% or 100.0%."""

    ways: int
    total: int

    def say(self, voice: Voice) -> str:
        sign, tenths = "", (self.ways * 2000 + self.total) // (2 * self.total)
        if 0 < self.ways * 1000 < self.total:
            sign, tenths = "<", 1
        elif 0 < (self.total - self.ways) * 1000 < self.total:
            sign, tenths = ">", 999
        return sign + msg("{whole}.{tenths}%", whole=tenths // 10, tenths=tenths % 10).say(voice)


def msg(english: str, /, **fields: Text) -> Message:
    """A whole sentence or line, with named fields. Never build one from parts of sentences."""
    return Message(english, fields)


def msg_in(context: str, english: str, /, **fields: Text) -> Message:
    """For English words that have several meanings."""
    return Message(english, fields, context)


def plural(one: str, many: str, count: int, /, **fields: Text) -> Plural:
    """Both forms may use the field `count`."""
    return Plural(one, many, count, fields)


def joined(separator: str, parts: Iterable[Text | None]) -> Text:
    """Parts that each stand on their own. Empty ones are left out."""
    kept = [part for part in parts if part or part == 0]
    if len(kept) > 1:
        return Joined(separator, kept)
    return kept[0] if kept else ""


def spaced(*parts: Text | None) -> Text:
    """Sentences, or a name and its value."""
    return joined(" ", parts)


def all_of(items: Iterable[Text], most: int = 8) -> Text:
    """`A, B and C`, cut off with a count when there are many."""
    return _listed(msg("{others} and {last}"), list(items), most)


def any_of(items: Iterable[Text], most: int = 8) -> Text:
    return _listed(msg("{others} or {last}"), list(items), most)


def quoted(typed: str) -> Message:
    """What someone typed, short enough to repeat in a message."""
    return msg("“{typed}”", typed=clip(" ".join(typed.split()), 60))


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip("\\") + "…"


def _listed(form: Message, items: list[Text], most: int) -> Text:
    if len(items) > most:
        items[most:] = [plural("{count} more", "{count} more", len(items) - most)]
    if len(items) < 2:
        return joined("", items)
    return form.given(others=joined(", ", items[:-1]), last=items[-1])
