"""A server's own skills, abilities and conditions. Every write makes its library load anew."""

from typing import Literal

from db.engine.codec import encode
from db.engine.transaction import Transaction
from db.tables import servers
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability
from rules.sheets.sheet import Condition, Skill

Table = Literal["skills", "abilities", "conditions"]


def add_skill(tx: Transaction, system: str, skill: Skill) -> None:
    tx.run("INSERT OR IGNORE INTO skills VALUES (?, ?, ?, ?)", tx.guild, fold(skill.name), system, encode(skill))
    servers.library_changed(tx)


def add_ability(tx: Transaction, ability: Ability) -> None:
    tx.run("INSERT OR IGNORE INTO abilities VALUES (?, ?, ?)", tx.guild, fold(ability.name), encode(ability))
    servers.library_changed(tx)


def put_condition(tx: Transaction, name: str, values: Condition) -> None:
    tx.run("INSERT OR REPLACE INTO conditions VALUES (?, ?, ?, ?)", tx.guild, fold(name), name, encode(values))
    servers.library_changed(tx)


def delete(tx: Transaction, table: Table, name: str) -> None:
    tx.run(f"DELETE FROM {table} WHERE guild_id = ? AND name_key = ?", tx.guild, fold(name))
    servers.library_changed(tx)


def count(tx: Transaction, table: Table) -> int:
    return int(tx.one(f"SELECT count(*) FROM {table} WHERE guild_id = ?", tx.guild)[0])
