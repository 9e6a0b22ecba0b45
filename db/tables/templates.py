"""A server's own templates. Every write makes its library load anew, as that holds the baselines."""

from db.engine.codec import encode
from db.engine.transaction import Transaction
from db.tables import servers
from db.tables.stored_sheets import decode_sheet
from rules.creation.templates import Listed
from rules.reading.spelling import fold
from rules.sheets.sheet import Template


def listed(tx: Transaction) -> list[Listed]:
    found = tx.run("SELECT name, system, gm_only FROM templates WHERE guild_id = ? ORDER BY name_key", tx.guild)
    return [Listed(name, system, True, gm_only == 1) for name, system, gm_only in found]


def by_name(tx: Transaction, name: str) -> Template | None:
    return next(iter(_select(tx, "name_key = ?", fold(name))), None)


def every(tx: Transaction) -> list[Template]:
    return _select(tx, "TRUE")


def holding(tx: Transaction, name: str) -> list[Template]:
    """Those whose sheet has this text anywhere."""
    return _select(tx, "instr(sheet, ?)", encode(name))


def count(tx: Transaction) -> int:
    return int(tx.one("SELECT count(*) FROM templates WHERE guild_id = ?", tx.guild)[0])


def put(tx: Transaction, template: Template) -> None:
    tx.run(
        "INSERT OR REPLACE INTO templates VALUES (?, ?, ?, ?, ?, ?)",
        *(tx.guild, fold(template.name), template.name),
        *(template.sheet.system, template.gm_only, encode(template.sheet)),
    )
    servers.library_changed(tx)


def delete(tx: Transaction, name: str) -> None:
    tx.run("DELETE FROM templates WHERE guild_id = ? AND name_key = ?", tx.guild, fold(name))
    servers.library_changed(tx)


def _select(tx: Transaction, condition: str, *parameters: str) -> list[Template]:
    found = tx.run(
        f"SELECT name, sheet, gm_only FROM templates WHERE guild_id = ? AND {condition} ORDER BY name_key",
        tx.guild,
        *parameters,
    )
    return [Template(name, decode_sheet(sheet), gm_only == 1) for name, sheet, gm_only in found]
