"""Discord's markdown. All text is escaped as it is said, so the only markup is what these phrases add."""

import re
from functools import lru_cache
from gettext import NullTranslations

from rules.base.words import Phrase, Text, Voice, joined, spaced

_MARKUP = re.compile(r"[\\*_~`|\[\]]|<(?=\S)|^[ \t]*(?:[#>]|-(?=[ #]))", re.MULTILINE)
# Where a zero-width space breaks a mention, an address, or an invite such as discord.gg/abc.
_LIVE = re.compile(r"@|:(?=//)|(?<=\w)\.(?=[A-Za-z]{2,}/)")


@lru_cache(maxsize=2048)
def escape(text: str) -> str:
    """Text that Discord shows as typed, with no markdown, link, preview or mention."""
    return _LIVE.sub("\\g<0>\u200b", _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text))


class Markdown(Voice):
    """The voice for places where Discord draws markdown, which escapes all that it is given."""

    def __init__(self, catalog: NullTranslations) -> None:
        super().__init__(catalog, escape)


class Raw(Phrase, frozen=True):
    """Markup of our own making, such as a mention. Never give it anyone's text."""

    markup: str

    def say(self, voice: Voice) -> str:
        return self.markup


class CommandName(Phrase, frozen=True):
    """One of the bot's commands, for a message that cannot have its name written into it."""

    name: str

    def say(self, voice: Voice) -> str:
        return voice.own_words(f"/{self.name}")


class Marked(Phrase, frozen=True):
    """Text between two marks, such as the stars that make it bold."""

    mark: str
    text: Text

    def say(self, voice: Voice) -> str:
        said = voice.say(self.text)
        return said if voice is voice.plain else f"{self.mark}{said}{self.mark}"


class Short(Phrase, frozen=True):
    """Cut in the middle if long, since the end tells Goblin 1 from Goblin 2."""

    text: Text
    width: int

    def say(self, voice: Voice) -> str:
        said = voice.plain.say(self.text)
        return voice.literal(said if len(said) <= self.width else f"{said[: self.width - 4].rstrip()}…{said[-3:]}")


class Code(Phrase, frozen=True):
    """In a fixed-width font, where nothing is escaped."""

    text: Text
    block: bool = False

    def say(self, voice: Voice) -> str:
        said = voice.plain.say(self.text).replace("`", "'")
        return f"```\n{said}\n```" if self.block else f"`{said}`"


def short(text: Text, width: int) -> Text:
    return text if isinstance(text, str) and len(text) <= width else Short(text, width)


def bold(text: Text, width: int = 0) -> Marked:
    return Marked("**", short(text, width) if width else text)


def italic(text: Text) -> Marked:
    return Marked("*", text)


def struck(text: Text) -> Marked:
    return Marked("~~", text)


def dots(*parts: Text | None) -> Text:
    """Facts on one line."""
    return joined(" · ", parts)


def stacked(*lines: Text | None) -> Text:
    return joined("\n", lines)


def mention(member: int) -> Raw:
    return Raw(f"<@{member}>")


def named(member: int, name: str) -> Text:
    """In an embed, a mention alone shows as a number to anyone whose client does not know that member."""
    return spaced(short(name, 32), Raw(f"(<@{member}>)")) if name else mention(member)


def bar(part: int, whole: int, cells: int = 8, marks: str = "▰▱") -> str:
    """Empty only at nothing, and full only at everything."""
    if part <= 0:
        return marks[1] * cells
    if part >= whole:
        return marks[0] * cells
    filled = min(cells - 1, max(1, round(cells * part / whole)))
    return marks[0] * filled + marks[1] * (cells - filled)
