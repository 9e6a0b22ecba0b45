"""Holding a sheet to the limits that its fields declare."""

from collections.abc import Mapping
from typing import Any

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Term, msg
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold, fold_all
from rules.sheets.fields import NamedField, NumberField, NumbersField, RecordsField, S, SheetField, values_of
from rules.sheets.sheet import Sheet, counter_term


def require_room_in(field: SheetField, count: int) -> None:
    """Refuses too many named values. A file's lists are counted before they are read, which is the slow part."""
    if isinstance(field, NamedField) and field.most:
        limits.at_most(count, *field.most)


def checked(holder: S) -> S:
    """Returns a sheet or a status, once every number and count on it is within its limits."""
    game = holder.system if isinstance(holder, Sheet) else ""
    for field, value in values_of(holder):
        if isinstance(field, NumberField) and value is not None:
            limits.within(field.label, value, *field.bounds)
        elif isinstance(field, NamedField):
            require_room_in(field, len(value))
            _check_named(field, value, field.context or game)
    if isinstance(holder, Sheet):
        _check_each({name: rating.value for name, rating in holder.skills.items()}, SYSTEMS[game].skill_range, game)
        unsigned = {name: value for name, value in holder.extras.items() if name not in SYSTEMS[game].signed_extras}
        _check_each(unsigned, (0, limits.VALUE), game)
        _require_no_counter_is_an_item(holder)
    return holder


def _require_no_counter_is_an_item(sheet: Sheet) -> None:
    items = set(fold_all(list(sheet.items))) if sheet.counters else ()
    for name in sheet.counters:
        if fold(name) in items:
            refusal = msg("{name} cannot be both a counter and an item. Use /item for it, or pick another name.")
            raise Refusal(refusal.given(name=counter_term(name)))


def _check_named(field: NamedField, held: dict[str, Any], context: str) -> None:
    if isinstance(field, NumbersField):
        _check_each(held, field.bounds, context)
    elif isinstance(field, RecordsField):
        for detail in field.details.values():
            if isinstance(detail, NumberField):
                numbers = {name: getattr(record, detail.name) for name, record in held.items()}
                _check_each(numbers, detail.bounds, context, detail.key)


def _check_each(numbers: Mapping[str, int | None], bounds: tuple[int, int], context: str, key: str = "") -> None:
    """Refuses any of these numbers that is out of bounds. For records, `key` names the detail that they are."""
    lowest, highest = bounds
    for name, number in numbers.items():
        if number is not None and not lowest <= number <= highest:
            what = SYSTEMS[context].term(name) if context in SYSTEMS else Term(context, name)
            limits.within(msg("The {key} of {name}", key=key, name=what) if key else what, number, lowest, highest)
