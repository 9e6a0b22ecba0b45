"""A transaction on behalf of one member, in one channel of one server."""

import sqlite3
from collections.abc import Container
from typing import Any

from msgspec import Struct

from rules.sheets.library import Context


class Caller(Struct, frozen=True):
    """Who sent an interaction, from where and when, as Discord told it."""

    guild: int
    channel: int
    party: int
    """The channel whose party plays here: a thread's parent, else the channel itself."""
    member: int
    roles: Container[int]
    manages_server: bool
    now: int
    name: str = ""


class Statements:
    """Runs SQL on one connection. Work for no member in particular, such as the sweep, needs no more."""

    __slots__ = ("_connection",)

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def run(self, sql: str, *parameters: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, parameters)

    def one(self, sql: str, *parameters: object) -> Any:
        return self._connection.execute(sql, parameters).fetchone()

    def insert(self, sql: str, *parameters: object) -> int:
        return self._connection.execute(sql, parameters).lastrowid or 0


class Transaction(Statements):
    """Runs SQL for one caller, whose rights, settings, library and dice it carries."""

    __slots__ = ("actor", "caller", "context", "guild", "member")

    def __init__(self, connection: sqlite3.Connection, caller: Caller, context: Context) -> None:
        super().__init__(connection)
        self.caller, self.guild, self.member = caller, caller.guild, caller.member
        self.context, self.actor = context, context.actor
