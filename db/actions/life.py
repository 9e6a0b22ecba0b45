"""Damage and healing, in and out of an encounter."""

from functools import partial

from db.actions import changes, encounters, lookup, macros
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import encounters as rows
from rules.encounters import wounds
from rules.encounters.events import Event


def change_life(tx: Transaction, target: str | None, amount: str, healing: bool) -> Scene | Event:
    """Through the target's encounter if it is in one, so that the change can be undone."""
    old = lookup.controlled(tx, None) if target is None else lookup.find(tx, target, "controlled")
    amount = macros.expand(tx, amount)
    scene = rows.here(tx) if old.npc and old.fight is None else None
    if scene and target and scene.fight.names(gm=True).any_starts_with(target):
        # "Goblin" means the goblin in the fight, not the one that it was copied from.
        old = scene.fight.characters[scene.fight.find(target, tx.context)]
    if old.fight is not None:
        return encounters.act(
            tx,
            lambda fight, context: wounds.change_life_in(fight, context, old.id, amount, healing),
            old.fight,
        )
    new, event = wounds.change_life(old, old.who, amount, healing, tx.context)
    changes.save(tx, old, new)
    return event


def deal_damage(tx: Transaction, id: int, attack: int, typed: str) -> Scene:
    return encounters.act(tx, partial(wounds.deal_damage, attack_id=attack, typed=macros.expand(tx, typed)), id)
