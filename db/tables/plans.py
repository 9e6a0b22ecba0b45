"""A server's plans."""

import msgspec

from db.engine.codec import encode
from db.engine.transaction import Transaction
from rules.plans.plan import Plan, Squad
from rules.reading.spelling import fold

_decode = msgspec.json.Decoder(tuple[Squad, ...]).decode


def every(tx: Transaction) -> list[Plan]:
    return _select(tx, "ORDER BY name_key")


def names(tx: Transaction) -> list[str]:
    return [name for (name,) in tx.run("SELECT name FROM plans WHERE guild_id = ? ORDER BY name_key", tx.guild)]


def by_id(tx: Transaction, id: int) -> Plan | None:
    return next(iter(_select(tx, "AND id = ?", id)), None)


def by_name(tx: Transaction, name: str) -> Plan | None:
    return next(iter(_select(tx, "AND name_key = ?", fold(name))), None)


def count(tx: Transaction) -> int:
    return int(tx.one("SELECT count(*) FROM plans WHERE guild_id = ?", tx.guild)[0])


def put(tx: Transaction, plan: Plan) -> Plan:
    """Replaces any plan of that name. It gets a new id, so that an old card's buttons cannot reach it."""
    id = tx.insert(
        "INSERT OR REPLACE INTO plans (guild_id, name_key, name, squads) VALUES (?, ?, ?, ?)",
        *(tx.guild, fold(plan.name), plan.name, encode(plan.squads)),
    )
    return Plan(plan.name, plan.squads, id)


def delete(tx: Transaction, id: int) -> None:
    tx.run("DELETE FROM plans WHERE guild_id = ? AND id = ?", tx.guild, id)


def _select(tx: Transaction, clause: str, *parameters: object) -> list[Plan]:
    found = tx.run(f"SELECT id, name, squads FROM plans WHERE guild_id = ? {clause}", tx.guild, *parameters)
    return [Plan(name, _decode(squads), id) for id, name, squads in found]
