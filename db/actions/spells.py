"""Setting a spell on a sheet."""

from functools import partial

from db.actions import characters
from db.actions.characters import Changed
from db.engine.transaction import Transaction
from rules.characters import spells
from rules.characters.conditions import Defined, find_condition
from rules.characters.spells import SpellOrder
from rules.games.registry import system_of
from rules.reading.spelling import means_none


def set_spell(tx: Transaction, character: str | None, order: SpellOrder) -> tuple[Changed, Defined | None]:
    """Also returns the condition that was named, with the values that it brings."""
    changed = characters.change(tx, character, partial(spells.set_spell, order=order))
    if order.condition is None or means_none(order.condition):
        return changed, None
    return changed, find_condition(order.condition, system_of(changed.new), tx.context.library)
