"""Text that waits for its reader. It is put into a language, and escaped, only when it is shown.

A plain `str` is somebody's own text, such as a name: it is never translated. Our own words are a `msg`.
"""

from collections.abc import Iterable
from gettext import NullTranslations
from string import Formatter

from msgspec import Struct
from msgspec.structs import replace

from rules.languages import CATALOGS


class Phrase(Struct, frozen=True):
    def say(self, voice: "Voice") -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.say(ENGLISH)


Text = str | int | Phrase


class Voice:
    """Says text in one language, as plain text."""

    def __init__(self, catalog: NullTranslations) -> None:
        self.catalog = catalog
        self.plain = self
        self._forms: dict[str, str] = {}

    def say(self, text: Text) -> str:
        if isinstance(text, str):
            return self.literal(text)
        return str(text) if isinstance(text, int) else text.say(self)

    def literal(self, text: str) -> str:
        """What makes the reader see exactly this text."""
        return text

    def fill(self, template: str, fields: dict[str, Text]) -> str:
        form = self._forms.get(template)
        if form is None:
            form = self._forms[template] = "".join(
                self.literal(words) + (f"{{{field}:{spec}}}" if field else "")
                for words, field, spec, _ in Formatter().parse(template)
            )
        if not fields:
            return form
        return form.format_map({key: text if isinstance(text, int) else self.say(text) for key, text in fields.items()})


PLAIN_VOICES = {language: Voice(catalog) for language, catalog in CATALOGS.items()}
ENGLISH = PLAIN_VOICES["en"]
_TRANSLATIONS = [catalog for catalog in CATALOGS.values() if catalog is not ENGLISH.catalog]


def in_every_language(text: Text) -> tuple[str, ...]:
    """English first. Whatever a reader sees as a name must also work when typed."""
    return tuple({voice.say(text): None for voice in PLAIN_VOICES.values()})


class Message(Phrase, frozen=True):
    english: str
    fields: dict[str, Text]
    context: str = ""

    def given(self, **fields: Text) -> "Message":
        """With fields that only the one who shows it knows."""
        return replace(self, fields={**self.fields, **fields})

    def say(self, voice: Voice) -> str:
        catalog = voice.catalog
        template = catalog.pgettext(self.context, self.english) if self.context else catalog.gettext(self.english)
        return voice.fill(template, self.fields)


class Plural(Phrase, frozen=True):
    one: str
    many: str
    count: int
    fields: dict[str, Text]

    def say(self, voice: Voice) -> str:
        template = voice.catalog.ngettext(self.one, self.many, abs(self.count))
        return voice.fill(template, {"count": self.count, **self.fields})


class Term(Phrase, frozen=True):
    """A name in a game: an attribute, a skill, a hero type. One that a catalog does not know stays as it is."""

    game: str
    name: str
    also: str = ""
    """Shown beside the English name."""

    def say(self, voice: Voice) -> str:
        translated = voice.catalog.pgettext(self.game, self.name)
        return voice.literal(f"{self.name} ({self.also})" if self.also and translated == self.name else translated)

    def other_spellings(self) -> list[str]:
        """How else a reader may see it. Without a voice, as a sheet of 500 skills is indexed while someone waits."""
        spellings = [str(self)] if self.also else []
        for catalog in _TRANSLATIONS:
            if (translated := catalog.pgettext(self.game, self.name)) != self.name:
                spellings.append(translated)
        return spellings


class Joined(Phrase, frozen=True):
    separator: str
    parts: tuple[Text, ...]

    def say(self, voice: Voice) -> str:
        return self.separator.join([voice.say(part) for part in self.parts])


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
    kept = tuple([part for part in parts if part or part == 0])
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
