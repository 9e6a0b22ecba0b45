"""An encounter with its characters, and the events of the step in progress."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.life import is_stunned, life_of
from rules.encounters.events import Event
from rules.encounters.state import Attack, Combatant, Encounter
from rules.games.interface.system import System
from rules.games.registry import system_of
from rules.reading.names import Names
from rules.reading.spelling import fold, spellings
from rules.reading.targets import Side, listed, side_named
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Who

_IDS_PER_STEP = 10_000
_GONE = msg("That combatant is no longer in this encounter. /encounter show lists who is.")


class Fight(Struct, frozen=True):
    """What a step works on: an encounter, its characters, and what the step has told so far."""

    id: int
    """0 outside an encounter, where steps work on the characters alone."""
    encounter: Encounter
    characters: dict[int, Character]
    """The combatants, and any others whom the step concerns."""
    revision: int = 0
    """Counts every change, undo included. During a step it is already that step's."""
    turn_revision: int = 0
    """The revision at which the turn last moved."""
    events: tuple[Event, ...] = ()

    @property
    def system(self) -> System | None:
        combatants = self.encounter.combatants
        return system_of(self.characters[combatants[0].id]) if combatants else None

    @property
    def beaten(self) -> Side | None:
        """The side that is down. Only those in view count, so that an ambush that is still to come does not show."""
        foes, party = self.side("foes"), self.side("party")
        if not (foes and party):
            return None
        if all(self.life(id).down for id in foes):
            return "foes"
        return "party" if all(self.life(id).down for id in party) else None

    def has(self, character: int | None) -> bool:
        return self._combatant(character) is not None

    def combatant(self, character: int) -> Combatant:
        if found := self._combatant(character):
            return found
        raise Refusal(_GONE)

    def who(self, character: int) -> Who:
        combatant, who = self._combatant(character), self.characters[character].who
        # Outside an encounter, the table may never have heard of an NPC.
        hidden = combatant.hidden if combatant else who.npc
        return who if who.hidden == hidden else replace(who, hidden=hidden)

    def side(self, side: Side) -> list[int]:
        """Lists the combatants in view on one side. The party is the player characters and their allies."""
        party, characters = side == "party", self.characters
        in_view = [c for c in self.encounter.combatants if not c.hidden]
        return [c.id for c in in_view if (c.ally or not characters[c.id].npc) is party]

    def side_of(self, character: int) -> Side:
        combatant = self._combatant(character)
        return "party" if not self.characters[character].npc or (combatant and combatant.ally) else "foes"

    def foes(self, character: int) -> list[int]:
        """Lists the combatants on the other side who are standing and in view."""
        others = self.side("foes" if self.side_of(character) == "party" else "party")
        return [id for id in others if not self.life(id).down]

    def can_act(self, character: int) -> bool:
        return not (self.life(character).down or is_stunned(self.characters[character]))

    def open_attacks(self) -> list[Attack]:
        """Lists the attacks that wait for a defence, the oldest first."""
        return [attack for attack in self.encounter.attacks if attack.hit_in is None]

    def new_id(self) -> int:
        """Returns an id for an attack or a follow-up, made of the revision and the number of events so far.

        Each comes with an event, so two of one step differ. Outside an encounter the id is negative, and stands
        only until the follow-up is stored.
        """
        return self.revision * _IDS_PER_STEP + len(self.events) if self.id else -1 - len(self.events)

    def life(self, character: int) -> Life:
        return life_of(self.characters[character])

    def known(self, gm: bool) -> list[int]:
        """The combatants that this viewer knows of."""
        return [c.id for c in self.encounter.combatants if gm or not c.hidden]

    def names(self, gm: bool) -> Names[int]:
        return Names((id, spellings(self.name(id), self.characters[id].copy)) for id in self.known(gm))

    def find(self, typed: str | int, context: Context) -> int:
        """A combatant that the caller knows of, by name or by the id that a button carries."""
        known = self.known(context.actor.gm)
        if isinstance(typed, int):
            if typed not in known:
                raise Refusal(_GONE)
            return typed
        key = fold(typed)
        for id in known:
            if fold(self.name(id)) == key:
                return id
        unknown = msg("There is no combatant called {typed}.")
        return self.names(context.actor.gm).find(typed, unknown, msg("/encounter show lists them."))

    def find_all(self, typed: str, context: Context) -> list[int]:
        """The combatants that a name, a list or a word for a side means."""
        known = {fold(self.name(id)): id for id in self.known(context.actor.gm)}

        def meant(part: str) -> list[int]:
            if fold(part) in known:
                return [known[fold(part)]]
            side = side_named(part)
            return self.side(side) if side else [self.find(part, context)]

        parts = listed(typed, lambda part: [self.name(known[fold(part)])] if fold(part) in known else [])
        if found := [id for part in parts for id in meant(part)]:
            return list(dict.fromkeys(found))
        raise Refusal(msg("Nobody is in view on that side. Name a target."))

    def acting(self, named: str | int | None, context: Context) -> int:
        """Returns who acts: the one named, else for a GM the NPC whose turn it is, else the caller's own character."""
        actor, turn = context.actor, self.encounter.turn
        if named is not None:
            found = self.find(named, context)
            require_control(actor, self.who(found))
            return found
        if actor.gm and turn is not None and self.characters[turn].npc:
            return turn
        own = [c.id for c in self.characters.values() if c.owner == actor.id and not c.npc and self.has(c.id)]
        if own:
            return turn if turn in own else min(own)
        if actor.gm:
            raise Refusal(msg("It is no NPC's turn. Use a command with character, like /attack character:Goblin 1."))
        raise Refusal(msg("You have no character in this encounter. Press Join, or use /encounter join."))

    def with_encounter(self, **changes: Any) -> "Fight":
        return replace(self, encounter=replace(self.encounter, **changes))

    def with_combatant(self, character: int, **changes: Any) -> "Fight":
        order = tuple([replace(c, **changes) if c.id == character else c for c in self.encounter.combatants])
        return replace(self, encounter=replace(self.encounter, combatants=order))

    def with_character(self, character: Character) -> "Fight":
        return replace(self, characters={**self.characters, character.id: character})

    def tell(self, event: Event, *about: int) -> "Fight":
        if about:
            event = replace(event, about=tuple(map(self.who, about)))
        return replace(self, events=(*self.events, event))

    def name(self, character: int) -> str:
        return self.characters[character].name

    def _combatant(self, character: int | None) -> Combatant | None:
        for combatant in self.encounter.combatants:
            if combatant.id == character:
                return combatant
        return None


def made_in(id: int) -> int:
    """The revision of the step that made an attack or a follow-up."""
    return id // _IDS_PER_STEP


Step = Callable[[Fight, Context], Fight]
