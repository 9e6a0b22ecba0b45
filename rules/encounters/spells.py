"""Spells, in a fight or outside one: their cost, and whether they harm or heal."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Phrase, Voice, msg, quoted
from rules.characters.counters import counter_named, require_enough
from rules.characters.life import read_amount
from rules.characters.weapons import dice_for, read_dice
from rules.checks import rolls
from rules.checks.check import PreparedTest
from rules.checks.fate import may_add_quality, on_offer, rules_of, with_fate
from rules.checks.preparing import find_trait, prepare
from rules.dice import has_dice
from rules.encounters import attacks, damage, events, hits
from rules.encounters.actions import require_conscious, spend
from rules.encounters.attacks import Strike
from rules.encounters.fight import Fight, of_one_step
from rules.encounters.naming import reveal
from rules.encounters.state import Aim, Attack, Casting, Offer
from rules.encounters.supplies import change_counter
from rules.games.interface.tests import Request
from rules.games.registry import system_of
from rules.reading.spelling import means_none
from rules.sheets.library import Context
from rules.sheets.sheet import Character, counter_term

_COST = re.compile(r"(\d{1,7})\s*(\D.*)?|(\D.*?)[\s:]*(\d{1,7})")
_DICE = re.compile(r"\s*\d*\s*[dw]\d", re.IGNORECASE)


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
    return cast_at(fight.with_combatant(who, struck_at=fight.revision), context, who, target, strike.request, spell)


def cast_at(fight: Fight, context: Context, who: int, target: int | None, request: Request, spell: Spell) -> Fight:
    """Outside a fight, this is all of it. With no skill named, it is the game's one for spellcasting."""
    hostile = target is not None and _is_hostile(fight, who, target, spell)
    if hostile and not fight.has(who):
        raise Refusal(msg("A spell attacks only in an encounter. Leave target out, and the GM says what it does."))
    if spell.dice is not None and target is None:
        raise Refusal(msg("Name a target with dice: a foe for damage, or a friend or yourself for healing."))
    require_conscious(fight, who)
    prepared = _prepared(fight, who, request, context)
    if target is not None and hostile and spell.hostile is None and spell.dice is None:
        _require_harmful(fight, who, target, prepared)
    fight = _with_typed(fight, who, prepared.skill, spell, harms=hostile)
    routine = hits.routine(fight.characters[who].sheet, prepared.skill)
    _require_energy(fight, who, prepared.skill, routine.cost)
    check = rolls.throw(prepared, None, request.thrown, context).check
    paid = routine.cost if check.outcome.success else (routine.cost + 1) // 2
    aim: Aim = "harm" if hostile else "help"
    casting = Casting(check, "none" if target is None else aim, routine.cost - paid)
    fight = _with_fate_on_offer(fight, who, target or who, casting)
    fight = _pay(_told(fight, who, target or who, casting), who, prepared.skill, paid)
    return _take_effect(fight, who, target or who, casting, context)


def spend_fate(fight: Fight, context: Context, offer_id: int, dice_to_reroll: Sequence[int]) -> Fight:
    """A failure is thrown again. A success has had its effect, so it can only gain a quality level."""
    taken = hits.offered(fight, offer_id, context)
    who, first = taken.actor, taken.casting
    assert first is not None
    _require_energy(fight, who, taken.name, first.unpaid)
    fate = counter_named(fight.characters[who], rules_of(first.check).counter)
    require_enough(fight.characters[who], fate, 1)
    succeeded = first.check.outcome.success
    second = replace(first, check=with_fate(first.check, () if succeeded else dice_to_reroll, context.dice))
    fight = change_counter(
        _told(hits.withdraw(fight, taken.actor, taken.kind), who, taken.target, second), who, fate, -1
    )
    if succeeded:
        return _with_quality(fight, taken, second.check.outcome.quality)
    if not second.check.outcome.success:
        return fight
    return _take_effect(_pay(fight, who, taken.name, first.unpaid), who, taken.target, second, context)


def heal_typed(fight: Fight, context: Context, offer_id: int, typed: str) -> Fight:
    """The Heal form. Dice are kept for the next time, and a bare number is used once."""
    taken = hits.offered(fight, offer_id, context)
    sheet = fight.characters[taken.actor].sheet
    dice = dice_for(sheet, typed, quality=taken.quality)
    if has_dice(dice):
        fight = hits.keep(fight, taken.actor, taken.name, healing=read_dice(sheet, typed))
    return damage.restore(hits.withdraw(fight, taken.actor, taken.kind), taken.target, read_amount(dice, context.dice))


def _told(fight: Fight, who: int, target: int, casting: Casting) -> Fight:
    thrown = replace(attacks.threw(fight, who, "spell", casting.check), hostile=casting.aim == "harm")
    return fight.tell(thrown, who) if target == who else fight.tell(thrown, who, target)


def _with_fate_on_offer(fight: Fight, who: int, target: int, casting: Casting) -> Fight:
    caster, check = fight.characters[who], casting.check
    if not (on_offer(caster, check) and (may_add_quality(check) or not check.outcome.success)):
        return hits.withdraw(fight, who, "fate")
    return hits.offer(
        fight, Offer(fight.new_id(), "fate", who, target, check.skill, "", fight.encounter.round, casting)
    )


def _with_quality(fight: Fight, fate: Offer, quality: int) -> Fight:
    """For the spell's damage or healing, if that is still to be rolled."""
    state = fight.encounter
    return fight.with_encounter(
        attacks=tuple(replace(a, quality=quality) if of_one_step(a.id, fate.id) else a for a in state.attacks),
        offers=tuple(replace(o, quality=quality) if of_one_step(o.id, fate.id) else o for o in state.offers),
    )


def _require_energy(fight: Fight, who: int, spell: str, amount: int) -> None:
    if amount and (counter := _paying_counter(fight, who, spell)):
        require_enough(fight.characters[who], counter, amount)


def _pay(fight: Fight, who: int, spell: str, amount: int) -> Fight:
    counter = _paying_counter(fight, who, spell)
    return change_counter(fight, who, counter, -amount) if amount and counter else fight


def _paying_counter(fight: Fight, who: int, spell: str) -> str | None:
    sheet = fight.characters[who].sheet
    counter = hits.routine(sheet, spell).counter
    return counter if counter in sheet.counters else None


def _take_effect(fight: Fight, who: int, target: int, casting: Casting, context: Context) -> Fight:
    check = casting.check
    if casting.aim == "harm":
        made = Attack(0, who, target, check.outcome.rank, skill=check.skill, spell=True)
        return attacks.land(fight, made, check, context, defensible=check.system.magic.spells_are_defended)
    if casting.aim == "none" or not check.outcome.success:
        return fight
    sheet, quality = fight.characters[who].sheet, check.outcome.quality
    dice = hits.routine(sheet, check.skill).healing
    if dice and not check.by_hand:
        return damage.restore(fight, target, read_amount(dice_for(sheet, dice, quality=quality), context.dice))
    healing = Offer(fight.new_id(), "heal", who, target, check.skill, dice, fight.encounter.round, quality=quality)
    return hits.offer(fight, healing).tell(events.Offered(healing), who, target)


def _is_hostile(fight: Fight, who: int, target: int, spell: Spell) -> bool:
    if spell.hostile is None:
        return fight.characters[who].npc != fight.characters[target].npc
    return spell.hostile


def _require_harmful(fight: Fight, who: int, target: int, prepared: PreparedTest) -> None:
    """A foe is often still picked from the last turn, and only a GM could undo the slip."""
    routine, system = hits.routine(fight.characters[who].sheet, prepared.skill), prepared.system
    heals = prepared.skill in system.magic.healing_skills or (
        routine.healing and prepared.skill != system.magic.spellcasting
    )
    if heals and not routine.damage:
        raise Refusal(
            msg("{skill} heals, and {name} is a foe. Pick a friend.", skill=prepared.label, name=fight.name(target)),
            msg("On a foe, /cast takes hostile:False to heal, or hostile:True to attack."),
        )


def _prepared(fight: Fight, who: int, request: Request, context: Context) -> PreparedTest:
    caster, system = fight.characters[who], system_of(fight.characters[who])
    typed = request.skill or system.magic.spellcasting
    trait = find_trait(caster, typed, context, way_out=_HowToAdd(caster, typed))
    if not system.magic.can_cast(trait):
        raise Refusal(
            msg("{skill} is no spell. Use /attack to fight with it, or /check to test it.", skill=trait.label)
        )
    return prepare(caster, replace(request, skill=trait.name), context)


class _HowToAdd(Phrase, frozen=True):
    """Only a refusal shows it, so the book is searched only then."""

    caster: Character
    typed: str

    def say(self, voice: Voice) -> str:
        system = system_of(self.caster)
        known = system.magic.spell_book.get(self.typed)
        spell = known.name if known else msg("Name ({example})", example=system.example_attributes)
        adding = msg("Add a spell with /character set values:{spell} 2 character:{name}")
        return voice.say(adding.given(spell=spell, name=self.caster.name))


def _with_typed(fight: Fight, who: int, skill: str, spell: Spell, *, harms: bool) -> Fight:
    if spell.dice is not None:
        dice = "" if means_none(spell.dice) else read_dice(fight.characters[who].sheet, spell.dice)
        fight = hits.keep(fight, who, skill, damage=dice) if harms else hits.keep(fight, who, skill, healing=dice)
    if spell.cost is None:
        return fight
    found = _COST.fullmatch(spell.cost.strip())
    if found is None or _DICE.match(spell.cost):
        raise Refusal(msg("I can't read {typed} as a cost. Type it like 8, or 2 Mana.", typed=quoted(spell.cost)))
    cost = limits.within("cost", int(found[1] or found[4]), 0, limits.COUNTER)
    return hits.keep(
        fight, who, skill, cost=cost, counter=_counter(fight, who, skill, found[2] or found[3]) if cost else ""
    )


def _counter(fight: Fight, who: int, skill: str, typed: str | None) -> str:
    caster, system = fight.characters[who], system_of(fight.characters[who])
    if typed:
        return counter_named(caster, typed)
    if usual := _paying_counter(fight, who, skill) or system.magic.energy(caster.sheet, skill):
        return usual
    if fitting := [name for name in caster.sheet.counters if not (system.fate and name == system.fate.counter)]:
        raise Refusal(msg("Name the counter that pays for it, like cost:2 {counter}", counter=counter_term(fitting[0])))
    refusal = msg("{name} has no counter to pay with. Add one: /counter set name:{energy} max:20 character:{name}")
    raise Refusal(refusal.given(name=caster.name, energy=system.magic.energies[0]))
