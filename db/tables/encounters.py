"""Encounters as rows: loading one with its characters, and saving what a step changed."""

from collections.abc import Container
from textwrap import indent
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from db.actions import history
from db.engine.codec import encode, mentions
from db.engine.transaction import Transaction
from db.tables import characters as character_rows
from rules.base import limits
from rules.base.errors import Refusal
from rules.encounters.fight import Fight
from rules.encounters.state import Encounter
from rules.encounters.undo import Change, change_between
from rules.sheets.library import Library
from rules.sheets.sheet import Character
from rules.visibility.fights import see_events

_UNTOLD_KEPT = 20
_TRIM_EVERY = 101
_decode_state = msgspec.json.Decoder(Encounter).decode
_decode_change = msgspec.json.Decoder(Change).decode


class Scene(NamedTuple):
    """A fight, where it is shown, and whether a GM is looking."""

    fight: Fight
    channel: int
    tracker: int | None
    gm: bool
    library: Library
    undone: int = 0
    """The revision that this step took back."""
    untold: str = ""
    """For a GM, what players' steps have kept from the table since a GM last looked."""

    @property
    def turn_passed(self) -> bool:
        return bool(self.fight.events) and self.fight.turn_revision == self.fight.revision and not self.undone


def select(tx: Transaction, clause: str, *parameters: object) -> Scene | None:
    row = tx.one(
        f"SELECT id, channel_id, tracker_id, revision, turn_revision, state FROM encounters {clause}",
        *parameters,
    )
    if row is None:
        return None
    id, channel, tracker, revision, turn_revision, text = row
    state = _decode_state(text)
    characters = cast_of(tx, state) if state.ended else character_rows.select(tx, "WHERE c.fight_id = ?", id)
    return Scene(
        Fight(id, state, {c.id: c for c in characters}, revision, turn_revision),
        channel,
        tracker,
        tx.actor.gm,
        tx.context.library,
    )


def here(tx: Transaction) -> Scene | None:
    return select(tx, "WHERE channel_id = ? AND NOT ended", tx.caller.channel)


def by_id(tx: Transaction, id: int) -> Scene | None:
    return select(tx, "WHERE id = ? AND guild_id = ?", id, tx.guild)


def running(tx: Transaction, id: int | None = None) -> Scene:
    """The one that a button names, else this channel's."""
    scene = here(tx) if id is None else by_id(tx, id)
    if scene is None or scene.fight.encounter.ended:
        cause = "There is no encounter in this channel." if id is None else "That encounter has ended."
        raise Refusal(f"{cause} A GM begins one with /encounter start.")
    return scene


def cast_of(tx: Transaction, state: Encounter, loaded: Container[int] = ()) -> list[Character]:
    """Those of a state's combatants that still exist, wherever they are now, unless they are loaded already."""
    return [found for c in state.combatants if c.id not in loaded and (found := character_rows.by_id(tx, c.id))]


def save(tx: Transaction, scene: Scene, after: Fight) -> Scene:
    before = scene.fight
    moved = (after.encounter.round, after.encounter.turn) != (before.encounter.round, before.encounter.turn)
    if moved and not scene.undone:
        after = replace(after, turn_revision=after.revision)
    if not tx.actor.gm and any(event.secret for event in after.events):
        after = after.changing(untold=(*after.encounter.untold, after.revision)[-_UNTOLD_KEPT:])
    state = after.encounter
    tx.run(
        "UPDATE encounters SET revision = ?, turn_revision = ?, turn_id = ?, changed_at = ?, state = ? WHERE id = ?",
        *(after.revision, after.turn_revision, state.turn, tx.caller.now, encode(state), after.id),
    )
    if state.ended != before.encounter.ended:
        tx.run("UPDATE encounters SET ended = ? WHERE id = ?", state.ended, after.id)
    for id, character in after.characters.items():
        if character is not before.characters.get(id, character):
            character_rows.save(tx, before.characters[id], character)
    was, now = _places(before), _places(after)
    for id in was.keys() | now.keys():
        if was.get(id) != now.get(id):
            tx.run("UPDATE characters SET fight_id = ?, hidden = ? WHERE id = ?", *now.get(id, (None, False)), id)
    _log(tx, after)
    return scene._replace(fight=after)


def next_step(tx: Transaction, fight: Fight) -> Fight:
    """Buttons carry revisions, so these leap with the ids at each start."""
    floor = tx.one("SELECT seq FROM sqlite_sequence WHERE name = 'encounters'")[0]
    return replace(fight, revision=max(fight.revision + 1, floor))


def remember(tx: Transaction, before: Fight, after: Fight, rolls: tuple[int, ...]) -> None:
    tx.run(
        "INSERT INTO encounter_undo VALUES (?, ?, ?)",
        after.id,
        after.revision,
        encode(replace(change_between(before, after), rolls=rolls)),
    )
    tx.run(
        "DELETE FROM encounter_undo WHERE encounter_id = ?1 AND revision ="
        " (SELECT revision FROM encounter_undo WHERE encounter_id = ?1 ORDER BY revision DESC LIMIT 1 OFFSET ?2)",
        *(after.id, limits.UNDO_DEPTH),
    )


def take_last_change(tx: Transaction, id: int) -> tuple[int, Change]:
    row = tx.one("SELECT revision, body FROM encounter_undo WHERE encounter_id = ? ORDER BY revision DESC LIMIT 1", id)
    if row is None:
        raise Refusal(
            f"There is nothing left to undo. The last {limits.UNDO_DEPTH} changes can be, until the next start."
        )
    tx.run("DELETE FROM encounter_undo WHERE encounter_id = ? AND revision = ?", id, row[0])
    change = _decode_change(row[1])
    tx.run("UPDATE encounter_log SET undone = 1 WHERE encounter_id = ? AND revision = ?", id, row[0])
    history.mark_undone(tx, change.rolls)
    return row[0], change


def log_text(tx: Transaction, id: int, gm: bool) -> str:
    sql = "SELECT for_players, for_gm, undone FROM encounter_log WHERE encounter_id = ? ORDER BY revision"
    return "".join(indent(row[gm], "(undone) ") if row[2] else row[gm] for row in tx.run(sql, id))


def catch_up(tx: Transaction, scene: Scene) -> Scene:
    """A player's press cannot be answered to the GM, so what it kept from the table waits for the GM's next."""
    fight = scene.fight
    if not (tx.actor.gm and fight.encounter.untold):
        return scene
    lines = []
    for revision in fight.encounter.untold:
        sql = "SELECT for_players, for_gm FROM encounter_log WHERE encounter_id = ? AND revision = ?"
        for for_players, for_gm in tx.run(sql, fight.id, revision):
            lines += [line for line in for_gm.splitlines() if line not in for_players.splitlines()]
    fight = fight.changing(untold=())
    tx.run("UPDATE encounters SET state = ? WHERE id = ?", encode(fight.encounter), fight.id)
    return scene._replace(fight=fight, untold="\n".join(lines))


def _places(fight: Fight) -> dict[int, tuple[int, bool]]:
    return {} if fight.encounter.ended else {c.id: (fight.id, c.hidden) for c in fight.encounter.combatants}


def _log(tx: Transaction, fight: Fight) -> None:
    for_players, for_gm = ("".join([f"{view}\n" for view in see_events(fight.events, gm)]) for gm in (False, True))
    about = mentions(who for event in fight.events for who in event.about)
    tx.run(
        "INSERT INTO encounter_log VALUES (?, ?, ?, ?, ?, 0)",
        fight.id,
        fight.revision,
        about,
        for_players,
        for_gm,
    )
    if fight.revision % _TRIM_EVERY == 0:
        tx.run(
            "DELETE FROM encounter_log WHERE encounter_id = ?1 AND revision <="
            " (SELECT revision FROM encounter_log WHERE encounter_id = ?1 ORDER BY revision DESC LIMIT 1 OFFSET ?2)",
            *(fight.id, limits.LOG_STEPS),
        )


def record_rolls(tx: Transaction, channel: int, fight: Fight) -> tuple[int, ...]:
    made = [(event.roll, event.secret) for event in fight.events if event.roll]
    return tuple(history.record(tx, roll, "gm" if secret else "table", channel=channel).id for roll, secret in made)
