"""Putting another program's purse and equipment on a sheet, as items."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import clip
from rules.files.base.cells import whole_number
from rules.files.base.omissions import Omission, omitted
from rules.reading.spelling import clean_name, fold
from rules.sheets.links import relinked
from rules.sheets.sheet import Sheet

COINS, AMMUNITION, OTHER = range(3)
"""The order in which items get a place on the sheet."""


class Belonging(NamedTuple):
    """One entry of a file's purse or equipment."""

    name: str
    amount: str
    """The amount as the file has it, which need not be a number."""
    rank: int = OTHER


def stocked(sheet: Sheet, belongings: Iterable[Belonging]) -> tuple[Sheet, list[Omission]]:
    """Puts belongings on the sheet as items, and reports those left out.

    Entries of one name add up. A single weapon that the sheet fights with is not listed a second time.
    """
    names: dict[str, str] = {}
    amounts: dict[str, int] = {}
    unreadable = []
    for entry in sorted(belongings, key=lambda each: each.rank):
        name, amount = item_name(entry.name), whole_number(entry.amount.strip() or "0")
        if not name:
            continue
        name = names.setdefault(fold(name), name)
        if amount is None or not 0 <= amount <= limits.COUNTER - amounts.get(name, 0):
            unreadable.append(name)
        elif amount:
            amounts[name] = amounts.get(name, 0) + amount
    weapons, counters = set(map(fold, sheet.weapons)), set(map(fold, sheet.counters))
    listed = [name for name, amount in amounts.items() if amount > 1 or fold(name) not in weapons]
    taken = [name for name in listed if fold(name) in counters]
    listed = [name for name in listed if name not in taken]
    items = {name: amounts[name] for name in listed[: limits.ITEMS_PER_SHEET]}
    gaps = omitted("no amount", unreadable) + omitted("too many items", listed[limits.ITEMS_PER_SHEET :])
    return relinked(replace(sheet, items=items)), gaps + omitted("counter already", taken)


def item_name(text: str) -> str:
    """The name as a sheet holds it, or nothing for an entry that has none."""
    try:
        return clean_name(clip(text, limits.NAME_LENGTH))
    except Refusal:
        return ""
