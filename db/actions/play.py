"""What works in an encounter and outside one alike: life, conditions, counters, spells and rest."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from db.actions import changes, encounters, lookup, macros, questions, scenes, targets
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import character_search, pending
from db.tables.characters import by_id
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import conditions, damage, hits, spells, supplies
from rules.encounters.attacks import Strike
from rules.encounters.fight import Fight, Step
from rules.encounters.spells import Spell
from rules.encounters.state import Encounter, Offer
from rules.sheets.access import controls, require_control
from rules.sheets.sheet import Character


class WaitingOffer(Struct, frozen=True, tag="offer"):
    """A spell that was cast outside an encounter, and waits for Heal or Fate point."""

    offer: Offer
    healing: int = 0
    """For a fate point, the same spell's other offer."""


def take_life(tx: Transaction, typed: str | None, amount: str, armour: bool) -> Scene:
    found = targets.named(tx, typed, "controlled")
    return _on(tx, found, partial(damage.damage, targets=_ids(found), typed=macros.expand(tx, amount), armour=armour))


def heal(tx: Transaction, typed: str | None, amount: str) -> Scene:
    found = targets.named(tx, typed, "known")
    party = [] if all(controls(tx.actor, each) for each in found) else _ids(targets.party(tx))
    dice = amount if damage.means_full(amount) else macros.expand(tx, amount)
    return _on(tx, found, partial(damage.heal, targets=_ids(found), typed=dice, party=party))


def condition(tx: Transaction, typed: str, name: str, penalty: int | None, rounds: int | None) -> Scene:
    found = targets.named(tx, typed, "controlled")
    step = partial(conditions.set_condition, targets=_ids(found), typed=name, penalty=penalty, rounds=rounds)
    return _on(tx, found, step)


def rest(tx: Transaction, typed: str | None, modifier: int) -> Scene:
    found = targets.whole_party(tx) if typed is None and tx.actor.gm else targets.named(tx, typed, "controlled")
    return _outside(tx, found, partial(supplies.rest, targets=_ids(found), modifier=modifier))


def count(tx: Transaction, character: str | None, name: str, amount: str, spending: bool) -> Scene:
    owner, dice = lookup.controlled(tx, character), macros.expand(tx, amount)
    return _on(tx, [owner], partial(supplies.count, who=owner.id, typed=name, amount=dice, spending=spending))


def ready_weapon(tx: Transaction, character: str | None, name: str) -> Scene:
    owner = lookup.controlled(tx, character)
    return _on(tx, [owner], partial(supplies.ready_weapon, who=owner.id, typed=name))


def cast(tx: Transaction, character: str | None, strike: Strike, spell: Spell) -> Scene:
    caster = lookup.controlled(tx, character)
    if any(who.id == caster.id for who in character_search.combatants(tx)):
        return encounters.act(tx, partial(spells.cast, strike=strike._replace(character=caster.id), spell=spell))
    involved = [caster]
    if isinstance(strike.target, str):
        involved.append(targets.one(tx, strike.target, "known"))
        if involved[1].id not in _ids(targets.party(tx)):
            require_control(tx.actor, involved[1])
    for each in involved:
        if each.fight is not None:
            raise Refusal(msg("{name} is in an encounter. Join it, and cast in its channel.", name=each.name))
    target = involved[1].id if len(involved) > 1 else None
    return _outside(
        tx, involved, partial(spells.cast_at, who=caster.id, target=target, request=strike.request, spell=spell)
    )


def offered(tx: Transaction, fight: int, id: int) -> Offer:
    """Fight 0 is none."""
    return hits.offered(scenes.running(tx, fight).fight if fight else _waiting(tx, id), id, tx.context)


def heal_by_spell(tx: Transaction, fight: int, id: int, typed: str) -> Scene:
    return _take_up(tx, fight, id, partial(spells.heal_typed, offer_id=id, typed=macros.expand(tx, typed)))


def spend_fate(tx: Transaction, fight: int, id: int, dice_to_reroll: Sequence[int]) -> Scene:
    fate = None if fight else pending.find(tx, id, WaitingOffer)
    if fate and (healing := pending.find(tx, fate.healing, WaitingOffer)):
        # Only a success heals, and a fate point adds one level to that.
        pending.update(tx, fate.healing, WaitingOffer(replace(healing.offer, quality=healing.offer.quality + 1)))
    return _take_up(tx, fight, id, partial(spells.spend_fate, offer_id=id, dice_to_reroll=dice_to_reroll))


def deal_damage(tx: Transaction, fight: int, attack: int, typed: str, ignores_armour: bool | None) -> Scene:
    step = partial(hits.deal_typed, attack_id=attack, typed=macros.expand(tx, typed), ignores_armour=ignores_armour)
    return encounters.act(tx, step, fight)


def _on(tx: Transaction, characters: Sequence[Character], step: Step) -> Scene:
    """Through their encounter if any is in one, so that the change can be undone."""
    fights = {character.fight for character in characters if character.fight is not None}
    if len(fights) > 1:
        raise Refusal(msg("They are in different encounters. Name those of one at a time."))
    return encounters.act(tx, step, fights.pop(), guests=characters) if fights else _outside(tx, characters, step)


def _take_up(tx: Transaction, fight: int, offer: int, step: Step) -> Scene:
    if fight:
        return encounters.act(tx, step, fight)
    waiting = _waiting(tx, offer)
    pending.drop(tx, offer)
    return _apply(tx, waiting, step)


def _outside(tx: Transaction, characters: Sequence[Character], step: Step) -> Scene:
    return _apply(tx, Fight(0, Encounter(""), {character.id: character for character in characters}), step)


def _apply(tx: Transaction, before: Fight, step: Step) -> Scene:
    """With no encounter to hold them, offers wait as questions."""
    after = step(before, tx.context)
    about = [character.who for character in before.characters.values()]
    offers: list[Offer] = []
    for offer in reversed(after.encounter.offers):
        healing = next((later.id for later in offers if later.kind == "heal"), 0)
        offers.insert(0, replace(offer, id=questions.ask(tx, WaitingOffer(offer, healing), about)))
    after = after.with_encounter(offers=tuple(offers))
    for id, old in before.characters.items():
        changes.save(tx, old, after.characters[id])
    encounters.record_rolls(tx, tx.caller.channel, after)
    return Scene(after, tx.caller.channel, None, tx.actor.gm, tx.context.library)


def _waiting(tx: Transaction, id: int) -> Fight:
    waiting = pending.find(tx, id, WaitingOffer)
    found = [by_id(tx, who) for who in (waiting.offer.actor, waiting.offer.target)] if waiting else []
    present = {character.id: character for character in found if character and character.fight is None}
    if waiting is None or not {waiting.offer.actor, waiting.offer.target} <= present.keys():
        raise Refusal(msg("That has been done already, or its time is over."))
    return Fight(0, Encounter("", offers=(replace(waiting.offer, id=id),)), present)


def _ids(characters: Sequence[Character]) -> list[int]:
    return [character.id for character in characters]
