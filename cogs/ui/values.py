"""A sheet's values in words, as their fields declare them."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cogs.ui.markup import bold, dots
from cogs.ui.status import Notated
from rules.base.words import Term, Text, joined, msg, msg_in, spaced
from rules.characters.races import Race
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS
from rules.sheets.fields import (
    ChoiceField,
    DiceField,
    FlagField,
    LinkField,
    NamedField,
    NameField,
    RecordsField,
    SheetField,
    values_of,
)
from rules.sheets.sheet import SHEET_FIELDS, TYPED_NUMBERS, Rating, Spell, Technique

_YES, _NO = msg("yes"), msg("no")


def attribute_keys(system: System, keys: Iterable[str]) -> Text:
    """`CO/AG/ST`."""
    return joined("/", map(system.term, keys))


def attribute_rows(system: System, attributes: Mapping[str, int]) -> list[Text]:
    """Four to a line, which is what a phone shows without breaking one."""
    given = [spaced(system.term(key), value) for key, value in attributes.items()]
    return [bold(dots(*given[start : start + 4])) for start in range(0, len(given), 4)]


def name_words(system: System, field: SheetField, name: str) -> Text:
    """What one value is called: its own name in a field that has several, and else the field's."""
    if isinstance(field, NamedField):
        return Term(field.context, name) if field.context else system.term(name)
    return system.term(field.label.english) if field.label.english in TYPED_NUMBERS else field.label


def value_words(system: System, field: SheetField, value: Any) -> Text:
    """Words one value of a field, which may be a record."""
    match field, value:
        case _, None:
            return msg_in("no value", "none")
        case _, Rating():
            return msg("{value} ({attributes})", value=value.value, attributes=attribute_keys(system, value.attributes))
        case _, Technique():
            return joined("/", (value.attack, value.parry))
        case _, Race():
            return value.label(system)
        case RecordsField() as records, Struct():
            return _record_words(system, records, value)
        case FlagField(), _:
            return _YES if value else _NO
        case DiceField(), _:
            return Notated(value)
        case ChoiceField(choices=choices), _:
            return choices[value]
        case NameField(context=context), _:
            return Term(context, value)
        case LinkField(to=parts), _:
            return name_words(system, SHEET_FIELDS[parts[0]], value)
        case _, str():
            return SYSTEMS[value].title if field.name == "system" else system.term(value)
    return int(value)


def spell_words(system: System, name: str, spell: Spell) -> Text:
    """What a spell does and costs. Its skill is named where that is not its own name."""
    said = replace(spell, skill="") if spell.skill == name else spell
    return value_words(system, SHEET_FIELDS["spells"], said)


def _record_words(system: System, field: RecordsField, record: Struct) -> Text:
    """The phrases of the record's details. Bare dice, such as a weapon's damage, come first."""
    said = {
        detail.name: value_words(system, detail, value) if _is_worth_saying(detail, value) else ""
        for detail, value in values_of(record)
    }
    details = sorted(
        field.details.values(), key=lambda detail: not (isinstance(detail, DiceField) and detail.name == field.main)
    )
    phrases = (
        detail.label.given(value=said[detail.name], **said) if said[detail.name] != "" else detail.otherwise
        for detail in details
        if detail.shown
    )
    return joined(", ", phrases)


def _is_worth_saying(detail: SheetField, value: Any) -> bool:
    """A flag is said where it is set, and anything else where it differs from its default."""
    return value if isinstance(value, bool) else value not in (detail.default, "")
