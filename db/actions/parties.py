"""Who plays in a channel: one character for each member."""

from db.actions import lookup
from db.engine.transaction import Transaction
from db.tables import characters as rows
from db.tables import members as member_names
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.sheets.sheet import Character

_OWNED = "c.guild_id = ?2 AND c.owner_id = ?3"


def members(tx: Transaction) -> list[Character]:
    return rows.select(
        tx, "JOIN parties p ON p.character_id = c.id WHERE p.channel_id = ? ORDER BY c.id", tx.caller.party
    )


def with_players(tx: Transaction) -> list[tuple[Character, str]]:
    return [(character, member_names.name_of(tx, character.owner)) for character in members(tx)]


def join(tx: Transaction, typed: str | None) -> Character:
    character = lookup.own(tx, typed)
    if character.npc:
        raise Refusal(
            msg(
                "{character} is an NPC, and the party is for player characters. Try /encounter add.",
                character=character.name,
            )
        )
    if not seat(tx, character):
        raise Refusal(
            msg(
                "The limit is {party} members in a party. Ask one to /party leave, or a GM to take one out.",
                party=limits.PARTY,
            )
        )
    return character


def leave(tx: Transaction, typed: str | None) -> Character:
    character = lookup.own(tx, typed)
    if not tx.run(
        "DELETE FROM parties WHERE channel_id = ? AND character_id = ?", tx.caller.party, character.id
    ).rowcount:
        raise Refusal(
            msg("{character} is not in this channel's party. /party show lists who is.", character=character.name)
        )
    tx.run(
        "DELETE FROM party_history WHERE channel_id = ?1"
        f" AND character_id IN (SELECT id FROM characters c WHERE {_OWNED})",
        *(tx.caller.party, tx.guild, character.owner),
    )
    return character


def seated(tx: Transaction, member: int) -> Character | None:
    """Whom a member plays in this party."""
    clause = "JOIN parties p ON p.character_id = c.id WHERE p.channel_id = ? AND p.member_id = ?"
    return rows.first(tx, clause, tx.caller.party, member)


def seat(tx: Transaction, character: Character) -> bool:
    """Makes a player character its owner's one in this party, if there is room."""
    return not character.npc and _seat(tx, character, tx.caller.party)


def vacate(tx: Transaction, character: Character) -> list[Character]:
    """Takes it out of every party. Returns the owner's earlier characters, who get their seats back."""
    channels = tx.run("SELECT channel_id FROM parties WHERE character_id = ?", character.id).fetchall()
    tx.run("DELETE FROM parties WHERE character_id = ?", character.id)
    returning = {}
    for (channel,) in channels:
        earlier = rows.first(
            tx,
            f"JOIN party_history h ON h.character_id = c.id WHERE h.channel_id = ?1 AND {_OWNED}"
            " AND c.id != ?4 AND c.deleted_at IS NULL ORDER BY h.id DESC LIMIT 1",
            *(channel, tx.guild, character.owner, character.id),
        )
        if earlier and _seat(tx, earlier, channel):
            returning[earlier.id] = earlier
    return list(returning.values())


def reseat(tx: Transaction, character: Character) -> None:
    """Puts a restored character back where it played, or else here, wherever its owner plays no other."""
    if character.npc:
        return
    played = [
        channel for (channel,) in tx.run("SELECT channel_id FROM party_history WHERE character_id = ?", character.id)
    ]
    for channel in played or [tx.caller.party]:
        if _seated_id(tx, channel, character.owner) is None:
            _seat(tx, character, channel)


def forget_history(tx: Transaction, character: Character) -> None:
    tx.run("DELETE FROM party_history WHERE character_id = ?", character.id)


def _seat(tx: Transaction, character: Character, channel: int) -> bool:
    if character.owner == tx.member:
        member_names.note_caller(tx)
    taken_by = _seated_id(tx, channel, character.owner)
    if taken_by is None and tx.one("SELECT count(*) FROM parties WHERE channel_id = ?", channel)[0] >= limits.PARTY:
        return False
    if taken_by != character.id:
        tx.run("INSERT OR REPLACE INTO parties VALUES (?, ?, ?)", channel, character.owner, character.id)
        tx.run("INSERT OR REPLACE INTO party_history (character_id, channel_id) VALUES (?, ?)", character.id, channel)
    return True


def _seated_id(tx: Transaction, channel: int, member: int) -> int | None:
    row = tx.one("SELECT character_id FROM parties WHERE channel_id = ? AND member_id = ?", channel, member)
    return row[0] if row else None
