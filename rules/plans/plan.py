"""A fight that a GM has prepared, and the lists that it is typed as."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import clip, msg
from rules.reading.spelling import means_none
from rules.reading.targets import BETWEEN_NAMES, listed

Role = Literal["foes", "hidden", "allies"]
ROLES: tuple[Role, ...] = ("foes", "hidden", "allies")

_COUNT_FIRST = re.compile(r"(?P<count>\d{1,9}) ?(?:[x×*] |[×*])? ?(?P<name>\D.*)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?: x|[×*:=])? ?\(?(?P<count>-?\d{1,9})[x×)]?", re.IGNORECASE)
_ROOM_FOR_A_NUMBER = len(" (500)")


class Squad(Struct, frozen=True, omit_defaults=True):
    """Some NPCs of one kind in a plan."""

    name: str
    """The name that it had when it was planned."""
    count: int = 1
    role: Role = "foes"
    npc: int = 0
    """The stored NPC's id, which outlasts a new name. With 0 the name counts: a stored NPC's, else a shipped foe's."""


class Plan(Struct, frozen=True):
    """A prepared fight. It has no game of its own, as shipped foes take the party's."""

    name: str
    squads: tuple[Squad, ...]
    id: int = 0
    """0 until it is stored."""

    def with_names(self, npcs: Mapping[int, str]) -> "Plan":
        """Returns it with what its stored NPCs are called now, given their names by id."""
        return replace(self, squads=tuple(replace(each, name=npcs.get(each.npc, each.name)) for each in self.squads))


def read_list(typed: str, role: Role, whole_name: Callable[[str], str | None]) -> list[Squad]:
    """Reads `Goblin 3, Ogre` or `3 Goblin, Ogre`, and leaves the names as typed.

    `whole_name` gives the NPC that a text spells, since a name may itself hold a number or a comma.
    """
    if means_none(typed):
        return []
    require_room(len(BETWEEN_NAMES.findall(typed)) + 1)

    def squad(part: str) -> Squad:
        part = " ".join(part.split()).strip(",;")
        counted = None if whole_name(part) else _COUNT_FIRST.fullmatch(part) or _COUNT_LAST.fullmatch(part)
        if counted is None:
            return Squad(part, 1, role)
        return Squad(counted["name"].strip(), int(counted["count"]), role)

    parts = listed(typed, lambda part: filter(None, [whole_name(squad(part).name)]))
    return [squad(part) for part in parts]


def split_at_last_name(typed: str) -> tuple[str, str]:
    """Splits a list that is being typed into all that stands before its last name, and the rest."""
    start = max((gap.end() for gap in BETWEEN_NAMES.finditer(typed)), default=0)
    if counted := _COUNT_FIRST.fullmatch(typed, start):
        start = counted.start("name")
    return typed[:start], typed[start:].strip()


def checked(squads: Iterable[Squad]) -> tuple[Squad, ...]:
    """Returns a plan's squads by role, with those of one kind added up, once they are within the limits."""
    counts: dict[Squad, int] = {}
    for squad in sorted(squads, key=lambda each: ROLES.index(each.role)):
        limits.within(msg("The number of {name}", name=squad.name), squad.count, 1, limits.COMBATANTS)
        kind = replace(squad, count=1)
        counts[kind] = counts.get(kind, 0) + squad.count
    if all(kind.role == "allies" for kind in counts):
        raise Refusal(msg("A plan needs someone to fight. Give foes, like Goblin 3, Ogre."))
    require_room(sum(counts.values()) + 1)
    return tuple(replace(kind, count=number) for kind, number in counts.items())


def require_room(combatants: int) -> None:
    too_many = msg("The limit is {limit} combatants, the party included. Plan fewer.")
    limits.at_most(combatants, limits.COMBATANTS, too_many)


def usual_names(squads: Sequence[Squad]) -> Iterator[str]:
    """Yields names for a plan that was given none. They tell only of the foes in view, as the tracker shows them."""
    in_view = [f"{each.count}x {each.name}" if each.count > 1 else each.name for each in squads if each.role == "foes"]
    if not in_view:
        raise Refusal(msg("All of these foes are hidden, so give the plan a name. Players see it once it starts."))
    name = clip(", ".join(in_view), limits.NAME_LENGTH - _ROOM_FOR_A_NUMBER)
    yield name
    yield from (f"{name} ({number})" for number in count(2))
