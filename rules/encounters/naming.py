"""What an encounter's NPC copies are called. Hidden ones take letters, so that no number gives them away."""

import re
from itertools import product
from string import ascii_uppercase

from msgspec.structs import replace

from rules.base import limits
from rules.encounters import events
from rules.encounters.fight import Fight
from rules.reading.spelling import fold

_LETTERS = [*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2))]


def numbered(fight: Fight, name: str, count: int | None) -> list[str]:
    """Returns names for new copies, numbered on from those that players have seen. A lone copy gets no number."""
    seen = [fold(fight.name(combatant.id)) for combatant in fight.encounter.combatants if not combatant.unseen_as]
    with_number = re.compile(re.escape(fold(_stem(name))) + r"(\d{1,3})")
    numbers = [int(match[1]) for other in seen if (match := with_number.fullmatch(other))]
    last = max(numbers, default=int(fold(name) in seen))
    if count is None and not last:
        return [name]
    return [f"{_stem(name)} {last + n + 1}" for n in range(count or 1)]


def lettered(fight: Fight, name: str, count: int | None) -> list[str]:
    taken = {fold(fight.name(combatant.id)) for combatant in fight.encounter.combatants}
    if count is None and not any(other.startswith(fold(name)) for other in taken):
        return [name]
    candidates = (f"{_stem(name)} {letters}" for letters in _LETTERS)
    return [candidate for candidate in candidates if fold(candidate) not in taken][: count or 1]


def reveal(fight: Fight, who: int) -> Fight:
    """Brings a hidden combatant into view. A copy is numbered as if it were added now, unless the GM has named it."""
    if not fight.combatant(who).hidden:
        return fight
    original, name = fight.combatant(who).unseen_as, fight.name(who)
    if original and (name == original or re.fullmatch(rf"{re.escape(_stem(original))} ([A-Z]{{1,2}}|\d+)", name)):
        fight = _renamed(fight, who, numbered(fight, original, None)[0])
    return make_way(fight.with_combatant(who, hidden=False, unseen_as=""), who)


def make_way(fight: Fight, newcomer: int) -> Fight:
    """Renames any hidden copy that has the name of a combatant who has just come into view."""
    name = fight.name(newcomer)
    for other in fight.encounter.combatants:
        if other.unseen_as and other.id != newcomer and fold(fight.name(other.id)) == fold(name):
            fight = _renamed(fight, other.id, lettered(fight, other.unseen_as, 1)[0])
    return fight


def _renamed(fight: Fight, who: int, name: str) -> Fight:
    old = fight.characters[who]
    if old.name == name:
        return fight
    return fight.with_character(replace(old, name=name)).tell(events.Renamed(old.name), who)


def _stem(name: str) -> str:
    return name[: limits.NAME_LENGTH - 4].rstrip()
