"""The rolls made in each channel."""

from collections.abc import Iterable, Iterator

import msgspec

from db.engine.codec import encode, mentions
from db.engine.transaction import Transaction
from rules.base import limits
from rules.checks.rolls import Audience, Record, Roll, rollers

_decode = msgspec.json.Decoder(Roll).decode
_NAME = "(SELECT name FROM members m WHERE m.guild_id = r.guild_id AND m.id = r.member_id)"
_COLUMNS = f"id, member_id, audience, created_at, body, undone, coalesce({_NAME}, '')"
_SELECT = f"SELECT {_COLUMNS} FROM rolls r"
_Row = tuple[int, int, Audience, int, str, int, str]
_TRIM_EVERY = 101
"""One roll in so many looks at its member's limit. A prime, so that members who take turns each get their share."""
_TRIMMED_AT_ONCE = 1000


def insert(tx: Transaction, roll: Roll, audience: Audience, member: int, channel: int) -> Record:
    id = tx.insert(
        "INSERT INTO rolls (guild_id, channel_id, member_id, audience, created_at, mentions, body)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(tx.guild, channel, member, audience, tx.caller.now, mentions(rollers(roll)), encode(roll)),
    )
    if id % _TRIM_EVERY == 0:
        _trim(tx, member)
    return Record(id, member, audience, tx.caller.now, roll)


def by_id(tx: Transaction, id: int) -> Record | None:
    return next(_records(tx.run(f"{_SELECT} WHERE id = ? AND guild_id = ?", id, tx.guild)), None)


def newest_here(tx: Transaction, character: int) -> Iterator[Record]:
    """Of the character with this id; 0 is everyone."""
    since = tx.caller.now - limits.KEEP_HISTORY
    found = tx.run(
        f"SELECT {_COLUMNS} FROM"
        " (SELECT * FROM rolls WHERE guild_id = ?1 AND channel_id = ?2 ORDER BY id DESC LIMIT ?3) r"
        " WHERE created_at > ?4 AND (?5 = 'c0' OR instr(' ' || mentions || ' ', ' ' || ?5 || ' '))",
        *(tx.guild, tx.caller.channel, limits.HISTORY_SHOWN, since, f"c{character}"),
    )
    return _records(found)


def of_caller(tx: Transaction) -> Iterator[Record]:
    """What the caller or their characters rolled."""
    mine = "member_id = ?2 OR instr(' ' || mentions || ' ', ' m' || ?2 || ' ')"
    return _records(tx.run(f"{_SELECT} WHERE guild_id = ?1 AND ({mine}) ORDER BY id", tx.guild, tx.member))


def telling_of(tx: Transaction, marks: set[str]) -> Iterator[Record]:
    """Those that the caller made, or that mention any of these. They may be changed along the way."""
    found = tx.run("SELECT id, member_id, mentions FROM rolls WHERE guild_id = ?", tx.guild)
    ids = [id for id, member, mentioned in found if member == tx.member or not marks.isdisjoint(mentioned.split())]
    return filter(None, (by_id(tx, id) for id in ids))


def mark_undone(tx: Transaction, id: int) -> None:
    tx.run("UPDATE rolls SET undone = 1 WHERE id = ?", id)


def show_to_the_table(tx: Transaction, id: int) -> None:
    tx.run("UPDATE rolls SET audience = 'table' WHERE id = ?", id)


def rewrite(tx: Transaction, id: int, member: int, roll: Roll) -> None:
    tx.run(
        "UPDATE rolls SET member_id = ?, mentions = ?, body = ? WHERE id = ?",
        *(member, mentions(rollers(roll)), encode(roll), id),
    )


def delete(tx: Transaction, id: int) -> None:
    tx.run("DELETE FROM rolls WHERE id = ?", id)


def _trim(tx: Transaction, member: int) -> None:
    """Drops the member's oldest rolls beyond the limit."""
    theirs = "SELECT id FROM rolls WHERE guild_id = ?1 AND member_id = ?2"
    tx.run(
        f"DELETE FROM rolls WHERE id IN"
        f" ({theirs} AND id <= ({theirs} ORDER BY id DESC LIMIT 1 OFFSET ?3) ORDER BY id LIMIT ?4)",
        *(tx.guild, member, limits.ROLLS_PER_MEMBER, _TRIMMED_AT_ONCE),
    )


def _records(found: Iterable[_Row]) -> Iterator[Record]:
    for id, member, audience, at, body, undone, name in found:
        yield Record(id, member, audience, at, _decode(body), undone == 1, name)
