"""Spending a fate point on a check or a spell in the history."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from db.actions import lookup, stepping
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import rolls
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.counters import Tally, tally
from rules.checks import fate
from rules.checks.check import Check
from rules.checks.rolls import CheckRoll, Record
from rules.encounters import fate_points
from rules.sheets.access import require_control
from rules.sheets.sheet import Character
from rules.visibility.rolls import may_see


class FateQuestion(NamedTuple):
    """A roll that a fate point can change."""

    roll: int
    check: Check
    only_quality: bool
    """It is a spell that has had its effect."""


class FateSpent(NamedTuple):
    """The roll as it now stands, and the points that are left."""

    record: Record
    counter: str
    tally: Tally
    scene: Scene | None = None


def question(tx: Transaction, id: int) -> FateQuestion:
    record, check, character = _own_check(tx, id)
    is_a_spell = fate_points.require_open(stepping.fight_of(tx, character), character.id, record) is not None
    return FateQuestion(id, check, is_a_spell and check.outcome.success)


def question_for_spell(tx: Transaction, fight: int, follow_up: int) -> FateQuestion:
    return question(tx, stepping.follow_up_of(tx, fight, follow_up).roll)


def spend(tx: Transaction, id: int, dice_to_reroll: Sequence[int], again: bool = False) -> FateSpent:
    """Spends a point on a roll. `again` returns an earlier result once more, if Discord never showed it."""
    record, check, character = _own_check(tx, id)
    counter = fate.rules_of(check).counter
    if again and check.fate and counter in character.sheet.counters:
        return FateSpent(record, counter, tally(character, counter))
    step = partial(fate_points.spend, who=character.id, record=record, dice_to_reroll=dice_to_reroll)
    scene = stepping.apply(tx, [character], step)
    record, _, character = _own_check(tx, id)
    return FateSpent(record, counter, tally(character, counter), scene)


def _own_check(tx: Transaction, id: int) -> tuple[Record, Check, Character]:
    record = rolls.by_id(tx, id)
    if not (record and may_see(tx.actor, record) and isinstance(record.roll, CheckRoll) and record.roll.who):
        raise Refusal(msg("That roll is no longer kept. Make another with /check."))
    character = lookup.existing(tx, record.roll.who.id)
    require_control(tx.actor, character)
    return record, record.roll.check, character
