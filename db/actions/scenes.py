"""Loading an encounter for a step, and saving what the step made of it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from db.actions import changes
from db.engine.transaction import Transaction
from db.tables import encounters, steps
from db.tables.encounters import Stored
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters.events import Event
from rules.encounters.fight import Fight
from rules.encounters.roster import drop
from rules.sheets.library import Library

_UNTOLD_KEPT = 20


class Scene(Struct, frozen=True):
    """A fight, where it is shown, and whether a GM is looking."""

    fight: Fight
    channel: int
    gm: bool
    library: Library
    tracker: int | None = None
    tracker_revision: int = 0
    """The revision at which that tracker was posted."""
    last_gm: int | None = None
    """The GM who last acted in the fight."""
    retold: int = 0
    """The revision of the fight's events, where they are those of an earlier step that Discord never showed."""
    undone: int = 0
    """The revision that this step took back."""
    untold: Sequence[Event] = ()
    """For a GM, what players' steps have kept from the table since a GM last looked."""
    turn_taken_back: bool = False

    @property
    def turn_passed(self) -> bool:
        fight = self.fight
        return bool(fight.id and fight.events) and fight.turn_revision == fight.revision and not self.undone


def scene_of(tx: Transaction, stored: Stored) -> Scene:
    fight, channel, tracker, tracker_revision, last_gm = stored
    return Scene(fight, channel, tx.actor.gm, tx.context.library, tracker, tracker_revision, last_gm)


def by_id(tx: Transaction, id: int) -> Scene | None:
    stored = encounters.by_id(tx, id)
    return scene_of(tx, stored) if stored else None


def running(tx: Transaction, id: int | None = None) -> Scene:
    """Returns the encounter with this id, or else this channel's. Refuses if it is not running."""
    stored = encounters.here(tx) if id is None else encounters.by_id(tx, id)
    if stored and not stored.fight.encounter.ended:
        return scene_of(tx, stored)
    cause = msg("There is no encounter in this channel.") if id is None else msg("That encounter has ended.")
    raise Refusal(cause, msg("A GM begins one with /encounter start."))


def next_step(tx: Transaction, fight: Fight) -> Fight:
    """Returns the fight with the revision that its next step will have."""
    return replace(fight, revision=max(fight.revision + 1, encounters.lowest_free_revision(tx)))


def save(tx: Transaction, scene: Scene, after: Fight) -> Scene:
    """Stores what a step made of the scene's fight and its characters, logs it, and returns the new scene."""
    before = scene.fight
    moved = (after.encounter.round, after.encounter.turn) != (before.encounter.round, before.encounter.turn)
    if moved and not scene.undone:
        after = replace(after, turn_revision=after.revision)
    if not scene.gm and any(event.secret for event in after.events):
        after = after.with_encounter(untold=(*after.encounter.untold, after.revision)[-_UNTOLD_KEPT:])
    for id, old in before.characters.items():
        if after.characters[id] is not old:
            changes.save(tx, old, after.characters[id])
    last_gm = tx.member if scene.gm else scene.last_gm
    encounters.update(tx, before, after, last_gm)
    steps.log(tx, after)
    return replace(scene, fight=after, last_gm=last_gm)


def catch_up(tx: Transaction, scene: Scene) -> Scene:
    """Hands a GM the secret events of players' steps, once. A player's own press cannot be answered to the GM."""
    fight = scene.fight
    if not (tx.actor.gm and fight.encounter.untold):
        return scene
    happened = [event for revision in fight.encounter.untold for event in steps.events_of(tx, fight.id, revision)]
    told = fight.with_encounter(untold=())
    encounters.update(tx, fight, told, scene.last_gm)
    return replace(scene, fight=told, untold=[event for event in happened if event.secret])


def erase(tx: Transaction, characters: set[int], marks: set[str]) -> list[Scene]:
    """Takes the characters out of every encounter, with each step that tells of them. Returns those still running."""
    changed = []
    for stored in encounters.of_the_server(tx):
        fight = stored.fight
        if gone := {combatant.id for combatant in fight.encounter.combatants} & characters:
            # A GM who is erased neither takes the fight over, nor is shown what this step keeps from the table.
            scene = replace(scene_of(tx, stored), gm=False)
            changed.append(save(tx, scene, drop(next_step(tx, fight), tx.context, gone)))
        if steps.erase_mentions(tx, fight.id, marks) or gone:
            steps.forget_changes(tx, fight.id)
    encounters.forget_caller_as_gm(tx)
    return [scene for scene in changed if not scene.fight.encounter.ended]
