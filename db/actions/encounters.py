"""Running an encounter. Every action, from a command or a button, goes through `act`."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from db.actions import history, scenes
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import encounters, steps
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import hits, turns
from rules.encounters.choices import Choices, SpellTargets, open_choices, targets_of
from rules.encounters.events import Event
from rules.encounters.fight import Fight, Step
from rules.encounters.state import Attack, Encounter
from rules.encounters.undo import change_between, take_back
from rules.reading.spelling import clean_name
from rules.sheets.access import require_gm
from rules.sheets.sheet import Character


class DamageQuestion(NamedTuple):
    """What the Damage form starts from."""

    attack: Attack
    dice: str
    ignores_armour: bool


def start(tx: Transaction, name: str | None) -> Scene:
    require_gm(tx.actor, msg("Only a GM can start an encounter."))
    if last := encounters.last_here(tx):
        if not last.fight.encounter.ended:
            running = last.fight.encounter.name or msg("An encounter")
            raise Refusal(msg("{name} is still running here. Finish it with /encounter end.", name=running))
        # It can no longer be undone.
        steps.forget_changes(tx, last.fight.id)
        encounters.delete_copies(tx, last.fight.id)
    state = Encounter("" if name is None else clean_name(name))
    return Scene(Fight(encounters.insert(tx, state), state, {}), tx.caller.channel, True, tx.context.library)


def act(tx: Transaction, step: Step, id: int | None = None, guests: Sequence[Character] = ()) -> Scene:
    """Applies a step to the encounter with this id, else to this channel's. It may also change the guests."""
    scene = _with_guests(scenes.catch_up(tx, scenes.running(tx, id)), guests)
    after = turns.settle(step(scenes.next_step(tx, scene.fight), tx.context), tx.context)
    after, rolls = history.record_throws(tx, scene.channel, after)
    steps.push_change(tx, after, change_between(scene.fight, after, rolls))
    return scenes.save(tx, scene, after)


def undo(tx: Transaction, id: int | None = None, revision: int | None = None) -> Scene:
    require_gm(tx.actor, msg("Only a GM can undo."))
    stored = encounters.last_here(tx)
    if stored is None:
        raise Refusal(
            msg("There has been no encounter in this channel."), msg("A GM begins one with /encounter start.")
        )
    fight = stored.fight
    if id is not None and (id, revision) != (fight.id, fight.revision):
        raise Refusal(
            msg("Something has changed since that button was made. Use the newest tracker, or /encounter undo.")
        )
    last = steps.pop_change(tx, fight.id)
    if last is None:
        refusal = msg("There is nothing left to undo. The last {limit} changes can be, until the next start.")
        raise Refusal(refusal.given(limit=limits.UNDO_DEPTH))
    undone, change = last
    history.take_back(tx, change.rolls, change.fated)
    concerned = {*(combatant.id for combatant in change.before.combatants), *change.characters}
    returning = encounters.cast_of(tx, concerned - fight.characters.keys())
    scene = replace(scenes.scene_of(tx, stored), undone=undone, turn_taken_back=undone == fight.turn_revision)
    scene = _with_guests(scene, returning)
    return scenes.save(tx, scene, take_back(scenes.next_step(tx, scene.fight), tx.context, change))


def log(tx: Transaction, id: int) -> list[steps.Logged]:
    return steps.whole_log(tx, id)


def look(tx: Transaction, target: str | None = None) -> tuple[Scene, int | None]:
    """The fight as it stands, and the combatant named. A turn that Discord never showed comes with its events."""
    scene = scenes.catch_up(tx, scenes.running(tx))
    fight, state = scene.fight, scene.fight.encounter
    picked = fight.combatant(state.turn).struck_at if state.turn_is_ending and state.turn else 0
    if (last_turn := max(fight.turn_revision, picked)) > scene.tracker_revision:
        scene = _retelling(tx, scene, last_turn)
    return scene, None if target is None else fight.find(target, tx.context)


def missed(tx: Transaction, id: int, shown: int) -> Scene:
    """The fight as it stands, with the events that a tracker of that revision missed: a turn's, or else the last."""
    scene = scenes.catch_up(tx, scenes.running(tx, id))
    fight = scene.fight
    return _retelling(tx, scene, fight.turn_revision if fight.turn_revision > shown else fight.revision)


def choices(tx: Transaction, id: int) -> Choices:
    return open_choices(scenes.running(tx, id).fight, tx.context)


def spell_targets(tx: Transaction, id: int, who: int, typed: str) -> SpellTargets:
    return targets_of(scenes.running(tx, id).fight, who, typed, tx.context)


def damage_question(tx: Transaction, id: int, attack_id: int) -> DamageQuestion:
    fight = scenes.running(tx, id).fight
    attack = hits.awaiting_damage(fight, attack_id, tx.context)
    sheet = fight.characters[attack.attacker].sheet
    return DamageQuestion(attack, hits.dice_of(sheet, attack), hits.spell_of(sheet, attack).ignores_armour)


def details(tx: Transaction, id: int, revisions: Sequence[int]) -> list[Event]:
    require_gm(tx.actor, msg("Only a GM can see an NPC's dice and life."))
    events = [event for revision in revisions for event in steps.events_of(tx, id, revision)]
    if not events:
        raise Refusal(msg("That step is no longer kept. /encounter show has the current values."))
    return events


def _with_guests(scene: Scene, guests: Sequence[Character]) -> Scene:
    if not guests:
        return scene
    characters = {guest.id: guest for guest in guests} | scene.fight.characters
    return replace(scene, fight=replace(scene.fight, characters=characters))


def _retelling(tx: Transaction, scene: Scene, revision: int) -> Scene:
    events = tuple(steps.events_of(tx, scene.fight.id, revision))
    return replace(scene, fight=replace(scene.fight, events=events), retold=revision)
