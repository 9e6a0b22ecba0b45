"""Taking a step back. It needs no code for each action: the earlier state and the life it moved are enough."""

from msgspec import Struct
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.characters.definitions import with_known_abilities
from rules.characters.life import hurt, max_life
from rules.encounters.fight import Event, Fight
from rules.encounters.state import Encounter
from rules.games.registry import system_of
from rules.reading.spelling import fold
from rules.sheets.library import Context


class Change(Struct, frozen=True):
    before: Encounter
    wounds: dict[int, int]
    """Life lost, as a difference, so that undoing it keeps whatever happened to a sheet since."""
    summary: Event
    turn_revision: int | None = None
    """Of the earlier state, whose turn buttons work again after an undo."""
    names: dict[int, str] = {}
    """The earlier names of those whom the step renamed."""
    rolls: tuple[int, ...] = ()
    """Its entries in the history."""


def change_between(before: Fight, after: Fight) -> Change:
    pairs = [(before.characters[id], new) for id, new in after.characters.items() if id in before.characters]
    wounds = {
        new.id: new.damage - min(old.damage, max_life(new.sheet)) for old, new in pairs if new.damage != old.damage
    }
    names = {old.id: old.name for old, new in pairs if old.name != new.name}
    return Change(before.encounter, wounds, _summary(before, after), before.turn_revision, names)


def undo(fight: Fight, context: Context, change: Change) -> Fight:
    """`fight.characters` holds everyone in the earlier state who still exists."""
    _require_everyone(fight, change.before)
    for id, wound in change.wounds.items():
        fight = fight.holding(hurt(fight.characters[id], -wound))
    for id, name in change.names.items():
        fight = fight.holding(replace(fight.characters[id], name=name))
    fight = replace(
        fight,
        encounter=replace(change.before, untold=fight.encounter.untold),
        turn_revision=fight.revision if change.turn_revision is None else change.turn_revision,
        events=(replace(change.summary, text=f"Undone: {change.summary.text}"),),
    )
    _require_distinct_names(fight)
    return _with_todays_abilities(fight, context)


def _summary(before: Fight, after: Fight) -> Event:
    """A new round is told after all that the last one's end settled, and names the change better."""
    same_roster = len(before.encounter.combatants) == len(after.encounter.combatants)
    public = [event for event in after.events if not event.secret] or after.events
    event = next((event for event in public if same_roster and not event.about), public[0])
    return Event(event.text, event.about, gm_only=event.gm_only)


def _require_everyone(fight: Fight, earlier: Encounter) -> None:
    """Sheets may have changed since they left the fight."""
    if any(combatant.id not in fight.characters for combatant in earlier.combatants):
        raise Refusal(
            "A character in that step has been deleted. Bring it back with /character restore, then undo; "
            "or begin anew with /encounter start."
        )
    returning = [fight.characters[combatant.id] for combatant in earlier.combatants]
    for combatant, character in zip(earlier.combatants, returning, strict=True):
        if character.fight not in (None, fight.id):
            raise Refusal(f"{character.name} is now in another encounter. Remove them there, then undo.")
        if combatant.hidden and not character.npc:
            raise Refusal(f"{character.name} was hidden then, and is a player's now. That cannot be undone.")
        if character.sheet.system != returning[0].sheet.system:
            raise Refusal(
                f"{returning[0].name} now plays {system_of(returning[0]).title}, and {character.name} plays "
                f"{system_of(character).title}. Import the earlier sheet again, then undo."
            )


def _require_distinct_names(fight: Fight) -> None:
    seen = set()
    for combatant in fight.encounter.combatants:
        name = fight.name(combatant.id)
        if (fold(name), combatant.hidden) in seen:
            raise Refusal(f"Two combatants would be called {name}. Use /character rename on one, then undo.")
        seen.add((fold(name), combatant.hidden))


def _with_todays_abilities(fight: Fight, context: Context) -> Fight:
    """An ability may have been deleted, or taken off a sheet, while its bearer was out of the fight."""
    for combatant in fight.encounter.combatants:
        character = fight.characters[combatant.id]
        sheet, lost = with_known_abilities(character.sheet, context.library)
        if sheet != character.sheet:
            fight = fight.holding(replace(character, sheet=sheet))
        for ability in lost:
            text = f"{character.name} loses {ability}, as the server no longer has it"
            fight = fight.tell(text, character.id, gm_only=character.npc)
        used = {name: count for name, count in combatant.used.items() if name in sheet.abilities}
        fight = fight.update(character.id, used=used)
    return fight
