"""A fate point: a second throw of chosen dice, or one more quality level."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import msg
from rules.characters.counters import tally
from rules.checks.check import Check, Fate
from rules.games.interface.fate import FateRules
from rules.sheets.sheet import Character


def is_available(character: Character, check: Check) -> bool:
    return not character.npc and may_use_fate(check) and can_pay_for_fate(character, check)


def may_use_fate(check: Check) -> bool:
    """Whether a fate point can change this check. Each roll takes one point at most."""
    rules = check.system.fate
    return rules is not None and not check.fate and rules.can_change(check.test, check.outcome)


def may_add_quality(check: Check) -> bool:
    return rules_of(check).can_improve(check.outcome)


def rules_of(check: Check) -> FateRules:
    """Returns the fate rules of a check's game, which must be one that has them."""
    assert check.system.fate
    return check.system.fate


def can_pay_for_fate(character: Character, check: Check) -> bool:
    counter = rules_of(check).counter
    return counter in character.sheet.counters and tally(character, counter).left > 0


def require_fate(character: Character, check: Check) -> None:
    _require_open_to_fate(check)
    if not can_pay_for_fate(character, check):
        raise Refusal(msg("{name} has no fate point left. /counter add gives one back.", name=character.name))


def _require_open_to_fate(check: Check) -> None:
    if check.fate:
        raise Refusal(msg("A fate point has been used on this roll already, and each roll takes only one."))
    if not may_use_fate(check):
        raise Refusal(msg("A fate point cannot change this roll."))


def with_fate(check: Check, dice_to_reroll: Sequence[int], dice: Dice) -> Check:
    """Spends a fate point on a check: rerolls these dice, counted from 0, or with none adds a quality level."""
    _require_open_to_fate(check)
    fate = Fate(check.faces, tuple(dice_to_reroll))
    if not dice_to_reroll:
        if not may_add_quality(check):
            raise Refusal(msg("Only a success below the best quality can gain a level."))
        return replace(check, test=rules_of(check).with_extra_quality(check.test, 1), fate=fate)
    _, sides = check.test.dice
    fresh = dict(zip(dice_to_reroll, dice(len(dice_to_reroll), sides), strict=True))
    return replace(check, faces=tuple(fresh.get(die, face) for die, face in enumerate(check.faces)), fate=fate)


def before_fate(check: Check) -> Check:
    assert check.fate
    return replace(
        check, test=rules_of(check).with_extra_quality(check.test, 0), faces=check.fate.first_faces, fate=None
    )
