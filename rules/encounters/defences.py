"""Answering an attack: by a command, by a button, or as usual for those who are not asked."""

from typing import Literal

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks import rolls
from rules.encounters import abilities, events, hits
from rules.encounters.abilities import NO_RIDER, Rider
from rules.encounters.actions import spend, threw
from rules.encounters.fight import Fight
from rules.encounters.state import Attack
from rules.games.interface.tests import Clash, Request
from rules.sheets.access import controls, require_control
from rules.sheets.library import Context

Answer = Literal["defend", "take", "always"]
"""To defend, to take the hit, or to defend against this attack and every later one."""


def defend(fight: Fight, context: Context, character: str | None, request: Request, rider: Rider) -> Fight:
    """Rolls /defend against the oldest open attack on the one named, or else on anyone whom the caller plays."""
    who = None if character is None else fight.acting(character, context)
    return _defend(fight, _oldest_for_caller(fight, context, who), request, rider, context)


def answer(fight: Fight, context: Context, attack_id: int, how: Answer, rider: Rider = NO_RIDER) -> Fight:
    """Answers the open attack whose button was pressed."""
    found = next((attack for attack in fight.open_attacks() if attack.id == attack_id), None)
    if found is None:
        raise _settled()
    require_control(context.actor, fight.who(found.target))
    fight = fight.with_combatant(found.target, answered_at=fight.revision)
    if how == "take":
        return hits.hit(fight, found, context)
    if how == "always":
        return set_always_defend(fight, context, found.target, on=True)
    return _defend(fight, found, Request(), rider, context)


def answer_oldest(fight: Fight, context: Context, how: Answer, shown_at: int) -> Fight:
    """Answers the caller's oldest open attack from the tracker. A second press of the same button is refused."""
    played = [each for each in fight.encounter.combatants if controls(context.actor, fight.who(each.id))]
    if any(each.answered_at > shown_at for each in played):
        raise _settled()
    return answer(fight, context, _oldest_for_caller(fight, context).id, how)


def set_always_defend(fight: Fight, context: Context, who: int, *, on: bool) -> Fight:
    """Turns Always defend on or off. Turning it on also answers the attacks that are open."""
    character = fight.characters[fight.acting(who, context)]
    fight = fight.with_character(replace(character, status=replace(character.status, always_defends=on)))
    return answer_for_the_unasked(fight.tell(events.AlwaysDefends(on), who), context)


def needs_an_answer(fight: Fight, who: int) -> bool:
    """Whether an attack on this combatant waits for its player."""
    character = fight.characters[who]
    return not (character.npc or character.status.always_defends) and _can_defend(fight, who)


def answer_as_usual(fight: Fight, attack: Attack, context: Context) -> Fight:
    """Rolls the usual defence, if there is one left. Only an NPC adds an ability by itself."""
    return answer_automatically(fight, attack, context, with_ability=fight.characters[attack.target].npc)


def answer_automatically(fight: Fight, attack: Attack, context: Context, *, with_ability: bool = True) -> Fight:
    if not _can_defend(fight, attack.target):
        return hits.hit(fight, attack, context, defenceless=True)
    clash = _clash(fight, attack)
    rider = abilities.automatic(fight, attack.target, clash, context.library) if with_ability else NO_RIDER
    return _defend(fight, attack, Request(), rider, context)


def answer_for_the_unasked(fight: Fight, context: Context) -> Fight:
    """Settles the open attacks on those who cannot answer, or who always defend."""
    while unasked := [attack for attack in fight.open_attacks() if not needs_an_answer(fight, attack.target)]:
        fight = answer_as_usual(fight, unasked[0], context)
    return fight


def answer_all(fight: Fight, context: Context) -> Fight:
    """Gives every open attack the usual defence, so that a player who pressed nothing is still defended."""
    while waiting := fight.open_attacks():
        if needs_an_answer(fight, waiting[0].target):
            fight = fight.tell(events.Unanswered(), waiting[0].target, waiting[0].attacker)
        fight = answer_as_usual(fight, waiting[0], context)
    return fight


def _oldest_for_caller(fight: Fight, context: Context, who: int | None = None) -> Attack:
    """Returns the oldest open attack that the caller may answer. One on a GM's own character comes first."""
    waiting = [attack for attack in fight.open_attacks() if who in (None, attack.target)]
    waiting = [attack for attack in waiting if controls(context.actor, fight.who(attack.target))]
    if not waiting:
        raise Refusal(msg("No attack is waiting for your defence."))
    return min(waiting, key=lambda attack: fight.characters[attack.target].owner != context.actor.id)


def _settled() -> Refusal:
    return Refusal(msg("That attack is already settled."))


def _can_defend(fight: Fight, who: int) -> bool:
    return "defence" not in fight.combatant(who).spent and fight.can_act(who)


def _clash(fight: Fight, attack: Attack) -> Clash:
    return Clash("defence", attack.range, attack.rank, fight.combatant(attack.target).defences_made)


def _defend(fight: Fight, attack: Attack, request: Request, rider: Rider, context: Context) -> Fight:
    who, clash = attack.target, _clash(fight, attack)
    ability = abilities.asked_for(fight, who, rider, "defence", context)
    prepared = abilities.carrying(fight.characters[who], ability, request, clash, context)
    fight = spend(fight, who, ("defence",), msg("{name} has no defence action left this round."))
    fight, paid = abilities.pay(fight.with_combatant(who, defences_made=clash.earlier + 1), who, ability, rider)
    check = rolls.throw(prepared, None, request.thrown, context).check
    usual = check.system.combat.usual_defences
    repeat = clash.earlier + 1 if usual and clash.earlier >= usual else 0
    fight = fight.tell(threw(fight, who, "defence", check, repeat=repeat), who)
    fight, _ = abilities.trigger(fight, who, attack.attacker, paid, check.outcome.rank, context)
    if not check.outcome.success:
        return hits.hit(fight, attack, context)
    return hits.without_attack(fight, attack).tell(events.FendedOff(), who)
