"""The history of rolls: adding to it, reading it, and revealing what was secret."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from db.actions import lookup
from db.engine.transaction import Transaction
from db.tables import characters, members, rolls
from rules.checks.check import Check
from rules.checks.erasure import others_part
from rules.checks.fate import before_fate
from rules.checks.rolls import Audience, CheckRoll, Record, Roll, rollers
from rules.encounters import follow_ups
from rules.encounters.events import Threw
from rules.encounters.fight import Fight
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


def record_throws(tx: Transaction, channel: int, fight: Fight) -> tuple[Fight, tuple[int, ...]]:
    """Writes down a step's rolls, and returns their ids. A fate point that waits learns which is its roll."""
    ids = []
    for event in fight.events:
        if isinstance(event, Threw) and event.check and event.roll:
            _change_check(tx, event.roll, event.check)
        elif isinstance(event, Threw) and event.check:
            roll = CheckRoll(event.check, event.about[0])
            ids.append(record(tx, roll, "gm" if event.secret else "table", channel=channel).id)
            fight = follow_ups.with_roll(fight, event.check, ids[-1])
    return fight, tuple(ids)


def take_back(tx: Transaction, made: Iterable[int], fated: Iterable[int]) -> None:
    """Marks the rolls of a step as undone. Those that it changed with a fate point are as they first fell."""
    for id in made:
        rolls.mark_undone(tx, id)
    for id in fated:
        _change_check(tx, id, None)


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


def _change_check(tx: Transaction, id: int, check: Check | None) -> None:
    """Replaces the check of a stored roll. With None, it puts back the check from before the fate point."""
    found = rolls.by_id(tx, id)
    if found and isinstance(found.roll, CheckRoll):
        rolls.rewrite(tx, id, found.member, replace(found.roll, check=check or before_fate(found.roll.check)))
