"""Conditions that count down by rounds."""

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import events
from rules.encounters.fight import Fight
from rules.reading.names import plain_names
from rules.reading.spelling import clean_name
from rules.sheets.access import require_control
from rules.sheets.library import Context


def set_effect(fight: Fight, context: Context, target: str, typed: str, rounds: int | None) -> Fight:
    who = fight.find(target, context)
    require_control(context.actor, fight.who(who))
    effects = fight.combatant(who).effects
    if rounds == 0:
        if not effects:
            raise Refusal(msg("{who} has no effect to remove.", who=fight.name(who)))
        name = plain_names(effects).find(typed, msg("{name} has no effect called {typed}.", name=fight.name(who)))
        fight = fight.update(who, effects={other: left for other, left in effects.items() if other != name})
        return fight.tell(events.EffectEnded(name), who)
    name = plain_names(effects).get(typed) or clean_name(typed)
    too_many = msg("The limit is {limit} effects on one combatant. Remove one with rounds:0.")
    limits.at_most(len({*effects, name}), limits.EFFECTS_PER_COMBATANT, too_many)
    limits.within("rounds", rounds or 0, 0, limits.ROUNDS)
    return with_effect(fight, who, name, rounds).tell(events.EffectBegan(name, rounds), who)


def with_effect(fight: Fight, who: int, name: str, rounds: int | None) -> Fight:
    return fight.update(who, effects={**fight.combatant(who).effects, name: rounds})


def count_down(fight: Fight) -> Fight:
    for combatant in fight.encounter.combatants:
        if combatant.effects:
            left = {name: rounds and rounds - 1 for name, rounds in combatant.effects.items()}
            fight = fight.update(combatant.id, effects={name: rounds for name, rounds in left.items() if rounds != 0})
            for name in (name for name, rounds in left.items() if rounds == 0):
                fight = fight.tell(events.EffectEnded(name), combatant.id)
    return fight
