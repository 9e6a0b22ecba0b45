"""Which game is played in a channel, for what names no character."""

from collections import Counter

from db.engine.transaction import Transaction
from db.tables import characters, parties
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, default_system, system_of


def game_here(tx: Transaction) -> System:
    """Returns the game that most of the party play, else the newest character's, else the server's."""
    if party := parties.members(tx, tx.caller.party):
        [(most_played, _)] = Counter(character.sheet.system for character in party).most_common(1)
        return SYSTEMS[most_played]
    newest = characters.newest(tx)
    return system_of(newest) if newest else default_system(tx.context.settings)
