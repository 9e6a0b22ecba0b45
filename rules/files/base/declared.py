"""A character's declared fields as Threefold's own files hold them, and their way back onto a sheet.

JSON and CSV share one form, `FileValues`. A record is a dict with its `name`, and what has its default is left out.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.bounds import checked, require_room_in
from rules.characters.life import most_damage
from rules.characters.sheet_dice import read_dice
from rules.files.base import entries
from rules.files.base.entries import Vocabulary
from rules.files.base.kept_dice import converted
from rules.files.base.places import at, cited, in_field
from rules.files.base.reading import Imported
from rules.sheets.fields import (
    DiceField,
    LinkField,
    NamedField,
    NumberField,
    NumbersField,
    RecordsField,
    SheetField,
    SkillField,
    fields_of,
    given_values,
)
from rules.sheets.sheet import SHEET_FIELDS, STATUS_FIELDS, Character, Sheet, Status

FileValues = dict[str, Any]
"""Values under their fields' keys."""

FILED = {
    field.key: field
    for holder in (Sheet, Status, Character)
    for field in fields_of(holder).values()
    if field.name not in ("imported", "spent")
}
"""The fields that a file has, by key. Every import is marked as one, and what was spent stands with its counter."""
_SPENT = NumberField(bounds=(0, limits.COUNTER), name="spent", key="spent", type=int | None)


def details_in_files(field: RecordsField) -> list[SheetField]:
    return [*field.details.values(), *([_SPENT] if field.name == "counters" else [])]


def file_values(character: Character) -> FileValues:
    holders = character.sheet, character.status, character
    values = {key: value for holder in holders for key, value in _written(holder) if key in FILED}
    for entry in values.get("counters", ()):
        if spent := min(entry["max"], character.status.spent.get(entry["name"], 0)):
            entry["spent"] = spent
        # Its default depends on the counter's name, and on the file's age.
        entry["refills"] = character.sheet.counters[entry["name"]].refills
    return values


def _written(holder: Struct) -> Iterator[tuple[str, Any]]:
    for field, value in given_values(holder):
        if isinstance(field, RecordsField):
            value = [{"name": name, **dict(_written(record))} for name, record in value.items()]
        yield field.key, value


def with_old_refills(values: FileValues, words: Vocabulary) -> FileValues:
    """Fills in `refills` for a file of release 2, where a rest refills every counter but fate points by default."""
    fate = words.system.fate and words.system.fate.counter
    counters = [
        {"refills": not fate or words.counter(each["name"]) != fate, **each} for each in values.get("counters", ())
    ]
    return {**values, "counters": counters}


def read_character(name: str, sheet: Sheet, values: FileValues, words: Vocabulary) -> Imported:
    """Adds a file's other values to a sheet that has its traits. They are checked as the commands check them."""
    status, values = Status(), _with_named_spells(values, sheet, words)
    for field in sorted((FILED[key] for key in values), key=_depth_of_links):
        if field.name == "system" or (isinstance(field, NamedField) and field.kind):
            continue
        if field.name in SHEET_FIELDS:
            sheet = replace(sheet, **{field.name: _read(field, values[field.key], sheet, words)})
        elif field.name in STATUS_FIELDS:
            status = replace(status, **{field.name: _read(field, values[field.key], sheet, words)})
    words.require_its_numbers(checked(sheet))
    counters = zip(sheet.counters.items(), values.get("counters", ()), strict=True)
    spent = {
        counter: limits.within("spent", entry["spent"], 0, held.most)
        for (counter, held), entry in counters
        if "spent" in entry
    }
    # It may exceed the life, whose maximum can have been lowered since. A template's life cannot be worked out.
    most = max(limits.LIFE, most_damage(sheet) if sheet.imported else 0)
    damage = limits.within(msg("Damage"), values.get("damage", 0), 0, most)
    return Imported(name, sheet, damage, values.get("npc", False), status=checked(replace(status, spent=spent)))


def _with_named_spells(values: FileValues, sheet: Sheet, words: Vocabulary) -> FileValues:
    """Converts each spell that names no skill. Release 2 kept such dice and costs under the name of their skill."""
    lists = {"spells": [], "weapons": list(values.get("weapons", ()))}
    require_room_in(SHEET_FIELDS["spells"], len(values.get("spells", ())))
    for entry in values.get("spells", ()):
        if entry.get("skill"):
            lists["spells"].append(entry)
            continue
        with at(cited(entry["name"])):
            skill, kept = _skill(entry["name"], sheet, words), {key: entry[key] for key in entry if key != "name"}
        weapons = [each["name"] for each in lists["weapons"]]
        for (part, name), details in converted(skill, kept, sheet.techniques, weapons).items():
            lists[part].append({"name": name, **details})
    return values | {part: listed for part, listed in lists.items() if listed}


def _depth_of_links(field: SheetField) -> int:
    """Counts how deep a field's links go, so that sorting by this puts each field after what it links to."""
    if isinstance(field, RecordsField):
        return max(map(_depth_of_links, field.details.values()))
    return 1 + max(_depth_of_links(SHEET_FIELDS[part]) for part in field.to) if isinstance(field, LinkField) else 0


def _read(field: SheetField, value: Any, sheet: Sheet, words: Vocabulary) -> Any:
    if isinstance(field, NamedField):
        require_room_in(field, len(value))
    match field:
        case RecordsField():
            return entries.distinct([_record(field, entry, sheet, words) for entry in value])
        case NumbersField():
            return entries.distinct([(entries.name_of(name), number) for name, number in value.items()])
        case _ if not isinstance(value, str) or not value:
            return value
        case DiceField():
            return read_dice(sheet, entries.short(value))
        case SkillField():
            return _skill(value, sheet, words)
        case LinkField():
            return _link(field, value, sheet, words)
    with at(in_field(field.key)):
        return entries.race_text(value) if field.name == "race" else entries.optional_name(value)


def _record(field: RecordsField, entry: FileValues, sheet: Sheet, words: Vocabulary) -> tuple[str, Struct]:
    with at(cited(entry["name"])):
        name = entries.name_of(entry["name"])
        given = (detail for detail in field.details.values() if detail.key in entry)
        details = {detail.name: _read(detail, entry[detail.key], sheet, words) for detail in given}
        if field.name == "counters":
            name = words.counter(name) or name
            details.setdefault("refills", words.system.magic.is_energy(name))
        if field.name == "spells" and details.get("cost") and not details.get("counter"):
            details["counter"] = _energy(details["skill"], sheet, words)
        return name, field.record(**details)


def _skill(typed: str, sheet: Sheet, words: Vocabulary) -> str:
    """Returns a skill's name as the sheet or the game spells it. An unknown name stays as it is."""
    name = entries.name_of(typed)
    if name in sheet.skills or name in sheet.techniques:
        return name
    known = words.system.index(sheet, words.library, "roll").get(name)
    return known.name if known else name


def _link(field: LinkField, typed: str, sheet: Sheet, words: Vocabulary) -> str:
    for part in field.to:
        target = SHEET_FIELDS[part]
        assert isinstance(target, NamedField)
        if name := words.system.names_of(getattr(sheet, part), target.context).get(entries.name_of(typed)):
            return name
    raise Refusal(field.missing.given(name=cited(typed)))


def _energy(spell: str, sheet: Sheet, words: Vocabulary) -> str:
    if counter := words.system.magic.energy(sheet, spell):
        return counter
    raise Refusal(msg("It has a cost, but no counter to pay with. Name one."))
