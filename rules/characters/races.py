"""A character's race: a name, and what it adds to the attributes."""

import re
from collections.abc import Container, Iterable

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, any_of, joined, msg, spaced
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS
from rules.reading import lists
from rules.reading.spelling import clean_name, fold, means_none
from rules.sheets.sheet import Sheet

_MODIFIERS = r"\w+ [+-]\d(?:, \w+ [+-]\d)*"
_STORED = re.compile(rf"(?P<name>.+) \((?P<bracketed>{_MODIFIERS})\)|(?P<bare>{_MODIFIERS})")


class Race(Struct, frozen=True):
    """A race's name, and what it adds to each attribute."""

    name: str = ""
    modifiers: dict[str, int] = {}

    @property
    def stored(self) -> str:
        """Returns the race as the text that sheets and files hold, with the attributes' keys."""
        changes = ", ".join(f"{key} {change:+}" for key, change in self.modifiers.items())
        return f"{self.name} ({changes})" if self.name and changes else self.name or changes

    def label(self, system: System) -> Text:
        changes = joined(", ", [spaced(system.term(key), f"{change:+}") for key, change in self.modifiers.items()])
        if self.name and changes:
            return msg("{race} ({modifiers})", race=self.name, modifiers=changes)
        return self.name or changes


def race_of(sheet: Sheet) -> Race:
    return stored_race(sheet.race, SYSTEMS[sheet.system])


def stored_race(text: str, system: System) -> Race:
    """The race that a sheet holds as this text. An imported race may be any text, which is then all name."""
    found = _STORED.fullmatch(text)
    if found is None:
        return Race(text)
    changes = (found["bracketed"] or found["bare"]).split(", ")
    modifiers = {key: int(change) for key, change in map(str.split, changes)}
    is_this_games = modifiers.keys() <= {attribute.key for attribute in system.attributes}
    return Race(found["name"] or "", modifiers) if is_this_games else Race(text)


def read_race(typed: str, system: System, known: Iterable[Race] = ()) -> Race:
    """Reads `Elf: Mind +1, Body -1`, or `Elf: none`. A bare `Elf` means the race of that name among the `known`."""
    if means_none(typed):
        return Race()
    name, _, rest = typed.rpartition(":")
    if name.strip() and rest.strip() and means_none(rest):
        return Race(clean_name(name))
    race = _with_typed_modifiers(typed, system)
    namesakes = [] if race.modifiers else [each for each in known if fold(each.name) == fold(race.name)]
    if any(each.modifiers != namesakes[0].modifiers for each in namesakes):
        refusal = msg("On this server's sheets, {race} is {meanings}. Type the modifiers too, or {race}: none")
        raise Refusal(refusal.given(race=race.name, meanings=any_of(each.label(system) for each in namesakes)))
    return namesakes[0] if namesakes else race


def borrowed_modifiers(typed: str | None, race: Race, system: System) -> Text:
    """Says so if the typed race got its modifiers from other sheets, and is empty otherwise."""
    if not typed or not race.modifiers or read_race(typed, system).modifiers:
        return ""
    note = msg("{race} means {meaning}, as on this server's sheets. For no modifiers, type {race}: none")
    return note.given(race=race.name, meaning=race.label(system))


def _with_typed_modifiers(typed: str, system: System) -> Race:
    """Splits typed text into a race's name and its modifiers. The name ends where the first modifier starts."""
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
    """Gives a sheet another race, swapping the old modifiers for the new on all attributes but those in `final`."""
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
    return replace(SYSTEMS[sheet.system].with_attributes(sheet, attributes), race=race.stored)
