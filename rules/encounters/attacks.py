"""An attack's way from the roll, through the defence, to a hit."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.checks import rolls
from rules.checks.check import Request, Trial
from rules.encounters.actions import NO_RIDER, SPELL_ORDER, Rider, ready, spend, trigger
from rules.encounters.fight import Fight
from rules.encounters.naming import reveal
from rules.encounters.state import Attack
from rules.games.bms.system import SPELLCASTING
from rules.games.interface.outcomes import Outcome
from rules.games.interface.system import Stance
from rules.games.registry import system_of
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
    who, target = _sides(fight, strike, context)
    if target is None:
        raise Refusal("Pick a target first.")
    trial = _trial(fight, who, "attack", strike.request, strike.rider, context)
    fight, ability = ready(spend(fight, who, ("attack",), "this round"), who, strike.rider, "attack", context)
    fight = _engage(fight, who, target)
    if strike.request.skill:
        fight = fight.update(who, attack_skill=trial.skill)
    text = f"{fight.name(who)} attacks {fight.name(target)}"
    fight, outcome = _throw(fight, text, (who, target), trial, strike.request.thrown, context)
    fight = trigger(fight, who, ability, outcome.rank, strike.rider, context)
    return _land(fight, who, target, outcome, context)


def cast(fight: Fight, context: Context, strike: Strike) -> Fight:
    who, target = _sides(fight, strike, context)
    if strike.rider.ability is not None:
        raise Refusal("A spell cannot carry an ability. Cast it without one.")
    system = system_of(fight.characters[who])
    trait = system.rollable(fight.characters[who].sheet, strike.request.skill, context.library)
    if not system.can_cast(trait):
        raise Refusal(f"{trait.label} is no spell. Use /attack to fight with it, or /check to test it.")
    trial = Trial(trait.label, system.test(fight.characters[who], trait, strike.request, context))
    fight = spend(fight, who, SPELL_ORDER, "for a spell").update(who, struck_at=fight.revision)
    if target is None or target == who:
        return _throw(fight, f"{fight.name(who)} casts", (who,), trial, strike.request.thrown, context)[0]
    text = f"{fight.name(who)} casts at {fight.name(target)}"
    fight, outcome = _throw(_engage(fight, who, target), text, (who, target), trial, strike.request.thrown, context)
    # No weapon parries a spell in the 3d20 games.
    return _land(fight, who, target, outcome, context, defensible=not system.has_weapons)


def defend(fight: Fight, context: Context, character: str | None, request: Request, rider: Rider) -> Fight:
    """Answers the oldest open attack on the one named, else on anyone the caller plays."""
    waiting = [attack for attack in fight.encounter.attacks if attack.hit_in is None]
    if character is not None:
        who = fight.acting(character, context)
        waiting = [attack for attack in waiting if attack.target == who]
    waiting = [attack for attack in waiting if controls(context.actor, fight.who(attack.target))]
    if not waiting:
        raise Refusal("No attack is waiting for your defence.")
    oldest = min(waiting, key=lambda attack: fight.characters[attack.target].owner != context.actor.id)
    return _defend(fight, oldest, request, rider, context)


def answer(fight: Fight, context: Context, attack_id: int, rider: Rider | None) -> Fight:
    """The buttons under an open attack: a defence, or with no rider at all, taking the hit."""
    found = next((a for a in fight.encounter.attacks if a.id == attack_id and a.hit_in is None), None)
    if found is None:
        raise Refusal("That attack is already settled.")
    require_control(context.actor, fight.who(found.target))
    return hit(fight, found) if rider is None else _defend(fight, found, Request(), rider, context)


def hit(fight: Fight, attack: Attack, why: str = "") -> Fight:
    landed = replace(attack, hit_in=fight.encounter.round)
    fight = fight.changing(attacks=tuple(landed if a.id == attack.id else a for a in fight.encounter.attacks))
    text = f"{fight.name(attack.attacker)} hits {fight.name(attack.target)}"
    return fight.tell(f"{text} · {why}" if why else text, attack.attacker, attack.target, attack=landed)


def hit_the_defenceless(fight: Fight) -> Fight:
    """Runs after every step, so that no attack waits for someone who cannot answer it."""
    for attack in fight.encounter.attacks:
        if attack.hit_in is None and not _can_defend(fight, attack.target):
            fight = hit(fight, attack, "no defence left")
    return fight


def settle_open_attacks(fight: Fight, context: Context) -> Fight:
    """Nobody is left undefended for not having pressed a button in time."""
    while waiting := next((attack for attack in fight.encounter.attacks if attack.hit_in is None), None):
        fight = hit_the_defenceless(_defend(fight, waiting, Request(), NO_RIDER, context))
    return fight


def lapse(fight: Fight, attack: Attack) -> Fight:
    attacker, target = fight.name(attack.attacker), fight.name(attack.target)
    text = f"{attacker}'s attack on {target} lapses, as no damage was rolled"
    return without_attack(fight, attack).tell(text, attack.attacker, attack.target)


def without_attack(fight: Fight, attack: Attack) -> Fight:
    return fight.changing(attacks=tuple(other for other in fight.encounter.attacks if other.id != attack.id))


def _sides(fight: Fight, strike: Strike, context: Context) -> tuple[int, int | None]:
    who = fight.acting(strike.character, context)
    if strike.offered_at is not None and fight.combatant(who).struck_at > strike.offered_at:
        raise Refusal("This menu has already been used. Press Attack on the tracker for a new one.")
    return who, None if strike.target is None else fight.find(strike.target, context)


def _trial(fight: Fight, who: int, stance: Stance, request: Request, rider: Rider, context: Context) -> Trial:
    character, combatant = fight.characters[who], fight.combatant(who)
    system = system_of(character)
    last = combatant.attack_skill if stance == "attack" else combatant.defence_skill
    if not (last and system.combat_skills(character.sheet, context).get(last)):
        last = system.best_skill(character.sheet, stance)
    trial = system.combat_trial(character, stance, replace(request, skill=request.skill or last), context)
    if trial.skill == SPELLCASTING and rider.ability is not None:
        raise Refusal(f"{SPELLCASTING} is spellcasting, and a spell cannot carry an ability.")
    return trial


def _engage(fight: Fight, who: int, target: int) -> Fight:
    if who == target:
        raise Refusal(f"{fight.name(who)} cannot be their own target. Name someone else.")
    return reveal(fight, who).update(who, last_target=target, struck_at=fight.revision).update(target, attacked=True)


def _throw(
    fight: Fight, text: str, about: tuple[int, ...], trial: Trial, thrown: str | None, context: Context
) -> tuple[Fight, Outcome]:
    roll = rolls.throw(trial, fight.who(about[0]), thrown, context)
    return fight.tell(text, *about, roll=roll), roll.check.outcome


def _land(fight: Fight, who: int, target: int, outcome: Outcome, context: Context, defensible: bool = True) -> Fight:
    if not outcome.success:
        return fight.tell(f"{fight.name(who)} misses {fight.name(target)}", who, target)
    # The oldest hits that nobody rolled damage for make room.
    waiting = sorted(fight.encounter.attacks, key=lambda attack: (attack.hit_in is None, attack.id))
    if len(waiting) >= limits.WAITING_ATTACKS:
        open_count = sum(attack.hit_in is None for attack in waiting) + 1
        limits.at_most(open_count, limits.WAITING_ATTACKS, "open attacks", "Answer some, or end the round.")
        fight = lapse(fight, waiting[0])
    made = Attack(fight.revision, who, target, outcome.rank)
    fight = fight.changing(attacks=(*fight.encounter.attacks, made))
    if not defensible:
        return hit(fight, made)
    if not _can_defend(fight, target):
        return fight
    if fight.characters[target].npc:
        return _defend(fight, made, Request(), NO_RIDER, context)
    return fight.tell(f"{fight.name(target)} may defend", target, who, attack=made)


def _can_defend(fight: Fight, who: int) -> bool:
    return not fight.life(who).down and "defence" not in fight.combatant(who).spent


def _defend(fight: Fight, attack: Attack, request: Request, rider: Rider, context: Context) -> Fight:
    who = attack.target
    skill, test = _trial(fight, who, "defence", request, rider, context)
    trial = Trial(skill, system_of(fight.characters[who]).defence(attack.rank, test))
    fight, ability = ready(spend(fight, who, ("defence",), "this round"), who, rider, "defence", context)
    if request.skill:
        fight = fight.update(who, defence_skill=skill)
    fight, outcome = _throw(fight, f"{fight.name(who)} defends", (who,), trial, request.thrown, context)
    fight = trigger(fight, who, ability, outcome.rank, rider, context)
    if not outcome.success:
        return hit(fight, attack)
    return without_attack(fight, attack).tell(f"{fight.name(who)} fends off the attack", who)
