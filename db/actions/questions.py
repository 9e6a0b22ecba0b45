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
    body = encode(value)
    if len(body.encode()) > limits.PENDING_BYTES_PER_MEMBER:
        raise Refusal(msg("This is too much to keep while I wait for an answer. Split the file, and import each part."))
    return pending.put(tx, body, about, *members)


def asked(tx: Transaction, id: int, kind: type[T], again: str, *, own: bool = False) -> T:
    """`again` is the command that starts over."""
    kept = pending.by_id(tx, id)
    if kept is None:
        raise Refusal(msg("This has already been answered, or has expired. Start again with {command}.", command=again))
    if own and kept.asker != tx.member:
        raise Refusal(msg("This is someone else's. Start your own with {command}.", command=again))
    return kept.value(kind)
