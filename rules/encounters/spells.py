"""Spells, in a fight or outside one: their cost, and whether they harm or heal."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg, quoted
from rules.characters.counters import counter_named, require_enough
from rules.characters.life import read_amount
from rules.characters.weapons import dice_for, read_dice
from rules.checks.check import Trial
from rules.checks.preparing import find_trait, prepare
from rules.dice import has_dice
from rules.encounters import attacks, hits, wounds
from rules.encounters.actions import spend
from rules.encounters.attacks import Strike
from rules.encounters.fight import Fight
from rules.encounters.naming import reveal
from rules.encounters.state import Attack, Offer
from rules.encounters.supplies import change_counter
from rules.games.interface.tests import Request
from rules.games.registry import system_of
from rules.sheets.library import Context

_COST = re.compile(r"(\d{1,7})\s*(\D.*)?|(\D.*?)[\s:]*(\d{1,7})")


class Spell(NamedTuple):
    """What /cast takes beyond an attack's options."""

    cost: str | None = None
    dice: str | None = None
    hostile: bool | None = None


def cast(fight: Fight, context: Context, strike: Strike, spell: Spell) -> Fight:
    who, target = attacks.sides(fight, strike, context)
    hostile = target is not None and _is_hostile(fight, who, target, spell)
    fight = spend(fight, who, ("attack", "defence"), msg("{name} has no attack or defence action left for a spell."))
    if target is not None and hostile:
        fight = attacks.engage(fight, who, target)
    elif target is not None and not fight.combatant(target).hidden:
        fight = reveal(fight, who)
    return cast_at(fight.update(who, struck_at=fight.revision), context, who, target, strike.request, spell)


def cast_at(fight: Fight, context: Context, who: int, target: int | None, request: Request, spell: Spell) -> Fight:
    """Outside a fight, this is all of it. With no skill named, it is the game's one for spellcasting."""
    hostile = target is not None and _is_hostile(fight, who, target, spell)
    if hostile and not fight.has(who):
        raise Refusal(msg("A spell attacks only in an encounter. Leave target out, and the GM says what it does."))
    trial = _trial(fight, who, request, context)
    fight = _with_typed(fight, who, trial.skill, spell, harms=hostile or target is None)
    routine, counters = hits.routine(fight.characters[who].sheet, trial.skill), fight.characters[who].sheet.counters
    cost = routine.cost if routine.counter in counters else 0
    if cost:
        require_enough(fight.characters[who], routine.counter, cost)
    thrown = replace(attacks.throw(fight, who, "spell", trial, request, context), hostile=hostile)
    fight = fight.tell(thrown, who) if target in (None, who) else fight.tell(thrown, who, target or who)
    if cost:
        fight = change_counter(fight, who, routine.counter, -(cost if thrown.outcome.success else (cost + 1) // 2))
    if target is None:
        return fight
    if hostile:
        made = Attack(0, who, target, thrown.outcome.rank, skill=trial.skill, spell=True)
        return attacks.land(fight, made, thrown, context, defensible=trial.system.spells_are_defended)
    if not thrown.outcome.success:
        return fight
    if routine.healing and not thrown.by_hand:
        return _heal(fight, who, target, routine.healing, context)
    return hits.offer(
        fight, Offer(fight.new_id(), "heal", who, target, trial.skill, routine.healing, fight.encounter.round)
    )


def heal_typed(fight: Fight, context: Context, offer_id: int, typed: str) -> Fight:
    """The Heal form. Dice are kept for the next time, and a bare number is used once."""
    taken = hits.offered(fight, offer_id, context)
    sheet = fight.characters[taken.actor].sheet
    if has_dice(dice_for(sheet, typed)):
        fight = hits.keep(fight, taken.actor, taken.name, healing=read_dice(sheet, typed))
    return _heal(hits.without_offer(fight, taken), taken.actor, taken.target, typed, context)


def _heal(fight: Fight, who: int, target: int, dice: str, context: Context) -> Fight:
    return wounds.restore(fight, target, read_amount(dice_for(fight.characters[who].sheet, dice), context.dice))


def _is_hostile(fight: Fight, who: int, target: int, spell: Spell) -> bool:
    if spell.hostile is None:
        return fight.characters[who].npc != fight.characters[target].npc
    return spell.hostile


def _trial(fight: Fight, who: int, request: Request, context: Context) -> Trial:
    caster, system = fight.characters[who], system_of(fight.characters[who])
    trait = find_trait(caster, request.skill or system.spellcasting, context)
    if not system.can_cast(trait):
        raise Refusal(
            msg("{skill} is no spell. Use /attack to fight with it, or /check to test it.", skill=trait.label)
        )
    return prepare(caster, replace(request, skill=trait.name), context)


def _with_typed(fight: Fight, who: int, skill: str, spell: Spell, *, harms: bool) -> Fight:
    if spell.dice is not None:
        dice = read_dice(fight.characters[who].sheet, spell.dice)
        fight = hits.keep(fight, who, skill, damage=dice) if harms else hits.keep(fight, who, skill, healing=dice)
    if spell.cost is None:
        return fight
    found = _COST.fullmatch(spell.cost.strip())
    if found is None:
        raise Refusal(msg("I can't read {typed} as a cost. Type it like 8, or 2 Mana.", typed=quoted(spell.cost)))
    cost = limits.within("cost", int(found[1] or found[4]), 0, limits.COUNTER)
    return hits.keep(
        fight, who, skill, cost=cost, counter=_counter(fight, who, skill, found[2] or found[3]) if cost else ""
    )


def _counter(fight: Fight, who: int, skill: str, typed: str | None) -> str:
    caster = fight.characters[who]
    if typed:
        return counter_named(caster, typed)
    kept = hits.routine(caster.sheet, skill).counter
    if usual := (kept in caster.sheet.counters and kept) or system_of(caster).energy(caster.sheet, skill):
        return usual
    if caster.sheet.counters:
        raise Refusal(
            msg("Name the counter that pays for it, like cost:2 {counter}", counter=next(iter(caster.sheet.counters)))
        )
    refusal = msg("{name} has no counter to pay with. Add one: /counter set name:Mana max:20 character:{name}")
    raise Refusal(refusal.given(name=caster.name))
