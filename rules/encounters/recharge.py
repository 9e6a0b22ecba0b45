"""Recharging an ability: declared on a turn, and settled when the round ends."""

from rules.base.errors import Refusal
from rules.base.words import Message, msg
from rules.encounters import events
from rules.encounters.abilities import ABILITY_ORDER, Rider, learned, uses, with_uses
from rules.encounters.actions import spend
from rules.encounters.fight import Fight
from rules.encounters.state import ACTIONS
from rules.sheets.abilities import Ability, AlphaOmega, throw_alpha_omega
from rules.sheets.library import Context, Library


def recharge(fight: Fight, context: Context, character: str | int | None, rider: Rider) -> Fight:
    who = fight.acting(character, context)
    combatant = fight.combatant(who)
    ability = learned(fight, who, rider.ability or _only_possible(fight, who, context.library), context)
    if obstacle := _obstacle(fight, who, ability):
        raise Refusal(obstacle.given(name=fight.name(who), ability=ability.label))
    fight = spend(
        fight, who, ABILITY_ORDER, msg("{name} has no action left to recharge {ability}.", ability=ability.label)
    )
    if ability.recharge == "round":
        fight = fight.with_combatant(who, spent=ACTIONS)
    fight = fight.with_combatant(who, recharging={**combatant.recharging, ability.name: rider.typed(context)})
    return fight.tell(events.RechargeBegan(ability.name), who)


def possible(fight: Fight, who: int, library: Library) -> list[str]:
    if len(fight.combatant(who).spent) == len(ACTIONS):
        return []
    known = library.abilities_of(fight.characters[who].sheet)
    return [ability.name for ability in known if not _obstacle(fight, who, ability)]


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


def _obstacle(fight: Fight, who: int, ability: Ability) -> Message | None:
    combatant = fight.combatant(who)
    if ability.recharge == "never":
        return msg("{ability} cannot be recharged. Its uses come back next encounter.")
    if ability.name in combatant.recharging:
        return msg("{name} is already recharging {ability}. It is settled when the round ends.")
    if not combatant.used.get(ability.name):
        return msg("{name} has every use of {ability}, so there is nothing to recharge.")
    if combatant.attacked:
        return msg("{name} was attacked this round, so a recharge would fail. Nothing was spent; try next round.")
    if ability.recharge == "round" and combatant.spent:
        return msg("Recharging {ability} takes all three actions, and {name} has spent some. Try next round.")
    return None


def _only_possible(fight: Fight, who: int, library: Library) -> str:
    names = possible(fight, who, library)
    if len(names) != 1:
        raise Refusal(msg("Name the ability to recharge, with /recharge."))
    return names[0]
