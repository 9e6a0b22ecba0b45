"""The one look that all replies share, and keeping them within Discord's limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import discord

from cogs.ui.controls import Row
from rules.base.errors import Refusal
from rules.base.text import clip, escape
from rules.characters.life import Life
from rules.games.interface.outcomes import Tone

Look = Tone | Literal["plain", "secret", "fight"]
_COLOURS: dict[Look, int] = {
    "triumph": 0xF1C40F,
    "success": 0x2ECC71,
    "failure": 0xE74C3C,
    "disaster": 0x8B1A1A,
    "plain": 0x5865F2,
    "secret": 0x99AAB5,
    "fight": 0xE67E22,
}
ROOM = 5200
"""What the lines of one card may take of a message's 6,000 characters."""
_DESCRIPTION = 4000
_GAP = "\u200b"


@dataclass(frozen=True, slots=True)
class Reply:
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Row] = ()
    private: bool = False
    content: str | None = None
    ping: int | None = None
    """The one member whom the content may notify."""
    file: tuple[str, bytes] | None = None
    in_place: bool = False
    """Replaces the message whose button was pressed."""


def card(
    title: str, lines: Iterable[str] = (), look: Look = "plain", *, above: str = "", below: str = ""
) -> list[discord.Embed]:
    """`lines` are markdown; the rest is plain text. A second embed takes what one cannot hold."""
    body, *overflow = _parts(_spaced(lines))
    embeds = [discord.Embed(title=clip(escape(title), 200) or None, description=body or None, colour=_COLOURS[look])]
    embeds += [discord.Embed(description=part, colour=_COLOURS[look]) for part in overflow]
    if above:
        embeds[0].set_author(name=clip(above, 250))
    if below:
        embeds[-1].set_footer(text=below)
    return embeds


def notice(title: str, *lines: str, private: bool = False, in_place: bool = False) -> Reply:
    """A plain confirmation."""
    return Reply(card(title, map(escape, lines), "secret" if private else "plain"), private=private, in_place=in_place)


def appended(shown: Sequence[discord.Embed], reply: Reply) -> Reply:
    """The reply below what the pressed message shows, or as a message of its own if that would be too long."""
    embeds = [*shown, *reply.embeds]
    return replace(reply, embeds=embeds, in_place=True) if sum(map(len, embeds)) <= ROOM else reply


def refusal(error: Refusal) -> Reply:
    pointer = f"\n```\n{error.pointer}\n```" if error.pointer else ""
    return Reply(content=f"⚠️ {clip(escape(str(error)), 1500)}{pointer}", private=True)


def size(lines: Iterable[str]) -> int:
    """In UTF-16 units, the larger of the two ways that Discord could count."""
    return len("\n".join(lines).encode("utf-16-le")) // 2


def first_that_fits(versions: Iterable[list[str]]) -> list[str]:
    """The fullest of ever shorter versions of a card's lines."""
    lines: list[str] = []
    for lines in versions:
        if size(lines) <= ROOM:
            break
    return lines


@lru_cache(maxsize=1024)
def short(name: str, width: int) -> str:
    """Escaped, and cut in the middle if long, since the end tells Goblin 1 from Goblin 2."""
    return escape(name if len(name) <= width else f"{name[: width - 4].rstrip()}…{name[-3:]}")


def bold(name: str, width: int = 100) -> str:
    return f"**{short(name, width)}**"


def named(member: int, name: str) -> str:
    """In an embed, a mention alone shows as a number to anyone whose client does not know that member."""
    return f"{short(name, 32)} (<@{member}>)" if name else f"<@{member}>"


def bar(part: int, whole: int, cells: int = 8, marks: str = "▰▱") -> str:
    """Empty only at nothing, and full only at everything."""
    filled = 0 if part <= 0 else cells if part >= whole else min(cells - 1, max(1, round(cells * part / whole)))
    return marks[0] * filled + marks[1] * (cells - filled)


def life_line(life: Life) -> str:
    return f"{bar(life.now, life.most)} {life}"


def _spaced(lines: Iterable[str]) -> list[str]:
    """An empty line asks for a gap: one, and only between other lines. It holds a character so that it is drawn."""
    spaced: list[str] = []
    for line in lines:
        if line or (spaced and spaced[-1] != _GAP):
            spaced.append(line or _GAP)
    return spaced[:-1] if spaced[-1:] == [_GAP] else spaced


def _parts(lines: list[str]) -> list[str]:
    if size(lines) <= _DESCRIPTION:
        return ["\n".join(lines)]
    parts: list[list[str]] = [[]]
    used = 0
    for shown, line in enumerate(clip(line, _DESCRIPTION) for line in lines):
        length = size([line]) + 1
        if used + length > ROOM + 1:
            parts[-1].append(f"… and {len(lines) - shown} more lines")
            break
        if used + length > _DESCRIPTION and len(parts) == 1:
            parts.append([])
        parts[-1].append(line)
        used += length
    return ["\n".join(part) for part in parts]
