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
    "shield",
    "no armour",
    "best armour",
    "too many weapons",
    "too many counters",
]
NO_RESULT = msg(
    "{names}: a formula with no stored result. Open the workbook in a spreadsheet program, save it and import it again."
)


class Omission(Struct, frozen=True, omit_defaults=True):
    """Some things that an import left out for one reason."""

    reason: Reason
    names: tuple[str, ...] = ()
    system: str = ""
    """The game that does not know the names."""
    near: tuple[Term | None, ...] = ()
    """For each of the first names, what may have been meant."""
    text: str = ""
    """A note is a line that an earlier release stored in words."""


def omitted(reason: Reason, names: Iterable[str]) -> list[Omission]:
    """One omission for all the names, or none if there are none."""
    kept = shortened(names)
    return [Omission(reason, kept)] if kept else []


def about_weapons(reason: Reason, names: Iterable[str]) -> list[Omission]:
    """For names that are fit for a sheet. They stay whole, as a command will repeat one."""
    kept = tuple(dict.fromkeys(names))
    return [Omission(reason, kept)] if kept else []


def shortened(names: Iterable[str]) -> tuple[str, ...]:
    """A file's names may be megabytes long."""
    return tuple(clip(" ".join(name[:200].split()), 50) for name in dict.fromkeys(names))
