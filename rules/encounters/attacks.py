"""An attack's way from the roll, through the defence, to a hit."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks import rolls
from rules.checks.check import Check, PreparedTest
from rules.checks.preparing import prepare
from rules.encounters import abilities, events, hits
from rules.encounters.abilities import NO_RIDER, Rider
from rules.encounters.actions import attacks_of, spend, spend_attack
from rules.encounters.fight import Fight
from rules.encounters.naming import reveal
from rules.encounters.state import Attack, Offer
from rules.encounters.supplies import change_counter
from rules.games.interface.armament import Armament, range_of
from rules.games.interface.tests import Clash, Request
from rules.sheets.access import controls, require_control
from rules.sheets.library import Context


class Strike(NamedTuple):
    """An attack or a spell as it was asked for. Commands name people, and buttons carry their ids."""

    character: str | int | None
    target: str | int | None
    request: Request
    rider: Rider = NO_RIDER
    offered_at: int | None = None
    """The revision at which the pressed button was made."""


def attack(fight: Fight, context: Context, strike: Strike) -> Fight:
    who, target = sides(fight, strike, context)
    if target is None:
        raise Refusal(msg("Pick a target first."))
    prepared = _prepared(fight, who, Clash("attack"), strike.request, strike.rider, context)
    fight, paid = abilities.pay(spend_attack(fight, who), who, strike.rider, "attack", context)
    check = rolls.throw(prepared, None, strike.request.thrown, context).check
    fight, sheet = engage(fight, who, target), fight.characters[who].sheet
    number, reach = (
        fight.combatant(who).attacks_made,
        range_of(prepared.system.combat, sheet, Armament(prepared.skill, prepared.weapon)),
    )
    repeat = number if number > attacks_of(fight, who) else 0
    fight = fight.tell(
        replace(threw(fight, who, "attack", check), hostile=True, range=reach, repeat=repeat), who, target
    )
    weapon = sheet.weapons.get(prepared.weapon)
    if weapon and weapon.ammunition in sheet.counters:
        fight = _spend_ammunition(fight, who, weapon.ammunition)
    fight, extra = abilities.trigger(fight, who, target, paid, check.outcome.rank, context)
    if paid and extra and paid.ability.spreads and set(fight.foes(who)) - {target}:
        spread = Offer(fight.new_id(), "spread", who, target, extra.ability, extra.dice, fight.encounter.round)
        fight = hits.offer(fight, spread).tell(events.Offered(spread), who, target)
    made = Attack(
        0, who, target, check.outcome.rank, skill=prepared.skill, weapon=prepared.weapon, range=reach, extra=extra
    )
    return land(fight, made, check, context)


def defend(fight: Fight, context: Context, character: str | None, request: Request, rider: Rider) -> Fight:
    """Answers the oldest open attack on the one named, else on anyone the caller plays."""
    waiting = [attack for attack in fight.encounter.attacks if attack.hit_in is None]
    if character is not None:
        who = fight.acting(character, context)
        waiting = [attack for attack in waiting if attack.target == who]
    waiting = [attack for attack in waiting if controls(context.actor, fight.who(attack.target))]
    if not waiting:
        raise Refusal(msg("No attack is waiting for your defence."))
    on_their_own = [attack for attack in waiting if fight.characters[attack.target].owner == context.actor.id]
    return _defend(fight, (on_their_own or waiting)[0], request, rider, context)


def answer(fight: Fight, context: Context, attack_id: int, rider: Rider | None) -> Fight:
    """The buttons under an open attack: a defence, or with no rider at all, taking the hit."""
    found = next((a for a in fight.encounter.attacks if a.id == attack_id and a.hit_in is None), None)
    if found is None:
        raise Refusal(msg("That attack is already settled."))
    require_control(context.actor, fight.who(found.target))
    return hits.hit(fight, found, context) if rider is None else _defend(fight, found, Request(), rider, context)


def hit_the_defenceless(fight: Fight, context: Context) -> Fight:
    """No attack waits for someone who cannot answer it."""
    for attack in fight.encounter.attacks:
        if attack.hit_in is None and not _can_defend(fight, attack.target):
            fight = hits.hit(fight, attack, context, defenceless=True)
    return fight


def settle_open_attacks(fight: Fight, context: Context) -> Fight:
    """Nobody is left undefended for not having pressed a button in time."""
    fight = hit_the_defenceless(fight, context)
    while waiting := next((attack for attack in fight.encounter.attacks if attack.hit_in is None), None):
        fight = fight.tell(events.Unanswered(), waiting.target, waiting.attacker)
        fight = hit_the_defenceless(_defend(fight, waiting, Request(), NO_RIDER, context), context)
    return fight


def sides(fight: Fight, strike: Strike, context: Context) -> tuple[int, int | None]:
    who = fight.acting(strike.character, context)
    if strike.offered_at is not None and fight.combatant(who).struck_at > strike.offered_at:
        raise Refusal(msg("This menu has already been used. The tracker has a new one."))
    return who, None if strike.target is None else fight.find(strike.target, context)


def engage(fight: Fight, who: int, target: int) -> Fight:
    if who == target:
        raise Refusal(msg("{name} cannot be their own target. Name someone else.", name=fight.name(who)))
    return (
        reveal(fight, who)
        .with_combatant(who, last_target=target, struck_at=fight.revision)
        .with_combatant(target, attacked=True)
    )


def threw(fight: Fight, who: int, act: Literal["attack", "spell", "defence"], check: Check) -> events.Threw:
    out_of_turn = act != "defence" and fight.encounter.turn not in (None, who)
    return events.Threw(act, check.game, check.skill, check.outcome, check.by_hand, check, out_of_turn=out_of_turn)


def land(fight: Fight, made: Attack, check: Check, context: Context, *, defensible: bool = True) -> Fight:
    if not check.outcome.success:
        return fight.tell(events.Missed(), made.attacker, made.target)
    fight = _with_room(fight)
    critical, quality = check.outcome.measure == "confirmed", check.outcome.quality
    made = replace(made, id=fight.new_id(), by_hand=check.by_hand, critical=critical, quality=quality)
    fight = fight.with_encounter(attacks=(*fight.encounter.attacks, made))
    if not defensible:
        return hits.hit(fight, made, context)
    if not _can_defend(fight, made.target):
        return hits.hit(fight, made, context, defenceless=True)
    if fight.characters[made.target].npc:
        return _defend(fight, made, Request(), NO_RIDER, context)
    return fight.tell(events.MayDefend(made.id), made.target, made.attacker)


def _prepared(fight: Fight, who: int, clash: Clash, request: Request, rider: Rider, context: Context) -> PreparedTest:
    prepared = prepare(fight.characters[who], request, context, clash)
    if prepared.skill == prepared.system.magic.spellcasting and rider.ability is not None:
        raise Refusal(msg("{skill} is spellcasting, and a spell cannot carry an ability.", skill=prepared.label))
    return prepared


def _spend_ammunition(fight: Fight, who: int, counter: str) -> Fight:
    try:
        return change_counter(fight, who, counter, -1)
    except Refusal as refusal:
        raise Refusal(refusal.text, msg("Press Attack for another weapon, or use /counter add.")) from None


def _with_room(fight: Fight) -> Fight:
    """The oldest hit that nobody rolled damage for makes room for another attack."""
    waiting = fight.encounter.attacks
    if len(waiting) < limits.WAITING_ATTACKS:
        return fight
    oldest_hit = next((attack for attack in waiting if attack.hit_in is not None), None)
    if oldest_hit is None:
        raise Refusal(msg("The limit is {limit} open attacks. Answer some, or end the round.", limit=len(waiting)))
    return hits.lapse(fight, oldest_hit)


def _can_defend(fight: Fight, who: int) -> bool:
    return not fight.life(who).down and "defence" not in fight.combatant(who).spent


def _defend(fight: Fight, attack: Attack, request: Request, rider: Rider, context: Context) -> Fight:
    who, earlier = attack.target, fight.combatant(attack.target).defences_made
    prepared = _prepared(fight, who, Clash("defence", attack.range, attack.rank, earlier), request, rider, context)
    fight = spend(fight, who, ("defence",), msg("{name} has no defence action left this round."))
    fight, paid = abilities.pay(fight.with_combatant(who, defences_made=earlier + 1), who, rider, "defence", context)
    check = rolls.throw(prepared, None, request.thrown, context).check
    fight = fight.tell(threw(fight, who, "defence", check), who)
    fight, _ = abilities.trigger(fight, who, attack.attacker, paid, check.outcome.rank, context)
    if not check.outcome.success:
        return hits.hit(fight, attack, context)
    return hits.without_attack(fight, attack).tell(events.FendedOff(), who)
