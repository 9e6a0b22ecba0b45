"""Which game is played in a channel, for what names no character."""

from collections import Counter

from db.engine.transaction import Transaction
from db.tables import encounters, parties
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, default_system


def game_here(tx: Transaction) -> System:
    """The one that most of the party play, else the newest character's, else the server's."""
    players = parties.members(tx, tx.caller.party) or encounters.newest_character(tx)
    played = Counter(character.sheet.system for character in players)
    return SYSTEMS[max(played, key=played.__getitem__, default=default_system(tx.context.settings).key)]
