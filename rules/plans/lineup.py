"""Who takes part in a planned fight, and bringing them into it."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import npcs, roster
from rules.encounters.fight import Fight
from rules.encounters.npcs import Reinforcements
from rules.encounters.state import Encounter
from rules.games.interface.system import System
from rules.games.registry import system_of
from rules.plans.plan import Squad, require_room
from rules.sheets.library import Context
from rules.sheets.sheet import Character


class Lineup(NamedTuple):
    """A plan as it would start in one channel now."""

    party: Sequence[Character]
    system: System
    """The game that most of the party play."""
    squads: Sequence[tuple[Squad, Character | None]]
    """Each with the NPC that it is made of, if there still is one."""


def muster(fight: Fight, context: Context, lineup: Lineup, store: npcs.Store) -> Fight:
    """Adds the party and then the plan's NPCs, or refuses if the plan does not fit this party."""
    if not lineup.party:
        raise Refusal(msg("This channel has no party yet. Players join it with /character create or /party join."))
    originals = [_original(squad, npc, lineup.system) for squad, npc in lineup.squads]
    fight = roster.add_party(fight, context, lineup.party)
    require_room(len(fight.encounter.combatants) + sum(squad.count for squad, _ in lineup.squads))
    for (squad, _), original in zip(lineup.squads, originals, strict=True):
        several = squad.count if squad.count > 1 else None
        order = Reinforcements(original.name, several, hidden=squad.role == "hidden", ally=squad.role == "allies")
        fight = npcs.bring_in(fight, context, original, order, store)
    return fight


def on_paper(lineup: Lineup, context: Context) -> Fight:
    """Returns the fight that the plan would make, with no die thrown and nothing stored.

    Those of the party who are in an encounter count as free.
    """
    ids = count(-1, -1)
    free = lineup._replace(party=[replace(character, fight=None) for character in lineup.party])
    without_dice = replace(context, dice=lambda number, _: [1] * number)
    return muster(Fight(1, Encounter(""), {}), without_dice, free, lambda copy, _: replace(copy, id=next(ids)))


def _original(squad: Squad, npc: Character | None, system: System) -> Character:
    if npc is None and squad.npc:
        refusal = msg("{name} is no longer one of your NPCs. Bring it back with /character restore, or plan anew.")
        raise Refusal(refusal.given(name=squad.name))
    if npc is None:
        refusal = msg("There is no {name} for {system}, which this party plays. Make that NPC with /character create.")
        raise Refusal(refusal.given(name=squad.name, system=system.title))
    if system_of(npc) is not system:
        refusal = msg("{name} plays {theirs}, and this channel's party plays {ours}. Plan with NPCs of their game.")
        raise Refusal(refusal.given(name=npc.name, theirs=system_of(npc).title, ours=system.title))
    return npc
