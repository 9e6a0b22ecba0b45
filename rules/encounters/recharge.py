"""Recharging an ability: declared on a turn, and settled when the round ends."""

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import events
from rules.encounters.actions import ABILITY_ORDER, Rider, learned, spend, uses, with_uses
from rules.encounters.fight import Fight
from rules.encounters.state import ACTIONS
from rules.sheets.abilities import AlphaOmega, throw_alpha_omega
from rules.sheets.library import Context


def recharge(fight: Fight, context: Context, character: str | int | None, rider: Rider) -> Fight:
    who = fight.acting(character, context)
    name, combatant = fight.name(who), fight.combatant(who)
    ability = learned(fight, who, rider.ability or _only_spent_ability(fight, who), context)
    if ability.recharge == "never":
        raise Refusal(msg("{ability} cannot be recharged. Its uses come back next encounter.", ability=ability.label))
    if ability.name in combatant.recharging:
        raise Refusal(
            msg(
                "{name} is already recharging {ability}. It is settled when the round ends.",
                name=name,
                ability=ability.label,
            )
        )
    if not combatant.used.get(ability.name):
        raise Refusal(
            msg("{name} has every use of {ability}, so there is nothing to recharge.", name=name, ability=ability.label)
        )
    if combatant.attacked:
        raise Refusal(
            msg(
                "{name} was attacked this round, so a recharge would fail. Nothing was spent; try next round.",
                name=name,
            )
        )
    if ability.recharge == "round" and combatant.spent:
        raise Refusal(
            msg(
                "Recharging {ability} takes all three actions, and {name} has spent some. Try next round.",
                ability=ability.label,
                name=name,
            )
        )
    fight = spend(
        fight, who, ABILITY_ORDER, msg("{name} has no action left to recharge {ability}.", ability=ability.label)
    )
    if ability.recharge == "round":
        fight = fight.update(who, spent=ACTIONS)
    fight = fight.update(who, recharging={**combatant.recharging, ability.name: rider.typed(context)})
    return fight.tell(events.RechargeBegan(ability.name), who)


def settle(fight: Fight, context: Context) -> Fight:
    for combatant in fight.encounter.combatants:
        for ability, typed in combatant.recharging.items():
            if ability in fight.characters[combatant.id].sheet.abilities:
                fight = _settle_one(fight, combatant.id, ability, typed, context)
    return fight


def _settle_one(fight: Fight, who: int, ability: str, typed: AlphaOmega | None, context: Context) -> Fight:
    if fight.combatant(who).attacked:
        return fight.tell(events.RechargeSettled(ability, "attacked"), who)
    if fight.life(who).down:
        return fight.tell(events.RechargeSettled(ability, "unconscious"), who)
    throw = typed or throw_alpha_omega(context.dice, context.settings.alpha_omega_die)
    left, level = uses(fight, who, ability)
    if not throw.recharges:
        return fight.tell(events.RechargeSettled(ability, "failed", (events.Uses(left, level), throw)), who)
    fight = with_uses(fight, who, ability, min(level, left + 1))
    return fight.tell(events.RechargeSettled(ability, "recharged", (uses(fight, who, ability), throw)), who)


def _only_spent_ability(fight: Fight, who: int) -> str:
    known = fight.characters[who].sheet.abilities
    spent = [name for name, used in fight.combatant(who).used.items() if used and name in known]
    if not spent:
        raise Refusal(msg("No ability is missing a use."))
    if len(spent) > 1:
        raise Refusal(msg("Pick the ability to recharge first."))
    return spent[0]
