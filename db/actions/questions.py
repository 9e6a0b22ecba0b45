"""Asking something that a later press answers."""

from collections.abc import Iterable
from typing import TypeVar

from db.engine.codec import encode
from db.engine.transaction import Transaction
from db.tables import pending
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.sheets.sheet import Who

T = TypeVar("T")


def ask(tx: Transaction, value: object, about: Iterable[Who] = (), *members: int) -> int:
    """Keeps a value until a press answers it, and returns its id. It is erased with any of those that it is about."""
    body = encode(value)
    if len(body.encode()) > limits.PENDING_BYTES_PER_MEMBER:
        raise Refusal(msg("This is too much to keep while I wait for an answer. Split the file, and import each part."))
    return pending.put(tx, body, about, *members)


def asked(tx: Transaction, id: int, kind: type[T], again: str, *, own: bool = False) -> T:
    """Returns what a waiting question holds. `again` is the command that a refusal names for starting over."""
    kept = pending.by_id(tx, id)
    if kept is None:
        raise Refusal(msg("This has already been answered, or has expired. Start again with {command}.", command=again))
    if own and kept.asker != tx.member:
        raise Refusal(msg("This is someone else's. Start your own with {command}.", command=again))
    return kept.value(kind)


def take(tx: Transaction, id: int, kind: type[T], again: str) -> T:
    """Returns the caller's own question and removes it, so that it is answered only once."""
    value = asked(tx, id, kind, again, own=True)
    pending.drop(tx, id)
    return value
