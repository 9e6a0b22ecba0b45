"""The history of rolls: adding to it, reading it, and revealing what was secret."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from db.actions import lookup
from db.engine.transaction import Transaction
from db.tables import characters, members, rolls
from rules.checks.erasure import others_part
from rules.checks.rolls import Audience, Record, Roll, rollers
from rules.visibility.rolls import RecordView, may_see, require_not_hidden, revealable, see_record


def record(
    tx: Transaction, roll: Roll, audience: Audience, member: int | None = None, channel: int | None = None
) -> Record:
    """A hidden combatant's roll is the GM's alone, whatever was asked for."""
    about = rollers(roll)
    if any(who.hidden for who in about):
        audience = "gm"
    member = member or tx.member
    if not about and member == tx.member:
        members.note_caller(tx)
    return rolls.insert(tx, roll, audience, member, channel or tx.caller.channel)


def mark_undone(tx: Transaction, ids: Iterable[int]) -> None:
    for id in ids:
        rolls.mark_undone(tx, id)


def reveal(tx: Transaction, id: int, again: bool = False) -> Record:
    found = revealable(tx.actor, rolls.by_id(tx, id), again)
    for who in rollers(found.roll):
        require_not_hidden(tx.actor, characters.by_id(tx, who.id))
    rolls.show_to_the_table(tx, id)
    return replace(found, audience="table")


def recent(tx: Transaction, named: str | int, skip: int, count: int) -> tuple[int, list[RecordView]]:
    """The newest that the caller may see, of the character with this name or id; 0 is everyone."""
    character = named if isinstance(named, int) else lookup.find(tx, named, "known").id
    return character, list(islice(_visible(tx, rolls.newest_here(tx, character)), skip, skip + count))


def of_member(tx: Transaction) -> Iterator[RecordView]:
    """What the caller or their characters rolled, as far as the caller may see it.

    Each roll is a `CheckView`, a `ContestView` or a `FreeRoll`. A note is no fourth kind: it lies within a result.
    """
    return _visible(tx, rolls.of_caller(tx))


def erase(tx: Transaction, characters: set[int], marks: set[str]) -> None:
    """Takes the caller and their characters out of every roll. Other people's throws stay, as made by nobody."""
    for found in rolls.telling_of(tx, marks):
        if rest := others_part(found.roll, tx.member, characters):
            rolls.rewrite(tx, found.id, 0 if found.member == tx.member else found.member, rest)
        else:
            rolls.delete(tx, found.id)


def _visible(tx: Transaction, found: Iterable[Record]) -> Iterator[RecordView]:
    return (see_record(record, tx.actor.gm) for record in found if may_see(tx.actor, record))
