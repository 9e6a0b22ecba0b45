"""An attack's way from the roll, through the defence, to a hit."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks import rolls
from rules.checks.check import Trial
from rules.checks.preparing import find_trait, prepare
from rules.encounters import events
from rules.encounters.actions import NO_RIDER, SPELL_ORDER, Rider, ready, spend, trigger
from rules.encounters.choices import usual_skill
from rules.encounters.fight import Fight
from rules.encounters.naming import reveal
from rules.encounters.state import Attack
from rules.games.interface.outcomes import Outcome
from rules.games.interface.tests import Request, Stance
from rules.games.registry import system_of
from rules.sheets.access import controls, require_control
from rules.sheets.library import Context

_IDS_PER_STEP = 1000


class Strike(NamedTuple):
    """An attack or a spell as it was asked for. Commands name people, and buttons carry their ids."""

    character: str | int | None
    target: str | int | None
    request: Request
    rider: Rider = NO_RIDER
    offered_at: int | None = None
    """The revision at which the pressed button was made."""


def attack(fight: Fight, context: Context, strike: Strike) -> Fight:
    who, target = _sides(fight, strike, context)
    if target is None:
        raise Refusal(msg("Pick a target first."))
    trial = _trial(fight, who, "attack", strike.request, strike.rider, context)
    fight = spend(fight, who, ("attack",), msg("{name} has no attack action left this round."))
    fight, ability = ready(fight, who, strike.rider, "attack", context)
    fight = _engage(fight, who, target)
    if strike.request.skill:
        fight = fight.update(who, attack_skill=trial.skill)
    thrown = _throw("attack", trial, strike.request, context)
    fight = trigger(fight.tell(thrown, who, target), who, ability, thrown.outcome.rank, strike.rider, context)
    return _land(fight, who, target, thrown.outcome, context)


def cast(fight: Fight, context: Context, strike: Strike) -> Fight:
    """With no skill named, it is the game's one for spellcasting."""
    who, target = _sides(fight, strike, context)
    if strike.rider.ability is not None:
        raise Refusal(msg("A spell cannot carry an ability. Cast it without one."))
    caster, system = fight.characters[who], system_of(fight.characters[who])
    trait = find_trait(caster, strike.request.skill or system.spellcasting, context)
    if not system.can_cast(trait):
        raise Refusal(
            msg("{skill} is no spell. Use /attack to fight with it, or /check to test it.", skill=trait.label)
        )
    trial = prepare(caster, replace(strike.request, skill=trait.name), context)
    fight = spend(fight, who, SPELL_ORDER, msg("{name} has no attack or defence action left for a spell."))
    thrown = _throw("spell", trial, strike.request, context)
    if target is None or target == who:
        return fight.update(who, struck_at=fight.revision).tell(thrown, who)
    fight = _engage(fight, who, target).tell(thrown, who, target)
    return _land(fight, who, target, thrown.outcome, context, defensible=system.spells_are_defended)


def defend(fight: Fight, context: Context, character: str | None, request: Request, rider: Rider) -> Fight:
    """Answers the oldest open attack on the one named, else on anyone the caller plays."""
    waiting = [attack for attack in fight.encounter.attacks if attack.hit_in is None]
    if character is not None:
        who = fight.acting(character, context)
        waiting = [attack for attack in waiting if attack.target == who]
    waiting = [attack for attack in waiting if controls(context.actor, fight.who(attack.target))]
    if not waiting:
        raise Refusal(msg("No attack is waiting for your defence."))
    oldest = min(waiting, key=lambda attack: fight.characters[attack.target].owner != context.actor.id)
    return _defend(fight, oldest, request, rider, context)


def answer(fight: Fight, context: Context, attack_id: int, rider: Rider | None) -> Fight:
    """The buttons under an open attack: a defence, or with no rider at all, taking the hit."""
    found = next((a for a in fight.encounter.attacks if a.id == attack_id and a.hit_in is None), None)
    if found is None:
        raise Refusal(msg("That attack is already settled."))
    require_control(context.actor, fight.who(found.target))
    return hit(fight, found) if rider is None else _defend(fight, found, Request(), rider, context)


def hit(fight: Fight, attack: Attack, *, defenceless: bool = False) -> Fight:
    landed = replace(attack, hit_in=fight.encounter.round)
    fight = fight.changing(attacks=tuple(landed if a.id == attack.id else a for a in fight.encounter.attacks))
    return fight.tell(events.Hit(landed, defenceless), attack.attacker, attack.target)


def hit_the_defenceless(fight: Fight) -> Fight:
    """Runs after every step, so that no attack waits for someone who cannot answer it."""
    for attack in fight.encounter.attacks:
        if attack.hit_in is None and not _can_defend(fight, attack.target):
            fight = hit(fight, attack, defenceless=True)
    return fight


def settle_open_attacks(fight: Fight, context: Context) -> Fight:
    """Nobody is left undefended for not having pressed a button in time."""
    while waiting := next((attack for attack in fight.encounter.attacks if attack.hit_in is None), None):
        fight = hit_the_defenceless(_defend(fight, waiting, Request(), NO_RIDER, context))
    return fight


def lapse(fight: Fight, attack: Attack) -> Fight:
    return without_attack(fight, attack).tell(events.Lapsed(), attack.attacker, attack.target)


def without_attack(fight: Fight, attack: Attack) -> Fight:
    return fight.changing(attacks=tuple(other for other in fight.encounter.attacks if other.id != attack.id))


def _sides(fight: Fight, strike: Strike, context: Context) -> tuple[int, int | None]:
    who = fight.acting(strike.character, context)
    if strike.offered_at is not None and fight.combatant(who).struck_at > strike.offered_at:
        raise Refusal(msg("This menu has already been used. Press Attack on the tracker for a new one."))
    return who, None if strike.target is None else fight.find(strike.target, context)


def _trial(fight: Fight, who: int, stance: Stance, request: Request, rider: Rider, context: Context) -> Trial:
    skill = request.skill or usual_skill(fight, who, stance, context.library)
    trial = prepare(fight.characters[who], replace(request, skill=skill), context, stance)
    if trial.skill == trial.system.spellcasting and rider.ability is not None:
        raise Refusal(msg("{skill} is spellcasting, and a spell cannot carry an ability.", skill=trial.label))
    return trial


def _engage(fight: Fight, who: int, target: int) -> Fight:
    if who == target:
        raise Refusal(msg("{who} cannot be their own target. Name someone else.", who=fight.name(who)))
    return reveal(fight, who).update(who, last_target=target, struck_at=fight.revision).update(target, attacked=True)


def _throw(
    act: Literal["attack", "spell", "defence"], trial: Trial, request: Request, context: Context
) -> events.Threw:
    check = rolls.throw(trial, None, request.thrown, context).check
    return events.Threw(act, check.game, check.skill, check.outcome, check.by_hand, check)


def _land(fight: Fight, who: int, target: int, outcome: Outcome, context: Context, defensible: bool = True) -> Fight:
    if not outcome.success:
        return fight.tell(events.Missed(), who, target)
    fight, made = _open_attack(_with_room(fight), who, target, outcome.rank)
    if not defensible:
        return hit(fight, made)
    if not _can_defend(fight, target):
        return hit(fight, made, defenceless=True)
    if fight.characters[target].npc:
        return _defend(fight, made, Request(), NO_RIDER, context)
    return fight.tell(events.MayDefend(made), target, who)


def _with_room(fight: Fight) -> Fight:
    """The oldest hit that nobody rolled damage for makes room for another attack."""
    waiting = fight.encounter.attacks
    if len(waiting) < limits.WAITING_ATTACKS:
        return fight
    oldest_hit = next((attack for attack in waiting if attack.hit_in is not None), None)
    if oldest_hit is None:
        raise Refusal(msg("The limit is {limit} open attacks. Answer some, or end the round.", limit=len(waiting)))
    return lapse(fight, oldest_hit)


def _open_attack(fight: Fight, who: int, target: int, rank: int) -> tuple[Fight, Attack]:
    """Each attack in a step adds an event, so their number tells the step's attacks apart."""
    made = Attack(fight.revision * _IDS_PER_STEP + len(fight.events), who, target, rank)
    return fight.changing(attacks=(*fight.encounter.attacks, made)), made


def _can_defend(fight: Fight, who: int) -> bool:
    return not fight.life(who).down and "defence" not in fight.combatant(who).spent


def _defend(fight: Fight, attack: Attack, request: Request, rider: Rider, context: Context) -> Fight:
    who = attack.target
    trial = _trial(fight, who, "defence", request, rider, context)
    fight = spend(fight, who, ("defence",), msg("{name} has no defence action left this round."))
    fight, ability = ready(fight, who, rider, "defence", context)
    if request.skill:
        fight = fight.update(who, defence_skill=trial.skill)
    thrown = _throw("defence", trial._replace(test=trial.system.defence(attack.rank, trial.test)), request, context)
    fight = trigger(fight.tell(thrown, who), who, ability, thrown.outcome.rank, rider, context)
    if not thrown.outcome.success:
        return hit(fight, attack)
    return without_attack(fight, attack).tell(events.FendedOff(), who)
