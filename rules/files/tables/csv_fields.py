"""The rows that hold a character's declared fields: `Race`, or `Weapon skill: Longsword` for one detail of a record."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgspec

from rules.base.errors import Refusal
from rules.base.words import any_of, msg
from rules.files.base import cells
from rules.files.base.declared import FILED, FileValues, details_in_files
from rules.files.base.places import cited
from rules.reading.names import Names
from rules.reading.spelling import fold
from rules.sheets.fields import (
    ChoiceField,
    FlagField,
    NamedField,
    NumberField,
    NumbersField,
    RecordsField,
    SheetField,
)


class FieldRow(NamedTuple):
    """What one row gives: a field's single value, the number under one name, or one detail of a named record."""

    field: SheetField
    name: str = ""
    detail: SheetField | None = None
    plain: bool = False
    """The row is a counter's bare name, as in a sheet that was not written for Threefold."""

    def read(self, cell: str) -> object:
        match self.detail or self.field:
            case NumberField() | NumbersField():
                return cells.number(cell)
            case FlagField():
                return cells.answer(cell)
            case ChoiceField(choices=choices):
                if cell.lower() not in choices:
                    refusal = msg("{cell} is not one of the choices. Use {choices}.")
                    raise Refusal(refusal.given(cell=cited(cell), choices=any_of(choices)))
                return cell.lower()
        return "" if _is_main(self.field, self.detail) and cells.is_yes(cell) else cells.unguard(cell)


def _labels(field: SheetField) -> tuple[str, ...]:
    return field.rows or (field.label.english,)


def _prefix(field: SheetField, detail: SheetField) -> str:
    return detail.rows[0] if detail.rows else f"{field.rows[0]} {detail.key.replace('_', ' ')}"


def _is_main(field: SheetField, detail: SheetField | None) -> bool:
    return isinstance(field, RecordsField) and detail is field.details.get(field.main, field)


def _prefixed_rows() -> Iterator[tuple[str, FieldRow]]:
    for field in FILED.values():
        if isinstance(field, RecordsField) and not field.kind:
            yield from ((_prefix(field, detail), FieldRow(field, detail=detail)) for detail in details_in_files(field))
        elif isinstance(field, NumbersField) and not field.kind:
            yield field.rows[0], FieldRow(field)


_BY_PREFIX = {prefix.lower(): row for prefix, row in _prefixed_rows()}
FIELDS: Names[str] = Names(
    (key, _labels(field))
    for key, field in FILED.items()
    if not isinstance(field, NamedField) and (field.rows or not (isinstance(field, NumberField) and field.typed))
)
"""The keys of the single values, under their rows' labels. A number that members type is left to its game to name."""


def prefixed_row(label: str) -> FieldRow | None:
    prefix, _, name = label.partition(":")
    row = _BY_PREFIX.get(prefix.strip().lower())
    return row._replace(name=name.strip()) if row and name.strip() else None


def plain_counter_row(name: str) -> FieldRow:
    return _BY_PREFIX["counter"]._replace(name=name, plain=True)


def gathered(given: Iterable[tuple[FieldRow, Any]]) -> FileValues:
    """Puts one character's rows together."""
    values: FileValues = {}
    records: dict[tuple[RecordsField, str], FileValues] = {}
    for (field, name, detail, plain), value in given:
        if isinstance(field, RecordsField) and detail:
            if value or not plain:  # `AsP 0` says that a character has none.
                records.setdefault((field, fold(name)), {"name": name})[detail.key] = value
        elif name:
            values.setdefault(field.key, {})[name] = value
        else:
            values[field.key] = value
    for (field, _), entry in records.items():
        for detail in field.details.values():
            # Release 2's spells name no skill.
            if detail.default is msgspec.NODEFAULT and detail.key not in (*entry, "skill"):
                refusal = msg("{name} has no {key}. Add the row {row}: {name}.")
                raise Refusal(refusal.given(name=entry["name"], key=detail.key, row=_prefix(field, detail)))
        values.setdefault(field.key, []).append(entry)
    return values


def rows_of(field: SheetField, value: Any) -> Iterator[tuple[str, Any]]:
    """Yields the labels and values of a field's rows."""
    if isinstance(field, RecordsField):
        for entry in value:
            main = field.details[field.main]
            held = entry.get(main.key, main.default)
            yield f"{_prefix(field, main)}: {entry['name']}", True if held == "" else held
            for detail in details_in_files(field):
                if detail is not main and detail.key in entry:
                    yield f"{_prefix(field, detail)}: {entry['name']}", entry[detail.key]
    elif isinstance(field, NumbersField):
        yield from ((": ".join([*field.rows[:1], name]), number) for name, number in value.items())
    else:
        yield _labels(field)[0], value
