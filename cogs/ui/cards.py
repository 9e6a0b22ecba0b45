"""The one look that all replies share. A reply has no language until it is sent."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

import discord
from msgspec import Struct

from cogs.ui.controls import Row
from cogs.ui.markup import Code, stacked
from rules.base.errors import Refusal
from rules.base.words import Text, spaced
from rules.games.interface.outcomes import Tone

Look = Tone | Literal["plain", "secret", "fight"]


class Fitting(Struct, frozen=True):
    """Ever shorter versions of a card's lines, of which the fullest that fits is shown."""

    versions: Callable[[], Iterable[Sequence[Text]]]
    if_shortened: Text = ""
    """For the card's foot."""


class Card(Struct, frozen=True):
    """What becomes one embed: a title and lines, with small print above and below."""

    title: Text
    lines: Sequence[Text] | Fitting = ()
    """An empty one asks for a gap."""
    look: Look = "plain"
    above: Text = ""
    below: Text = ""


class Reply(Struct, frozen=True):
    """One message to be sent or edited: a card, its controls, and who may see it."""

    card: Card | None = None
    rows: Sequence[Row] = ()
    private: bool = False
    content: Text | None = None
    """None leaves an edited message's as it is."""
    ping: Sequence[int] = ()
    """The members whom the content may notify."""
    file: tuple[str, bytes] | None = None
    in_place: bool = False
    """Replaces the message whose button was pressed."""
    kept: Sequence[discord.Embed] = ()
    """Embeds that were sent before, and stay above the card."""
    only_controls: bool = False
    """As an edit, it changes the controls and leaves all else."""


def notice(title: Text, *lines: Text, private: bool = False, in_place: bool = False) -> Reply:
    """A plain confirmation."""
    return Reply(Card(title, lines, "secret" if private else "plain"), private=private, in_place=in_place)


def refusal(error: Refusal) -> Reply:
    pointer = Code(error.pointer, block=True) if error.pointer else None
    return Reply(content=stacked(spaced("⚠️", error.text), pointer), private=True)
