"""Giving a character to another member, who must accept."""

from collections.abc import Container
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from db.actions import changes, characters, lookup, parties, questions
from db.actions.lookup import existing
from db.engine.transaction import Transaction
from db.tables import pending
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.ownership import require_givable
from rules.creation.orders import as_hero
from rules.sheets.access import Actor, controls, gm_is_a_named_member, is_gm
from rules.sheets.sheet import Character, Who

_TRUSTED_SECONDS = 15 * 60
"""How long a GM's gift holds where Discord will not say whether they still are one."""


class Gift(Struct, frozen=True, tag="gift"):
    """A character that waits for its receiver to accept it."""

    character: Who
    giver: int
    receiver: int
    offered_at: int = 0

    @property
    def by_right_of_gm(self) -> bool:
        return self.character.owner != self.giver


class Rights(NamedTuple):
    """What Discord says of a member who is not the one pressing."""

    roles: Container[int]
    manages_server: bool


def offer(tx: Transaction, typed: str | None, receiver: int) -> tuple[int, Gift]:
    character = lookup.controlled(tx, typed)
    require_givable(tx.actor, character, receiver)
    gift = Gift(character.who, tx.member, receiver, tx.caller.now)
    return questions.ask(tx, gift, [character.who], receiver), gift


def waiting(tx: Transaction, id: int) -> Gift:
    """The gift that waits for the caller."""
    gift = _load(tx, id)
    if gift.receiver != tx.member:
        raise Refusal(msg("This gift is for someone else."))
    return gift


def accept(tx: Transaction, id: int, giver_rights: Rights | None) -> Character:
    gift = waiting(tx, id)
    old = existing(tx, gift.character.id)
    if old.who.owner != gift.character.owner or old.hidden:
        raise Refusal(msg("{character} is no longer on offer. Ask for a new gift.", character=gift.character.name))
    if not controls(_giver(tx, gift, giver_rights), old):
        raise Refusal(
            msg(
                "I cannot confirm that whoever offered {character} is still a GM. Ask a GM for a new gift.",
                character=old.name,
            )
        )
    if old.fight is not None:
        raise Refusal(msg("{character} is in an encounter. Accept once it has ended.", character=old.name))
    characters.require_room(tx, tx.actor)
    parties.withdraw(tx, old)
    sheet = as_hero(old.sheet, tx.context.library) if old.npc else old.sheet
    new = changes.save(tx, old, replace(old, owner=tx.member, npc=False, sheet=sheet))
    characters.activate(tx, new)
    pending.drop(tx, id)
    return new


def decline(tx: Transaction, id: int) -> Gift:
    gift = _load(tx, id)
    if tx.member not in (gift.receiver, gift.giver) and not controls(tx.actor, gift.character):
        raise Refusal(msg("This gift is for someone else."))
    pending.drop(tx, id)
    return gift


def _load(tx: Transaction, id: int) -> Gift:
    gift = pending.find(tx, id, Gift)
    if gift is None:
        raise Refusal(msg("This gift has already been answered, or has expired. The giver can offer it again."))
    return gift


def _giver(tx: Transaction, gift: Gift, rights: Rights | None) -> Actor:
    """The giver with the rights that they have now."""
    settings = tx.context.settings
    if gift.giver == tx.member:
        return tx.actor
    if rights is None and not gm_is_a_named_member(settings):
        return Actor(gift.giver, tx.caller.now - gift.offered_at <= _TRUSTED_SECONDS)
    roles, manages_server = rights or Rights((), False)
    return Actor(gift.giver, is_gm(settings, gift.giver, roles, manages_server))
