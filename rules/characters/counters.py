"""Counting what a character spends and regains: energy and fate points, which have a maximum, and items."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.games.registry import SYSTEMS, system_of
from rules.reading.spelling import clean_name
from rules.sheets.library import Context
from rules.sheets.links import names_in_use, relinked, spelled_as_in
from rules.sheets.sheet import Character, Counter, Sheet, counter_term


class Tally(NamedTuple):
    """What is left of a counter, and its maximum. An item has none."""

    left: int
    most: int | None


def tally(character: Character, name: str) -> Tally:
    """Returns what a character has left of a counter. Any name that is not a counter's counts as an item."""
    counter = character.sheet.counters.get(name)
    if counter is None:
        return Tally(character.sheet.items.get(name, 0), None)
    return Tally(max(0, counter.most - character.status.spent.get(name, 0)), counter.most)


def is_counted(sheet: Sheet, name: str) -> bool:
    return name in sheet.counters or name in sheet.items


def tallies(character: Character) -> dict[str, Tally]:
    """What a fight may spend: the counters, and the items that are ammunition."""
    sheet = character.sheet
    ammunition = [weapon.ammunition for weapon in sheet.weapons.values() if weapon.ammunition in sheet.items]
    return {name: tally(character, name) for name in (*sheet.counters, *ammunition)}


def counter_named(character: Character, typed: str, *, whole: bool = False, or_item: bool = False) -> str:
    sheet = character.sheet
    names = system_of(character).names_of([*sheet.counters, *(sheet.items if or_item else ())], "counters")
    unknown = msg("{name} has no counter called {typed}. /counter set adds one.", name=character.name)
    return names.find_whole(typed, unknown) if whole else names.find(typed, unknown)


def set_counter(
    character: Character, context: Context, typed: str, most: int, value: int | None, refills: bool | None
) -> Character:
    system, counters = system_of(character), character.sheet.counters
    name = system.names_of([*counters, *system.counters], "counters").get(typed) or clean_name(typed)
    counter = counter_up_to(character.sheet, name, limits.within("max", most, 1, limits.COUNTER))
    if refills is not None:
        counter = replace(counter, refills=refills)
    changed = with_counters_of(character, replace(character.sheet, counters={**counters, name: counter}))
    return changed if value is None else with_left(changed, name, limits.within("value", value, 0, most))


def counter_up_to(sheet: Sheet, name: str, most: int) -> Counter:
    """Returns the sheet's counter with this maximum, or a new one, which a rest refills only if it is an energy."""
    held = sheet.counters.get(name)
    return replace(held, most=most) if held else Counter(most, SYSTEMS[sheet.system].magic.is_energy(name))


def with_counters_of(character: Character, sheet: Sheet) -> Character:
    """Gives the character this sheet. Under a new maximum a full counter stays full, and any other keeps what is left.

    This is the one rule for a counter's maximum, whether a command or an import changes it.
    """
    changed = replace(character, sheet=sheet, status=replace(character.status, spent={}))
    for name, before in tallies(character).items():
        if before.most and before.left < before.most and (now := spelled_as_in(sheet, ("counters",), name)):
            changed = with_left(changed, now, before.left)
    return changed


def remove_counter(character: Character, context: Context, typed: str) -> Character:
    """Takes a counter off the sheet. Weapons and spells that spent it no longer do."""
    name, sheet = counter_named(character, typed, whole=True), character.sheet
    sheet = replace(
        sheet,
        counters={other: counter for other, counter in sheet.counters.items() if other != name},
        spells={key: replace(each, cost=None) if each.counter == name else each for key, each in sheet.spells.items()},
    )
    return with_counters_of(character, relinked(sheet))


def require_enough(character: Character, name: str, amount: int) -> None:
    left = tally(character, name).left
    if amount > left:
        refusal = msg("That takes {amount} of {counter}, and {name} has {left} left.", amount=amount, left=left)
        raise Refusal(refusal.given(counter=counter_term(name), name=character.name))


def with_left(character: Character, name: str, left: int) -> Character:
    """Sets what is left of a counter or an item, within 0 and any maximum."""
    if name not in character.sheet.counters:
        ammunition = names_in_use(character.sheet, "items")
        items = {**character.sheet.items, name: max(0, left)}
        kept = {key: amount for key, amount in items.items() if amount or key in ammunition}
        return replace(character, sheet=replace(character.sheet, items=kept))
    most = character.sheet.counters[name].most
    spent = {**character.status.spent, name: most - max(0, min(most, left))}
    return replace(character, status=replace(character.status, spent={key: n for key, n in spent.items() if n}))
