"""Erasing a user for the host, who does it on every server and with no interaction."""

import sqlite3

from db.actions import privacy
from db.actions.beginning import begin
from db.engine.transaction import Caller
from rules.base.randomness import system_dice

# An id is too long to turn up in a text by chance.
_KNOWING = """
    SELECT guild_id FROM characters WHERE owner_id = :user
    UNION SELECT guild_id FROM macros WHERE member_id = :user
    UNION SELECT guild_id FROM rolls WHERE member_id = :user OR instr(mentions, :user)
    UNION SELECT guild_id FROM pending WHERE member_id = :user OR instr(mentions, :user)
    UNION SELECT guild_id FROM group_rolls WHERE instr(body, :user)
    UNION SELECT guild_id FROM encounters JOIN encounter_log ON encounter_id = id WHERE instr(mentions, :user)
    UNION SELECT id FROM guilds WHERE instr(settings, :user)
"""


def servers_knowing(connection: sqlite3.Connection, user: int) -> list[int]:
    return [guild for (guild,) in connection.execute(_KNOWING, {"user": user})]


def erase(connection: sqlite3.Connection, guild: int, user: int) -> None:
    # Encounters that lose someone are dated again, and by a wrong host's clock they could expire at once.
    (last_played,) = connection.execute(
        "SELECT max(changed_at) FROM encounters WHERE guild_id = ?", (guild,)
    ).fetchone()
    caller = Caller(guild, channel=0, party=0, member=user, roles=(), manages_server=False, now=last_played or 0)
    privacy.erase(begin(connection, caller, system_dice))
