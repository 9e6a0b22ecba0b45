"""A server's settings."""

from typing import Any

from msgspec.structs import replace

from db.engine.transaction import Transaction
from db.tables import servers
from rules.base.settings import Settings, checked
from rules.sheets.access import require_may_change_settings


def current(tx: Transaction) -> Settings:
    return tx.context.settings


def change(tx: Transaction, changes: dict[str, Any]) -> Settings:
    require_may_change_settings(tx.caller.manages_server)
    changed = checked(replace(tx.context.settings, **changes))
    servers.save_settings(tx, changed)
    tx.context = replace(tx.context, settings=changed)
    return changed
