"""Conditions by name: those that a game ships, and those that a server defines over them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, all_of, msg
from rules.characters.sheet_dice import tidy_dice
from rules.dice import require_one_roll
from rules.games.interface.system import System
from rules.games.registry import WITH_ABILITIES
from rules.reading.names import Names
from rules.reading.spelling import clean_name, fold, means_none
from rules.sheets.abilities import Ability, ability_term
from rules.sheets.access import require_gm
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Condition

Defined = tuple[str, Condition]
"""A condition's name, and the values that it brings."""


@lru_cache(maxsize=128)
def known_conditions(system: System, library: Library) -> Names[Defined]:
    every = [*library.conditions.items(), *system.conditions.items()]
    return Names(((each, (each[0],)) for each in every), lambda each: ability_term(each[0]))


def condition_called(typed: str, system: System, library: Library) -> tuple[str, Condition | None]:
    """Returns the name and definition of a known condition. Any other name comes back as typed, with None."""
    return known_conditions(system, library).get(typed) or (typed, None)


def find_condition(typed: str, system: System, library: Library) -> Defined:
    way_out = msg("/conditions list shows them, and a GM adds more with /conditions define.")
    return known_conditions(system, library).find(typed, msg("There is no condition called {typed}."), way_out)


def ability_condition(ability: Ability, library: Library) -> Defined:
    """Returns the condition that an ability puts on: its own penalty if it has one, or else the defined values."""
    name, defined = condition_called(ability.effect, WITH_ABILITIES, library)
    return name, Condition(ability.penalty) if ability.penalty or defined is None else defined


def define_condition(
    typed: str, given: dict[str, Any], system: System, context: Context
) -> tuple[Defined, Condition | None]:
    """Checks a definition, and also returns the one that it replaces, of which only what is given changes."""
    require_gm(context.actor, msg("Only a GM can define conditions."))
    name, replaced = condition_called(clean_name(typed), system, context.library)
    if means_none(name):
        raise Refusal(msg("{name} is the word for no condition. Pick another name.", name=name))
    return (name, checked_condition(replace(replaced or Condition(), **given))), replaced


def checked_condition(values: Condition) -> Condition:
    for option in ("penalty", "attack", "defence", "armour"):
        limits.within(option, getattr(values, option), -limits.VALUE, limits.VALUE)
    return replace(values.values, damage=_plain_dice(values.damage), healing=_plain_dice(values.healing))


def condition_to_delete(typed: str, system: System, context: Context) -> str:
    require_gm(context.actor, msg("Only a GM can delete conditions."))
    unknown = msg("There is no condition called {typed}.")
    name, _ = known_conditions(system, context.library).find_whole(typed, unknown, msg("/conditions list shows them."))
    if name not in context.library.conditions:
        refusal = msg("{condition} comes with Threefold. Replace it by defining your own under that name.")
        raise Refusal(refusal.given(condition=ability_term(name)))
    return name


def require_unneeded(name: str, characters: Iterable[Character], library: Library) -> None:
    """Refuses to delete a condition that a spell or an ability puts on. Those that are on keep their values."""
    users: list[Text] = [
        each.name for each in characters if any(s.condition == name for s in each.sheet.spells.values())
    ]
    users += [each.label for each in library.abilities.values if fold(each.effect) == fold(name) and not each.penalty]
    if users:
        in_use = msg("{name} is still used by {users}.", name=name, users=all_of(users, most=4))
        raise Refusal(in_use, msg("Give those condition:none first, with /spell set or /ability define."))


def _plain_dice(typed: str) -> str:
    """Checks a condition's dice. They may name no attribute, as any game's characters may bear the condition."""
    if means_none(typed) or typed.strip() == "0":
        return ""
    text = tidy_dice(typed)
    require_one_roll(text)
    if text.startswith(("-", "−")):
        raise Refusal(msg("Damage and healing cannot be negative. Leave the minus out."))
    return text
