"""Every field of a sheet, of a status and of their records, so that a new one cannot be forgotten anywhere."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from cogs.characters import facts, sheet_cards
from rules.base.errors import Refusal
from rules.base.words import ENGLISH
from rules.characters.bounds import checked
from rules.characters.corrections import correct
from rules.characters.differences import differences, status_differences
from rules.creation.builder import Builder, Draft
from rules.creation.orders import as_template
from rules.files import read_characters, write_csv, write_json
from rules.files.base.coverage import FIRST_KEYS
from rules.files.plan import arrival
from rules.games.registry import SYSTEMS
from rules.sheets import fields
from rules.sheets.access import Actor
from rules.sheets.library import NO_DEFINITIONS, Context
from rules.sheets.sheet import (
    SHEET_FIELDS,
    STATUS_FIELDS,
    TYPED_NUMBERS,
    Character,
    Counter,
    Rating,
    Sheet,
    Status,
    Technique,
    Template,
    Weapon,
)

GM = Actor(1, gm=True)
DECLARED = {**SHEET_FIELDS, **STATUS_FIELDS}
RECORDS = [field for field in DECLARED.values() if isinstance(field, fields.RecordsField) and not field.kind]
EXAMPLES = {
    "attributes": dict.fromkeys(("MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK"), 13),
    "skills": {"Juggling": Rating(7, ("MU", "KL", "IN"))},
    "flaws": {"Greed": 6},
    "techniques": {"Club": Technique(12, 9)},
    "abilities": {"Feint": 2},
    "extras": {"Encumbrance": 2},
    "spent": {"Luck": 2},
}
"""For the fields whose names are not free. Any other field gets an example from its declaration."""
NAMES = [field.name for struct in (Sheet, Status) for field in msgspec.structs.fields(struct) if field.name != "system"]
CASES = [*NAMES, *(f"{field.name}.{each.name}" for field in RECORDS for each in msgspec.structs.fields(field.record))]


def plain(game):
    """An NPC, as those may have every value, with something for each link to name."""
    attributes = {attribute.key: 3 for attribute in SYSTEMS[game].attributes}
    counters = {"Luck": Counter(5), "Grit": Counter(5)}
    return Character(1, 1, "Ada", Sheet(game, attributes, weapons={"Axe": Weapon()}, counters=counters), npc=True)


def example(field, sheet, avoid=None):
    match field:
        case fields.NumberField():
            return next(n for n in (field.bounds[0] + 2, field.bounds[1]) if n not in (avoid, field.default))
        case fields.FlagField():
            return not field.default
        case fields.DiceField():
            return "2d6+1"
        case fields.ChoiceField():
            return next(choice for choice in field.choices if choice != field.default)
        case fields.LinkField():
            return next(name for name in getattr(sheet, field.to[0]) if name != avoid)
        case fields.NumbersField():
            return {"Rope": field.bounds[0] + 2}
        case fields.RecordsField():
            details = {name: example(detail, sheet) for name, detail in field.details.items()}
            return {**getattr(sheet, field.name, {}), "Thing": field.record(**details)}
    return "Other thing" if avoid else "Something"


def having(character, name, value):
    holder = "sheet" if name in SHEET_FIELDS else "status"
    return replace(character, **{holder: replace(getattr(character, holder), **{name: value})})


def before_and_after(case):
    """Two characters that differ in one field, or in one detail of one record."""
    name, _, detail = case.partition(".")
    old = plain("bms" if name == "abilities" else "dsa41")
    value = EXAMPLES.get(name) or example(DECLARED[name], old.sheet)
    new = having(old, name, value)
    if not detail:
        return old, new
    field, held = DECLARED[name].details[detail], getattr(value["Thing"], detail)
    needs_a_value = field.default is msgspec.NODEFAULT or not field.shown
    other = example(field, old.sheet, avoid=held) if needs_a_value else field.default
    return having(old, name, {**value, "Thing": replace(value["Thing"], **{detail: other})}), new


def lines(old, new):
    found = [*differences(old.sheet, new.sheet, NO_DEFINITIONS), *status_differences(old, new)]
    return [ENGLISH.say(line) for line in facts.change_lines(found)]


def imported(data, over=None):
    reading = read_characters(data, None, NO_DEFINITIONS, "bms")
    return arrival(GM, reading, reading.characters[0], over, npc=True).new


@pytest.mark.parametrize("struct", [Sheet, Status, *(field.record for field in RECORDS)])
def test_every_field_is_declared(struct):
    assert tuple(fields.fields_of(struct)) == struct.__struct_fields__


@pytest.mark.parametrize("case", CASES)
def test_a_change_shows_as_a_difference(case):
    old, new = before_and_after(case)
    assert lines(new, old) != lines(old, new)
    assert lines(old, new) or isinstance(DECLARED[case], fields.MarkField)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("write", [lambda each: write_json(each, NO_DEFINITIONS), write_csv], ids=["json", "csv"])
def test_it_survives_an_export_and_an_import(case, write):
    for character in before_and_after(case):
        arrived = imported(write(character))
        assert (arrived.sheet, arrived.status) == (replace(character.sheet, imported=True), character.status)


@pytest.mark.parametrize("name", [name for name, field in DECLARED.items() if field.key not in FIRST_KEYS])
def test_a_file_that_does_not_know_it_leaves_it(name):
    _, held = before_and_after(name)
    sheet = held.sheet
    first = {"format": "threefold-character", "version": 1, "name": "Ada", "system": sheet.system}
    table = write_csv(replace(held, sheet=Sheet(sheet.system, sheet.attributes), status=Status()))
    for data in (json.dumps({**first, "attributes": sheet.attributes}).encode(), table):
        arrived = imported(data, over=held)
        assert (arrived.sheet, arrived.status) == (replace(sheet, imported=True), held.status)


@pytest.mark.parametrize("name", [name for name in NAMES if name in SHEET_FIELDS])
def test_the_sheets_card_shows_it(name):
    old, new = (
        [sheet_cards.sheet(each, NO_DEFINITIONS, page).card for page in range(9)] for each in before_and_after(name)
    )
    assert old != new


@pytest.mark.parametrize("name", [name for name in NAMES if name in SHEET_FIELDS and name != "hero_type"])
def test_a_template_hands_it_on_unless_it_is_personal(name):
    old, new = (each.sheet for each in before_and_after(name))
    made = Builder().sheet(Draft("Bea", Sheet(new.system), Template("Type", as_template(new))), None)
    assert getattr(made, name) == getattr(old if SHEET_FIELDS[name].personal else new, name)


@pytest.mark.parametrize("field", TYPED_NUMBERS.values(), ids=TYPED_NUMBERS)
def test_a_number_is_set_by_each_of_its_names_and_kept_within_its_bounds(field):
    context, (lowest, highest) = Context(GM, None, NO_DEFINITIONS, None), field.bounds
    for name in (field.label.english, *field.aliases):
        assert getattr(correct(plain("dsa41"), context, f"{name} {highest}").sheet, field.name) == highest
    for number in (lowest - 1, highest + 1):
        with pytest.raises(Refusal, match="must be from"):
            checked(having(plain("dsa41"), field.name, number).sheet)
