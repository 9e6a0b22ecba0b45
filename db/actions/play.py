"""What works in an encounter and outside one alike: life, conditions, counters, spells and rest."""

from collections.abc import Sequence
from functools import partial

from db.actions import encounters, lookup, macros, stepping, targets
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import character_search
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import conditions, counters, damage, hits, readying, resting, spells, turns
from rules.encounters.spells import CastOrder
from rules.sheets.access import controls, require_control
from rules.sheets.sheet import Character


def take_life(tx: Transaction, typed: str | None, amount: str, armour: bool) -> Scene:
    found = targets.named(tx, typed, "controlled")
    return stepping.apply(
        tx, found, partial(damage.damage, targets=_ids(found), typed=macros.expand(tx, amount), armour=armour)
    )


def heal(tx: Transaction, typed: str | None, amount: str) -> Scene:
    found = targets.named(tx, typed, "known")
    party = [] if all(controls(tx.actor, each) for each in found) else _ids(targets.party(tx))
    dice = amount if damage.means_full(amount) else macros.expand(tx, amount)
    return stepping.apply(tx, found, partial(damage.heal, targets=_ids(found), typed=dice, party=party))


def condition(tx: Transaction, typed: str, name: str, penalty: int | None, rounds: int | None) -> Scene:
    found = targets.named(tx, typed, "controlled")
    step = partial(conditions.set_condition, targets=_ids(found), typed=name, penalty=penalty, rounds=rounds)
    return stepping.apply(tx, found, step)


def rest(tx: Transaction, typed: str | None, modifier: int) -> Scene:
    found = targets.whole_party(tx) if typed is None and tx.actor.gm else targets.named(tx, typed, "controlled")
    return stepping.outside(tx, found, partial(resting.rest, targets=_ids(found), modifier=modifier))


def count(tx: Transaction, character: str | None, name: str, amount: str, spending: bool) -> Scene:
    owner, dice = lookup.controlled(tx, character), macros.expand(tx, amount)
    return stepping.apply(
        tx, [owner], partial(counters.count, who=owner.id, typed=name, amount=dice, spending=spending)
    )


def ready_weapon(tx: Transaction, character: str | None, name: str) -> Scene:
    owner = lookup.controlled(tx, character)
    return stepping.apply(tx, [owner], partial(readying.ready, who=owner.id, typed=name))


def cast(tx: Transaction, character: str | None, order: CastOrder) -> Scene:
    """The order's caster is filled in here. Outside an encounter, the targets are the party and the caller's own."""
    caster = lookup.controlled(tx, character)
    asked = order._replace(caster=caster.id)
    if any(who.id == caster.id for who in character_search.combatants(tx)):
        return encounters.act(tx, partial(spells.cast, order=asked))
    aimed_at = targets.named(tx, asked.targets, "known") if isinstance(asked.targets, str) else []
    party = _ids(targets.party(tx)) if aimed_at else []
    for each in (caster, *aimed_at):
        if each.id not in party:
            require_control(tx.actor, each)
        if each.fight is not None:
            raise Refusal(msg("{name} is in an encounter. Join it, and cast in its channel.", name=each.name))
    involved = list({each.id: each for each in (caster, *aimed_at)}.values())
    return stepping.outside(tx, involved, partial(spells.cast, order=asked._replace(targets=_ids(aimed_at))))


def heal_by_spell(tx: Transaction, fight: int, id: int, typed: str) -> Scene:
    return stepping.take_up(tx, fight, id, partial(spells.heal_typed, follow_up=id, typed=macros.expand(tx, typed)))


def deal_damage(tx: Transaction, fight: int, attack: int, typed: str, ignores_armour: bool | None) -> Scene:
    step = partial(hits.deal_typed, attack_id=attack, typed=macros.expand(tx, typed), ignores_armour=ignores_armour)
    return encounters.act(tx, turns.then_finish(step), fight)


def _ids(characters: Sequence[Character]) -> list[int]:
    return [character.id for character in characters]
