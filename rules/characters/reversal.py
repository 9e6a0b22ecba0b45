"""Taking back a change to a character, whichever of its values that touched, and leaving later changes alone."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from rules.characters.life import hurt
from rules.sheets.sheet import Character

_CHANGING = ("name", "damage", "sheet", "status")
_TALLIES = (("damage",), ("status", "spent"))
"""These add up, so a change is taken back by its amount, and not by putting the old value in place."""
_DEPTH_OF_NAMES = 3


class Reversal(NamedTuple):
    path: tuple[str, ...]
    """Into the character's stored form."""
    old: Any
    """None if there was no such value."""
    added: int = 0


def reversals(old: Character, new: Character) -> list[Reversal]:
    changed = [field for field in _CHANGING if getattr(old, field) != getattr(new, field)]
    before, after = (msgspec.to_builtins({field: getattr(each, field) for field in changed}) for each in (old, new))
    return list(_differences((), before, after))


def reverse(character: Character, changes: Iterable[Reversal]) -> Character:
    values = msgspec.to_builtins(character)
    for (*steps, key), old, added in changes:
        holder = values
        for step in steps:
            holder = holder.setdefault(step, {})
        restored = max(0, holder.get(key, 0) - added) if added else old
        if restored is None or (added and not restored):
            holder.pop(key, None)
        else:
            holder[key] = restored
    earlier = msgspec.convert(values, Character)
    if earlier.sheet.readied not in earlier.sheet.weapons:  # It has been taken off the sheet since.
        earlier = replace(earlier, sheet=replace(earlier.sheet, readied=character.sheet.readied))
    return hurt(earlier, 0)


def _differences(path: tuple[str, ...], old: Any, new: Any) -> Iterator[Reversal]:
    """A named thing, such as a weapon or a condition, is put back whole."""
    if len(path) < _DEPTH_OF_NAMES and (isinstance(old, dict) or isinstance(new, dict)):
        old, new = old or {}, new or {}
        for key in {**old, **new}:
            yield from _differences((*path, key), old.get(key), new.get(key))
    elif old != new and path[:2] in _TALLIES:
        yield Reversal(path, None, (new or 0) - (old or 0))
    elif old != new:
        yield Reversal(path, old)
