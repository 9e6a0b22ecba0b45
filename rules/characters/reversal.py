"""Taking back a change to a character, whichever of its values that touched, and leaving later changes alone."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.counters import tally, with_left
from rules.characters.items import is_loot
from rules.characters.life import hurt
from rules.sheets.links import spelled_as_in
from rules.sheets.sheet import Character, Sheet, counter_term

_CHANGING = ("name", "damage", "sheet", "status")
_ITEMS, _SPENT = ("sheet", "items"), ("status", "spent")
_TALLIES = (("damage",), _SPENT, _ITEMS)
"""These add up, so a change is taken back by its amount, and not by putting the old value in place."""
_DEPTH_OF_NAMES = 3
_UNKNOWN = "?"
"""Records in database format 2 do not say what a change left."""


class Reversal(NamedTuple):
    """One value that a change touched."""

    path: tuple[str, ...]
    """Where it lies in the character's stored form."""
    old: Any
    """None if there was no such value."""
    added: int = 0
    """For a value that adds up, by how much it changed."""
    new: Any = _UNKNOWN
    """What the change left there. Anything else has been put there since, and stays."""


def reversals(old: Character, new: Character) -> list[Reversal]:
    changed = [field for field in _CHANGING if getattr(old, field) != getattr(new, field)]
    before, after = (_stored_form({field: getattr(each, field) for field in changed}) for each in (old, new))
    return list(_differences((), before, after))


def reverse(character: Character, changes: Sequence[Reversal]) -> Character:
    for change in changes:
        character = _with_loot_taken_back(character, change)
    values = _stored_form(character)
    for change in changes:
        if change.path[:2] != _ITEMS:
            _reverse_one(values, change)
    earlier = msgspec.convert(values, Character)
    earlier = replace(earlier, sheet=_holding_what_is_left(earlier.sheet, character.sheet))
    spent = {name: amount for name, amount in earlier.status.spent.items() if name in earlier.sheet.counters}
    return hurt(replace(earlier, status=replace(earlier.status, spent=spent)), 0)


def moved_loot(changes: Iterable[Reversal]) -> bool:
    """Whether the changes were to items or counters, which may have come from another character."""
    return any(change.path[:2] in (_ITEMS, _SPENT) for change in changes)


def _holding_what_is_left(earlier: Sheet, now: Sheet) -> Sheet:
    """Returns the earlier sheet, but with what is readied now in place of anything that is no longer on it."""
    known = {"", *earlier.weapons, *earlier.spells}
    return replace(
        earlier,
        readied=earlier.readied if earlier.readied in known else now.readied,
        shield=earlier.shield if earlier.shield in known else now.shield,
    )


def _with_loot_taken_back(character: Character, change: Reversal) -> Character:
    """Reverses a change to an item. What was gained and has been passed on since is refused, or it would be doubled."""
    if not moved_loot([change]):
        return character
    is_item = change.path[:2] == _ITEMS
    name = spelled_as_in(character.sheet, ("counters", "items"), change.path[-1]) or change.path[-1]
    gained, left = change.added if is_item else -change.added, tally(character, name).left
    if gained > left and is_loot(character, name) and (is_item or name in character.sheet.counters):
        refusal = msg(
            "Undo takes {amount} of {item} back from {name}, who has only {left}. Return the rest, then undo."
        )
        raise Refusal(refusal.given(amount=gained, item=counter_term(name), name=character.name, left=left))
    return with_left(character, name, left - gained) if is_item else character


def _stored_form(value: object) -> Any:
    """Returns a value as it comes back from JSON, with lists for tuples, so that it compares with a stored one."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _reverse_one(values: dict[str, Any], change: Reversal) -> None:
    *steps, key = change.path
    for depth, step in enumerate(steps, 1):
        if depth == _DEPTH_OF_NAMES and step not in values:
            return  # The weapon or spell has been removed since.
        values = values.setdefault(step, {})
    if change.added:
        restored = max(0, values.get(key, 0) - change.added) or None
    elif change.new in (_UNKNOWN, values.get(key)):
        restored = change.old
    else:
        return
    if restored is None:
        values.pop(key, None)
    else:
        values[key] = restored


def _differences(path: tuple[str, ...], old: Any, new: Any) -> Iterator[Reversal]:
    """Yields a reversal for each value that differs.

    A weapon or spell that was changed goes back value by value, and any other named thing goes back whole.
    """
    if len(path) < _DEPTH_OF_NAMES:
        has_parts = isinstance(old, dict) or isinstance(new, dict)
    else:
        has_parts = path[0] == "sheet" and isinstance(old, dict) and isinstance(new, dict)
    if has_parts:
        old, new = old or {}, new or {}
        for key in {**old, **new}:
            yield from _differences((*path, key), old.get(key), new.get(key))
    elif old != new and path[:2] in _TALLIES:
        yield Reversal(path, None, (new or 0) - (old or 0))
    elif old != new:
        yield Reversal(path, old, new=new)
