"""Life, damage and unconsciousness."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.derived import derived
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import msg
from rules.dice import Result, require_one_roll, roll
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.library import Context
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Sheet


class Amount(NamedTuple):
    """Points of damage or healing, and the dice that gave them."""

    points: int
    dice: Result | None
    """None for a plain number."""


def max_life(sheet: Sheet) -> int:
    return SYSTEMS[sheet.system].vitality.max_life(sheet)


@derived
def life_of(character: Character) -> Life:
    return system_of(character).vitality.life(character)


@derived
def most_damage(sheet: Sheet) -> int:
    return max_life(sheet) - SYSTEMS[sheet.system].vitality.lowest_life(sheet)


def hurt(character: Character, points: int) -> Character:
    """Takes life, or gives it back for negative points. Life stops at the game's lowest and at the maximum."""
    most = most_damage(character.sheet)
    return replace(character, damage=max(0, min(most, min(most, character.damage) + points)))


def read_amount(typed: str, dice: Dice, most: int = limits.LIFE) -> Amount:
    """Reads a number, or rolls dice, as an amount. Dice that add up to less than 0 count as 0."""
    require_one_roll(typed)
    (result,) = roll(typed, dice)
    plain = typed.strip().lstrip("+-−").isdecimal()
    points = result.total if plain else max(0, result.total)
    if points < 0:
        raise Refusal(msg("An amount cannot be negative. /heal gives life back, and /counter add refills a counter."))
    return Amount(limits.within(msg("The amount"), points, 0, most), None if plain else result)


def armour_of(character: Character) -> int:
    """The sheet's armour, with what conditions add to it or take off."""
    return max(0, character.sheet.armour + sum([each.armour for each in character.status.conditions.values()]))


def is_stunned(character: Character) -> bool:
    conditions = character.status.conditions
    return bool(conditions) and any(each.stuns for each in conditions.values())


def rolled(dice: str, context: Context) -> Amount | None:
    """Throws dice that were stored. They can still fail, as 6/margin does on a tie, which must refuse nobody's step."""
    try:
        return read_amount(dice, context.dice) if dice else None
    except Refusal:
        return None
