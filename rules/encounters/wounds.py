"""Damage and healing, in and out of an encounter."""

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.characters.life import Amount, hurt, life_of, read_amount
from rules.encounters.attacks import without_attack
from rules.encounters.fight import Event, Fight
from rules.encounters.state import Attack
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Character, Who


def change_life(character: Character, who: Who, typed: str, healing: bool, context: Context) -> tuple[Character, Event]:
    """/damage and /heal: the amount is taken as it is."""
    if who.npc and not context.actor.gm:
        raise Refusal(f"{who.name} belongs to the GM. Only they change its life, apart from the damage of your hits.")
    require_control(context.actor, who)
    amount = read_amount(typed, context.dice)
    changed = hurt(character, -amount.points if healing else amount.points)
    text = f"{who.name} heals {amount.points}" if healing else f"{who.name} takes {amount.points} damage"
    life = life_of(changed)
    return changed, Event(text, (who,), str(life), life.word, amount.working)


def change_life_in(fight: Fight, context: Context, target: int, typed: str, healing: bool) -> Fight:
    changed, event = change_life(fight.characters[target], fight.who(target), typed, healing, context)
    fight = replace(fight.holding(changed), events=(*fight.events, event))
    # Damage from the GM counts as an attack, and so spoils a recharge.
    return fight.update(target, attacked=True) if context.actor.gm and not healing else fight


def awaiting_damage(fight: Fight, attack_id: int, context: Context) -> Attack:
    found = next((a for a in fight.encounter.attacks if a.id == attack_id and a.hit_in is not None), None)
    if found is None:
        raise Refusal("That hit has had its damage, or is over. A GM can still use /damage with a target.")
    require_control(context.actor, fight.who(found.attacker))
    return found


def deal_damage(fight: Fight, context: Context, attack_id: int, typed: str) -> Fight:
    """The Damage button: the attacker's dice, less the target's armour."""
    attack = awaiting_damage(fight, attack_id, context)
    attacker, target = attack.attacker, attack.target
    amount = read_amount(typed, context.dice)
    fight = without_attack(fight, attack).update(attacker, damage_dice=typed.strip())
    fight = fight.tell(f"{fight.name(attacker)} deals {amount.points} damage", attacker, target, dice=amount.working)
    return _absorb(fight, target, amount)


def _absorb(fight: Fight, target: int, amount: Amount) -> Fight:
    character = fight.characters[target]
    stopped = min(amount.points, character.sheet.armour)
    fight = fight.holding(hurt(character, amount.points - stopped))
    life = fight.life(target)
    armour = f"armour stops {stopped} · " if stopped else ""
    return fight.tell(character.name, target, detail=f"{armour}{life}", vague=life.word)
