"""Damage and healing, in and out of an encounter."""

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.life import Amount, hurt, life_of, read_amount
from rules.encounters import events
from rules.encounters.attacks import without_attack
from rules.encounters.events import Event
from rules.encounters.fight import Fight
from rules.encounters.state import Attack
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Character, Who


def change_life(character: Character, who: Who, typed: str, healing: bool, context: Context) -> tuple[Character, Event]:
    """/damage and /heal: the amount is taken as it is."""
    if who.npc and not context.actor.gm:
        raise Refusal(
            msg("{who} belongs to the GM. Only they change its life, apart from the damage of your hits.", who=who.name)
        )
    require_control(context.actor, who)
    amount = read_amount(typed, context.dice)
    changed = hurt(character, -amount.points if healing else amount.points)
    life = life_of(changed)
    wound = events.Wound(life, dice=amount.dice)
    return changed, events.LifeChanged(amount.points, healing, life.health, wound, about=(who,))


def change_life_in(fight: Fight, context: Context, target: int, typed: str, healing: bool) -> Fight:
    changed, event = change_life(fight.characters[target], fight.who(target), typed, healing, context)
    fight = fight.holding(changed).tell(event)
    # Damage from the GM counts as an attack, and so spoils a recharge.
    return fight.update(target, attacked=True) if context.actor.gm and not healing else fight


def awaiting_damage(fight: Fight, attack_id: int, context: Context) -> Attack:
    found = next((a for a in fight.encounter.attacks if a.id == attack_id and a.hit_in is not None), None)
    if found is None:
        raise Refusal(msg("That hit has had its damage, or is over. A GM can still use /damage with a target."))
    require_control(context.actor, fight.who(found.attacker))
    return found


def deal_damage(fight: Fight, context: Context, attack_id: int, typed: str) -> Fight:
    """The Damage button: the attacker's dice, less the target's armour."""
    attack = awaiting_damage(fight, attack_id, context)
    attacker, target = attack.attacker, attack.target
    amount = read_amount(typed, context.dice)
    fight = without_attack(fight, attack).update(attacker, damage_dice=typed.strip())
    fight = fight.tell(events.Dealt(amount.points, amount.dice), attacker, target)
    return _absorb(fight, target, amount)


def _absorb(fight: Fight, target: int, amount: Amount) -> Fight:
    character = fight.characters[target]
    stopped = min(amount.points, character.sheet.armour)
    fight = fight.holding(hurt(character, amount.points - stopped))
    life = fight.life(target)
    return fight.tell(events.Wounded(life.health, events.Wound(life, stopped)), target)
