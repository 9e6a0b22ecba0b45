"""Naming a character's items. An item is a counter with no maximum, so `counters.py` does the counting."""

import re

from rules.base.errors import Refusal
from rules.base.words import msg, quoted
from rules.characters.counters import tally
from rules.games.registry import system_of
from rules.reading.names import Names, plain_names
from rules.reading.spelling import clean_name
from rules.sheets.sheet import Character, counter_term

_WITH_AN_AMOUNT = re.compile(r"(?P<before>\d{1,7}) ?[x×]? (?P<last>.+)|(?P<first>.+) [x×]? ?(?P<after>\d{1,7})")


def is_loot(character: Character, name: str) -> bool:
    """Whether this can change hands. A counter of arrows or gold can, and an energy or fate points cannot."""
    system = system_of(character)
    return name not in system.counters and not (name in character.sheet.counters and system.magic.is_energy(name))


def belongings(character: Character) -> dict[str, int]:
    """How many a character has of each item, and of each counter that can change hands."""
    counters = {name: tally(character, name).left for name in character.sheet.counters if is_loot(character, name)}
    return counters | character.sheet.items


def belonging_names(character: Character) -> Names[str]:
    return plain_names(belongings(character))


def item_named(character: Character, typed: str) -> str:
    """The item that the character has under this name, or under this start of one."""
    _require_loot(character, typed)
    unknown = msg("{name} has no item called {typed}.", name=character.name)
    return belonging_names(character).find(typed, unknown, msg("/item list shows what there is."))


def name_on_arrival(character: Character, typed: str) -> str:
    """The name under which a character gets an item: as the sheet spells it, or else as it was typed."""
    _require_loot(character, typed)
    return belonging_names(character).get(typed) or clean_name(typed)


def require_no_amount_in(typed: str) -> None:
    """Refuses a name such as `20 Arrows`, which with no amount would be one item of that name."""
    if found := _WITH_AN_AMOUNT.fullmatch(" ".join(typed.split())):
        refusal = msg(
            "{typed} has a number in it. Type name:{item} amount:{amount}, or add amount:1 for one of that name."
        )
        item, amount = found["last"] or found["first"], found["before"] or found["after"]
        raise Refusal(refusal.given(typed=quoted(typed), item=item, amount=amount))


def _require_loot(character: Character, typed: str) -> None:
    system = system_of(character)
    counter = system.names_of([*character.sheet.counters, *system.counters], "counters").get(typed)
    if counter and not is_loot(character, counter):
        raise Refusal(msg("{counter} is no item. Use /counter add or /counter spend.", counter=counter_term(counter)))
