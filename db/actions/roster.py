"""Bringing stored characters into an encounter, and taking them out."""

from collections import Counter

from db.actions import encounters, lookup, parties
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import characters as character_rows
from db.tables import encounters as encounter_rows
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import npcs, roster
from rules.encounters.fight import Fight
from rules.encounters.npcs import Reinforcements
from rules.encounters.roster import Entrance
from rules.encounters.state import Combatant
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, default_system
from rules.sheets.access import require_gm
from rules.sheets.library import Context
from rules.sheets.sheet import Character


def join(tx: Transaction, typed: str | None, entrance: Entrance, id: int | None = None) -> Scene:
    def step(fight: Fight, context: Context) -> Fight:
        character = lookup.own(tx, typed)
        parties.seat(tx, character)
        return roster.join(fight, context, character, entrance)

    return encounters.act(tx, step, id)


def initiative_abilities(tx: Transaction) -> list[str]:
    """Those of the caller's character that ride on nothing else, and so are lost if Join does not ask."""
    character = lookup.default(tx, npc_on_turn=False)
    if character is None or character.fight is not None:
        return []
    known = tx.context.library.abilities_of(character.sheet)
    return [ability.name for ability in known if ability.roll == "initiative"]


def add_party(tx: Transaction, id: int) -> Scene:
    return encounters.act(tx, lambda fight, context: roster.add_party(fight, context, parties.members(tx)), id)


def add(tx: Transaction, order: Reinforcements) -> Scene:
    require_gm(tx.actor, msg("Only a GM can add NPCs."))

    def step(fight: Fight, context: Context) -> Fight:
        alike = npcs.another_like(fight, order.name)
        original = _original(tx, fight, order, alike)
        damage_dice = order.damage or (alike.damage_dice if alike else "")
        unseen_as = original.name if order.hidden else ""
        entrance = Entrance(order.initiative, hidden=order.hidden, damage_dice=damage_dice, unseen_as=unseen_as)
        if not original.npc:
            if order != Reinforcements(order.name, initiative=order.initiative):
                raise Refusal(
                    msg(
                        "{original} is a player character, who joins as they are. Give only initiative.",
                        original=original.name,
                    )
                )
            return roster.join(fight, context, original, entrance)
        for copy in npcs.copies(fight, original, order):
            stored = character_rows.insert(tx, copy, copy_for=fight.id, original=original.id or None)
            fight = roster.join(fight, context, stored, entrance)
        return fight

    return encounters.act(tx, step)


def remove(tx: Transaction, typed: str) -> Scene:
    """From this channel's encounter, or from whichever one holds a character of that name."""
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
    """With life typed, only the whole name means a stored NPC: "Orc" must not become the Orc Chief."""
    if stored := character_rows.by_name(tx, order.name):
        return stored
    if alike:
        stem = alike.unseen_as or fight.name(alike.id).rstrip("0123456789").rstrip()
        return Character(0, 0, stem or fight.name(alike.id), fight.characters[alike.id].sheet, npc=True)
    if order.life is not None:
        return npcs.quick(order, _system(tx, fight, order))
    return lookup.stored(tx, order.name, msg("To make a quick NPC of that name, add life."))


def _system(tx: Transaction, fight: Fight, order: Reinforcements) -> System:
    """An empty encounter has no system yet, so go by the party, else by the newest character here."""
    if known := SYSTEMS.get(order.system or "", fight.system):
        return known
    players = parties.members(tx) or encounter_rows.newest_character(tx)
    played = Counter(character.sheet.system for character in players)
    return SYSTEMS[max(played, key=played.__getitem__, default=default_system(tx.context.settings).key)]
