"""The three actions of a round, and what abilities and recharging take of them."""

from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.text import counted, listed
from rules.encounters.effects import with_effect
from rules.encounters.fight import Fight, Step
from rules.encounters.state import ACTIONS, Action
from rules.games.registry import system_of
from rules.reading.names import plain_names
from rules.sheets.abilities import Ability, AlphaOmega, Roll, throw_alpha_omega, typed_alpha_omega
from rules.sheets.access import require_own_dice
from rules.sheets.library import Context

ABILITY_ORDER: tuple[Action, ...] = ("move", "attack", "defence")
SPELL_ORDER: tuple[Action, ...] = ("attack", "defence")


class Rider(NamedTuple):
    """An ability as it was asked for, with Alpha and Omega if they were thrown at the table."""

    ability: str | None = None
    alpha: int | None = None
    omega: int | None = None

    def typed(self, context: Context) -> AlphaOmega | None:
        require_own_dice(context.actor, context.settings, self.alpha, self.omega)
        return typed_alpha_omega(self.alpha, self.omega, context.settings.alpha_omega_die)


NO_RIDER = Rider()


def spend(fight: Fight, who: int, choices: tuple[Action, ...], purpose: str) -> Fight:
    """Takes the first unspent of these actions. Not every game counts them."""
    name, combatant = fight.name(who), fight.combatant(who)
    if fight.life(who).down:
        raise Refusal(f"{name} is unconscious and takes no actions. A GM can /heal amount:10 target:{name}")
    if not system_of(fight.characters[who]).counts_actions:
        return fight
    action = next((action for action in choices if action not in combatant.spent), None)
    if action is None:
        lacking = "action" if len(choices) == len(ACTIONS) else f"{listed(choices, 'or')} action"
        reason = ", being busy recharging" if combatant.recharging else ""
        raise Refusal(f"{name} has no {lacking} left {purpose}{reason}. Actions come back next round.")
    return fight.update(who, spent=(*combatant.spent, action))


def move(fight: Fight, context: Context, character: str | int | None) -> Fight:
    who = fight.acting(character, context)
    return spend(fight, who, ("move",), "this round").tell(f"{fight.name(who)} moves", who)


def in_round(number: int, step: Step) -> Step:
    """For a button that was offered in one round, and must not spend a later round's actions."""

    def guarded(fight: Fight, context: Context) -> Fight:
        if max(1, fight.encounter.round) != max(1, number):
            raise Refusal("This menu is from another round. Press Attack on the tracker for a new one.")
        return step(fight, context)

    return guarded


def uses_left(fight: Fight, who: int, ability: str) -> int:
    return fight.combatant(who).uses_left(ability, fight.characters[who].sheet.abilities[ability])


def learned(fight: Fight, who: int, typed: str, context: Context) -> Ability:
    name, known = fight.name(who), fight.characters[who].sheet.abilities
    defined = context.library.abilities.get(typed)
    if not known or (defined and defined.name not in known):
        what = defined.name if defined else "any ability"
        raise Refusal(f"{name} has not learned {what}. /character show character:{name} lists theirs.")
    return context.library.abilities.find(plain_names(known).find(typed, f"ability of {name}"), "ability")


def ready(fight: Fight, who: int, rider: Rider, roll: Roll, context: Context) -> tuple[Fight, Ability | None]:
    """Pays for an ability before any die is thrown."""
    if rider.typed(context) and rider.ability is None:
        raise Refusal("Alpha and Omega decide an ability. Name one, or leave them out.")
    if rider.ability is None:
        return fight, None
    ability = learned(fight, who, rider.ability, context)
    if not ability.rides_on(roll):
        raise Refusal(f"{ability.name} rides on the {ability.roll} roll, not the {roll} roll.")
    if not uses_left(fight, who, ability.name):
        way_out = "They come back next encounter." if ability.recharge == "never" else "Try /recharge."
        raise Refusal(f"{fight.name(who)} has no uses of {ability.name} left. {way_out}")
    return spend(fight, who, ABILITY_ORDER, f"for {ability.name}"), ability


def trigger(fight: Fight, who: int, ability: Ability | None, total: int, rider: Rider, context: Context) -> Fight:
    """Lets the roll that was just made decide the ability too."""
    if ability is None:
        return fight
    throw = rider.typed(context) or throw_alpha_omega(context.dice, context.settings.alpha_omega_die)
    if not ability.triggers(total, throw):
        why = f"needs total {ability.min_total}" if total < ability.min_total else f"needs margin {ability.min_margin}"
        return fight.tell(
            f"{ability.name} did not trigger",
            who,
            detail=f"{uses_phrase(fight, who, ability.name)} · {throw} · {why}",
        )
    fight = with_uses(fight, who, ability.name, uses_left(fight, who, ability.name) - 1)
    facts = [f"margin {throw.margin}", uses_phrase(fight, who, ability.name), str(throw)]
    if ability.scales == "strength":
        facts.append(f"strength {throw.margin}")
    if ability.scales == "duration":
        rounds = max(1, throw.margin)
        facts.append(f"lasts {counted(rounds, 'round')}")
        running = fight.combatant(who).effects.get(ability.name, 0)
        fight = with_effect(fight, who, ability.name, None if running is None else max(running, rounds))
    return fight.tell(f"{ability.name} triggered", who, detail=" · ".join(facts))


def with_uses(fight: Fight, who: int, ability: str, left: int) -> Fight:
    level = fight.characters[who].sheet.abilities[ability]
    return fight.update(who, used={**fight.combatant(who).used, ability: level - left})


def uses_phrase(fight: Fight, who: int, ability: str) -> str:
    return f"{uses_left(fight, who, ability)} of {fight.characters[who].sheet.abilities[ability]} uses left"
