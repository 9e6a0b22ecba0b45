"""Abilities in a fight: paying for one, what Alpha and Omega decide, and what it then does."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.weapons import dice_for
from rules.encounters import conditions, events
from rules.encounters.actions import spend
from rules.encounters.fight import Fight
from rules.encounters.state import ACTIONS, Action, Extra
from rules.reading.names import Names
from rules.sheets.abilities import Ability, AlphaOmega, Carrier, throw_alpha_omega, typed_alpha_omega
from rules.sheets.access import require_own_dice
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Condition

ABILITY_ORDER: tuple[Action, ...] = ("move", "attack", "defence")
_RIDES_ONLY_ON = {
    "attack": msg("{ability} rides on the attack roll, and on no other."),
    "defence": msg("{ability} rides on the defence roll, and on no other."),
    "initiative": msg("{ability} rides on the initiative roll, and on no other."),
}


class Rider(NamedTuple):
    """An ability as it was asked for, with Alpha and Omega if they were thrown at the table."""

    ability: str | None = None
    alpha: int | None = None
    omega: int | None = None

    def typed(self, context: Context) -> AlphaOmega | None:
        require_own_dice(context.actor, context.settings, self.alpha, self.omega)
        return typed_alpha_omega(self.alpha, self.omega, context.settings.alpha_omega_die)


NO_RIDER = Rider()


class Paid(NamedTuple):
    """An ability that waits for its roll."""

    ability: Ability
    rider: Rider
    action: Action | None


def learned(fight: Fight, who: int, typed: str, context: Context) -> Ability:
    name = fight.name(who)
    known = context.library.abilities_of(fight.characters[who].sheet)
    defined = context.library.abilities.get(typed)
    if not known:
        raise Refusal(msg("{name} has not learned any ability.", name=name))
    if defined and defined not in known:
        raise Refusal(msg("{name} has not learned {ability}. Pick a suggestion.", name=name, ability=defined.label))
    unknown = msg("{name} has no ability called {typed}.", name=name)
    return Names((ability, (ability.name,)) for ability in known).find(typed, unknown)


def pay(fight: Fight, who: int, rider: Rider, roll: Carrier, context: Context) -> tuple[Fight, Paid | None]:
    """Before any die is thrown."""
    if rider.typed(context) and rider.ability is None:
        raise Refusal(msg("Alpha and Omega decide an ability. Name one, or leave them out."))
    if rider.ability is None:
        return fight, None
    ability = learned(fight, who, rider.ability, context)
    if not ability.rides_on(roll):
        raise Refusal(_RIDES_ONLY_ON[ability.roll].given(ability=ability.label))
    if not uses(fight, who, ability.name).left:
        way_out = msg("They come back next encounter.") if ability.recharge == "never" else msg("Try /recharge.")
        raise Refusal(
            msg("{name} has no uses of {ability} left.", name=fight.name(who), ability=ability.label), way_out
        )
    fight = spend(fight, who, ABILITY_ORDER, msg("{name} has no action left for {ability}.", ability=ability.label))
    spent = fight.combatant(who).spent
    return fight, Paid(ability, rider, spent[-1] if spent else None)


def trigger(
    fight: Fight, who: int, opponent: int | None, paid: Paid | None, total: int, context: Context
) -> tuple[Fight, Extra | None]:
    """Lets the roll that was just made decide the ability too. Also gives what it adds to a hit."""
    if paid is None:
        return fight, None
    ability = paid.ability
    throw = paid.rider.typed(context) or throw_alpha_omega(context.dice, context.settings.alpha_omega_die)
    left, level = uses(fight, who, ability.name)
    how = events.Triggering(events.Uses(left, level), throw, action=paid.action)
    if total < ability.min_total:
        return fight.tell(
            events.AbilityTried(ability.name, False, replace(how, needed_total=ability.min_total)), who
        ), None
    if not ability.triggers(total, throw):
        why = replace(how, needed_margin=ability.min_margin)
        return fight.tell(events.AbilityTried(ability.name, False, why), who), None
    rounds = max(1, throw.margin) if ability.scales == "duration" else None
    strength = throw.margin if ability.scales == "strength" else None
    how = replace(
        how, uses=events.Uses(left - 1, level), strength=strength, rounds=rounds, description=ability.description
    )
    fight = with_uses(fight, who, ability.name, left - 1).tell(events.AbilityTried(ability.name, True, how), who)
    bearer = who if ability.bearer == "self" else opponent
    if ability.effect and bearer is not None:
        fight = _afflict(fight, who, bearer, ability, rounds or 1)
    dice = dice_for(fight.characters[who].sheet, ability.damage, throw.margin)
    return fight, Extra(ability.name, dice) if dice else None


def usable(fight: Fight, who: int, roll: Carrier, library: Library) -> list[Ability]:
    """Those that could ride on this roll now: with a use, and an action beside the roll's own."""
    known = library.abilities_of(fight.characters[who].sheet)
    if not known or not set(ACTIONS) - {roll, *fight.combatant(who).spent}:
        return []
    return [ability for ability in known if ability.rides_on(roll) and uses(fight, who, ability.name).left]


def uses(fight: Fight, who: int, ability: str) -> events.Uses:
    level = fight.characters[who].sheet.abilities[ability]
    return events.Uses(fight.combatant(who).uses_left(ability, level), level)


def with_uses(fight: Fight, who: int, ability: str, left: int) -> Fight:
    level = fight.characters[who].sheet.abilities[ability]
    return fight.with_combatant(who, used={**fight.combatant(who).used, ability: level - left})


def _afflict(fight: Fight, who: int, bearer: int, ability: Ability, rounds: int) -> Fight:
    """It never shortens or lifts a condition of that name, and needs room among the others."""
    held = fight.characters[bearer].status.conditions
    running = held.get(ability.effect)
    if running is None and len(held) >= limits.CONDITIONS:
        return fight
    if running and (running.rounds is None or running.rounds > rounds):
        return fight
    by_gm = fight.characters[who].npc or bool(running and running.by_gm)
    condition = Condition(ability.penalty, rounds, fresh=fight.encounter.turn == bearer, by_gm=by_gm)
    return conditions.put_on(fight, bearer, ability.effect, condition)
