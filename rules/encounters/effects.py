"""Conditions that count down by rounds."""

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.text import counted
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
            raise Refusal(f"{fight.name(who)} has no effect to remove.")
        name = plain_names(effects).find(typed, f"effect on {fight.name(who)}")
        fight = fight.update(who, effects={other: left for other, left in effects.items() if other != name})
        return fight.tell(f"{name} ends on {fight.name(who)}", who)
    name = plain_names(effects).get(typed) or clean_name(typed)
    limits.at_most(
        len({*effects, name}),
        limits.EFFECTS_PER_COMBATANT,
        "effects on one combatant",
        "Remove one with rounds:0.",
    )
    lasting = (
        "until removed"
        if rounds is None
        else f"for {counted(limits.within('rounds', rounds, 0, limits.ROUNDS), 'round')}"
    )
    return with_effect(fight, who, name, rounds).tell(f"{fight.name(who)}: {name} {lasting}", who)


def with_effect(fight: Fight, who: int, name: str, rounds: int | None) -> Fight:
    return fight.update(who, effects={**fight.combatant(who).effects, name: rounds})


def count_down(fight: Fight) -> Fight:
    for combatant in fight.encounter.combatants:
        if combatant.effects:
            left = {name: rounds and rounds - 1 for name, rounds in combatant.effects.items()}
            fight = fight.update(combatant.id, effects={name: rounds for name, rounds in left.items() if rounds != 0})
            for name in (name for name, rounds in left.items() if rounds == 0):
                fight = fight.tell(f"{name} ends on {fight.name(combatant.id)}", combatant.id)
    return fight
