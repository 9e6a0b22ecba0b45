"""A server's settings, and the library of its own definitions."""

import secrets
from threading import Lock
from typing import NamedTuple

import msgspec

from db.engine.codec import encode
from db.engine.transaction import Statements, Transaction
from db.tables.stored_sheets import decode_sheet
from rules.base.recent import Recent
from rules.base.settings import Settings
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability
from rules.sheets.library import NO_DEFINITIONS, Library
from rules.sheets.sheet import Condition, Skill

_libraries: Recent[int, Library] = Recent(256)
_libraries_lock = Lock()


class Server(NamedTuple):
    """A server's settings and definitions. One that has stored nothing yet is not `registered`."""

    settings: Settings
    library: Library
    registered: bool


def load(sql: Statements, guild: int) -> Server:
    row = sql.one("SELECT settings, library_stamp, left_at FROM guilds WHERE id = ?", guild)
    if row is None:
        return Server(Settings(), NO_DEFINITIONS, False)
    settings, stamp, left_at = row
    library = _library(sql, guild, stamp) if stamp else NO_DEFINITIONS
    return Server(msgspec.json.decode(settings, type=Settings), library, left_at is None)


def register(tx: Transaction) -> None:
    """A server that is played on exists, and has not left."""
    tx.run("INSERT INTO guilds (id) VALUES (?) ON CONFLICT (id) DO UPDATE SET left_at = NULL", tx.guild)


def save_settings(tx: Transaction, settings: Settings) -> None:
    tx.run("UPDATE guilds SET settings = ? WHERE id = ?", encode(settings), tx.guild)


def library_changed(tx: Transaction) -> None:
    # Random, not counted up: a stamp from a change that was rolled back must never come again.
    tx.run("UPDATE guilds SET library_stamp = ? WHERE id = ?", secrets.randbits(62) + 1, tx.guild)


def _library(sql: Statements, guild: int, stamp: int) -> Library:
    library = _libraries.get(stamp) or _load_library(sql, guild)
    with _libraries_lock:
        _libraries[stamp] = library
    return library


def _load_library(sql: Statements, guild: int) -> Library:
    skills: dict[str, list[Skill]] = {}
    for system, body in sql.run("SELECT system, body FROM skills WHERE guild_id = ? ORDER BY name_key", guild):
        skills.setdefault(system, []).append(msgspec.json.decode(body, type=Skill))
    bodies = sql.run("SELECT body FROM abilities WHERE guild_id = ? ORDER BY name_key", guild)
    abilities = tuple(msgspec.json.decode(body, type=Ability) for (body,) in bodies)
    shared = "SELECT sheet FROM templates WHERE guild_id = ? AND name_key = ? AND system = ? AND NOT gm_only"
    baselines = {
        key: decode_sheet(row[0])
        for key, system in SYSTEMS.items()
        if system.baseline and (row := sql.one(shared, guild, fold(system.baseline), key))
    }
    defined = sql.run("SELECT name, body FROM conditions WHERE guild_id = ? ORDER BY name_key", guild)
    conditions = {name: msgspec.json.decode(body, type=Condition) for name, body in defined}
    return Library(skills, abilities, baselines, conditions)
