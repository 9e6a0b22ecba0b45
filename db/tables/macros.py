"""The caller's saved rolls on one server."""

from db.engine.transaction import Transaction
from rules.reading.spelling import fold

_OWN = "FROM macros WHERE guild_id = ? AND member_id = ?"


def own(tx: Transaction) -> list[tuple[str, str]]:
    """Each name with its dice."""
    return tx.run(f"SELECT name, dice {_OWN} ORDER BY name_key", tx.guild, tx.member).fetchall()


def count(tx: Transaction) -> int:
    return int(tx.one(f"SELECT count(*) {_OWN}", tx.guild, tx.member)[0])


def dice_of(tx: Transaction, name: str) -> str | None:
    row = tx.one(f"SELECT dice {_OWN} AND name_key = ?", tx.guild, tx.member, fold(name))
    return row[0] if row else None


def put(tx: Transaction, name: str, dice: str) -> None:
    tx.run("INSERT OR REPLACE INTO macros VALUES (?, ?, ?, ?, ?)", tx.guild, tx.member, fold(name), name, dice)


def delete(tx: Transaction, name: str) -> None:
    tx.run(f"DELETE {_OWN} AND name_key = ?", tx.guild, tx.member, fold(name))


def delete_all(tx: Transaction) -> None:
    tx.run(f"DELETE {_OWN}", tx.guild, tx.member)
