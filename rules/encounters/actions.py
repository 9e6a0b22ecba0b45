"""The three actions of a round, and what abilities and recharging take of them."""

from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.words import Message, msg
from rules.encounters import events
from rules.encounters.effects import with_effect
from rules.encounters.fight import Fight, Step
from rules.encounters.state import Action
from rules.games.registry import system_of
from rules.reading.names import Names
from rules.sheets.abilities import Ability, AlphaOmega, Carrier, throw_alpha_omega, typed_alpha_omega
from rules.sheets.access import require_own_dice
from rules.sheets.library import Context

ABILITY_ORDER: tuple[Action, ...] = ("move", "attack", "defence")
SPELL_ORDER: tuple[Action, ...] = ("attack", "defence")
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


def spend(fight: Fight, who: int, choices: tuple[Action, ...], none_left: Message) -> Fight:
    """Takes the first unspent of these actions. Not every game counts them. `none_left` gets the field `name`."""
    name, combatant = fight.name(who), fight.combatant(who)
    if fight.life(who).down:
        raise Refusal(
            msg("{name} is unconscious and takes no actions. A GM can /heal amount:10 target:{name}", name=name)
        )
    if not system_of(fight.characters[who]).counts_actions:
        return fight
    action = next((action for action in choices if action not in combatant.spent), None)
    if action is None:
        busy = msg("They are busy recharging.") if combatant.recharging else ""
        raise Refusal(none_left.given(name=name), busy, msg("Actions come back next round."))
    return fight.update(who, spent=(*combatant.spent, action))


def move(fight: Fight, context: Context, character: str | int | None) -> Fight:
    who = fight.acting(character, context)
    return spend(fight, who, ("move",), msg("{name} has no move action left this round.")).tell(events.Moved(), who)


def in_round(number: int, step: Step) -> Step:
    """For a button that was offered in one round, and must not spend a later round's actions."""

    def guarded(fight: Fight, context: Context) -> Fight:
        if max(1, fight.encounter.round) != max(1, number):
            raise Refusal(msg("This menu is from another round. Press Attack on the tracker for a new one."))
        return step(fight, context)

    return guarded


def uses_left(fight: Fight, who: int, ability: str) -> int:
    return fight.combatant(who).uses_left(ability, fight.characters[who].sheet.abilities[ability])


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


def ready(fight: Fight, who: int, rider: Rider, roll: Carrier, context: Context) -> tuple[Fight, Ability | None]:
    """Pays for an ability before any die is thrown."""
    if rider.typed(context) and rider.ability is None:
        raise Refusal(msg("Alpha and Omega decide an ability. Name one, or leave them out."))
    if rider.ability is None:
        return fight, None
    ability = learned(fight, who, rider.ability, context)
    if not ability.rides_on(roll):
        raise Refusal(_RIDES_ONLY_ON[ability.roll].given(ability=ability.label))
    if not uses_left(fight, who, ability.name):
        way_out = msg("They come back next encounter.") if ability.recharge == "never" else msg("Try /recharge.")
        raise Refusal(
            msg("{name} has no uses of {ability} left.", name=fight.name(who), ability=ability.label), way_out
        )
    none_left = msg("{name} has no action left for {ability}.", ability=ability.label)
    return spend(fight, who, ABILITY_ORDER, none_left), ability


def trigger(fight: Fight, who: int, ability: Ability | None, total: int, rider: Rider, context: Context) -> Fight:
    """Lets the roll that was just made decide the ability too."""
    if ability is None:
        return fight
    throw = rider.typed(context) or throw_alpha_omega(context.dice, context.settings.alpha_omega_die)
    if not ability.triggers(total, throw):
        if total < ability.min_total:
            why = events.Triggering(uses(fight, who, ability.name), throw, needed_total=ability.min_total)
        else:
            why = events.Triggering(uses(fight, who, ability.name), throw, needed_margin=ability.min_margin)
        return fight.tell(events.AbilityTried(ability.name, False, why), who)
    fight = with_uses(fight, who, ability.name, uses_left(fight, who, ability.name) - 1)
    strength = throw.margin if ability.scales == "strength" else None
    rounds = max(1, throw.margin) if ability.scales == "duration" else None
    if rounds:
        running = fight.combatant(who).effects.get(ability.name, 0)
        fight = with_effect(fight, who, ability.name, None if running is None else max(running, rounds))
    how = events.Triggering(uses(fight, who, ability.name), throw, strength=strength, rounds=rounds)
    return fight.tell(events.AbilityTried(ability.name, True, how), who)


def with_uses(fight: Fight, who: int, ability: str, left: int) -> Fight:
    level = fight.characters[who].sheet.abilities[ability]
    return fight.update(who, used={**fight.combatant(who).used, ability: level - left})


def uses(fight: Fight, who: int, ability: str) -> events.Uses:
    return events.Uses(uses_left(fight, who, ability), fight.characters[who].sheet.abilities[ability])
