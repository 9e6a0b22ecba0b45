"""Encounters as a viewer may see them."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from rules.characters.life import Life, life_of
from rules.encounters.fight import Event, Fight
from rules.encounters.state import ACTIONS, Action, Attack, Combatant
from rules.games.registry import system_of
from rules.sheets.sheet import Character
from rules.visibility.rolls import CheckView, see_check


class EventView(Struct, frozen=True):
    text: str
    detail: str
    dice: str
    check: CheckView | None
    attack: Attack | None
    aimed: bool
    """The check is aimed at someone, who may yet defend."""

    def __str__(self) -> str:
        """As one line of the log."""
        rolled = (self.check.skill, self.check.outcome.verdict) if self.check else ()
        faces = self.check.working.faces if self.check and self.check.working else ()
        dice = f"dice {' '.join(map(str, faces))}" if faces else ""
        by_hand = "entered by hand" if self.check and self.check.by_hand else ""
        return " · ".join(filter(None, (self.text, *rolled, dice, by_hand, self.detail)))


class CombatantView(Struct, frozen=True):
    id: int
    name: str
    current: bool
    hidden: bool
    initiative: int | None
    life: Life | None
    health: str
    actions: tuple[Action, ...] | None
    uses: list[tuple[str, int, int]]
    """Each ability with its uses left and its level."""
    effects: dict[str, int | None]
    recharging: bool


class TrackerView(NamedTuple):
    id: int
    name: str
    round: int
    ended: bool
    revision: int
    turn_revision: int
    combatants: list[CombatantView]
    attacks: list[tuple[Attack, str, str]]
    """Those waiting for a defence or for damage, with the attacker's and the target's name."""
    player: int | None
    """The member whose turn it is."""


def see_event(event: Event, gm: bool) -> EventView | None:
    if event.secret and not gm:
        return None
    check = see_check(event.roll, gm) if event.roll else None
    aimed = len(event.about) > 1
    if gm or not (event.about and event.about[0].npc):
        return EventView(event.text, event.detail, event.dice, check, event.attack, aimed)
    return EventView(event.text, event.vague, "", check, event.attack, aimed)


def see_events(events: Iterable[Event], gm: bool) -> list[EventView]:
    return [view for event in events if (view := see_event(event, gm))]


def has_more_for_gm(event: Event) -> bool:
    """Of an event that players see. One that they do not must leave no trace, not even a button."""
    seen = see_event(event, gm=False)
    return seen is not None and (seen.detail, seen.check and seen.check.working) != (
        event.detail,
        event.roll and event.roll.check,
    )


def see_tracker(fight: Fight, gm: bool) -> TrackerView:
    state, characters = fight.encounter, fight.characters
    known = [_see(c, characters[c.id], c.id == state.turn, gm) for c in state.combatants if gm or not c.hidden]
    names = {combatant.id: combatant.name for combatant in known}
    attacks = [
        (attack, names[attack.attacker], names[attack.target])
        for attack in state.attacks
        if attack.attacker in names and attack.target in names
    ]
    current = characters.get(state.turn or 0)
    player = current.owner if current and not current.npc else None
    return TrackerView(
        fight.id,
        state.name,
        state.round,
        state.ended,
        fight.revision,
        fight.turn_revision,
        known,
        attacks,
        player,
    )


def _see(combatant: Combatant, character: Character, current: bool, gm: bool) -> CombatantView:
    system, life = system_of(character), life_of(character)
    open_book = gm or not character.npc
    abilities = character.sheet.abilities if open_book else {}
    counts_actions = open_book and system.counts_actions and not life.down
    return CombatantView(
        character.id,
        character.name,
        current,
        combatant.hidden,
        # Where initiative is not rolled, it is a number from the sheet.
        combatant.initiative if open_book or system.rolls_initiative else None,
        life if open_book else None,
        life.word,
        tuple([action for action in ACTIONS if action not in combatant.spent]) if counts_actions else None,
        [(name, combatant.uses_left(name, level), level) for name, level in abilities.items()],
        combatant.effects,
        bool(combatant.recharging) and not combatant.attacked,
    )
