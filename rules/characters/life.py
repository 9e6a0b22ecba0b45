"""Life, damage and unconsciousness."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import msg
from rules.dice import Result, require_one_roll, roll
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.sheet import Character, Sheet

Health = Literal["unhurt", "wounded", "badly wounded", "down"]


class Life(NamedTuple):
    now: int
    most: int
    down: bool

    def __str__(self) -> str:
        return f"Life {self.now}/{self.most}" + (" · Unconscious" if self.down else "")

    @property
    def health(self) -> Health:
        """All that players learn of an NPC's life."""
        if self.down:
            return "down"
        if self.now == self.most:
            return "unhurt"
        return "wounded" if 2 * self.now > self.most else "badly wounded"


class Amount(NamedTuple):
    points: int
    dice: Result | None
    """None for a plain number."""


def max_life(sheet: Sheet) -> int:
    return SYSTEMS[sheet.system].usual_life(sheet) if sheet.life is None else sheet.life


def life_of(character: Character) -> Life:
    most = max_life(character.sheet)
    now = max(0, most - character.damage)
    return Life(now, most, now <= (0 if character.npc else system_of(character).down_at))


def hurt(character: Character, points: int) -> Character:
    """Takes life, or gives it back for negative points. Life stops at 0 and at the maximum."""
    most = max_life(character.sheet)
    return replace(character, damage=max(0, min(most, min(most, character.damage) + points)))


def read_amount(typed: str, dice: Dice, most: int = limits.LIFE) -> Amount:
    """A number or dice. Dice that add up to less than 0 count as 0."""
    require_one_roll(typed)
    (result,) = roll(typed, dice)
    plain = typed.strip().lstrip("+-−").isdecimal()
    points = result.total if plain else max(0, result.total)
    if points < 0:
        raise Refusal(msg("An amount cannot be negative. /heal gives life back, and /counter add refills a counter."))
    return Amount(limits.within(msg("The amount"), points, 0, most), None if plain else result)
