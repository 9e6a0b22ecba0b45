"""The encounter store. Every action, from a command or a button, goes through `act`."""

import sqlite3
from typing import NamedTuple

from msgspec.structs import replace

from db.engine.codec import encode
from db.engine.transaction import Transaction
from db.tables import encounters as rows
from db.tables.encounters import Scene
from rules.base.errors import Refusal
from rules.encounters import turns, wounds
from rules.encounters.choices import Choices, choices
from rules.encounters.fight import Fight, Step
from rules.encounters.state import Encounter
from rules.encounters.undo import undo as take_back
from rules.reading.spelling import clean_name
from rules.sheets.access import require_gm


class Ending(NamedTuple):
    scene: Scene
    log: str
    gm_log: str


def start(tx: Transaction, name: str | None) -> Scene:
    require_gm(tx.actor, "start an encounter")
    if running := rows.here(tx):
        raise Refusal(f"{running.fight.encounter.name} is still running here. Finish it with /encounter end.")
    # The last one can no longer be undone, so its undo steps and NPC copies go.
    last = "(SELECT max(id) FROM encounters WHERE guild_id = ? AND channel_id = ?)"
    tx.run(f"DELETE FROM encounter_undo WHERE encounter_id = {last}", tx.guild, tx.caller.channel)
    tx.run(f"DELETE FROM characters WHERE copy_for = {last}", tx.guild, tx.caller.channel)
    state = Encounter("Encounter" if name is None else clean_name(name))
    id = tx.insert(
        "INSERT INTO encounters (guild_id, channel_id, changed_at, state) VALUES (?, ?, ?, ?)",
        *(tx.guild, tx.caller.channel, tx.caller.now, encode(state)),
    )
    return Scene(Fight(id, state, {}), tx.caller.channel, None, True, tx.context.library)


def act(tx: Transaction, step: Step, id: int | None = None) -> Scene:
    """Applies a step to the encounter with this id, else to this channel's."""
    scene = rows.catch_up(tx, rows.running(tx, id))
    before = scene.fight
    after = turns.settle(step(rows.next_step(tx, before), tx.context), tx.context)
    rows.remember(tx, before, after, rows.record_rolls(tx, scene.channel, after))
    return rows.save(tx, scene, after)


def undo(tx: Transaction, id: int | None = None, revision: int | None = None) -> Scene:
    require_gm(tx.actor, "undo")
    scene = rows.select(
        tx, "WHERE guild_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1", tx.guild, tx.caller.channel
    )
    if scene is None:
        raise Refusal("There has been no encounter in this channel. A GM begins one with /encounter start.")
    if id is not None and (id, revision) != (scene.fight.id, scene.fight.revision):
        raise Refusal("Something has changed since that button was made. Use the newest tracker, or /encounter undo.")
    undone, change = rows.take_last_change(tx, scene.fight.id)
    returning = {character.id: character for character in rows.cast_of(tx, change.before, scene.fight.characters)}
    before = replace(scene.fight, characters={**returning, **scene.fight.characters})
    after = take_back(rows.next_step(tx, before), tx.context, change)
    return rows.save(tx, scene._replace(fight=before, undone=undone), after)


def end(tx: Transaction) -> Ending:
    scene = act(tx, turns.end)
    return Ending(scene, *(rows.log_text(tx, scene.fight.id, gm) for gm in (False, True)))


def look(tx: Transaction, target: str | None) -> tuple[Scene, int | None]:
    scene = rows.catch_up(tx, rows.running(tx))
    return scene, None if target is None else scene.fight.find(target, tx.context)


def offer(tx: Transaction, id: int) -> Choices:
    return choices(rows.running(tx, id).fight, tx.context)


def last_damage_dice(tx: Transaction, id: int, attack: int) -> str:
    fight = rows.running(tx, id).fight
    return fight.combatant(wounds.awaiting_damage(fight, attack, tx.context).attacker).damage_dice


def details(tx: Transaction, id: int, revision: int) -> str:
    require_gm(tx.actor, "see an NPC's dice and life")
    row = tx.one(
        "SELECT for_gm FROM encounter_log JOIN encounters e ON e.id = encounter_id"
        " WHERE e.id = ? AND guild_id = ? AND encounter_log.revision = ?",
        *(id, tx.guild, revision),
    )
    if row is None:
        raise Refusal("That step is no longer kept. /encounter show has the current values.")
    return str(row[0])


def note_tracker(connection: sqlite3.Connection, id: int, message: int) -> None:
    connection.execute("UPDATE encounters SET tracker_id = max(?, coalesce(tracker_id, 0)) WHERE id = ?", (message, id))
