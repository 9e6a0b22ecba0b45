"""A member's own data on one server: handing it over, and erasing it."""

from msgspec import Struct
from msgspec.structs import replace

from db import character_rows, encounter_rows, groups, history, macros, pending, settings
from db.encounter_rows import Scene
from db.transaction import Transaction
from rules.encounters.roster import drop
from rules.errors import Refusal
from rules.groups import without
from rules.member_data import OwnData

_OWN = "WHERE c.guild_id = ? AND c.owner_id = ? AND (NOT c.npc OR ?)"
"""NPCs belong to whoever is GM, so those that a member made are theirs only while they are one."""


_AGAIN = "/data forget"


class Erasure(Struct, frozen=True, tag="erasure"):
    """A question that was asked. It names the characters at stake, so that an old yes cannot erase newer ones."""

    characters: tuple[int, ...]


def gather(tx: Transaction) -> OwnData:
    live, deleted = (
        character_rows.select(tx, f"{_OWN} AND c.deleted_at {state}", tx.guild, tx.member, tx.actor.gm)
        for state in ("IS NULL", "NOTNULL")
    )
    seats = tx.run(
        f"SELECT p.channel_id, c.name FROM characters c JOIN parties p ON p.character_id = c.id {_OWN}",
        *(tx.guild, tx.member, False),
    )
    return OwnData(
        tx.member,
        live,
        deleted,
        macros.names(tx).values,
        list(seats),
        history.of_member(tx),
        tx.context.library,
    )


def ask(tx: Transaction) -> tuple[int, list[str]]:
    at_stake = _at_stake(tx)
    return pending.put(tx, Erasure(tuple(at_stake))), list(at_stake.values())


def keep(tx: Transaction, id: int) -> None:
    pending.get(tx, id, Erasure, _AGAIN, own=True)
    pending.drop(tx, id)


def forget(tx: Transaction, question: int) -> list[Scene]:
    """Returns the running encounters that lost someone."""
    if not _at_stake(tx).keys() <= set(pending.get(tx, question, Erasure, _AGAIN, own=True).characters):
        raise Refusal(f"You have made characters since I asked. Start again with {_AGAIN}.")
    own = f"SELECT id FROM characters c {_OWN}"
    found = tx.run(
        f"{own} UNION SELECT id FROM characters WHERE original_id IN ({own})",
        *(tx.guild, tx.member, tx.actor.gm) * 2,
    )
    characters = {id for (id,) in found}
    marks = {f"m{tx.member}", *(f"c{id}" for id in characters)}
    scenes = _leave_encounters(tx, characters, marks)
    for table in ("rolls", "pending"):
        for id, member, mentions in tx.run(
            f"SELECT id, member_id, mentions FROM {table} WHERE guild_id = ?", tx.guild
        ).fetchall():
            if member == tx.member or not marks.isdisjoint(mentions.split()):
                tx.run(f"DELETE FROM {table} WHERE id = ?", id)
    for id, body in tx.run("SELECT id, body FROM group_rolls WHERE guild_id = ?", tx.guild).fetchall():
        group = groups.decode(body)
        if (cleared := without(group, tx.member, characters)) != group:
            groups.save(tx, id, cleared)
    for id in characters:
        tx.run("DELETE FROM characters WHERE id = ?", id)
    tx.run("UPDATE characters SET owner_id = 0 WHERE guild_id = ? AND owner_id = ?", tx.guild, tx.member)
    tx.run("DELETE FROM macros WHERE guild_id = ? AND member_id = ?", tx.guild, tx.member)
    if tx.context.settings.gm_member == tx.member:
        settings.save(tx, replace(tx.context.settings, gm_member=None))
    return scenes


def _at_stake(tx: Transaction) -> dict[int, str]:
    return dict(tx.run(f"SELECT id, name FROM characters c {_OWN} ORDER BY name_key", tx.guild, tx.member, tx.actor.gm))


def _leave_encounters(tx: Transaction, characters: set[int], marks: set[str]) -> list[Scene]:
    """Takes the characters out of every encounter, with each log line and undo step that tells of them."""
    running = []
    for (id,) in tx.run("SELECT id FROM encounters WHERE guild_id = ?", tx.guild).fetchall():
        scene = encounter_rows.by_id(tx, id)
        assert scene is not None
        fight = scene.fight
        if gone := {combatant.id for combatant in fight.encounter.combatants} & characters:
            scene = encounter_rows.save(tx, scene, drop(replace(fight, revision=fight.revision + 1), tx.context, gone))
            running += [] if fight.encounter.ended else [scene]
        log = tx.run("SELECT revision, mentions FROM encounter_log WHERE encounter_id = ?", id).fetchall()
        telling = [revision for revision, mentions in log if not marks.isdisjoint(mentions.split())]
        for revision in telling:
            tx.run("DELETE FROM encounter_log WHERE encounter_id = ? AND revision = ?", id, revision)
        if gone or telling:
            tx.run("DELETE FROM encounter_undo WHERE encounter_id = ?", id)
    return running
