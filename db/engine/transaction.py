"""A transaction on behalf of one member, in one channel of one server."""

import secrets
import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Container
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from db.tables.stored_sheets import decode_sheet
from rules.base.randomness import Dice
from rules.base.settings import Settings
from rules.sheets.abilities import Ability
from rules.sheets.access import Actor, is_gm
from rules.sheets.library import NO_DEFINITIONS, Context, Library
from rules.sheets.sheet import Skill

_LIBRARIES_KEPT = 256
_libraries: OrderedDict[int, Library] = OrderedDict()
_libraries_lock = threading.Lock()


class Caller(NamedTuple):
    guild: int
    channel: int
    party: int
    """The channel whose party plays here: a thread's parent, else the channel itself."""
    member: int
    roles: Container[int]
    manages_server: bool
    now: int
    name: str = ""


class Transaction:
    """Reads the server's settings first, so rights are those at the moment of the change."""

    __slots__ = ("_connection", "actor", "caller", "context", "guild", "member", "registered")

    def __init__(self, connection: sqlite3.Connection, caller: Caller, dice: Dice) -> None:
        self._connection = connection
        self.caller, self.guild, self.member = caller, caller.guild, caller.member
        row = self.one("SELECT settings, library_stamp, left_at FROM guilds WHERE id = ?", caller.guild)
        self.registered = row is not None and row[2] is None
        settings = _decode_settings(row[0] if row else "{}")
        self.actor = Actor(caller.member, is_gm(settings, caller.member, caller.roles, caller.manages_server))
        self.context = Context(self.actor, settings, self._library(row[1] if row else 0), dice)

    def run(self, sql: str, *parameters: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, parameters)

    def one(self, sql: str, *parameters: object) -> Any:
        return self._connection.execute(sql, parameters).fetchone()

    def insert(self, sql: str, *parameters: object) -> int:
        return self._connection.execute(sql, parameters).lastrowid or 0

    def register(self) -> "Transaction":
        """A server that is played on exists, and has not left."""
        if not self.registered:
            self.run("INSERT INTO guilds (id) VALUES (?) ON CONFLICT (id) DO UPDATE SET left_at = NULL", self.guild)
        return self

    def library_changed(self) -> None:
        # Random, not counted up: a stamp from a change that was rolled back must never come again.
        stamp = secrets.randbits(62) + 1
        self.run("UPDATE guilds SET library_stamp = ? WHERE id = ?", stamp, self.guild)

    def _library(self, stamp: int) -> Library:
        if not stamp:
            return NO_DEFINITIONS
        library = _libraries.get(stamp) or self._load_library()
        with _libraries_lock:
            _libraries[stamp] = library
            _libraries.move_to_end(stamp)
            if len(_libraries) > _LIBRARIES_KEPT:
                _libraries.popitem(last=False)
        return library

    def _load_library(self) -> Library:
        skills: dict[str, list[Skill]] = {}
        for system, body in self.run(
            "SELECT system, body FROM skills WHERE guild_id = ? ORDER BY name_key", self.guild
        ):
            skills.setdefault(system, []).append(msgspec.json.decode(body, type=Skill))
        bodies = self.run("SELECT body FROM abilities WHERE guild_id = ? ORDER BY name_key", self.guild)
        abilities = tuple(msgspec.json.decode(body, type=Ability) for (body,) in bodies)
        citizen = self.one(
            "SELECT sheet FROM templates WHERE guild_id = ? AND name_key = 'citizen'"
            " AND system = 'arkania' AND NOT gm_only",
            self.guild,
        )
        return Library(skills, abilities, decode_sheet(citizen[0]) if citizen else None)


@lru_cache(maxsize=1024)
def _decode_settings(text: str) -> Settings:
    return msgspec.json.decode(text, type=Settings)
