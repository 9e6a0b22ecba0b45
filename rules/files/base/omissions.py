"""What an import left out, and why."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from rules.base.words import Term, clip, msg

Reason = Literal[
    "note",
    # Of a file.
    "unknown row",
    "unknown skill",
    "nameless row",
    "remarks",
    "empty column",
    "no result",
    "other game",
    "deleted characters",
    "macros",
    # Of the definitions that it carries.
    "differs",
    "only gm",
    "full",
    "unmet",
    "faulty",
    "unknown ability",
    # Of one character from another program.
    "not held",
    "no attributes",
    "no value",
    "name taken",
    "unknown id",
    "unknown race",
    "unknown tradition",
    "not rolled",
    "no damage",
    "no threshold",
    "untrained",
    "stock dice",
    "typed dice",
    "shield",
    "parrying weapon",
    "stock armour",
    "typed armour",
    "no armour",
    "best armour",
    "too many weapons",
    "too many counters",
    "too many items",
    "no amount",
    "counter already",
]
_NEED_NOTHING = ("not held", "not rolled", "no attributes", "no threshold", "parrying weapon", "stock armour")
"""The reasons that leave nothing to do for a sheet to play right, as far as we know."""
_MOST_AT_ONCE = 4
NO_RESULT = msg(
    "{names}: a formula with no stored result. Open the workbook in a spreadsheet program, save it and import it again."
)


class Omission(Struct, frozen=True, omit_defaults=True):
    """Some things that an import left out for one reason."""

    reason: Reason
    names: tuple[str, ...] = ()
    system: str = ""
    """The game that does not know the names, or whose sheet it concerns."""
    near: tuple[Term | None, ...] = ()
    """For each of the first names, what may have been meant."""
    text: str = ""
    """A note is a line that an earlier release stored in words."""
    values: tuple[str, ...] = ()
    """The dice or numbers that the game's tables give for the names."""


class Told(Struct, frozen=True):
    """An omission, with the characters that it concerns. One that concerns the whole file has none."""

    omission: Omission
    characters: tuple[str, ...] = ()


def most_urgent(omissions: Iterable[Told]) -> list[Told]:
    """The few that an import's reply shows at once, because they leave something to do."""
    return [each for each in omissions if each.omission.reason not in _NEED_NOTHING][:_MOST_AT_ONCE]


def omitted(reason: Reason, names: Iterable[str]) -> list[Omission]:
    """One omission for all the names, or none if there are none."""
    kept = shortened(names)
    return [Omission(reason, kept)] if kept else []


def about_weapons(reason: Reason, names: Iterable[str]) -> list[Omission]:
    """Returns one omission for these weapons, if there are any. Their names stay whole, as a command repeats one."""
    kept = tuple(dict.fromkeys(names))
    return [Omission(reason, kept)] if kept else []


def shortened(names: Iterable[str]) -> tuple[str, ...]:
    """Returns the distinct names, clipped for showing, since a file's names may be megabytes long."""
    return tuple(clip(" ".join(name[:200].split()), 50) for name in dict.fromkeys(names))
