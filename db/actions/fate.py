"""Spending a fate point on a check in the history."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from db.actions import changes, encounters, lookup
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import rolls
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.counters import Tally, tally, with_left
from rules.checks import fate
from rules.checks.check import Check
from rules.checks.rolls import CheckRoll, Record
from rules.encounters.fight import Fight
from rules.encounters.supplies import change_counter
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Character
from rules.visibility.rolls import may_see


class FateSpent(NamedTuple):
    record: Record
    counter: str
    tally: Tally
    scene: Scene | None = None
    """The character's encounter."""


def offered(tx: Transaction, id: int) -> Check:
    _, roll, character = _own_check(tx, id)
    fate.require_fate(character, roll.check)
    return roll.check


def spend(tx: Transaction, id: int, dice_to_reroll: Sequence[int], again: bool = False) -> FateSpent:
    """`again` gives the result once more, for when Discord never showed it."""
    record, roll, character = _own_check(tx, id)
    counter = fate.rules_of(roll.check).counter
    if again and roll.check.fate and counter in character.sheet.counters:
        return FateSpent(record, counter, tally(character, counter))
    fate.require_fate(character, roll.check)
    changed = replace(roll, check=fate.with_fate(roll.check, dice_to_reroll, tx.context.dice))
    rolls.rewrite(tx, id, record.member, changed)
    record = replace(record, roll=changed)
    if character.fight is None:
        paid = changes.save(tx, character, with_left(character, counter, tally(character, counter).left - 1))
        return FateSpent(record, counter, tally(paid, counter))
    scene = _pay_in_encounter(tx, character, counter, record)
    return FateSpent(record, counter, tally(scene.fight.characters[character.id], counter), scene)


def _pay_in_encounter(tx: Transaction, character: Character, counter: str, record: Record) -> Scene:
    """The step takes the roll for its own, so the undo that gives the point back also strikes the roll out."""

    def pay(fight: Fight, context: Context) -> Fight:
        paid = change_counter(fight, character.id, counter, -1)
        if record.audience == "table":
            return paid
        return replace(paid, events=tuple(replace(event, secretly=True) for event in paid.events))

    return encounters.act(tx, pay, character.fight, rolls=(record.id,))


def _own_check(tx: Transaction, id: int) -> tuple[Record, CheckRoll, Character]:
    record = rolls.by_id(tx, id)
    if not (record and may_see(tx.actor, record) and isinstance(record.roll, CheckRoll) and record.roll.who):
        raise Refusal(msg("That roll is no longer kept. Make another with /check."))
    character = lookup.existing(tx, record.roll.who.id)
    require_control(tx.actor, character)
    return record, record.roll, character
