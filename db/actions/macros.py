"""A member's saved rolls on one server."""

from typing import NamedTuple

from db.engine.transaction import Transaction
from rules.base import limits
from rules.base.words import msg
from rules.checks import rolls
from rules.dice import reads_as_dice
from rules.reading.names import Names
from rules.reading.spelling import fold


class Saved(NamedTuple):
    name: str
    dice: str
    replaced: str | None
    """The dice that the name stood for until now."""


def names(tx: Transaction) -> Names[tuple[str, str]]:
    """Each name with its dice."""
    found = tx.run(
        "SELECT name, dice FROM macros WHERE guild_id = ? AND member_id = ? ORDER BY name_key",
        tx.guild,
        tx.member,
    )
    return Names(((name, dice), (name,)) for name, dice in found)


def find(tx: Transaction, typed: str) -> tuple[str, str]:
    """The macro that was meant, if any, and the dice. Text like no macro is left for the dice to explain."""
    if not reads_as_dice(typed) and (own := names(tx)).has_like(typed):
        return own.find(typed, msg("There is no macro called {typed}."), msg("/macro list shows yours."))
    return "", typed


def expand(tx: Transaction, typed: str) -> str:
    return find(tx, typed)[1]


def save(tx: Transaction, typed_name: str, typed_dice: str) -> Saved:
    name, dice = rolls.new_macro(typed_name, typed_dice)
    key = tx.guild, tx.member, fold(name)
    old = tx.one("SELECT dice FROM macros WHERE guild_id = ? AND member_id = ? AND name_key = ?", *key)
    tx.run("INSERT OR REPLACE INTO macros VALUES (?, ?, ?, ?, ?)", *key, name, dice)
    (count,) = tx.one("SELECT count(*) FROM macros WHERE guild_id = ? AND member_id = ?", tx.guild, tx.member)
    limits.at_most(count, limits.MACROS_PER_MEMBER, msg("The limit is {limit} macros. Make room with /macro delete."))
    return Saved(name, dice, old[0] if old else None)


def delete(tx: Transaction, typed: str) -> str:
    name, _ = names(tx).find_whole(typed, msg("There is no macro called {typed}."), msg("/macro list shows yours."))
    tx.run(
        "DELETE FROM macros WHERE guild_id = ? AND member_id = ? AND name_key = ?",
        tx.guild,
        tx.member,
        fold(name),
    )
    return name
