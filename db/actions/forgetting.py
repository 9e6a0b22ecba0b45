"""Erasing a user for the host, who does it on every server and with no interaction."""

import sqlite3

from db.actions import privacy
from db.actions.beginning import begin
from db.engine.transaction import Caller
from db.tables import traces
from rules.base.randomness import system_dice


def erase(connection: sqlite3.Connection, guild: int, user: int) -> None:
    # Encounters that lose someone are dated again, and by a wrong host's clock they could expire at once.
    now = traces.last_played(connection, guild)
    caller = Caller(guild, channel=0, party=0, member=user, roles=(), manages_server=False, now=now)
    privacy.erase(begin(connection, caller, system_dice))
