"""Where the database knows of a user, for the host who erases one."""

import sqlite3

# An id is too long to turn up in a text by chance.
_KNOWING = """
    SELECT guild_id FROM characters WHERE owner_id = :user
    UNION SELECT guild_id FROM members WHERE id = :user
    UNION SELECT guild_id FROM macros WHERE member_id = :user
    UNION SELECT guild_id FROM rolls WHERE member_id = :user OR instr(mentions, :user)
    UNION SELECT guild_id FROM pending WHERE member_id = :user OR instr(mentions, :user)
    UNION SELECT guild_id FROM group_rolls WHERE instr(body, :user)
    UNION SELECT guild_id FROM encounters JOIN encounter_log ON encounter_id = id WHERE instr(mentions, :user)
    UNION SELECT guild_id FROM encounters WHERE gm_id = :user
    UNION SELECT id FROM guilds WHERE instr(settings, :user)
"""


def servers_knowing(connection: sqlite3.Connection, user: int) -> list[int]:
    return [guild for (guild,) in connection.execute(_KNOWING, {"user": user})]


def last_played(connection: sqlite3.Connection, guild: int) -> int:
    (time,) = connection.execute("SELECT max(changed_at) FROM encounters WHERE guild_id = ?", (guild,)).fetchone()
    return time or 0
