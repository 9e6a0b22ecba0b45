"""Who sits in which channel's party, and who sat there before."""

from db.engine.transaction import Transaction
from db.tables import characters
from rules.sheets.sheet import Character

_SEATED = "JOIN parties p ON p.character_id = c.id WHERE p.channel_id = ?"
_OWNED = "c.guild_id = ?2 AND c.owner_id = ?3"


def members(tx: Transaction, channel: int) -> list[Character]:
    return characters.select(tx, f"{_SEATED} ORDER BY c.id", channel)


def seated(tx: Transaction, channel: int, member: int) -> Character | None:
    return characters.first(tx, f"{_SEATED} AND p.member_id = ?", channel, member)


def seated_id(tx: Transaction, channel: int, member: int) -> int | None:
    row = tx.one("SELECT character_id FROM parties WHERE channel_id = ? AND member_id = ?", channel, member)
    return row[0] if row else None


def seated_ids(tx: Transaction, channel: int) -> set[int]:
    return {id for (id,) in tx.run("SELECT character_id FROM parties WHERE channel_id = ?", channel)}


def size(tx: Transaction, channel: int) -> int:
    return int(tx.one("SELECT count(*) FROM parties WHERE channel_id = ?", channel)[0])


def seat(tx: Transaction, channel: int, character: Character) -> None:
    tx.run("INSERT OR REPLACE INTO parties VALUES (?, ?, ?)", channel, character.owner, character.id)
    tx.run("INSERT OR REPLACE INTO party_history (character_id, channel_id) VALUES (?, ?)", character.id, channel)


def leave(tx: Transaction, channel: int, character: Character) -> None:
    """None of its owner's earlier characters will get the seat back."""
    tx.run("DELETE FROM parties WHERE channel_id = ? AND character_id = ?", channel, character.id)
    owned = f"SELECT id FROM characters c WHERE {_OWNED}"
    tx.run(
        f"DELETE FROM party_history WHERE channel_id = ?1 AND character_id IN ({owned})",
        channel,
        tx.guild,
        character.owner,
    )


def unseat_everywhere(tx: Transaction, character: Character) -> list[int]:
    """Returns the channels."""
    channels = [channel for (channel,) in tx.run("SELECT channel_id FROM parties WHERE character_id = ?", character.id)]
    tx.run("DELETE FROM parties WHERE character_id = ?", character.id)
    return channels


def predecessor(tx: Transaction, channel: int, character: Character) -> Character | None:
    return characters.first(
        tx,
        f"JOIN party_history h ON h.character_id = c.id WHERE h.channel_id = ?1 AND {_OWNED}"
        " AND c.id != ?4 AND c.deleted_at IS NULL ORDER BY h.id DESC LIMIT 1",
        *(channel, tx.guild, character.owner, character.id),
    )


def played_in(tx: Transaction, character: Character) -> list[int]:
    return [
        channel for (channel,) in tx.run("SELECT channel_id FROM party_history WHERE character_id = ?", character.id)
    ]


def forget_history(tx: Transaction, character: Character) -> None:
    tx.run("DELETE FROM party_history WHERE character_id = ?", character.id)
