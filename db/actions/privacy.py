"""A member's own data on one server: handing it over, and erasing it."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from db.actions import groups, history, macros, scenes, settings
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import characters as character_rows
from db.tables import members, pending
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks.groups import without
from rules.files.own.member_data import OwnData, roll_entry

_OWN = "WHERE c.guild_id = ? AND c.owner_id = ? AND NOT c.npc"
"""NPCs belong to the server, whoever made them."""
_AGAIN = "/data forget"


class Erasure(Struct, frozen=True, tag="erasure"):
    """A question that was asked. It names what is at stake, so that an old yes cannot erase anything newer."""

    characters: tuple[int, ...]
    named_gm: bool = False


class Asked(NamedTuple):
    id: int
    characters: list[str]
    named_gm: bool


class Erased(NamedTuple):
    scenes: list[Scene]
    """The running encounters that lost someone."""
    named_gm: bool
    """The settings named the member as GM, and now name nobody."""


def gather(tx: Transaction) -> OwnData:
    """A GM also gets the NPCs that they made."""
    made = "WHERE c.guild_id = ? AND c.owner_id = ? AND (NOT c.npc OR ?)"
    live, deleted = (
        character_rows.select(tx, f"{made} AND c.deleted_at {state} ORDER BY c.id", tx.guild, tx.member, tx.actor.gm)
        for state in ("IS NULL", "NOTNULL")
    )
    seats = tx.run(
        f"SELECT p.channel_id, c.name FROM characters c JOIN parties p ON p.character_id = c.id {_OWN}",
        *(tx.guild, tx.member),
    ).fetchall()
    rolls = [roll_entry(record) for record in history.of_member(tx)]
    return OwnData(tx.member, live, deleted, macros.names(tx).values, seats, rolls, tx.context.library)


def ask(tx: Transaction) -> Asked:
    at_stake, named_gm = _at_stake(tx), _is_named_gm(tx)
    return Asked(pending.put(tx, Erasure(tuple(at_stake), named_gm)), list(at_stake.values()), named_gm)


def keep(tx: Transaction, id: int) -> None:
    pending.get(tx, id, Erasure, _AGAIN, own=True)
    pending.drop(tx, id)


def forget(tx: Transaction, question: int) -> Erased:
    agreed = pending.get(tx, question, Erasure, _AGAIN, own=True)
    if not _at_stake(tx).keys() <= set(agreed.characters):
        raise Refusal(msg("You have made characters since I asked. Start again with {again}.", again=_AGAIN))
    if _is_named_gm(tx) and not agreed.named_gm:
        raise Refusal(msg("You have been named as GM since I asked. Start again with {again}.", again=_AGAIN))
    return erase(tx)


def erase(tx: Transaction) -> Erased:
    """Erases `tx.member` on `tx.guild` with no question, whatever their rights, and whether or not they are there."""
    own = f"SELECT id FROM characters c {_OWN}"
    found = tx.run(f"{own} UNION SELECT id FROM characters WHERE original_id IN ({own})", *(tx.guild, tx.member) * 2)
    characters = {id for (id,) in found}
    marks = {f"m{tx.member}", *(f"c{id}" for id in characters)}
    # First, as a turn that passes on can make rolls in the member's name.
    running = scenes.erase(tx, characters, marks)
    for id in _telling(tx, "rolls", marks):
        history.erase_from(tx, id, characters)
    for id in _telling(tx, "pending", marks):
        pending.drop(tx, id)
    for id, body in tx.run("SELECT id, body FROM group_rolls WHERE guild_id = ?", tx.guild).fetchall():
        group = groups.decode(body)
        if (cleared := without(group, tx.member, characters)) != group:
            groups.save(tx, id, cleared)
    for id in characters:
        tx.run("DELETE FROM characters WHERE id = ?", id)
    tx.run("UPDATE characters SET owner_id = 0 WHERE guild_id = ? AND owner_id = ?", tx.guild, tx.member)
    tx.run("DELETE FROM macros WHERE guild_id = ? AND member_id = ?", tx.guild, tx.member)
    members.erase_caller(tx)
    if named_gm := _is_named_gm(tx):
        settings.save(tx, replace(tx.context.settings, gm_member=None, gm_name=""))
    return Erased(running, named_gm)


def _at_stake(tx: Transaction) -> dict[int, str]:
    return dict(tx.run(f"SELECT id, name FROM characters c {_OWN} ORDER BY name_key", tx.guild, tx.member))


def _is_named_gm(tx: Transaction) -> bool:
    return tx.context.settings.gm_member == tx.member


def _telling(tx: Transaction, table: str, marks: set[str]) -> list[int]:
    """The rows that the member made, or that tell of them or their characters."""
    found = tx.run(f"SELECT id, member_id, mentions FROM {table} WHERE guild_id = ?", tx.guild)
    return [id for id, member, mentions in found if member == tx.member or not marks.isdisjoint(mentions.split())]
