"""Bringing stored characters into an encounter, and taking them out."""

from functools import partial
from typing import NamedTuple

from db.actions import encounters, foes, lookup, parties, scenes
from db.actions.games import game_here
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import characters as character_rows
from db.tables import encounters as encounter_rows
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import npcs, roster
from rules.encounters.abilities import Rider
from rules.encounters.fight import Fight
from rules.encounters.npcs import Reinforcements
from rules.encounters.roster import Entrance
from rules.encounters.state import Combatant
from rules.games.registry import SYSTEMS
from rules.sheets.access import require_control, require_gm
from rules.sheets.library import Context
from rules.sheets.sheet import Character


class JoinQuestion(NamedTuple):
    """What must be settled before a member can join."""

    fight: int
    character: Character
    abilities: list[str]
    """Those that ride on nothing but initiative, and so are lost if Join does not ask."""
    instead: list[Character]
    """The member's others, when this one plays another system than the encounter."""


def join(tx: Transaction, typed: str | None, entrance: Entrance) -> Scene | JoinQuestion:
    fight, character = scenes.running(tx).fight, lookup.own(tx, typed)
    if typed is None and (instead := _fitting(tx, fight, character)):
        return JoinQuestion(fight.id, character, [], instead)
    return _join(tx, fight.id, character, entrance)


def press_join(tx: Transaction, id: int, character_id: int, rider: Rider | None) -> Scene | JoinQuestion:
    """Character 0 is the caller's usual one. With no rider, abilities have not been asked about."""
    fight = scenes.running(tx, id).fight
    character = character_rows.by_id(tx, character_id) or lookup.own(tx, None)
    require_control(tx.actor, character)
    known = tx.context.library.abilities_of(character.sheet) if rider is None and character.fight is None else []
    abilities, instead = [each.name for each in known if each.roll == "initiative"], _fitting(tx, fight, character)
    if abilities or instead:
        return JoinQuestion(id, character, abilities, instead)
    return _join(tx, id, character, Entrance(rider=rider or Rider()))


def _join(tx: Transaction, id: int, character: Character, entrance: Entrance) -> Scene:
    parties.seat(tx, character)
    return encounters.act(tx, partial(roster.join, character=character, entrance=entrance), id, guests=[character])


def _fitting(tx: Transaction, fight: Fight, character: Character) -> list[Character]:
    """Returns the caller's characters who could join instead, if this one plays another game than the fight."""
    system = fight.system
    return character_rows.own_and_free(tx, system.key) if system and system.key != character.sheet.system else []


def add_party(tx: Transaction, id: int) -> Scene:
    return encounters.act(tx, lambda fight, context: roster.add_party(fight, context, parties.members(tx)), id)


def add(tx: Transaction, order: Reinforcements) -> Scene:
    require_gm(tx.actor, msg("Only a GM can add NPCs."))

    def step(fight: Fight, context: Context) -> Fight:
        alike = npcs.another_like(fight, order.name)
        original = _original(tx, fight, order, alike)
        if original.npc:
            return npcs.bring_in(fight, context, original, order, store_copies(tx, fight))
        if order != Reinforcements(order.name, initiative=order.initiative):
            refusal = msg("{original} is a player character, who joins as they are. Give only initiative.")
            raise Refusal(refusal.given(original=original.name))
        return roster.join(fight, context, original, Entrance(order.initiative))

    return encounters.act(tx, step)


def store_copies(tx: Transaction, fight: Fight) -> npcs.Store:
    return lambda copy, original: character_rows.insert(tx, copy, copy_for=fight.id, original=original.id or None)


def remove(tx: Transaction, typed: str) -> Scene:
    """Takes a combatant out of this channel's encounter, or out of whichever one has a character of that name."""
    require_gm(tx.actor, msg("Only a GM can remove a combatant."))
    here = encounter_rows.here(tx)
    if here is None or not here.fight.names(gm=True).any_starts_with(typed):
        character = _fighting_elsewhere(tx, typed) or lookup.controlled(tx, typed)
        if character.fight is None:
            raise Refusal(msg("{character} is in no encounter.", character=character.name))
        return encounters.act(tx, lambda fight, context: roster.remove(fight, context, character.id), character.fight)
    return encounters.act(tx, lambda fight, context: roster.remove(fight, context, typed))


def _fighting_elsewhere(tx: Transaction, typed: str) -> Character | None:
    found = encounter_rows.combatants_called(tx, typed)
    if len(found) > 1:
        raise Refusal(
            msg(
                "{found} is in several encounters. Remove it in the channel of the one that you mean.",
                found=found[0].name,
            )
        )
    return found[0] if found else None


def _original(tx: Transaction, fight: Fight, order: Reinforcements, alike: Combatant | None) -> Character:
    """Finds or makes the character to add.

    With life typed, only the whole name means a stored NPC: "Orc" must not become the Orc Chief.
    """
    if stored := character_rows.by_name(tx, order.name):
        return stored
    if alike:
        stem = alike.unseen_as or fight.name(alike.id).rstrip("0123456789").rstrip()
        return Character(0, 0, stem or fight.name(alike.id), fight.characters[alike.id].sheet, npc=True)
    system = SYSTEMS.get(order.system or "") or fight.system or game_here(tx)
    if order.life is not None:
        return npcs.quick(order, system)
    return foes.find(tx, order.name, system, msg("To make a quick NPC of that name, add life."), or_players=True)
