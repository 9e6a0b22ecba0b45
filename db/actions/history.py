"""The rolls made in each channel."""

from collections.abc import Iterable, Iterator
from itertools import islice

import msgspec
from msgspec.structs import replace

from db.actions import lookup
from db.engine.codec import encode, mentions
from db.engine.transaction import Transaction
from db.tables import characters as rows
from db.tables import members
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks.erasure import others_part
from rules.checks.rolls import Audience, Record, Roll, rollers
from rules.visibility.rolls import RecordView, may_see, see_record

_decode = msgspec.json.Decoder(Roll).decode
_NAME = "(SELECT name FROM members m WHERE m.guild_id = r.guild_id AND m.id = r.member_id)"
_COLUMNS = f"id, member_id, audience, created_at, body, undone, coalesce({_NAME}, '')"
_SELECT = f"SELECT {_COLUMNS} FROM rolls r"
_Row = tuple[int, int, Audience, int, str, int, str]
_TRIM_EVERY = 101
"""One roll in so many looks at its member's limit. A prime, so that members who take turns each get their share."""
_TRIMMED_AT_ONCE = 1000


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
    id = tx.insert(
        "INSERT INTO rolls (guild_id, channel_id, member_id, audience, created_at, mentions, body)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(
            tx.guild,
            channel or tx.caller.channel,
            member,
            audience,
            tx.caller.now,
            mentions(about),
            encode(roll),
        ),
    )
    if id % _TRIM_EVERY == 0:
        _trim(tx, member)
    return Record(id, member, audience, tx.caller.now, roll)


def by_id(tx: Transaction, id: int) -> Record | None:
    return next(_records(tx.run(f"{_SELECT} WHERE id = ? AND guild_id = ?", id, tx.guild)), None)


def mark_undone(tx: Transaction, ids: Iterable[int]) -> None:
    for id in ids:
        tx.run("UPDATE rolls SET undone = 1 WHERE id = ?", id)


def reveal(tx: Transaction, id: int, again: bool = False) -> Record:
    """`again` lets its roller or a GM have it once more, for when Discord never showed it."""
    found = by_id(tx, id)
    if found is None or not may_see(tx.actor, found):
        raise Refusal(msg("That roll is not yours to reveal, or is no longer kept."))
    its_revealer = tx.actor.gm or found.member == tx.member
    if found.audience == "table" and not (again and its_revealer):
        raise Refusal(msg("That roll has already been revealed."))
    for who in rollers(found.roll):
        if (character := rows.by_id(tx, who.id)) and character.hidden:
            if not tx.actor.gm:
                raise Refusal(msg("That roll cannot be revealed at the moment. Ask your GM."))
            raise Refusal(
                msg(
                    "{character} is still hidden. In its encounter, first use /encounter edit target:{character} "
                    "hidden:False.",
                    character=character.name,
                )
            )
    tx.run("UPDATE rolls SET audience = 'table' WHERE id = ?", id)
    return replace(found, audience="table")


def recent(tx: Transaction, named: str | int, skip: int, count: int) -> tuple[int, list[RecordView]]:
    """The newest that the caller may see, of the character with this name or id; 0 is everyone."""
    character = named if isinstance(named, int) else lookup.find(tx, named, "known").id
    found = tx.run(
        f"SELECT {_COLUMNS} FROM"
        " (SELECT * FROM rolls WHERE guild_id = ?1 AND channel_id = ?2 ORDER BY id DESC LIMIT ?3) r"
        " WHERE created_at > ?4 AND (?5 = 'c0' OR instr(' ' || mentions || ' ', ' ' || ?5 || ' '))",
        *(
            tx.guild,
            tx.caller.channel,
            limits.HISTORY_SHOWN,
            tx.caller.now - limits.KEEP_HISTORY,
            f"c{character}",
        ),
    )
    return character, list(islice(_visible(tx, found), skip, skip + count))


def of_member(tx: Transaction) -> Iterator[RecordView]:
    """What the caller or their characters rolled, as far as the caller may see it."""
    mine = "member_id = ?2 OR instr(' ' || mentions || ' ', ' m' || ?2 || ' ')"
    return _visible(tx, tx.run(f"{_SELECT} WHERE guild_id = ?1 AND ({mine}) ORDER BY id", tx.guild, tx.member))


def erase_from(tx: Transaction, id: int, characters: set[int]) -> None:
    """Takes the caller and their characters out of a roll. Other people's throws stay, as made by nobody."""
    (found,) = _records(tx.run(f"{_SELECT} WHERE id = ?", id))
    rest = others_part(found.roll, tx.member, characters)
    if rest is None:
        tx.run("DELETE FROM rolls WHERE id = ?", id)
        return
    tx.run(
        "UPDATE rolls SET member_id = ?, mentions = ?, body = ? WHERE id = ?",
        *(0 if found.member == tx.member else found.member, mentions(rollers(rest)), encode(rest), id),
    )


def _trim(tx: Transaction, member: int) -> None:
    """Drops the member's oldest rolls beyond the limit."""
    theirs = "SELECT id FROM rolls WHERE guild_id = ?1 AND member_id = ?2"
    tx.run(
        f"DELETE FROM rolls WHERE id IN"
        f" ({theirs} AND id <= ({theirs} ORDER BY id DESC LIMIT 1 OFFSET ?3) ORDER BY id LIMIT ?4)",
        *(tx.guild, member, limits.ROLLS_PER_MEMBER, _TRIMMED_AT_ONCE),
    )


def _visible(tx: Transaction, found: Iterable[_Row]) -> Iterator[RecordView]:
    return (see_record(record, tx.actor.gm) for record in _records(found) if may_see(tx.actor, record))


def _records(found: Iterable[_Row]) -> Iterator[Record]:
    for id, member, audience, at, body, undone, name in found:
        yield Record(id, member, audience, at, _decode(body), undone == 1, name)
