"""A card as embeds, in one language and within Discord's limits."""

from collections.abc import Iterable

import discord

from cogs.ui.cards import Card, Fitting, Look
from cogs.ui.markup import stacked
from rules.base.words import Text, Voice, clip, plural

ROOM = 5200
"""What the lines of a message's cards may take of its 6,000 characters."""
_DESCRIPTION = 4000
_GAP = "\u200b"
COLOURS: dict[Look, int] = {
    "triumph": 0xF1C40F,
    "success": 0x2ECC71,
    "failure": 0xE74C3C,
    "disaster": 0x8B1A1A,
    "plain": 0x5865F2,
    "secret": 0x99AAB5,
    "fight": 0xE67E22,
}


def embeds_of(card: Card, voice: Voice, room: int = ROOM) -> list[discord.Embed]:
    """A second embed takes what one cannot hold."""
    lines, below = _fitted(card, voice, room)
    body, *overflow = _parts(lines, voice, room)
    colour = COLOURS[card.look]
    title = clip(voice.in_titles.say(card.title), 200)
    embeds = [discord.Embed(title=title or None, description=body or None, colour=colour)]
    embeds += [discord.Embed(description=part, colour=colour) for part in overflow]
    if card.above:
        embeds[0].set_author(name=clip(voice.plain.say(card.above), 250))
    if below:
        embeds[-1].set_footer(text=voice.plain.say(below))
    return embeds


def size(text: str) -> int:
    """In UTF-16 units, the larger of the two ways that Discord could count."""
    return len(text.encode("utf-16-le")) // 2


def _fitted(card: Card, voice: Voice, room: int) -> tuple[list[str], Text]:
    if not isinstance(card.lines, Fitting):
        return _said(card.lines, voice), card.below
    versions = iter(card.lines.versions())
    lines, below = _said(next(versions), voice), card.below
    while size("\n".join(lines)) > room and (shorter := next(versions, None)) is not None:
        lines, below = _said(shorter, voice), stacked(card.below, card.lines.if_shortened)
    return lines, below


def _said(lines: Iterable[Text], voice: Voice) -> list[str]:
    """A gap stands only once, and only between other lines. It holds a character so that it is drawn."""
    said: list[str] = []
    for line in map(voice.say, lines):
        if line or (said and said[-1] != _GAP):
            said.append(line or _GAP)
    return said[:-1] if said[-1:] == [_GAP] else said


def _parts(lines: list[str], voice: Voice, room: int) -> list[str]:
    whole = "\n".join(lines)
    if size(whole) <= min(room, _DESCRIPTION):
        return [whole]
    parts: list[list[str]] = [[]]
    used = 0
    for shown, line in enumerate(clip(line, _DESCRIPTION) for line in lines):
        length = size(line) + 1
        if used + length > room + 1:
            parts[-1].append(
                voice.say(plural("… and {count} more line", "… and {count} more lines", len(lines) - shown))
            )
            break
        if used + length > _DESCRIPTION and len(parts) == 1:
            parts.append([])
        parts[-1].append(line)
        used += length
    return ["\n".join(part) for part in parts]
