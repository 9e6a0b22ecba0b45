"""Small wording helpers that rules and embeds share."""

import re
from collections.abc import Iterable

_MARKUP = re.compile(r"[\\*_~`|\[\]]|<(?=\S)|^[ \t]*(?:[#>]|-(?=[ #]))", re.MULTILINE)
# Where a zero-width space breaks a mention, an address, or an invite such as discord.gg/abc.
_LIVE = re.compile(r"@|:(?=//)|(?<=\w)\.(?=[A-Za-z]{2,}/)")


def escape(text: object) -> str:
    """Text that Discord shows as typed, with no markdown, link, preview or mention."""
    return _LIVE.sub("\\g<0>\u200b", _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", str(text)))


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip("\\") + "…"


def quote(typed: str) -> str:
    """What someone typed, short enough to repeat in a message."""
    return f"“{clip(' '.join(typed.split()), 60)}”"


def listed(items: Iterable[object], last: str = "and", most: int = 8) -> str:
    """`A, B and C`, cut off with a count when there are many."""
    names = list(map(str, items))
    if len(names) > most:
        names[most:] = [f"{len(names) - most} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def percent(ways: int, total: int) -> str:
    """One decimal, halves up. Only certainty is shown as 0.0% or 100.0%."""
    if 0 < ways * 1000 < total:
        return "<0.1%"
    if 0 < (total - ways) * 1000 < total:
        return ">99.9%"
    tenths = (ways * 2000 + total) // (2 * total)
    return f"{tenths // 10}.{tenths % 10}%"
