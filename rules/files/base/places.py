"""Telling the player where a file is wrong."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import starmap, zip_longest

from rules.base.errors import Refusal
from rules.base.words import Message, Text, all_of, msg, plural, quoted
from rules.files.base.omissions import Omission, Reason, shortened
from rules.games.interface.system import System
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS
from rules.reading.names import Names

_HINTS = 8


@contextmanager
def at(place: Text) -> Iterator[None]:
    """Puts the place in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise placed(place, refusal.text) from None


def placed(place: Text, problem: Text) -> Refusal:
    return Refusal(msg("{place}: {problem}", place=place, problem=problem))


def in_row(number: int) -> Message:
    return msg("Row {row}", row=number)


def in_field(name: str) -> Message:
    """Words the place of a field for a refusal. `name` is spelled as in the file's format."""
    return msg("In {field}", field=name)


def cited(text: str) -> Message:
    """Quotes the start of a text from a file, which may be megabytes long."""
    return quoted(text[:200])


def some(names: Iterable[str]) -> Text:
    return all_of(shortened(names))


def unknown_names(reason: Reason, names: Sequence[str], index: Names[Trait], system: System) -> list[Omission]:
    """Returns an omission for names that the game does not know. Near misses are suggested, and never taken."""
    kept = shortened(names)
    matches = (next(index.matching(name), None) for name in kept[:_HINTS])
    near = tuple(trait.label if trait else None for trait in matches)
    return [Omission(reason, kept, system.key, near)] if kept else []


def unknown_line(unknown: Omission) -> Text:
    if unknown.reason == "unknown row":
        line = msg(
            "{names}: unknown in {system}. Correct the name, or give its attributes in a column headed Attribute."
        )
    else:
        line = msg("{names}: unknown in {system}. Correct the name, or give its attributes.")
    return line.given(names=_with_hints(unknown), system=SYSTEMS[unknown.system].title)


def _with_hints(unknown: Omission) -> Text:
    def hinted(name: str, near: Text | None) -> Text:
        return msg("{typed} (did you mean {name}?)", typed=quoted(name), name=near) if near else quoted(name)

    return all_of(starmap(hinted, zip_longest(unknown.names, unknown.near)), most=_HINTS)


def require_few_enough(characters: int, most: int) -> None:
    """Refuses a file with too many characters. Call it before reading their values, which is the slow part."""
    if characters > most:
        raise Refusal(
            plural(
                "This file holds {count} character, and you can have {most} on a server. Take some out.",
                "This file holds {count} characters, and you can have {most} on a server. Take some out.",
                characters,
                most=most,
            )
        )


def require_system(found: str, wanted: str | None) -> None:
    if wanted and wanted != found:
        raise Refusal(
            msg(
                "This file is for {system}, and you chose {chosen}. Leave the system option out.",
                system=SYSTEMS[found].title,
                chosen=SYSTEMS[wanted].title,
            )
        )
