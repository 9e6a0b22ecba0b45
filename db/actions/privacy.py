"""A member's own data on one server: handing it over, and erasing it."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from db.actions import groups, history, macros, questions, scenes
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import characters, encounters, follow_ups, members, pending, servers
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.own.member_data import OwnData, roll_entry

_AGAIN = "/data forget"


class Erasure(Struct, frozen=True, tag="erasure"):
    """A question that was asked. It names what is at stake, so that an old yes cannot erase anything newer."""

    characters: tuple[int, ...]
    named_gm: bool = False


class Asked(NamedTuple):
    """What /data forget would erase, while it waits for the member to confirm."""

    id: int
    characters: list[str]
    named_gm: bool


class Erased(NamedTuple):
    """What erasing a member's data changed for others."""

    scenes: list[Scene]
    """The running encounters that lost someone."""
    named_gm: bool
    """The settings named the member as GM, and now name nobody."""


def gather(tx: Transaction) -> OwnData:
    """A GM also gets the NPCs that they made."""
    live = characters.made_by_caller(tx, with_npcs=tx.actor.gm, deleted=False)
    deleted = characters.made_by_caller(tx, with_npcs=tx.actor.gm, deleted=True)
    seats = characters.own_seats(tx)
    rolls = [roll_entry(record) for record in history.of_member(tx)]
    return OwnData(
        *(tx.member, live, deleted, macros.names(tx).values, seats, rolls, tx.context.library),
        name=members.name_of(tx, tx.member),
        encounters_run=encounters.run_by_caller(tx),
        follow_ups=[(caster.name, each.name) for caster in (*live, *deleted) for each in follow_ups.of(tx, caster.id)],
    )


def ask(tx: Transaction) -> Asked:
    at_stake, named_gm = characters.own_names(tx), _is_named_gm(tx)
    return Asked(questions.ask(tx, Erasure(tuple(at_stake), named_gm)), list(at_stake.values()), named_gm)


def keep(tx: Transaction, id: int) -> None:
    questions.take(tx, id, Erasure, _AGAIN)


def forget(tx: Transaction, question: int) -> Erased:
    agreed = questions.asked(tx, question, Erasure, _AGAIN, own=True)
    if not characters.own_names(tx).keys() <= set(agreed.characters):
        raise Refusal(msg("You have made characters since I asked. Start again with {command}.", command=_AGAIN))
    if _is_named_gm(tx) and not agreed.named_gm:
        raise Refusal(msg("You have been named as GM since I asked. Start again with {command}.", command=_AGAIN))
    return erase(tx)


def erase(tx: Transaction) -> Erased:
    """Erases `tx.member` on `tx.guild` with no question, whatever their rights, and whether or not they are there."""
    own = characters.own_ids_with_copies(tx)
    marks = {f"m{tx.member}", *(f"c{id}" for id in own)}
    # First, as a turn that passes on can make rolls in the member's name.
    running = scenes.erase(tx, own, marks)
    history.erase(tx, own, marks)
    pending.drop_telling_of(tx, marks)
    groups.erase(tx, own)
    characters.erase(tx, own)
    characters.disown(tx)
    macros.erase(tx)
    members.erase_caller(tx)
    if named_gm := _is_named_gm(tx):
        servers.save_settings(tx, replace(tx.context.settings, gm_member=None, gm_name=""))
    return Erased(running, named_gm)


def _is_named_gm(tx: Transaction) -> bool:
    return tx.context.settings.gm_member == tx.member
