"""Abilities: what defines one, and what Alpha and Omega decide."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.tables import data_text
from rules.base.words import Term, msg
from rules.sheets.sheet import Condition

Carrier = Literal["any", "attack", "defence", "initiative"]
"""The roll that an ability rides on."""
Bearer = Literal["self", "target"]
Scales = Literal["none", "strength", "duration"]
Recharge = Literal["never", "round", "action"]


def ability_term(name: str) -> Term:
    return Term("abilities", name)


class Ability(Struct, frozen=True, omit_defaults=True):
    """An ability as Threefold or a server defines it: what it rides on, what it does, and what it costs."""

    name: str
    description: str = ""
    roll: Carrier = "any"
    min_total: int = 6
    min_margin: int = 0
    scales: Scales = "none"
    recharge: Recharge = "never"
    requires: dict[str, int] = {}
    """The least value of attributes, skills and other abilities."""
    cost: int = 2
    damage: str = ""
    """Dice that are added to the hit. They may name the margin and attributes."""
    spreads: bool = False
    """The attacker picks others, who take that damage too."""
    condition: str = ""
    penalty: int = 0
    on: Bearer | None = None
    """None puts a condition that hinders on the target, and any other on the user."""
    healing: str = ""
    """Dice that heal its user."""
    skill: str = ""
    """The one skill whose rolls it rides on, if it needs one."""
    npc: bool = False
    """It is for NPCs alone, and players learn nothing of it until it triggers."""

    @property
    def effect(self) -> str:
        """The name of the condition that it puts on, if any."""
        return self.condition or (self.name if self.penalty or self.scales == "duration" else "")

    def bearer(self, condition: Condition) -> Bearer:
        return self.on or ("target" if condition.hinders else "self")

    @property
    def label(self) -> Term:
        return ability_term(self.name)

    def rides_on(self, roll: Carrier) -> bool:
        return self.roll in ("any", roll) and not (self.skill and roll == "initiative")

    def fits(self, skill: str) -> bool:
        return self.skill in ("", skill)

    def triggers(self, total: int, throw: "AlphaOmega") -> bool:
        """A tie triggers."""
        return total >= self.min_total and throw.margin >= self.min_margin


_SHIPPED_FILE = data_text("rules.sheets", "abilities.toml")
SHIPPED = tuple(msgspec.toml.decode(_SHIPPED_FILE, type=dict[str, list[Ability]])["ability"])


class AlphaOmega(NamedTuple):
    """The two dice whose difference says whether an ability triggers, and how strongly."""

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


def typed_alpha_omega(alpha: int | None, omega: int | None, sides: int) -> AlphaOmega | None:
    if alpha is None and omega is None:
        return None
    if alpha is None or omega is None:
        raise Refusal(msg("Alpha and Omega are thrown together. Type both, or neither and I will roll them."))
    return AlphaOmega(limits.within(msg("Alpha"), alpha, 1, sides), limits.within(msg("Omega"), omega, 1, sides), True)


def throw_alpha_omega(dice: Dice, sides: int) -> AlphaOmega:
    alpha, omega = dice(2, sides)
    return AlphaOmega(alpha, omega)


def trigger_odds(ability: Ability, totals: Mapping[int, int], sides: int) -> tuple[int, int]:
    """Ways to trigger, and all ways, on a roll with so many ways to each total."""
    high_enough = sum(ways for total, ways in totals.items() if total >= ability.min_total)
    wide_enough = sum(sides - margin for margin in range(ability.min_margin, sides))
    return high_enough * wide_enough, sum(totals.values()) * sides**2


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
