"""A sheet's values in words, and what changed about them."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from cogs.ui.cards import Card, Reply
from cogs.ui.life import life_line
from cogs.ui.markup import bold, stacked
from cogs.ui.status import Notated, counter_words
from rules.base.words import Term, Text, joined, msg, msg_in, spaced
from rules.characters.counters import Tally
from rules.characters.differences import Difference, status_differences
from rules.characters.life import life_of
from rules.characters.races import Race
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.fields import (
    ChoiceField,
    DiceField,
    FlagField,
    LinkField,
    NamedField,
    RecordsField,
    SheetField,
    values_of,
)
from rules.sheets.sheet import SHEET_FIELDS, STATUS_FIELDS, TYPED_NUMBERS, Character, Condition, Rating, Technique

_FIELDS = {**SHEET_FIELDS, **STATUS_FIELDS}
_YES, _NO = msg("yes"), msg("no")


def changes(title: Text, old: Character, new: Character, differences: Sequence[Difference], *first: Text) -> Reply:
    lines = [*first, *change_lines(differences)]
    if any(difference.part == "life" for difference in differences):
        lines.append(life_line(life_of(new)))
    lines += change_lines(status_differences(old, new))
    below = stacked(msg("Only this encounter's copy has changed.") if new.copy else "", _left_behind(new, differences))
    card = Card(title, lines or [msg("Nothing changed: the sheet already says so.")], above=new.name, below=below)
    return Reply(card, private=new.npc)


def _left_behind(character: Character, differences: Sequence[Difference]) -> Text:
    """A weapon's talent that has changed alone makes nobody fight better."""
    system, techniques = system_of(character), character.sheet.techniques
    talents = [each.name for each in differences if each.part == "skills" and each.new is not None]
    armed = {each.name for each in differences if each.part == "techniques"}
    name = next((name for name in talents if name in system.techniques and name not in armed), None)
    if name is None:
        return ""
    now = techniques.get(name) or Technique(12, 9 if system.combat.range_of(character.sheet, name) == "melee" else 0)
    hint = msg("Attack and parry do not follow. Change them with /character set values:{values} character:{name}")
    return hint.given(values=technique_as_typed(system, name, now), name=character.name)


def change_lines(differences: Iterable[Difference]) -> list[Text]:
    return [_change_line(each) for each in differences]


def attribute_keys(system: System, keys: Iterable[str]) -> Text:
    """`CO/AG/ST`."""
    return joined("/", map(system.term, keys))


def technique_as_typed(system: System, name: str, technique: Technique) -> Text:
    """`Bow 14/0`."""
    return spaced(system.term(name), f"{technique.attack}/{technique.parry or 0}")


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
        case LinkField(to=parts), _:
            return name_words(system, SHEET_FIELDS[parts[0]], value)
        case _, str():
            return SYSTEMS[value].title if field.name == "system" else system.term(value)
    return int(value)


def _change_line(difference: Difference) -> Text:
    game, part, name, old, new = difference
    system, field = SYSTEMS[game], _FIELDS[part]
    if isinstance(new, Tally):
        return counter_words(name, new)
    before, after = (value_words(system, field, value) for value in (old, new))
    if isinstance(new, Condition):
        return msg("Gets the condition {name}, with {details}", name=name_words(system, field, name), details=after)
    return spaced(name_words(system, field, name), before, "→", bold(after))


def _record_words(system: System, field: RecordsField, record: Struct) -> Text:
    """The phrases of the record's details. Bare dice, such as a weapon's damage, come first."""
    said = {detail.name: value_words(system, detail, value) if value else "" for detail, value in values_of(record)}
    details = sorted(
        field.details.values(), key=lambda detail: not (isinstance(detail, DiceField) and detail.name == field.main)
    )
    phrases = (
        detail.label.given(value=said[detail.name], **said) if getattr(record, detail.name) else detail.otherwise
        for detail in details
        if detail.shown
    )
    return joined(", ", phrases)
