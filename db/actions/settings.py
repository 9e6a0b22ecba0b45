"""A server's settings."""

import dataclasses
from typing import Any

from msgspec.structs import replace

from db.engine.transaction import Transaction
from db.tables import servers
from rules.base.errors import Refusal
from rules.base.settings import Settings, checked
from rules.base.words import msg


def current(tx: Transaction) -> Settings:
    return tx.context.settings


def change(tx: Transaction, changes: dict[str, Any]) -> Settings:
    if not tx.caller.manages_server:
        raise Refusal(msg("Changing the settings needs the Manage Server permission. /settings alone shows them."))
    changed = checked(replace(tx.context.settings, **changes))
    servers.save_settings(tx, changed)
    tx.context = dataclasses.replace(tx.context, settings=changed)
    return changed
