"""Characters as rows: loading and saving, with no questions about who may."""

from msgspec.structs import replace

from db.engine.transaction import Transaction
from db.tables.stored_sheets import decode_sheet, encode_sheet
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.reading.spelling import fold
from rules.sheets.sheet import Character

STORED = "c.deleted_at IS NULL AND c.copy_for IS NULL"
"""A character of its own, as opposed to a deleted one or an encounter's copy."""
_SELECT = (
    "SELECT c.id, c.owner_id, c.name, c.sheet, c.npc, c.damage, c.fight_id, c.hidden, c.copy_for FROM characters c"
)


def select(tx: Transaction, clause: str, *parameters: object) -> list[Character]:
    return [
        Character(id, owner, name, decode_sheet(sheet), npc == 1, damage, fight, hidden == 1, copy_for is not None)
        for id, owner, name, sheet, npc, damage, fight, hidden, copy_for in tx.run(f"{_SELECT} {clause}", *parameters)
    ]


def first(tx: Transaction, clause: str, *parameters: object) -> Character | None:
    return next(iter(select(tx, clause, *parameters)), None)


def by_id(tx: Transaction, id: int) -> Character | None:
    return first(tx, "WHERE c.id = ? AND c.guild_id = ? AND c.deleted_at IS NULL", id, tx.guild)


def existing(tx: Transaction, id: int) -> Character:
    character = by_id(tx, id)
    if character is None:
        raise Refusal(
            msg("That character has been deleted. Its player or a GM can bring it back with /character restore.")
        )
    return character


def by_name(tx: Transaction, name: str) -> Character | None:
    return first(tx, f"WHERE c.guild_id = ? AND c.name_key = ? AND {STORED}", tx.guild, fold(name))


def insert(
    tx: Transaction, character: Character, copy_for: int | None = None, original: int | None = None
) -> Character:
    id = tx.insert(
        "INSERT INTO characters (guild_id, owner_id, name, name_key, npc, damage, copy_for, original_id, sheet)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(tx.guild, character.owner, character.name, fold(character.name), character.npc, character.damage),
        *(copy_for, original, encode_sheet(character.sheet)),
    )
    return replace(character, id=id)


def save(tx: Transaction, old: Character, new: Character) -> None:
    if new.damage != old.damage:
        tx.run("UPDATE characters SET damage = ? WHERE id = ?", new.damage, new.id)
    if new.sheet is not old.sheet:
        tx.run("UPDATE characters SET sheet = ? WHERE id = ?", encode_sheet(new.sheet), new.id)
    if (new.name, new.owner, new.npc) != (old.name, old.owner, old.npc):
        tx.run(
            "UPDATE characters SET name = ?, name_key = ?, owner_id = ?, npc = ? WHERE id = ?",
            *(new.name, fold(new.name), new.owner, new.npc, new.id),
        )


def require_free_name(tx: Transaction, name: str, way_out: str = "Pick another name.") -> None:
    if by_name(tx, name):
        raise Refusal(msg("The name {name} is taken on this server. {way_out}", name=name, way_out=way_out))


def require_room(tx: Transaction, owner: int) -> None:
    """The NPCs that a former GM made do not count, as they can no longer delete them."""
    (count,) = tx.one(
        f"SELECT count(*) FROM characters c WHERE guild_id = ? AND owner_id = ? AND (NOT npc OR ?) AND {STORED}",
        *(tx.guild, owner, tx.actor.gm),
    )
    limit = limits.CHARACTERS_PER_GM if tx.actor.gm else limits.CHARACTERS_PER_MEMBER
    limits.at_most(
        count + 1, limit, msg("The limit is {limit} characters for one member. Make room with /character delete.")
    )
