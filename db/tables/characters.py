"""Characters as rows: loading and saving, with no questions about who may."""

from collections.abc import Iterable

from msgspec.structs import replace

from db.engine.codec import encode
from db.engine.transaction import Transaction
from db.tables.stored_sheets import decode_sheet, decode_status
from rules.reading.spelling import fold
from rules.sheets.sheet import Character, Who

STORED = "c.deleted_at IS NULL AND c.copy_for IS NULL"
"""A character of its own, as opposed to a deleted one or an encounter's copy."""
NOBODY = 0
"""The owner of an NPC whose maker was erased."""
_OWN = "WHERE c.guild_id = ?1 AND c.owner_id = ?2 AND NOT c.npc"
_SELECT = (
    "SELECT c.id, c.owner_id, c.name, c.sheet, c.npc, c.damage, c.fight_id, c.hidden, c.copy_for, c.status"
    " FROM characters c"
)


def select(tx: Transaction, clause: str, *parameters: object) -> list[Character]:
    found = tx.run(f"{_SELECT} {clause}", *parameters)
    return [
        Character(
            id,
            owner,
            name,
            decode_sheet(sheet),
            npc == 1,
            damage,
            fight,
            hidden == 1,
            bool(copy),
            decode_status(status),
        )
        for id, owner, name, sheet, npc, damage, fight, hidden, copy, status in found
    ]


def first(tx: Transaction, clause: str, *parameters: object) -> Character | None:
    return next(iter(select(tx, clause, *parameters)), None)


def by_id(tx: Transaction, id: int) -> Character | None:
    return first(tx, "WHERE c.id = ? AND c.guild_id = ? AND c.deleted_at IS NULL", id, tx.guild)


def by_name(tx: Transaction, name: str) -> Character | None:
    return first(tx, f"WHERE c.guild_id = ? AND c.name_key = ? AND {STORED}", tx.guild, fold(name))


def insert(
    tx: Transaction, character: Character, copy_for: int | None = None, original: int | None = None
) -> Character:
    id = tx.insert(
        "INSERT INTO characters (guild_id, owner_id, name, name_key, npc, damage, copy_for, original_id, sheet, status)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(tx.guild, character.owner, character.name, fold(character.name), character.npc, character.damage),
        *(copy_for, original, encode(character.sheet), encode(character.status)),
    )
    return replace(character, id=id)


def save(tx: Transaction, old: Character, new: Character) -> None:
    if new.damage != old.damage or new.status is not old.status:
        tx.run("UPDATE characters SET damage = ?, status = ? WHERE id = ?", new.damage, encode(new.status), new.id)
    if new.sheet is not old.sheet:
        tx.run("UPDATE characters SET sheet = ? WHERE id = ?", encode(new.sheet), new.id)
    if (new.name, new.owner, new.npc) != (old.name, old.owner, old.npc):
        tx.run(
            "UPDATE characters SET name = ?, name_key = ?, owner_id = ?, npc = ? WHERE id = ?",
            *(new.name, fold(new.name), new.owner, new.npc, new.id),
        )


def name_is_in_fight(tx: Transaction, fight: int | None, name: str) -> bool:
    return tx.one("SELECT 1 FROM characters WHERE fight_id = ? AND name_key = ?", fight, fold(name)) is not None


def count_owned(tx: Transaction, owner: int, *, with_npcs: bool) -> int:
    counting = f"SELECT count(*) FROM characters c WHERE guild_id = ? AND owner_id = ? AND (NOT npc OR ?) AND {STORED}"
    return int(tx.one(counting, tx.guild, owner, with_npcs)[0])


def listed(tx: Transaction, *, with_npcs: bool) -> list[Who]:
    """The caller's player characters, and then the server's NPCs."""
    clause = "(owner_id = ?2 OR npc)" if with_npcs else "owner_id = ?2 AND NOT npc"
    return _whos(tx, f"WHERE guild_id = ?1 AND {clause} AND {STORED} ORDER BY npc, name_key", tx.guild, tx.member)


def stored_npcs(tx: Transaction) -> list[Character]:
    return select(tx, f"WHERE c.guild_id = ? AND c.npc AND {STORED} ORDER BY c.name_key", tx.guild)


def newest(tx: Transaction) -> Character | None:
    """Returns the server's stored character that was made last."""
    return first(tx, f"WHERE c.id = (SELECT max(id) FROM characters c WHERE guild_id = ? AND {STORED})", tx.guild)


def own_and_free(tx: Transaction, system: str) -> list[Character]:
    """Returns the caller's player characters of one system that are in no encounter, the last used first."""
    owned = select(tx, f"{_OWN} AND c.fight_id IS NULL AND {STORED} ORDER BY c.used DESC", tx.guild, tx.member)
    return [character for character in owned if character.sheet.system == system]


def every(tx: Transaction) -> list[Character]:
    """Returns all of the server's characters, with the deleted ones and the encounters' copies."""
    return select(tx, "WHERE c.guild_id = ?", tx.guild)


def holding(tx: Transaction, name: str, *, only_in_play: bool = False) -> list[Character]:
    """Those whose sheet has this text anywhere."""
    among = "c.deleted_at IS NULL AND (c.copy_for IS NULL OR c.fight_id NOTNULL)" if only_in_play else "TRUE"
    return select(tx, f"WHERE c.guild_id = ? AND {among} AND instr(c.sheet, ?)", tx.guild, encode(name))


def make_active(tx: Transaction, character: Character) -> None:
    tx.run(
        "UPDATE characters SET used = 1 + (SELECT max(used) FROM characters WHERE guild_id = ? AND owner_id = ?)"
        " WHERE id = ?",
        *(tx.guild, character.owner, character.id),
    )


def mark_deleted(tx: Transaction, id: int) -> None:
    tx.run("UPDATE characters SET deleted_at = ? WHERE id = ?", tx.caller.now, id)


def undelete(tx: Transaction, id: int, name: str) -> None:
    tx.run("UPDATE characters SET deleted_at = NULL, name = ?, name_key = ? WHERE id = ?", name, fold(name), id)


def deleted_of(tx: Transaction, owner: int, npc: bool) -> list[Who]:
    """The longest deleted first."""
    clause = "WHERE guild_id = ? AND owner_id = ? AND npc = ? AND +deleted_at NOTNULL ORDER BY deleted_at, id"
    return _whos(tx, clause, tx.guild, owner, npc)


def deleted_since(tx: Transaction, since: int, *, everyones: bool) -> list[Who]:
    """The caller's first, and the newest first."""
    mine = "" if everyones else "AND owner_id = ?3"
    clause = f"WHERE guild_id = ?1 AND +deleted_at > ?2 {mine} ORDER BY owner_id = ?3 DESC, deleted_at DESC, id DESC"
    return _whos(tx, clause, tx.guild, since, tx.member)


def made_by_caller(tx: Transaction, *, with_npcs: bool, deleted: bool) -> list[Character]:
    state = "NOTNULL" if deleted else "IS NULL"
    clause = f"WHERE c.guild_id = ? AND c.owner_id = ? AND (NOT c.npc OR ?) AND c.deleted_at {state} ORDER BY c.id"
    return select(tx, clause, tx.guild, tx.member, with_npcs)


def own_names(tx: Transaction) -> dict[int, str]:
    """The caller's player characters by id, the deleted too."""
    return dict(tx.run(f"SELECT id, name FROM characters c {_OWN} ORDER BY name_key", tx.guild, tx.member))


def own_ids_with_copies(tx: Transaction) -> set[int]:
    own = f"SELECT id FROM characters c {_OWN}"
    found = tx.run(f"{own} UNION SELECT id FROM characters WHERE original_id IN ({own})", tx.guild, tx.member)
    return {id for (id,) in found}


def own_seats(tx: Transaction) -> list[tuple[int, str]]:
    """The channels whose parties the caller is in, each with the character's name."""
    seats = f"SELECT p.channel_id, c.name FROM characters c JOIN parties p ON p.character_id = c.id {_OWN}"
    return tx.run(seats, tx.guild, tx.member).fetchall()


def erase(tx: Transaction, ids: Iterable[int]) -> None:
    for id in ids:
        tx.run("DELETE FROM characters WHERE id = ?", id)


def disown(tx: Transaction) -> None:
    """What the caller made stays with the server."""
    tx.run("UPDATE characters SET owner_id = ? WHERE guild_id = ? AND owner_id = ?", NOBODY, tx.guild, tx.member)


def _whos(tx: Transaction, clause: str, *parameters: object) -> list[Who]:
    found = tx.run(f"SELECT id, owner_id, name, npc FROM characters c {clause}", *parameters)
    return [Who(id, owner, name, npc == 1) for id, owner, name, npc in found]
