"""Cards made from finished markdown. Each feature is moving to `Card` and `cogs.ui.markup`."""

from collections.abc import Iterable

from cogs.locales import ENGLISH
from cogs.ui import life, markup
from cogs.ui.cards import Card, Look
from cogs.ui.embeds import ROOM, size
from rules.base.words import Text
from rules.characters.life import Life


def card(title: Text, lines: Iterable[str] = (), look: Look = "plain", *, above: Text = "", below: Text = "") -> Card:
    return Card(title, [markup.Raw(line) for line in lines], look, above, below)


def first_that_fits(versions: Iterable[list[str]]) -> list[str]:
    lines: list[str] = []
    for lines in versions:
        if size("\n".join(lines)) <= ROOM:
            break
    return lines


def short(name: Text, width: int) -> str:
    return ENGLISH.say(markup.short(name, width))


def bold(name: Text, width: int = 100) -> str:
    return f"**{short(name, width)}**"


def named(member: int, name: str) -> str:
    return ENGLISH.say(markup.named(member, name))


def life_line(value: Life) -> str:
    return ENGLISH.say(life.life_line(value))
