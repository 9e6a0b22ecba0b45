"""Giving a character to another member, who must accept."""

from msgspec import Struct
from msgspec.structs import replace

from db import character_rows as rows
from db import characters, lookup, parties, pending
from db.transaction import Transaction
from rules.access import require_editable
from rules.errors import Refusal
from rules.sheet import Character, Who


class Gift(Struct, frozen=True, tag="gift"):
    character: Who
    giver: int
    receiver: int


def offer(tx: Transaction, typed: str | None, receiver: int) -> tuple[int, Gift]:
    character = lookup.controlled(tx, typed)
    require_editable(tx.actor, character)
    if character.copy or character.hidden:
        raise Refusal(f"{character.name} belongs to a running encounter. Give it away once that has ended.")
    if character.owner == receiver and not character.npc:
        raise Refusal(f"{character.name} is already theirs. Name another member.")
    gift = Gift(character.who, tx.member, receiver)
    return pending.put(tx, gift, [character.who], receiver), gift


def accept(tx: Transaction, id: int) -> Character:
    gift = pending.get(tx, id, Gift, "/character give")
    if gift.receiver != tx.member:
        raise Refusal("This gift is for someone else.")
    old = rows.existing(tx, gift.character.id)
    if old.who.owner != gift.character.owner or old.hidden:
        raise Refusal(f"{gift.character.name} is no longer on offer. Ask for a new gift.")
    if old.fight is not None:
        raise Refusal(f"{old.name} is in an encounter. Accept once it has ended.")
    rows.require_room(tx, tx.member)
    new = replace(old, owner=tx.member, npc=False)
    rows.save(tx, old, new)
    parties.unseat_everywhere(tx, old)
    characters.activate(tx, new)
    pending.drop(tx, id)
    return new


def decline(tx: Transaction, id: int) -> Gift:
    gift = pending.get(tx, id, Gift, "/character give")
    if tx.member not in (gift.receiver, gift.giver):
        raise Refusal("This gift is for someone else.")
    pending.drop(tx, id)
    return gift
