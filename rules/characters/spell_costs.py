"""What a spell costs, and which counter pays for it."""

import re
from typing import NamedTuple

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg, quoted
from rules.characters.counters import counter_named
from rules.games.registry import system_of
from rules.sheets.sheet import Character, Spell

_COST = re.compile(r"(\d{1,7})\s*(\D.*)?|(\D.*?)[\s:]*(\d{1,7})")

_DICE = re.compile(r"\s*\d*\s*[dw]\d", re.IGNORECASE)


class Cost(NamedTuple):
    """What one cast takes from which counter."""

    amount: int
    counter: str
    """Empty where the spell is free, or the sheet has nothing to pay with."""


def cost_of(character: Character, spell: Spell) -> Cost | None:
    """Returns a spell's cost from the sheet, or else from the game. It is None if neither knows one."""
    sheet, magic = character.sheet, system_of(character).magic
    amount = magic.usual_cost(sheet, spell.skill) if spell.cost is None else spell.cost
    if amount is None:
        return None
    return Cost(amount, (spell.counter or magic.energy(sheet, spell.skill) or "") if amount else "")


def lacks_cost(character: Character, name: str) -> bool:
    """Whether a spell has no known cost, although its caster has energy that it might be meant to spend."""
    sheet, magic = character.sheet, system_of(character).magic
    spell = sheet.spells.get(name) or Spell(name)
    is_magic = spell.skill not in magic.healing_skills and bool(magic.energy(sheet, spell.skill))
    return is_magic and cost_of(character, spell) is None


def read_cost(character: Character, spell: Spell, typed: str) -> Cost:
    """Reads a typed cost, like `8`, `2 Mana` or `Mana 2`."""
    found = _COST.fullmatch(typed.strip())
    if found is None or _DICE.match(typed):
        raise Refusal(msg("I can't read {typed} as a cost. Type it like 8, or 2 Mana.", typed=quoted(typed)))
    amount, counter = limits.within("cost", int(found[1] or found[4]), 0, limits.COUNTER), found[2] or found[3]
    if not amount:
        return Cost(0, "")
    return Cost(amount, counter_named(character, counter) if counter else paying_counter(character, spell))


def paying_counter(character: Character, spell: Spell) -> str:
    """Returns the counter that pays for a spell: its own, or else the sheet's energy. With neither, it refuses."""
    magic = system_of(character).magic
    if usual := spell.counter or magic.energy(character.sheet, spell.skill):
        return usual
    add = msg("To add some: /counter set name:{energy} max:20 character:{name}")
    raise Refusal(
        msg("{name} has no energy to pay with.", name=character.name),
        msg("To pay from another counter, put its name after the cost.") if character.sheet.counters else "",
        add.given(name=character.name, energy=magic.energies[0]),
    )
