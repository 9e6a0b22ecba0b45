"""The bounds that Discord's client holds each number and text option to, so that it stops a slip before it is sent.

They go by the option's name, and are the widest that any command or game allows. The rules check the exact ones.
"""

from typing import Any

from discord import app_commands

from rules.base import limits
from rules.dice.limits import MAX_CHARACTERS

LIST_LENGTH = 6000
"""The most that Discord takes."""

_NUMBERS = {
    "modifier their_modifier tap penalty attack defence parry armour": (-limits.VALUE, limits.VALUE),
    "attribute": (0, limits.VALUE),
    "level uses": (0, limits.POOL_LEVEL),
    "alpha omega": (1, limits.ALPHA_OMEGA_SIDES),
    "alpha_omega_die": (2, limits.ALPHA_OMEGA_SIDES),
    "min_margin": (0, limits.ALPHA_OMEGA_SIDES - 1),
    "amount": (-limits.EXPERIENCE, limits.EXPERIENCE),
    "cost xp_skill xp_attribute": (0, limits.COST),
    "count targets": (1, limits.COMBATANTS),
    "goal": (1, limits.GOAL),
    "tries": (1, limits.GROUP_ROLL),
    "initiative": (-limits.INITIATIVE, limits.INITIATIVE),
    "life": (1, limits.LIFE),
    "max": (1, limits.COUNTER),
    "value": (0, limits.COUNTER),
    "rounds": (0, limits.ROUNDS),
}
_LENGTHS = {
    "name character against to skill their_skill ability condition template ammunition": limits.NAME_LENGTH,
    "topic difficulty min_total thrown virtues rounds": limits.NAME_LENGTH,
    "dice amount damage healing cost": MAX_CHARACTERS,
    "description attributes race requires": limits.DESCRIPTION_LENGTH,
    "target skills values foes hidden allies": LIST_LENGTH,
}
_RANGES: dict[tuple[type, str], tuple[int | None, int]] = {
    **{(int, name): bounds for names, bounds in _NUMBERS.items() for name in names.split()},
    **{(str, name): (None, length) for names, length in _LENGTHS.items() for name in names.split()},
}


def bounded(name: str, annotation: Any) -> Any:
    """Returns an option's annotation with the bounds for its name. One that is already a `Range` keeps its own."""
    for kind in int, str:
        if annotation in (kind, kind | None) and (kind, name) in _RANGES:
            return app_commands.Range[kind, *_RANGES[kind, name]]
    return annotation
