"""Taking a step back. It needs no code for each action: the earlier state and the life it moved are enough."""

from msgspec import Struct
from msgspec.structs import replace

from rules.encounters.fight import Event, Fight
from rules.encounters.roster import drop
from rules.encounters.state import Encounter
from rules.errors import Refusal
from rules.library import Context
from rules.life import hurt, max_life
from rules.systems import system_of


class Change(Struct, frozen=True):
    before: Encounter
    wounds: dict[int, int]
    """Life lost, as a difference, so that undoing it keeps whatever happened to a sheet since."""
    summary: Event


def change_between(before: Fight, after: Fight) -> Change:
    wounds = {
        id: character.damage - min(before.characters[id].damage, max_life(character.sheet))
        for id, character in after.characters.items()
        if id in before.characters and character.damage != before.characters[id].damage
    }
    # A new round is told after all that the last one's end settled, and names the change better.
    same_roster = len(before.encounter.combatants) == len(after.encounter.combatants)
    event = next((e for e in after.events if same_roster and not e.about), after.events[0])
    return Change(before.encounter, wounds, Event(event.text, event.about, gm_only=event.gm_only))


def undo(fight: Fight, context: Context, change: Change) -> Fight:
    """`fight.characters` holds everyone in the earlier state who still exists."""
    returning = [fight.characters[c.id] for c in change.before.combatants if c.id in fight.characters]
    for character in returning:
        if character.fight not in (None, fight.id):
            raise Refusal(f"{character.name} is now in another encounter. Remove them there, then undo.")
    for id, wound in change.wounds.items():
        if id in fight.characters:
            fight = fight.holding(hurt(fight.characters[id], -wound))
    summary = change.summary
    fight = replace(fight, encounter=change.before, events=(replace(summary, text=f"Undone: {summary.text}"),))
    system = system_of(returning[0]) if returning else None
    staying = {character.id for character in returning if system_of(character) is system}
    return drop(fight, context, {combatant.id for combatant in change.before.combatants} - staying)
