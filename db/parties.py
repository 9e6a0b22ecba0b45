"""Who plays in a channel: one character for each member."""

from db import character_rows as rows
from db import lookup
from db.transaction import Transaction
from rules import limits
from rules.errors import Refusal
from rules.sheet import Character


def members(tx: Transaction) -> list[Character]:
    return rows.select(
        tx, "JOIN parties p ON p.character_id = c.id WHERE p.channel_id = ? ORDER BY c.id", tx.caller.party
    )


def join(tx: Transaction, typed: str | None) -> Character:
    character = lookup.own(tx, typed)
    if character.npc:
        raise Refusal(f"{character.name} is an NPC, and the party is for player characters. Try /encounter add.")
    if not seat(tx, character):
        raise Refusal(f"The limit is {limits.PARTY} members in a party. Make room with /party leave.")
    return character


def leave(tx: Transaction, typed: str | None) -> Character:
    character = lookup.own(tx, typed)
    if not tx.run(
        "DELETE FROM parties WHERE channel_id = ? AND character_id = ?", tx.caller.party, character.id
    ).rowcount:
        raise Refusal(f"{character.name} is not in this channel's party. /party show lists who is.")
    return character


def seat(tx: Transaction, character: Character) -> bool:
    """Makes a player character its owner's one in this party, if there is room."""
    if character.npc:
        return False
    channel = tx.caller.party
    seated = tx.one("SELECT character_id FROM parties WHERE channel_id = ? AND member_id = ?", channel, character.owner)
    if not seated and tx.one("SELECT count(*) FROM parties WHERE channel_id = ?", channel)[0] >= limits.PARTY:
        return False
    if seated != (character.id,):
        tx.run("INSERT OR REPLACE INTO parties VALUES (?, ?, ?)", channel, character.owner, character.id)
    return True


def unseat_everywhere(tx: Transaction, character: Character) -> None:
    tx.run("DELETE FROM parties WHERE character_id = ?", character.id)
