"""The server's own conditions. Where a game's are needed, it is the one that is played in the caller's channel."""

from collections.abc import Mapping
from typing import Any

from db.actions.games import game_here
from db.engine.transaction import Transaction
from db.tables import characters, definitions
from rules.base import limits
from rules.characters import conditions
from rules.characters.conditions import Defined
from rules.games.interface.system import System
from rules.reading.names import Names
from rules.sheets.sheet import Condition


def known(tx: Transaction) -> tuple[System, Names[Defined]]:
    system = game_here(tx)
    return system, conditions.known_conditions(system, tx.context.library)


def define(tx: Transaction, typed: str, given: dict[str, Any]) -> tuple[Defined, Condition | None]:
    """Also returns the values that it replaces."""
    (name, values), replaced = conditions.define_condition(typed, given, game_here(tx), tx.context)
    add(tx, {name: values})
    return (name, values), replaced


def add(tx: Transaction, defined: Mapping[str, Condition]) -> None:
    for name, values in defined.items():
        definitions.put_condition(tx, name, values)
    limits.require_room_on_server("conditions", definitions.count(tx, "conditions"))


def delete(tx: Transaction, typed: str) -> str:
    """One that replaced a shipped condition may be in use, as that takes its place again."""
    system = game_here(tx)
    name = conditions.condition_to_delete(typed, system, tx.context)
    if name not in system.conditions:
        conditions.require_unneeded(name, characters.holding(tx, name, only_in_play=True), tx.context.library)
    definitions.delete(tx, "conditions", name)
    return name
