"""A character's race: a name, and what it adds to the attributes."""

import re
from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, joined, msg, spaced
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS
from rules.reading import lists
from rules.reading.spelling import clean_name, means_none
from rules.sheets.sheet import Sheet

_MODIFIERS = r"\w+ [+-]\d(?:, \w+ [+-]\d)*"
_STORED = re.compile(rf"(?P<name>.+) \((?P<bracketed>{_MODIFIERS})\)|(?P<bare>{_MODIFIERS})")


class Race(Struct, frozen=True):
    name: str = ""
    modifiers: dict[str, int] = {}

    @property
    def stored(self) -> str:
        """As sheets and files hold it, with the attributes' keys."""
        changes = ", ".join(f"{key} {change:+}" for key, change in self.modifiers.items())
        return f"{self.name} ({changes})" if self.name and changes else self.name or changes

    def label(self, system: System) -> Text:
        changes = joined(", ", [spaced(system.term(key), f"{change:+}") for key, change in self.modifiers.items()])
        if self.name and changes:
            return msg("{race} ({modifiers})", race=self.name, modifiers=changes)
        return self.name or changes


def race_of(sheet: Sheet) -> Race:
    """An imported race may be any text, which is then all name."""
    found = _STORED.fullmatch(sheet.race)
    if found is None:
        return Race(sheet.race)
    changes = (found["bracketed"] or found["bare"]).split(", ")
    modifiers = {key: int(change) for key, change in map(str.split, changes)}
    return Race(found["name"] or "", modifiers) if modifiers.keys() <= sheet.attributes.keys() else Race(sheet.race)


def read_race(typed: str, system: System) -> Race:
    """`Elf`, or `Elf: Mind +1, Body -1`. The name ends where the first modifier starts."""
    if means_none(typed):
        return Race()
    number_first = typed.rstrip(") ")[-1:].isalpha()
    first = re.search(r"[+\-−–]?\d" if number_first else r"[^\W\d]+[\s:=]*[+\-−–]?\s*\d", typed)
    name, changes = (typed[: first.start()], typed[first.start() :]) if first else (typed, "")
    modifiers: dict[str, int] = {}
    for entry in lists.entries(changes.rstrip(") "), example=example_race(system).label(system)):
        key = system.attribute(entry.name)
        what = msg("The race modifier of {attribute}", attribute=system.term(key))
        modifiers[key] = limits.within(what, modifiers.get(key, 0) + entry.value, -9, 9)
    name = name.strip(" :;,(=-")
    return Race(clean_name(name) if name else "", modifiers)


def example_race(system: System) -> Race:
    first, *others = (attribute.key for attribute in system.attributes)
    return Race("Elf", {others[0]: 1, first: -1} if others else {first: 1})


def with_race(sheet: Sheet, race: Race, final: Container[str]) -> Sheet:
    """The old race's modifiers come off and the new one's go on, but for attributes whose value is `final`."""
    old, attributes = race_of(sheet).modifiers, dict(sheet.attributes)
    for key, value in sheet.attributes.items():
        change = race.modifiers.get(key, 0) - old.get(key, 0)
        if key in final:
            continue
        # A minus stops at 1, so the sheet no longer tells how much it took.
        if value == 1 and old.get(key, 0) < 0 < change:
            refusal = msg(
                "{attribute} is 1, so I can't tell what it was before the race. "
                "Give its final value too, like values:{attribute} 2"
            )
            raise Refusal(refusal.given(attribute=SYSTEMS[sheet.system].term(key)))
        attributes[key] = max(1, value + change)
    return replace(sheet, attributes=attributes, race=race.stored)
