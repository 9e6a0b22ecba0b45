"""A fight that is played with the pure steps alone: no database, no Discord and no wording."""

from msgspec.structs import replace

from rules.base.settings import Settings
from rules.encounters import roster, turns, undo
from rules.encounters.fight import Fight
from rules.encounters.state import Encounter
from rules.sheets.access import Actor
from rules.sheets.library import NO_DEFINITIONS, Context
from rules.sheets.sheet import Character, Rating, Sheet, Weapon
from tests.support.dice import ScriptedDice

GM = Actor(100, gm=True)


def fighter(id, name, *, npc=False, **fields):
    """Throws 2d6+3 to attack and 1d6+3 to dodge, deals 1d6, and has 20 life. A player's owner has the same id."""
    usual = {
        "attributes": {"Body": 3, "Mind": 3, "Soul": 3},
        "skills": {"Melee": Rating(2, ("Body",)), "Dodge": Rating(1, ("Body",))},
        "weapons": {"Sword": Weapon("Melee", "1d6")},
        "readied": "Sword",
        "life": 20,
    }
    return Character(id, GM.id if npc else id, name, Sheet("bms", **usual | fields), npc=npc)


class Skirmish:
    """Round 1, with the characters in the order given."""

    def __init__(self, *characters, hidden=()):
        self.dice, self.changes = ScriptedDice(), []
        self.fight = Fight(1, Encounter("Skirmish"), {})
        for place, character in enumerate(characters):
            self.play(roster.join, character, roster.Entrance(50 - place, hidden=character.id in hidden))
        self.play(turns.next_turn)

    def play(self, step, *arguments, by=None, dice=()):
        """Takes one step, as the GM or as the player with this id, and returns its events."""
        self.dice.script(*dice)
        before, context = self._next(), self._context(by)
        after = turns.settle(step(before, context, *arguments), context)
        assert not self.dice.queued, "the step threw fewer dice than were scripted"
        self.fight = after
        self.changes.append(undo.change_between(before, after, ()))
        return after.events

    def undo(self):
        self.fight = undo.take_back(self._next(), self._context(None), self.changes.pop())

    def life(self, id):
        return self.fight.life(id).now

    @property
    def turn(self):
        """The round, and whose turn it is."""
        return self.fight.encounter.round, self.fight.encounter.turn

    def _next(self):
        return replace(self.fight, revision=self.fight.revision + 1, events=())

    def _context(self, player):
        return Context(GM if player is None else Actor(player, gm=False), Settings(), NO_DEFINITIONS, self.dice)


def kinds(events):
    return [type(event).__name__ for event in events]


def only(kind, events):
    (found,) = [event for event in events if isinstance(event, kind)]
    return found
