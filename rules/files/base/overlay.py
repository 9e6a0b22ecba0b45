"""Laying another program's file over a sheet, so that what was added here stays."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.characters.bounds import checked
from rules.files.base.omissions import Omission, about_weapons, omitted
from rules.reading.spelling import fold
from rules.sheets.fields import NamedField, S, given_values
from rules.sheets.links import relinked, spelled_as_in
from rules.sheets.sheet import Sheet


def laid_over(old: Sheet, new: Sheet, gaps: Sequence[Omission]) -> Sheet:
    """The old sheet with each value that the file has, but for the fields that are declared to stay."""
    # A maximum that we could work out only in part does not undo its correction.
    partial = {name for gap in gaps if gap.reason == "unknown tradition" for name in gap.names}
    corrected = {
        name
        for name in partial & old.counters.keys() & new.counters.keys()
        if old.counters[name].most > new.counters[name].most
    }
    new = replace(new, counters={name: each for name, each in new.counters.items() if name not in corrected})
    counted = _counted_otherwise(old, new)
    new = replace(
        new,
        counters={name: each for name, each in new.counters.items() if name not in counted},
        items={name: amount for name, amount in new.items.items() if name not in counted},
    )
    # Where the file has a weapon's dice it has all its numbers, so a bonus of 0 is meant.
    complete = {fold(name) for name, weapon in new.weapons.items() if weapon.damage}
    weapons = {name: replace(w, attack=0, parry=0) if fold(name) in complete else w for name, w in old.weapons.items()}
    sheet = _merged(replace(old, weapons=weapons), new)
    spells = {spelled_as_in(sheet, ("skills",), name) or name: each for name, each in sheet.spells.items()}
    return checked(relinked(replace(sheet, spells=spells)))


def gaps_left(merged: Sheet, new: Sheet, gaps: Sequence[Omission]) -> tuple[Omission, ...]:
    """Returns a file's gaps without those that the old sheet fills, and with what found no room on it."""
    weapons = {fold(name): weapon for name, weapon in merged.weapons.items()}
    without_dice = {key for key, weapon in weapons.items() if not weapon.damage}
    left = [
        *about_weapons("too many weapons", _lacking(new.weapons, merged.weapons)),
        *omitted("too many counters", _lacking(new.counters, [*merged.counters, *merged.items])),
        *omitted("too many items", _lacking(new.items, [*merged.counters, *merged.items])),
        *omitted("counter already", _counted_otherwise(merged, new)),
    ]
    for gap in gaps:
        if gap.reason == "no damage":
            left += about_weapons(gap.reason, (name for name in gap.names if fold(name) in without_dice))
        elif gap.reason in ("shield", "too many weapons"):
            left += about_weapons(gap.reason, _lacking(gap.names, merged.weapons))
        elif gap.reason == "unknown tradition":
            left += omitted(
                gap.reason, (name for name in gap.names if merged.counters.get(name) == new.counters.get(name))
            )
        elif not (gap.reason == "no armour" and merged.armour):
            left.append(gap)
    return tuple(left)


def updated(old: dict[str, Any], new: dict[str, Any], most: int) -> dict[str, Any]:
    """Merges named values. Old names keep their place and spelling, and new ones are added up to `most`."""
    merged, spellings = dict(old), _by_fold(old)
    for name, value in new.items():
        if held := spellings.get(fold(name)):
            merged[held] = _merged(old[held], value) if isinstance(value, Struct) else value
        elif len(merged) < most:
            merged[name] = value
    return merged


def _merged(old: S, new: S) -> S:
    changes = {}
    for field, value in given_values(new):
        held = getattr(old, field.name)
        if isinstance(field, NamedField) and field.most and not field.kind:
            changes[field.name] = updated(held, value, field.most[0])
        elif isinstance(field, NamedField):
            changes[field.name] = value | {name: held[name] for name in _lacking(held, value)}
        elif not field.stays or held in (None, ""):
            changes[field.name] = value
    return replace(old, **changes)


def _counted_otherwise(sheet: Sheet, new: Sheet) -> list[str]:
    """The file's items that are counters on the sheet, and its counters that are items there."""
    counters, items = _by_fold(sheet.counters), _by_fold(sheet.items)
    return [
        *(name for name in new.items if fold(name) in counters),
        *(name for name in new.counters if fold(name) in items),
    ]


def _lacking(names: Iterable[str], among: Iterable[str]) -> list[str]:
    present = _by_fold(among)
    return [name for name in names if fold(name) not in present]


def _by_fold(names: Iterable[str]) -> dict[str, str]:
    return {fold(name): name for name in names}
