"""Keeping the names right by which one thing on a sheet refers to another, such as a weapon to its ammunition."""

from msgspec.structs import replace

from rules.reading.spelling import fold
from rules.sheets.fields import LinkField, RecordsField, S, SkillField, given_values
from rules.sheets.sheet import Sheet


def relinked(sheet: Sheet) -> Sheet:
    """The sheet with each link spelled as its target now is, or emptied if the target is gone."""
    return _relinked(sheet, sheet)


def names_in_use(sheet: Sheet, part: str) -> set[str]:
    """The names in one field of the sheet that its records link to."""
    fields = ((field, held) for field, held in given_values(sheet) if isinstance(field, RecordsField))
    return {
        getattr(record, detail.name)
        for field, records in fields
        for detail in field.details.values()
        if isinstance(detail, LinkField) and part in detail.to
        for record in records.values()
    }


def spelled_as_in(sheet: Sheet, parts: tuple[str, ...], name: str) -> str:
    """The name as one of these fields of the sheet has it, or nothing."""
    key = fold(name)
    return next((held for part in parts for held in getattr(sheet, part) if fold(held) == key), "")


def _relinked(holder: S, sheet: Sheet) -> S:
    changes: dict[str, object] = {}
    for field, value in given_values(holder):
        if isinstance(field, LinkField):
            changes[field.name] = spelled_as_in(sheet, field.to, value)
        elif isinstance(field, SkillField):
            changes[field.name] = spelled_as_in(sheet, ("techniques", "skills"), value) or value
        elif isinstance(field, RecordsField) and not field.kind:
            changes[field.name] = {name: _relinked(record, sheet) for name, record in value.items()}
    return replace(holder, **changes)
