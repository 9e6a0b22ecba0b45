"""Recharging an ability: declared on a turn, and settled when the round ends."""

from rules.base.errors import Refusal
from rules.encounters.actions import ABILITY_ORDER, Rider, learned, spend, uses_left, uses_phrase, with_uses
from rules.encounters.fight import Fight
from rules.encounters.state import ACTIONS
from rules.sheets.abilities import throw_alpha_omega
from rules.sheets.library import Context


def recharge(fight: Fight, context: Context, character: str | int | None, rider: Rider) -> Fight:
    who = fight.acting(character, context)
    name, combatant = fight.name(who), fight.combatant(who)
    ability = learned(fight, who, rider.ability or _only_spent_ability(fight, who), context)
    if ability.recharge == "never":
        raise Refusal(f"{ability.name} cannot be recharged. Its uses come back next encounter.")
    if ability.name in combatant.recharging:
        raise Refusal(f"{name} is already recharging {ability.name}. It is settled when the round ends.")
    if not combatant.used.get(ability.name):
        raise Refusal(f"{name} has every use of {ability.name}, so there is nothing to recharge.")
    if combatant.attacked:
        raise Refusal(f"{name} was attacked this round, so a recharge would fail. Nothing was spent; try next round.")
    if ability.recharge == "round" and combatant.spent:
        raise Refusal(f"Recharging {ability.name} takes all three actions, and {name} has spent some. Try next round.")
    fight = spend(fight, who, ABILITY_ORDER, f"to recharge {ability.name}")
    if ability.recharge == "round":
        fight = fight.update(who, spent=ACTIONS)
    fight = fight.update(who, recharging={**combatant.recharging, ability.name: rider.typed(context)})
    return fight.tell(f"{name} is recharging", who, detail=f"{ability.name}, settled when the round ends")


def settle(fight: Fight, context: Context) -> Fight:
    for combatant in fight.encounter.combatants:
        who = combatant.id
        for ability, typed in combatant.recharging.items():
            level = fight.characters[who].sheet.abilities.get(ability)
            if level is None:
                continue
            lead = f"{fight.name(who)}: {ability}"
            if combatant.attacked or fight.life(who).down:
                why = "attacked this round" if combatant.attacked else "unconscious"
                fight = fight.tell(f"{lead} did not recharge · {why}", who)
                continue
            throw = typed or throw_alpha_omega(context.dice, context.settings.alpha_omega_die)
            if throw.recharges:
                fight = with_uses(fight, who, ability, min(level, uses_left(fight, who, ability) + 1))
            verdict = "recharged" if throw.recharges else "did not recharge"
            fight = fight.tell(f"{lead} {verdict}", who, detail=f"{uses_phrase(fight, who, ability)} · {throw}")
    return fight


def _only_spent_ability(fight: Fight, who: int) -> str:
    known = fight.characters[who].sheet.abilities
    spent = [name for name, used in fight.combatant(who).used.items() if used and name in known]
    if len(spent) != 1:
        raise Refusal("Pick the ability to recharge first." if spent else "No ability is missing a use.")
    return spent[0]
