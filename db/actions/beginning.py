"""Beginning a member's transaction. The settings are read first, so rights are those at the moment of the change."""

from sqlite3 import Connection

from db.engine.transaction import Caller, Statements, Transaction
from db.tables import servers
from rules.base.randomness import Dice
from rules.sheets.access import Actor, is_gm
from rules.sheets.library import Context


def begin(connection: Connection, caller: Caller, dice: Dice, *, writing: bool = False) -> Transaction:
    settings, library, registered = servers.load(Statements(connection), caller.guild)
    actor = Actor(caller.member, is_gm(settings, caller.member, caller.roles, caller.manages_server))
    tx = Transaction(connection, caller, Context(actor, settings, library if actor.gm else library.for_players, dice))
    if writing and not registered:
        servers.register(tx)
    return tx
