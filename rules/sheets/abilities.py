"""Abilities: what defines one, and what Alpha and Omega decide."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.tables import data_text
from rules.games.interface.outcomes import Odds

Roll = Literal["any", "attack", "defence", "initiative"]
Scales = Literal["none", "strength", "duration"]
Recharge = Literal["never", "round", "action"]


class Ability(Struct, frozen=True, omit_defaults=True):
    name: str
    description: str = ""
    roll: Roll = "any"
    min_total: int = 6
    min_margin: int = 0
    scales: Scales = "none"
    recharge: Recharge = "never"
    requires: dict[str, int] = {}
    """The least value of attributes, skills and other abilities."""
    cost: int = 2

    def rides_on(self, roll: Roll) -> bool:
        return self.roll in ("any", roll)

    def triggers(self, total: int, throw: "AlphaOmega") -> bool:
        """A tie triggers."""
        return total >= self.min_total and throw.margin >= self.min_margin


SHIPPED = tuple(
    msgspec.toml.decode(data_text("rules.sheets", "abilities.toml"), type=dict[str, list[Ability]])["ability"]
)


class AlphaOmega(NamedTuple):
    alpha: int
    omega: int
    by_hand: bool = False

    @property
    def margin(self) -> int:
        return self.alpha - self.omega

    @property
    def recharges(self) -> bool:
        """A tie fails."""
        return self.alpha > self.omega

    def __str__(self) -> str:
        return f"Alpha {self.alpha}, Omega {self.omega}" + (", entered by hand" if self.by_hand else "")


def typed_alpha_omega(alpha: int | None, omega: int | None, sides: int) -> AlphaOmega | None:
    if alpha is None and omega is None:
        return None
    if alpha is None or omega is None:
        raise Refusal("Alpha and Omega are thrown together. Type both, or neither and I will roll them.")
    return AlphaOmega(limits.within("Alpha", alpha, 1, sides), limits.within("Omega", omega, 1, sides), True)


def throw_alpha_omega(dice: Dice, sides: int) -> AlphaOmega:
    alpha, omega = dice(2, sides)
    return AlphaOmega(alpha, omega)


def trigger_odds(ability: Ability, carrier: Odds, sides: int) -> tuple[int, int]:
    """Ways to trigger, and all ways, on a roll whose ranks are its totals."""
    high_enough = sum(ways for total, ways in carrier.ranks.items() if total >= ability.min_total)
    wide_enough = sum(sides - margin for margin in range(ability.min_margin, sides))
    return high_enough * wide_enough, carrier.total * sides**2


def needs_itself(ability: Ability, lookup: Callable[[str], Ability | None]) -> bool:
    waiting, seen = list(ability.requires), set()
    while waiting:
        name = waiting.pop()
        if name == ability.name:
            return True
        if name not in seen and (needed := lookup(name)):
            seen.add(name)
            waiting += needed.requires
    return False
