"""From a hit to its damage: by itself where the sheet has the dice, and else by what is typed."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.life import Amount, read_amount
from rules.characters.weapon_choice import weapon_of
from rules.characters.weapons import dice_for, read_dice
from rules.dice import has_dice
from rules.encounters import damage, events
from rules.encounters.fight import Fight
from rules.encounters.state import Attack, Offer
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Routine, Sheet


def hit(fight: Fight, attack: Attack, context: Context, *, defenceless: bool = False) -> Fight:
    landed = replace(attack, hit_in=fight.encounter.round)
    fight = fight.with_encounter(attacks=tuple(landed if a.id == attack.id else a for a in fight.encounter.attacks))
    fight = fight.tell(events.Hit(attack.id, defenceless), attack.attacker, attack.target)
    if attack.by_hand:
        return fight
    sheet = fight.characters[attack.attacker].sheet
    amount = _rolled(dice_for(sheet, kept_dice(sheet, attack), quality=attack.quality), context)
    return fight if amount is None else _deal(fight, landed, amount, context)


def awaiting_damage(fight: Fight, attack_id: int, context: Context) -> Attack:
    found = next((a for a in fight.encounter.attacks if a.id == attack_id and a.hit_in is not None), None)
    if found is None:
        raise Refusal(msg("That hit has had its damage, or is over. A GM can still use /damage with a target."))
    require_control(context.actor, fight.who(found.attacker))
    return found


def deal_typed(fight: Fight, context: Context, attack_id: int, typed: str, ignores_armour: bool | None = None) -> Fight:
    """The Damage form. Dice are kept for the next time, and a bare number is used once."""
    attack = awaiting_damage(fight, attack_id, context)
    who, sheet = attack.attacker, fight.characters[attack.attacker].sheet
    dice = dice_for(sheet, typed, quality=attack.quality)
    amount = read_amount(dice, context.dice)
    if has_dice(dice) and attack.weapon in sheet.weapons:
        weapon = replace(sheet.weapons[attack.weapon], damage=read_dice(sheet, typed))
        fight = fight.with_character(
            replace(fight.characters[who], sheet=replace(sheet, weapons={**sheet.weapons, attack.weapon: weapon}))
        )
    elif has_dice(dice):
        fight = keep(fight, who, attack.skill, damage=read_dice(sheet, typed))
    if attack.spell and ignores_armour is not None:
        fight = keep(fight, who, attack.skill, ignores_armour=ignores_armour)
    return _deal(fight, attack, amount, context)


def kept_dice(sheet: Sheet, attack: Attack) -> str:
    weapon = weapon_of(sheet, attack.weapon)
    return weapon.damage if weapon else routine(sheet, attack.skill).damage


def routine(sheet: Sheet, skill: str) -> Routine:
    return sheet.routines.get(skill) or Routine()


def keep(fight: Fight, who: int, skill: str, **typed: object) -> Fight:
    """Writes what was typed for a spell or skill onto the sheet. The one typed longest ago makes room."""
    character = fight.characters[who]
    old = routine(character.sheet, skill)
    new = replace(old, **typed)
    if new == old or not skill:
        return fight
    others = [(name, each) for name, each in character.sheet.routines.items() if name != skill]
    routines = dict(others[1 - limits.ROUTINES_PER_SHEET :]) | ({} if new == Routine() else {skill: new})
    return fight.with_character(replace(character, sheet=replace(character.sheet, routines=routines)))


def lapse(fight: Fight, attack: Attack) -> Fight:
    return without_attack(fight, attack).tell(
        events.Lapsed(undefended=attack.hit_in is None), attack.attacker, attack.target
    )


def without_attack(fight: Fight, attack: Attack) -> Fight:
    return fight.with_encounter(attacks=tuple(other for other in fight.encounter.attacks if other.id != attack.id))


def offer(fight: Fight, made: Offer) -> Fight:
    """One's newer offer of a kind takes the place of the older."""
    fight = withdraw(fight, made.actor, made.kind)
    return fight.with_encounter(offers=(*fight.encounter.offers, made))


def withdraw(fight: Fight, who: int, kind: str) -> Fight:
    return fight.with_encounter(
        offers=tuple(each for each in fight.encounter.offers if (each.actor, each.kind) != (who, kind))
    )


def offered(fight: Fight, offer_id: int, context: Context) -> Offer:
    found = next((each for each in fight.encounter.offers if each.id == offer_id), None)
    if found is None:
        raise Refusal(msg("That has been done already, or its time is over."))
    require_control(context.actor, fight.who(found.actor))
    return found


def spread(fight: Fight, context: Context, offer_id: int, picked: Sequence[int]) -> Fight:
    """Those whom the attacker picks take an ability's damage, with no defence."""
    taken = offered(fight, offer_id, context)
    others = [who for who in fight.foes(taken.actor) if who in picked and who != taken.target]
    if not others:
        raise Refusal(msg("Nobody that you picked is still standing. Pick others."))
    points, dice = read_amount(taken.dice, context.dice)
    fight = withdraw(fight, taken.actor, taken.kind).tell(events.Dealt(points, events.Blow(dice)), taken.actor)
    for who in others:
        fight = _absorb(fight.with_combatant(who, attacked=True), who, points, armour=True)
    return fight


def _rolled(kept: str, context: Context) -> Amount | None:
    """Kept dice can still fail, as 6/margin does on a tie. That must not refuse someone else's defence."""
    try:
        return read_amount(kept, context.dice) if kept else None
    except Refusal:
        return None


def _deal(fight: Fight, attack: Attack, amount: Amount, context: Context) -> Fight:
    blow = events.Blow(amount.dice, doubled=attack.critical)
    if attack.extra and (extra := _rolled(attack.extra.dice, context)):
        blow = replace(blow, ability=attack.extra.ability, added=extra.points)
    points = amount.points * (2 if attack.critical else 1) + blow.added
    fight = without_attack(fight, attack).tell(events.Dealt(points, blow), attack.attacker, attack.target)
    pierces = attack.spell and routine(fight.characters[attack.attacker].sheet, attack.skill).ignores_armour
    return _absorb(fight, attack.target, points, armour=not pierces)


def _absorb(fight: Fight, who: int, points: int, *, armour: bool) -> Fight:
    fight, change = damage.take(fight, who, points, armour=armour)
    return fight.tell(events.Wounded(change.life.health, change, harmless=0 < points == change.stopped), who)
