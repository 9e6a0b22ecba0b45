"""Rows like `Weapon skill: Longsword`, each with one detail of a weapon, counter, spell or condition."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, get_args

from rules.base.errors import Refusal
from rules.base.words import any_of, msg
from rules.files.base import cells
from rules.files.base.gear import ConditionEntry, CounterEntry, Gear, SpellEntry, WeaponEntry
from rules.files.base.places import cited
from rules.reading.spelling import fold
from rules.sheets.sheet import Range


class Detail(NamedTuple):
    kind: type
    field: str
    read: Callable[[str], object]


def _damage(cell: str) -> str:
    """A weapon with no dice is marked with a yes."""
    return "" if cells.is_yes(cell) else cells.unguard(cell)


def _range(cell: str) -> str:
    if cell.lower() not in get_args(Range):
        raise Refusal(msg("{cell} is not a range. Use {ranges}.", cell=cited(cell), ranges=any_of(get_args(Range))))
    return cell.lower()


# The first of each kind is always written.
_DETAILS = {
    "Weapon": Detail(WeaponEntry, "damage", _damage),
    "Weapon skill": Detail(WeaponEntry, "skill", cells.unguard),
    "Weapon attack": Detail(WeaponEntry, "attack", cells.number),
    "Weapon parry": Detail(WeaponEntry, "parry", cells.number),
    "Weapon range": Detail(WeaponEntry, "range", _range),
    "Weapon ammunition": Detail(WeaponEntry, "ammunition", cells.unguard),
    "Counter": Detail(CounterEntry, "max", cells.number),
    "Counter spent": Detail(CounterEntry, "spent", cells.number),
    "Counter refills": Detail(CounterEntry, "refills", cells.answer),
    "Spell cost": Detail(SpellEntry, "cost", cells.number),
    "Spell counter": Detail(SpellEntry, "counter", cells.unguard),
    "Spell damage": Detail(SpellEntry, "damage", cells.unguard),
    "Spell ignores armour": Detail(SpellEntry, "ignores_armour", cells.answer),
    "Spell healing": Detail(SpellEntry, "healing", cells.unguard),
    "Condition": Detail(ConditionEntry, "penalty", cells.number),
    "Condition rounds": Detail(ConditionEntry, "rounds", cells.number),
    "Condition by GM": Detail(ConditionEntry, "by_gm", cells.answer),
    "Condition public": Detail(ConditionEntry, "public", cells.answer),
    "Condition fresh": Detail(ConditionEntry, "fresh", cells.answer),
}
_BY_PREFIX = {prefix.lower(): detail for prefix, detail in _DETAILS.items()}
_LABEL = re.compile(rf"({'|'.join(_DETAILS)}) ?: ?(.+)", re.IGNORECASE | re.ASCII)


class GearRow(NamedTuple):
    detail: Detail
    name: str
    plain: bool = False
    """A counter's bare name, as in a sheet that was not written for Threefold."""


def plain_counter_row(name: str) -> GearRow:
    return GearRow(_DETAILS["Counter"], name, plain=True)


def gear_row(label: str) -> GearRow | None:
    match = _LABEL.fullmatch(label)
    return GearRow(_BY_PREFIX[match[1].lower()], match[2]) if match else None


def read_gear(given: list[tuple[GearRow, object]], readied: str) -> Gear:
    """`given` has the value of each row."""

    def gathered(kind: type) -> list[dict[str, Any]]:
        found: dict[str, dict[str, Any]] = {}
        for (detail, name, plain), value in given:
            # `AsP 0` says that a character has none.
            if detail.kind is kind and (value or not plain):
                found.setdefault(fold(name), {"name": name})[detail.field] = value
        return list(found.values())

    counters = gathered(CounterEntry)
    for counter in counters:
        if "max" not in counter:
            raise Refusal(msg("{name} has no maximum. Add the row Counter: {name}.", name=counter["name"]))
    return Gear(
        [WeaponEntry(**fields) for fields in gathered(WeaponEntry)],
        readied,
        [CounterEntry(**fields) for fields in counters],
        [SpellEntry(**fields) for fields in gathered(SpellEntry)],
        [ConditionEntry(**fields) for fields in gathered(ConditionEntry)],
    )


def gear_rows(gear: Gear) -> Iterator[tuple[str, str | int]]:
    entries: list[Any] = [*gear.weapons, *gear.counters, *gear.spells, *gear.conditions]
    for entry in entries:
        details = [(prefix, detail.field) for prefix, detail in _DETAILS.items() if detail.kind is type(entry)]
        for position, (prefix, field) in enumerate(details):
            value = getattr(entry, field)
            if value or position == 0 or (field == "refills" and value is not None):
                yield f"{prefix}: {entry.name}", True if value == "" else value
