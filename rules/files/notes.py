"""Telling the player where a file is wrong, and what was left out of it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rules.base.errors import Refusal
from rules.base.text import clip, listed, quote
from rules.base.words import msg
from rules.files.reading import Gap
from rules.games.interface.system import System
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS
from rules.reading.names import Names

A_SPELL = "Balsam (KL/IN/FF) 7"
NOT_HELD = Gap("Advantages, special abilities and equipment: a sheet does not hold them. Add armour with", "Armour 3")
_SHOWN = 8


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts the place in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(msg("{place}: {refusal}", place=place, refusal=refusal.text)) from None


def cited(text: str) -> str:
    """A file's text may be megabytes long, and only its start is shown."""
    return quote(text[:200])


def some(names: Iterable[str]) -> str:
    return listed((clip(" ".join(name[:200].split()), 50) for name in dict.fromkeys(names)), most=_SHOWN)


def unknown_names(names: Sequence[str], index: Names[Trait], system: System, way_out: str) -> list[str]:
    """A near miss is offered, and never taken."""

    def with_hint(name: str) -> str:
        near = next(index.matching(name[:200]), None)
        return cited(name) + (f" (did you mean {near.label}?)" if near else "")

    names = list(dict.fromkeys(names))
    shown = listed([*map(with_hint, names[:_SHOWN]), *names[_SHOWN:]], most=_SHOWN)
    return [f"{shown}: unknown in {system.title}. {way_out}"] if names else []


def require_few_enough(characters: int, most: int) -> None:
    """Before their values are read, which is the slow part."""
    if characters > most:
        raise Refusal(
            msg(
                "This file holds {characters} characters, and you can have {most} on a server. Take some out.",
                characters=characters,
                most=most,
            )
        )


def require_system(found: str, wanted: str | None) -> None:
    if wanted not in (None, found):
        raise Refusal(
            msg(
                "This file is for {system}, and you chose {other_system}. Leave the system option out.",
                system=SYSTEMS[found].title,
                other_system=SYSTEMS[wanted or found].title,
            )
        )
