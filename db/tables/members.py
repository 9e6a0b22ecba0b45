"""Display names. Discord sends a member's only when they act."""

from db.engine.transaction import Transaction


def note_caller(tx: Transaction) -> None:
    tx.run(
        "INSERT INTO members VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id, id) DO UPDATE SET name = excluded.name WHERE name != excluded.name",
        *(tx.guild, tx.member, tx.caller.name),
    )


def name_of(tx: Transaction, member: int) -> str:
    row = tx.one("SELECT name FROM members WHERE guild_id = ? AND id = ?", tx.guild, member)
    return row[0] if row else ""


def erase_caller(tx: Transaction) -> None:
    tx.run("DELETE FROM members WHERE guild_id = ? AND id = ?", tx.guild, tx.member)
