"""Casting a spell, in a fight or outside one: its targets, its cost, its roll, and what it then does."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg, plural
from rules.characters.bounds import checked
from rules.characters.counters import require_enough
from rules.characters.life import read_amount, rolled
from rules.characters.sheet_dice import dice_for, is_same_roll, read_dice
from rules.characters.spell_costs import Cost, cost_of, lacks_cost, paying_counter, read_cost
from rules.characters.spells import (
    SpellOrder,
    reach_of,
    require_known_condition,
    set_spell,
    spell_condition,
    spell_for_aim,
    spell_named,
    spell_or_skill,
)
from rules.checks import fate, rolls
from rules.checks.check import Check
from rules.checks.preparing import prepare
from rules.dice import has_dice
from rules.encounters import attacks, conditions, damage, events, follow_ups, typed_values
from rules.encounters.actions import attacks_of, require_able, spend, threw
from rules.encounters.counters import change_counter
from rules.encounters.fight import Fight
from rules.encounters.naming import reveal
from rules.encounters.state import Attack, Casting
from rules.games.interface.tests import Request
from rules.games.registry import system_of
from rules.reading.spelling import means_none
from rules.sheets.library import Context


class CastOrder(NamedTuple):
    """A spell as it was asked for. Its name is the request's skill."""

    caster: int
    targets: str | Sequence[int] | None
    """In a fight, they may still be a list as it was typed."""
    request: Request
    cost: str | None = None
    dice: str | None = None
    hostile: bool | None = None
    shown_at: int | None = None
    """The revision at which the pressed menu was made."""


def cast(fight: Fight, context: Context, order: CastOrder) -> Fight:
    who = order.caster
    if fight.has(who):
        attacks.striking(fight, who, order.shown_at, context)
    caster = fight.characters[who]
    friends, foes = aim(fight, who, _targets(fight, order, context), order.hostile)
    name = spell_for_aim(
        caster.sheet, spell_named(caster, order.request.skill, context), helps=bool(friends and not foes)
    )
    spell = spell_or_skill(caster.sheet, name)
    magic = system_of(caster).magic
    resisting = [fight.characters[id] for id in foes if fight.characters[id].sheet.system == caster.sheet.system]
    resistance = magic.resistance(spell.skill, [each.sheet for each in resisting])
    if resistance and not fight.has(who):
        foes = ()  # Outside an encounter it is rolled against them, and the GM says what it does.
    _require_fitting(fight, order, name, friends, foes, context)
    request = replace(order.request, skill=spell.skill)
    prepared = prepare(
        caster, request, context, resistance={key: points for key, points in resistance.items() if points}
    )
    dice = "" if order.dice is None or means_none(order.dice) else read_dice(caster.sheet, order.dice)
    cost = cost_of(caster, spell) if order.cost is None else read_cost(caster, spell, order.cost)
    fight = _spend_action(fight, who, friends, foes)
    if cost and cost.amount:
        require_enough(caster, cost.counter or paying_counter(caster, spell), cost.amount)

    check = replace(rolls.throw(prepared, None, order.request.thrown, context).check, spell=name)
    check = after_throw(check, context)
    if resistance and not caster.npc and any(each.npc for each in resisting):
        (secret,) = resistance
        check = replace(
            check, resisted_with=secret, penalties={k: n for k, n in check.penalties.items() if k != secret}
        )
    amount, counter = cost or Cost(0, "")
    unpaid = amount // 2 if magic.costs_half(check.outcome) else 0
    casting = Casting(name, check, friends, foes, dice, bool(order.hostile), counter, unpaid)
    fight = follow_ups.withdraw(fight, who, "heal", "fate", "purpose", "self")
    if fate.is_available(caster, check) and (not check.outcome.success or fate.may_add_quality(check)):
        fight = follow_ups.leave_open(fight, "fate", who, name, (*foes, *friends), casting=casting)
    fight = tell_roll(fight, who, casting)
    fight = pay(fight, who, counter, amount - unpaid)
    if order.cost is not None and cost:
        fight = typed_values.spell_cost(fight, who, name, cost)
    elif not caster.npc and lacks_cost(caster, name):
        fight = fight.tell(events.CastForFree(name), who)
    if order.dice is not None:
        fight = typed_values.spell_dice(fight, who, name, "damage" if foes else "healing", dice)
    return take_effect(fight, who, casting, context)


def after_throw(check: Check, context: Context) -> Check:
    """A spell's roll with whatever the game adds for a throw like this one."""
    return replace(check, test=check.system.magic.after_throw(check.test, check.outcome, context.dice))


def aim(
    fight: Fight, who: int, targets: Sequence[int], hostile: bool | None
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Parts the targets into those whom a spell helps and those whom it attacks."""
    side = fight.side_of(who)
    foes = tuple([id for id in targets if (fight.side_of(id) != side if hostile is None else hostile)])
    return tuple([id for id in targets if id not in foes]), foes


def tell_roll(fight: Fight, who: int, casting: Casting, roll: int = 0) -> Fight:
    thrown = threw(fight, who, "spell", casting.check, hostile=bool(casting.foes), roll=roll)
    targets = (*casting.foes, *casting.friends)
    return fight.tell(thrown, who) if targets == (who,) else fight.tell(thrown, who, *targets)


def pay(fight: Fight, who: int, counter: str, amount: int) -> Fight:
    return (
        change_counter(fight, who, counter, -amount)
        if amount and counter in fight.characters[who].sheet.counters
        else fight
    )


def take_effect(fight: Fight, who: int, casting: Casting, context: Context) -> Fight:
    """Does what the sheet says of a spell that was rolled. Where it says nothing, the caster is asked."""
    check, caster = casting.check, fight.characters[who]
    if not check.outcome.success:
        return fight.tell(events.Missed(), who, *casting.foes) if casting.foes else fight
    reach = reach_of(caster, casting.spell, context.library)
    if not (reach.harms or reach.helps or casting.dice or casting.is_attack):
        return follow_ups.leave_open(
            fight, "purpose", who, casting.spell, (*casting.foes, *casting.friends), casting=casting
        )
    for target in casting.foes if reach.harms or casting.dice or casting.is_attack else ():
        made = Attack(0, who, target, check.outcome.rank, skill=check.skill, spell=casting.spell, dice=casting.dice)
        fight = attacks.land(fight, made, check, context, defensible=check.system.magic.spells_are_defended)
    if casting.friends:
        return _help(fight, who, casting, context)
    if reach.helps and not (reach.harms or casting.dice or casting.is_attack):
        return follow_ups.leave_open(fight, "self", who, casting.spell, (), casting=casting)
    return fight


def heal_typed(fight: Fight, context: Context, follow_up: int, typed: str) -> Fight:
    """Heals by what was typed into the Heal form. Dice may be kept on the sheet, but a bare number never is."""
    fight, taken = follow_ups.take_up(fight, follow_up, context)
    sheet = fight.characters[taken.actor].sheet
    dice = dice_for(sheet, typed, quality=taken.quality)
    amount = read_amount(dice, context.dice)
    for target in taken.targets:
        fight = damage.restore(fight, target, amount)
    if not has_dice(dice) or is_same_roll(typed, taken.dice):
        return fight
    return typed_values.spell_dice(fight, taken.actor, taken.name, "healing", read_dice(sheet, typed))


def say_purpose(fight: Fight, context: Context, follow_up: int, order: SpellOrder) -> Fight:
    """Saves what the caster says that a spell does, and lets the spell that was just cast take effect."""
    fight, taken = follow_ups.take_up(fight, follow_up, context)
    assert taken.casting is not None
    caster = fight.characters[taken.actor]
    if spell_or_skill(caster.sheet, taken.name).does_something:
        raise Refusal(msg("The sheet has been told what that spell does. /spell set changes it."))
    caster = set_spell(caster, context, order._replace(name=taken.name))
    spell = checked(caster.sheet).spells[taken.name]
    if not spell.does_something:
        raise Refusal(msg("Give its damage, its healing or a condition. Press the button again."))
    fight = fight.with_character(caster).tell(events.SpellSet(taken.name, spell), taken.actor)
    return take_effect(fight, taken.actor, taken.casting, context)


def take_oneself(fight: Fight, context: Context, follow_up: int) -> Fight:
    """Gives the caster the effect of a helpful spell that was cast on nobody."""
    fight, taken = follow_ups.take_up(fight, follow_up, context)
    assert taken.casting is not None
    return _help(fight, taken.actor, replace(taken.casting, friends=(taken.actor,)), context)


def _targets(fight: Fight, order: CastOrder, context: Context) -> Sequence[int]:
    if isinstance(order.targets, str):
        return fight.find_all(order.targets, context)
    return [fight.find(id, context) if fight.id else id for id in order.targets or ()]


def _require_fitting(
    fight: Fight, order: CastOrder, name: str, friends: Sequence[int], foes: Sequence[int], context: Context
) -> None:
    """Refuses targets that a spell cannot have, before anything is spent."""
    caster = fight.characters[order.caster]
    spell, label = spell_or_skill(caster.sheet, name), system_of(caster).term(name)
    if len(friends) + len(foes) > spell.targets:
        too_many = plural(
            "{spell} has {count} target.", "{spell} has up to {count} targets.", spell.targets, spell=label
        )
        raise Refusal(too_many, msg("Name fewer, or change targets with /spell set."))
    reach = reach_of(caster, name, context.library)
    harms_a_friend = friends and reach.harms and not reach.helps and order.dice is None
    if (foes or harms_a_friend) and not fight.has(order.caster):
        raise Refusal(msg("A spell attacks only in an encounter. Leave target out, and the GM says what it does."))
    require_known_condition(caster, spell, context.library)
    if order.dice is not None:
        if bool(friends) == bool(foes):
            raise Refusal(msg("Name a target with dice: a foe for damage, or a friend or yourself for healing."))
        return
    if foes and reach.helps and not (reach.harms or order.hostile):
        raise Refusal(
            msg("{spell} helps, and {name} is a foe. Pick a friend.", spell=label, name=fight.name(foes[0])),
            msg("On a foe, /cast takes hostile:False to help, or hostile:True to attack."),
        )
    if harms_a_friend:
        raise Refusal(
            msg("{spell} harms, and so cannot help {name}.", spell=label, name=fight.name(friends[0])),
            msg("On a friend, /cast takes hostile:True to attack, or dice to heal."),
        )


def _spend_action(fight: Fight, who: int, friends: Sequence[int], foes: Sequence[int]) -> Fight:
    """Spends a spell's action. One at a foe uses up all attacks, and any on someone in view reveals the caster."""
    require_able(fight, who)
    if not fight.has(who):
        return fight
    fight = spend(fight, who, ("attack", "defence"), msg("{name} has no attack or defence action left for a spell."))
    if foes:
        made = max(fight.combatant(who).attacks_made, attacks_of(fight, who))
        return attacks.engage(fight, who, *foes).with_combatant(who, attacks_made=made)
    if any(not fight.combatant(friend).hidden for friend in friends):
        fight = reveal(fight, who)
    return fight.with_combatant(who, struck_at=fight.revision)


def _help(fight: Fight, who: int, casting: Casting, context: Context) -> Fight:
    """Heals the friends with one roll, and puts on the spell's condition.

    The healing waits for the Heal form where its dice are unknown, or the spell was thrown at the table.
    """
    check, sheet = casting.check, fight.characters[who].sheet
    spell, quality = spell_or_skill(sheet, casting.spell), check.outcome.quality
    dice = casting.dice or spell.healing
    if amount := None if check.by_hand else rolled(dice_for(sheet, dice, quality=quality), context):
        for friend in casting.friends:
            fight = damage.restore(fight, friend, amount)
    elif dice or (not spell.does_something and spell.skill in check.system.magic.healing_skills):
        fight = follow_ups.leave_open(fight, "heal", who, casting.spell, casting.friends, dice=dice, quality=quality)
    if condition := spell_condition(sheet, spell, quality, context, harms=False):
        for friend in casting.friends:
            fight = conditions.impose(fight, who, friend, *condition)
    return fight
