"""An attack: its roll, the ability that rides on it, and what its success leads to."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.counters import is_counted
from rules.checks import rolls
from rules.checks.check import Check
from rules.encounters import abilities, defences, events, follow_ups, hits
from rules.encounters.abilities import NO_RIDER, Rider
from rules.encounters.actions import attacks_of, spend_attack, threw
from rules.encounters.counters import change_counter
from rules.encounters.fight import Fight
from rules.encounters.naming import reveal
from rules.encounters.state import Attack
from rules.games.interface.armament import Armament, range_of
from rules.games.interface.tests import Clash, Request
from rules.sheets.library import Context


class Strike(NamedTuple):
    """An attack as it was asked for. Commands name people, and buttons carry their ids."""

    character: str | int | None
    target: str | int | None
    request: Request
    rider: Rider = NO_RIDER
    shown_at: int | None = None
    """The revision at which the pressed button was made."""


def attack(fight: Fight, context: Context, strike: Strike) -> Fight:
    who = striking(fight, strike.character, strike.shown_at, context)
    if strike.target is None:
        raise Refusal(msg("Pick a target first."))
    target = fight.find(strike.target, context)
    ability = abilities.asked_for(fight, who, strike.rider, "attack", context)
    prepared = abilities.carrying(fight.characters[who], ability, strike.request, Clash("attack"), context)
    fight, paid = abilities.pay(spend_attack(fight, who), who, ability, strike.rider)
    check = rolls.throw(prepared, None, strike.request.thrown, context).check
    fight, sheet = engage(fight, who, target), fight.characters[who].sheet
    number = fight.combatant(who).attacks_made
    reach = range_of(prepared.system.combat, sheet, Armament(prepared.skill, prepared.weapon))
    repeat = number if number > attacks_of(fight, who) else 0
    fight = fight.tell(threw(fight, who, "attack", check, hostile=True, range=reach, repeat=repeat), who, target)
    weapon = sheet.weapons.get(prepared.weapon)
    if weapon and is_counted(sheet, weapon.ammunition):
        fight = _spend_ammunition(fight, who, weapon.ammunition)
    fight, extra = abilities.trigger(fight, who, target, paid, check.outcome.rank, context)
    if ability and extra and ability.spreads and set(fight.foes(who)) - {target}:
        fight = follow_ups.leave_open(fight, "spread", who, extra.ability, [target], dice=extra.dice)
    made = Attack(0, who, target, check.outcome.rank, skill=check.skill, weapon=check.weapon, range=reach, extra=extra)
    return land(fight, made, check, context)


def striking(fight: Fight, character: str | int | None, shown_at: int | None, context: Context) -> int:
    """Returns who attacks or casts, and refuses a menu or a button that has already been used for an attack."""
    who = fight.acting(character, context)
    if shown_at is not None and fight.combatant(who).struck_at > shown_at:
        raise Refusal(msg("This menu has already been used. The tracker has a new one."))
    return who


def engage(fight: Fight, who: int, *targets: int) -> Fight:
    """Marks the targets as attacked, which spoils their recharge, and reveals a hidden attacker."""
    if who in targets:
        raise Refusal(msg("{name} cannot be their own target. Name someone else.", name=fight.name(who)))
    fight = reveal(fight, who).with_combatant(who, last_target=targets[0], struck_at=fight.revision)
    for target in targets:
        fight = fight.with_combatant(target, attacked=True)
    return fight


def land(fight: Fight, made: Attack, check: Check, context: Context, *, defensible: bool = True) -> Fight:
    """Takes an attack that was rolled to its miss, its hit or its defence, or leaves it open for a player."""
    if not check.outcome.success:
        return fight.tell(events.Missed(), made.attacker, made.target)
    fight = _with_room(fight)
    critical, quality = check.outcome.measure == "confirmed", check.outcome.quality
    made = replace(made, id=fight.new_id(), by_hand=check.by_hand, critical=critical, quality=quality)
    if not defensible:
        return hits.hit(fight, made, context)
    if not defences.needs_an_answer(fight, made.target):
        return defences.answer_as_usual(fight, made, context)
    fight = fight.with_encounter(attacks=(*fight.encounter.attacks, made))
    return fight.tell(events.MayDefend(made.id), made.target, made.attacker)


def _spend_ammunition(fight: Fight, who: int, counter: str) -> Fight:
    try:
        return change_counter(fight, who, counter, -1)
    except Refusal as refusal:
        command = "/counter add" if counter in fight.characters[who].sheet.counters else "/item add"
        raise Refusal(
            refusal.text, msg("Press Attack for another weapon, or use {command}.", command=command)
        ) from None


def _with_room(fight: Fight) -> Fight:
    """Makes room for another attack at the limit, by dropping the oldest hit that still waits for its damage."""
    waiting = fight.encounter.attacks
    if len(waiting) < limits.WAITING_ATTACKS:
        return fight
    oldest_hit = next((attack for attack in waiting if attack.hit_in is not None), None)
    if oldest_hit is None:
        raise Refusal(msg("The limit is {limit} open attacks. Answer some, or end the round.", limit=len(waiting)))
    return hits.lapse(fight, oldest_hit)
