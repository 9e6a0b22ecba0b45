"""Who plays in a channel: one character for each member."""

from db.actions import lookup
from db.engine.transaction import Transaction
from db.tables import parties
from db.tables.members import name_of, note_caller
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.ownership import require_seatable
from rules.sheets.sheet import Character


def members(tx: Transaction) -> list[Character]:
    return parties.members(tx, tx.caller.party)


def member_ids(tx: Transaction) -> set[int]:
    return parties.seated_ids(tx, tx.caller.party)


def with_players(tx: Transaction) -> list[tuple[Character, str]]:
    return [(character, name_of(tx, character.owner)) for character in members(tx)]


def join(tx: Transaction, typed: str | None) -> Character:
    character = lookup.own(tx, typed)
    require_seatable(character)
    if not seat(tx, character):
        full = msg("The limit is {limit} members in a party. Ask one to /party leave, or a GM to take one out.")
        raise Refusal(full.given(limit=limits.PARTY))
    return character


def leave(tx: Transaction, typed: str | None) -> Character:
    character = lookup.own(tx, typed)
    if parties.seated_id(tx, tx.caller.party, character.owner) != character.id:
        refusal = msg("{character} is not in this channel's party. /party show lists who is.")
        raise Refusal(refusal.given(character=character.name))
    parties.leave(tx, tx.caller.party, character)
    return character


def seated(tx: Transaction, member: int) -> Character | None:
    """Whom a member plays in this party."""
    return parties.seated(tx, tx.caller.party, member)


def seat(tx: Transaction, character: Character) -> bool:
    """Makes a player character its owner's one in this party, if there is room."""
    return not character.npc and _seat(tx, character, tx.caller.party)


def vacate(tx: Transaction, character: Character) -> list[Character]:
    """Takes it out of every party. Returns the owner's earlier characters, who get their seats back."""
    returning = {}
    for channel in parties.unseat_everywhere(tx, character):
        earlier = parties.predecessor(tx, channel, character)
        if earlier and _seat(tx, earlier, channel):
            returning[earlier.id] = earlier
    return list(returning.values())


def withdraw(tx: Transaction, character: Character) -> None:
    """Out of every party for good, as when it changes hands."""
    vacate(tx, character)
    parties.forget_history(tx, character)


def reseat(tx: Transaction, character: Character) -> None:
    """Puts a restored character back where it played, or else here, wherever its owner plays no other."""
    if character.npc:
        return
    for channel in parties.played_in(tx, character) or [tx.caller.party]:
        if parties.seated_id(tx, channel, character.owner) is None:
            _seat(tx, character, channel)


def _seat(tx: Transaction, character: Character, channel: int) -> bool:
    if character.owner == tx.member:
        note_caller(tx)
    taken_by = parties.seated_id(tx, channel, character.owner)
    if taken_by is None and parties.size(tx, channel) >= limits.PARTY:
        return False
    if taken_by != character.id:
        parties.seat(tx, channel, character)
    return True
