"""Abilities in a fight: paying for one, what Alpha and Omega decide, and what it then does."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base.derived import derived
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.conditions import ability_condition
from rules.characters.life import rolled
from rules.characters.sheet_dice import dice_for
from rules.characters.weapon_choice import usual_attack
from rules.checks.check import PreparedTest
from rules.checks.preparing import prepare
from rules.encounters import conditions, damage, events
from rules.encounters.actions import spend
from rules.encounters.fight import Fight
from rules.encounters.state import ACTIONS, Action, Extra
from rules.games.interface.armament import usual_armament
from rules.games.interface.tests import Clash, Request
from rules.games.registry import system_of
from rules.reading.names import Names
from rules.sheets.abilities import Ability, AlphaOmega, Carrier, throw_alpha_omega, typed_alpha_omega
from rules.sheets.access import require_own_dice
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character

ABILITY_ORDER: tuple[Action, ...] = ("move", "attack", "defence")
_RIDES_ONLY_ON = {
    "any": msg("{ability} rides on a skill, and so not on initiative."),
    "attack": msg("{ability} rides on the attack roll, and on no other."),
    "defence": msg("{ability} rides on the defence roll, and on no other."),
    "initiative": msg("{ability} rides on the initiative roll, and on no other."),
}
_prepare_once = derived(prepare)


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
    if exact := [ability for ability in known if ability.name == typed]:
        return exact[0]
    defined = context.library.abilities.get(typed)
    if not known:
        raise Refusal(msg("{name} has not learned any ability.", name=name))
    if defined and defined not in known:
        raise Refusal(msg("{name} has not learned {ability}. Pick a suggestion.", name=name, ability=defined.label))
    unknown = msg("{name} has no ability called {typed}.", name=name)
    return Names((ability, (ability.name,)) for ability in known).find(typed, unknown)


def asked_for(fight: Fight, who: int, rider: Rider, roll: Carrier, context: Context) -> Ability | None:
    """Returns the ability that was named to ride on a roll, if any, and refuses one that cannot."""
    if rider is NO_RIDER:
        return None
    if rider.typed(context) and rider.ability is None:
        raise Refusal(msg("Alpha and Omega decide an ability. Name one, or leave them out."))
    if rider.ability is None:
        return None
    ability = learned(fight, who, rider.ability, context)
    if not ability.rides_on(roll):
        raise Refusal(_RIDES_ONLY_ON[ability.roll].given(ability=ability.label))
    if not uses(fight, who, ability.name).left:
        way_out = msg("They come back next encounter.") if ability.recharge == "never" else msg("Try /recharge.")
        raise Refusal(
            msg("{name} has no uses of {ability} left.", name=fight.name(who), ability=ability.label), way_out
        )
    return ability


def carrying(
    character: Character, ability: Ability | None, request: Request, clash: Clash, context: Context
) -> PreparedTest:
    """Prepares the attack or defence that an ability rides on. One that needs a certain skill brings it along."""
    prepared = _prepare_once(character, request, context, clash)
    if ability is None:
        return prepared
    if not ability.fits(prepared.skill) and not request.skill:
        prepared = prepare(character, replace(request, skill=ability.skill), context, clash)
    if not ability.fits(prepared.skill):
        refusal = msg("{ability} rides on {skill} alone. Leave skill out, and I will use that.")
        raise Refusal(refusal.given(ability=ability.label, skill=prepared.system.term(ability.skill)))
    if prepared.skill == prepared.system.magic.spellcasting:
        raise Refusal(msg("{skill} is spellcasting, and a spell cannot carry an ability.", skill=prepared.label))
    return prepared


def pay(fight: Fight, who: int, ability: Ability | None, rider: Rider) -> tuple[Fight, Paid | None]:
    """Spends the ability's action, before any die is thrown."""
    if ability is None:
        return fight, None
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
    if not ability.triggers(total, throw):
        too_low = total < ability.min_total
        why = (
            replace(how, needed_total=ability.min_total) if too_low else replace(how, needed_margin=ability.min_margin)
        )
        return fight.tell(events.AbilityTried(ability.name, False, why, ability.npc), who), None
    rounds = max(1, throw.margin) if ability.scales == "duration" else None
    strength = throw.margin if ability.scales == "strength" else None
    how = replace(
        how, uses=events.Uses(left - 1, level), strength=strength, rounds=rounds, description=ability.description
    )
    fight = with_uses(fight, who, ability.name, left - 1).tell(events.AbilityTried(ability.name, True, how), who)
    sheet = fight.characters[who].sheet
    if healing := rolled(dice_for(sheet, ability.healing, throw.margin), context):
        fight = damage.restore(fight, who, healing)
    if ability.effect:
        name, values = ability_condition(ability, context.library)
        bearer = who if ability.bearer(values) == "self" else opponent
        if bearer is not None:
            fight = conditions.impose(fight, who, bearer, name, replace(values, rounds=rounds or 1))
    dice = dice_for(sheet, ability.damage, throw.margin)
    return fight, Extra(ability.name, dice) if dice else None


def usable(fight: Fight, who: int, roll: Carrier, library: Library) -> list[Ability]:
    """Returns the abilities that could ride on this roll now. Each needs a use, and an action beside the roll's own."""
    known = library.abilities_of(fight.characters[who].sheet)
    if not known or not set(ACTIONS) - {roll, *fight.combatant(who).spent}:
        return []
    return [ability for ability in known if ability.rides_on(roll) and uses(fight, who, ability.name).left]


def automatic(fight: Fight, who: int, clash: Clash, library: Library) -> Rider:
    """Picks the ability that automatic play adds to a usual roll: the first that fits, while the move is unspent."""
    character = fight.characters[who]
    if not character.sheet.abilities or "move" in fight.combatant(who).spent:
        return NO_RIDER
    system = system_of(character)
    usual = (
        usual_attack(character) if clash.stance == "attack" else usual_armament(system.combat, character.sheet, clash)
    )
    fitting = [ability for ability in usable(fight, who, clash.stance, library) if ability.fits(usual.skill)]
    return Rider(fitting[0].name) if fitting and usual.skill != system.magic.spellcasting else NO_RIDER


def uses(fight: Fight, who: int, ability: str) -> events.Uses:
    level = fight.characters[who].sheet.abilities[ability]
    return events.Uses(fight.combatant(who).uses_left(ability, level), level)


def with_uses(fight: Fight, who: int, ability: str, left: int) -> Fight:
    level = fight.characters[who].sheet.abilities[ability]
    return fight.with_combatant(who, used={**fight.combatant(who).used, ability: level - left})
