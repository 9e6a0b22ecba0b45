"""From a hit to its damage: by itself where the sheet has the dice, and else by what is typed."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.life import Amount, read_amount, rolled
from rules.characters.sheet_dice import dice_for, is_same_roll, read_dice
from rules.characters.spells import spell_condition
from rules.characters.weapon_choice import weapon_of
from rules.dice import has_dice
from rules.encounters import conditions, damage, events, follow_ups, typed_values
from rules.encounters.fight import Fight
from rules.encounters.state import Attack, FollowUp
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Sheet, Spell

_NO_SPELL = Spell("")


def hit(fight: Fight, attack: Attack, context: Context, *, defenceless: bool = False) -> Fight:
    sheet = fight.characters[attack.attacker].sheet
    fight = without_attack(fight, attack).tell(events.Hit(attack.id, defenceless), attack.attacker, attack.target)
    spell, dice = spell_of(sheet, attack), dice_of(sheet, attack)
    condition = spell_condition(sheet, spell, attack.quality, context, harms=True) if attack.spell else None
    amount = None if attack.by_hand else rolled(dice_for(sheet, dice, quality=attack.quality), context)
    if amount is not None:
        fight = _deal(fight, attack, amount, context)
    elif dice or not condition:
        landed = replace(attack, hit_in=fight.encounter.round)
        fight = fight.with_encounter(attacks=tuple(sorted((*fight.encounter.attacks, landed), key=lambda a: a.id)))
    return conditions.impose(fight, attack.attacker, attack.target, *condition) if condition else fight


def awaiting_damage(fight: Fight, attack_id: int, context: Context) -> Attack:
    found = next((a for a in fight.encounter.attacks if a.id == attack_id and a.hit_in is not None), None)
    if found is None:
        raise Refusal(msg("That hit has had its damage, or is over. A GM can still use /damage with a target."))
    require_control(context.actor, fight.who(found.attacker))
    return found


def deal_typed(fight: Fight, context: Context, attack_id: int, typed: str, ignores_armour: bool | None = None) -> Fight:
    """Deals the damage typed into the Damage form.

    Dice may be kept on the sheet, but a bare number never is. Whether armour counts is asked only of a spell with no
    dice.
    """
    attack = awaiting_damage(fight, attack_id, context)
    who, sheet = attack.attacker, fight.characters[attack.attacker].sheet
    dice = dice_for(sheet, typed, quality=attack.quality)
    fight = _deal(without_attack(fight, attack), attack, read_amount(dice, context.dice), context, ignores_armour)
    if not has_dice(dice) or is_same_roll(typed, dice_of(sheet, attack)):
        return fight
    if not attack.spell:
        return typed_values.weapon_damage(fight, who, attack, read_dice(sheet, typed))
    fight = typed_values.spell_dice(fight, who, attack.spell, "damage", read_dice(sheet, typed))
    spell = spell_of(fight.characters[who].sheet, attack)
    was_kept = spell.damage != spell_of(sheet, attack).damage
    return (
        typed_values.keep(fight, who, attack.spell, replace(spell, ignores_armour=True))
        if was_kept and ignores_armour
        else fight
    )


def dice_of(sheet: Sheet, attack: Attack) -> str:
    """The damage that an attack deals, if that is known."""
    if attack.spell:
        return attack.dice or spell_of(sheet, attack).damage
    weapon = weapon_of(sheet, attack.weapon or attack.skill)
    return weapon.damage if weapon else ""


def spell_of(sheet: Sheet, attack: Attack) -> Spell:
    return sheet.spells.get(attack.spell) or _NO_SPELL


def lapse(fight: Fight, attack: Attack) -> Fight:
    lapsed = events.Lapsed(undefended=attack.hit_in is None)
    return without_attack(fight, attack).tell(lapsed, attack.attacker, attack.target)


def without_attack(fight: Fight, attack: Attack) -> Fight:
    waiting = fight.encounter.attacks
    return fight.with_encounter(attacks=tuple([a for a in waiting if a.id != attack.id])) if waiting else fight


def spread(fight: Fight, context: Context, follow_up: int, picked: Sequence[int]) -> Fight:
    """Deals an ability's spreading damage to those whom the attacker picks, with no defence."""
    fight, taken = follow_ups.take_up(fight, follow_up, context)
    others = [who for who in within_spread(fight, taken) if who in picked]
    if not others:
        raise Refusal(msg("Nobody that you picked is still standing. Pick others."))
    points, dice = read_amount(taken.dice, context.dice)
    fight = fight.tell(events.Dealt(points, events.Blow(dice)), taken.actor)
    for who in others:
        fight = _absorb(fight.with_combatant(who, attacked=True), who, points, armour=True)
    return fight


def spreads_of(fight: Fight, who: int | None) -> list[FollowUp]:
    """Returns the follow-ups of this round in which someone may pick who else is hit."""
    state = fight.encounter
    return [each for each in state.follow_ups if (each.kind, each.actor, each.round) == ("spread", who, state.round)]


def within_spread(fight: Fight, spreading: FollowUp) -> list[int]:
    return [who for who in fight.foes(spreading.actor) if who not in spreading.targets]


def _deal(fight: Fight, attack: Attack, amount: Amount, context: Context, ignores_armour: bool | None = None) -> Fight:
    blow = events.Blow(amount.dice, doubled=attack.critical)
    if attack.extra and (extra := rolled(attack.extra.dice, context)):
        blow = replace(blow, ability=attack.extra.ability, added=extra.points)
    points = amount.points * (2 if attack.critical else 1) + blow.added
    fight = fight.tell(events.Dealt(points, blow), attack.attacker, attack.target)
    if ignores_armour is None:
        ignores_armour = spell_of(fight.characters[attack.attacker].sheet, attack).ignores_armour
    return _absorb(fight, attack.target, points, armour=not ignores_armour)


def _absorb(fight: Fight, who: int, points: int, *, armour: bool) -> Fight:
    fight, change = damage.take(fight, who, points, armour=armour)
    return fight.tell(events.Wounded(change.life.health, change, harmless=0 < points == change.stopped), who)
