"""Taking a step back. It needs no code for each action: the earlier state and what it did to characters are enough."""

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.definitions import with_known_abilities
from rules.characters.reversal import Reversal, moved_loot, reversals, reverse
from rules.encounters import events
from rules.encounters.events import AnyEvent, Event
from rules.encounters.fight import Fight
from rules.encounters.state import Encounter
from rules.games.registry import system_of
from rules.reading.spelling import fold
from rules.sheets.library import Context
from rules.sheets.sheet import Character


class Change(Struct, frozen=True, omit_defaults=True):
    """What it takes to undo one step."""

    before: Encounter
    summary: AnyEvent
    characters: dict[int, list[Reversal]] = {}
    turn_revision: int | None = None
    """The turn revision of the earlier state, so that its turn buttons work again after an undo."""
    rolls: tuple[int, ...] = ()
    """Its entries in the history."""
    fated: tuple[int, ...] = ()
    """The earlier entries that it changed with a fate point."""


def change_between(before: Fight, after: Fight, rolls: tuple[int, ...]) -> Change:
    changed = {
        id: reversals(old, new) for id, old in before.characters.items() if (new := after.characters[id]) is not old
    }
    fated = tuple(event.roll for event in after.events if isinstance(event, events.Threw) and event.roll)
    return Change(before.encounter, _summary(after), changed, before.turn_revision, rolls, fated)


def take_back(fight: Fight, context: Context, change: Change) -> Fight:
    """Undoes one step. `fight.characters` must hold everyone in the earlier state who still exists."""
    _require_everyone(fight, change)
    for id in change.characters.keys() & fight.characters.keys():
        fight = fight.with_character(_with_room_for_conditions(reverse(fight.characters[id], change.characters[id])))
    fight = replace(
        fight,
        encounter=replace(change.before, untold=fight.encounter.untold),
        turn_revision=fight.revision if change.turn_revision is None else change.turn_revision,
        events=(replace(change.summary, undone=True),),
    )
    _require_distinct_names(fight)
    return _with_todays_abilities(fight, context)


def _summary(fight: Fight) -> Event:
    """Picks the event that stands for a step when it is undone: the first public one, or the round that it began."""
    first, *later = [event for event in fight.events if not event.secret] or fight.events
    new_round = next((event for event in later if isinstance(event, events.RoundBegan)), None)
    if new_round and not (_is_deed(first) or isinstance(first, events.Left)):
        return new_round
    others = {event.about[0].id: event.about[0] for event in later if _is_alike(first, event)}
    if others and isinstance(first, events.Healed):  # Each regained an amount of their own.
        first = replace(first, change=None)
    return replace(first, others=tuple(others.values()))


def _is_deed(event: Event) -> bool:
    return isinstance(event, events.Threw) and event.act != "defence"


def _is_alike(first: Event, event: Event) -> bool:
    """Whether an event does to someone else what the first did, or is another combatant's attack or spell."""
    if _is_deed(first):
        return _is_deed(event) and event.about[0].id != first.about[0].id
    same_kind = isinstance(first, events.FOR_EACH_TARGET) and type(event) is type(first)
    return same_kind and event.about != first.about and getattr(event, "name", "") == getattr(first, "name", "")


def _require_everyone(fight: Fight, change: Change) -> None:
    """Refuses unless the combatants, and any others who gave or got loot, are still there and fit the fight."""
    earlier = change.before
    traders = [id for id, changes in change.characters.items() if moved_loot(changes)]
    if not fight.characters.keys() >= {*traders, *(combatant.id for combatant in earlier.combatants)}:
        raise Refusal(
            msg(
                "A character in that step has been deleted. Bring it back with /character restore, then undo; or "
                "begin anew with /encounter start."
            )
        )
    returning = [fight.characters[combatant.id] for combatant in earlier.combatants]
    for combatant, character in zip(earlier.combatants, returning, strict=True):
        if character.fight not in (None, fight.id):
            raise Refusal(
                msg("{character} is now in another encounter. Remove them there, then undo.", character=character.name)
            )
        if combatant.hidden and not character.npc:
            raise Refusal(
                msg(
                    "{character} was hidden then, and is a player's now. That cannot be undone.",
                    character=character.name,
                )
            )
        if character.sheet.system != returning[0].sheet.system:
            raise Refusal(
                msg(
                    "{returning} now plays {system}, and {character} plays {other_system}. Import the earlier sheet "
                    "again, then undo.",
                    returning=returning[0].name,
                    system=system_of(returning[0]).title,
                    character=character.name,
                    other_system=system_of(character).title,
                )
            )


def _with_room_for_conditions(character: Character) -> Character:
    too_many = msg("{name} would have more than {limit} conditions. Take some off with /condition, then undo.")
    limits.at_most(len(character.status.conditions), limits.CONDITIONS, too_many.given(name=character.name))
    return character


def _require_distinct_names(fight: Fight) -> None:
    seen = set()
    for combatant in fight.encounter.combatants:
        name = fight.name(combatant.id)
        if (fold(name), combatant.hidden) in seen:
            raise Refusal(
                msg("Two combatants would be called {name}. Use /character rename on one, then undo.", name=name)
            )
        seen.add((fold(name), combatant.hidden))


def _with_todays_abilities(fight: Fight, context: Context) -> Fight:
    """Drops the abilities that were deleted, or taken off a sheet, while their bearer was out of the fight."""
    for combatant in fight.encounter.combatants:
        character = fight.characters[combatant.id]
        sheet, lost = with_known_abilities(character.sheet, context.library)
        if sheet != character.sheet:
            fight = fight.with_character(replace(character, sheet=sheet))
        for ability in lost:
            fight = fight.tell(events.AbilityLost(ability), character.id)
        used = {name: count for name, count in combatant.used.items() if name in sheet.abilities}
        fight = fight.with_combatant(character.id, used=used)
    return fight
