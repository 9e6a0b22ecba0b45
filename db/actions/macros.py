"""A member's saved rolls on one server."""

from typing import NamedTuple

from db.engine.transaction import Transaction
from db.tables import macros
from rules.base import limits
from rules.base.words import msg
from rules.checks.macros import UNKNOWN, Macro, meant, names_no_macro, new_macro
from rules.reading.names import Names


class SavedMacro(NamedTuple):
    name: str
    dice: str
    replaced: str | None
    """The dice that the name stood for until now."""


def names(tx: Transaction) -> Names[Macro]:
    return Names(((name, dice), (name,)) for name, dice in macros.own(tx))


def find(tx: Transaction, typed: str) -> Macro:
    return ("", typed) if names_no_macro(typed) else meant(typed, names(tx))


def expand(tx: Transaction, typed: str) -> str:
    return find(tx, typed)[1]


def save(tx: Transaction, typed_name: str, typed_dice: str) -> SavedMacro:
    name, dice = new_macro(typed_name, typed_dice)
    replaced = macros.dice_of(tx, name)
    if replaced is None:
        refusal = msg("The limit is {limit} macros. Make room with /macro delete.")
        limits.at_most(macros.count(tx) + 1, limits.MACROS_PER_MEMBER, refusal)
    macros.put(tx, name, dice)
    return SavedMacro(name, dice, replaced)


def delete(tx: Transaction, typed: str) -> str:
    name, _ = names(tx).find_whole(typed, *UNKNOWN)
    macros.delete(tx, name)
    return name


def erase(tx: Transaction) -> None:
    macros.delete_all(tx)
