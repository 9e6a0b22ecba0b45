"""Export then import, on this server and on another."""

import csv
import io
import json
import re
from collections.abc import Callable

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.files import Imported, adopt, read_characters, write_csv, write_json
from rules.games.registry import SYSTEMS
from rules.reading.spelling import clean_name, fold
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import (
    BASE_VALUES,
    Character,
    Condition,
    Counter,
    Rating,
    Sheet,
    Spell,
    Status,
    Technique,
    Weapon,
)

AWKWARD = [
    *["=1+1", "+x", "-", "@a", "'=x", "''", "a;=b", "a;'-b", 'say "hi", then', "007", "Group", "'virtues", "Name"],
    *[
        "System",
        "Damage",
        "Life",
        "Flaw: Greed",
        "Attack: Club",
        "Orb (Mind)",
        "Größe",
        "Notes",
        "Total",
        "Level",
        "Ωμέγα 🐉",
        "<b>",
        "{x}",
    ],
]
NAMES = st.sampled_from(AWKWARD) | st.text("aÄß1 ,;'\"=-(|", min_size=1, max_size=8).filter(str.strip).map(clean_name)
SMALL = st.integers(1, 20)


@st.composite
def characters(draw: st.DrawFn) -> Character:
    system = SYSTEMS[draw(st.sampled_from(list(SYSTEMS)))]
    keys = [attribute.key for attribute in system.attributes]
    index = system.index(Sheet(system.key), NO_DEFINITIONS, "set")
    own = [name for name in draw(st.lists(NAMES, max_size=6, unique_by=fold)) if not index.get(name)]
    level = SMALL if system.has_abilities else st.integers(*system.skill_range)
    rolled = st.tuples(*[st.sampled_from(keys)] * system.attributes_per_skill)
    shipped = draw(st.lists(st.sampled_from(list(system.skills.values())), max_size=5))
    skills = {s.name: Rating(draw(level), draw(st.just(s.attributes) | rolled), s.group) for s in shipped}
    skills |= {name: Rating(draw(level), draw(rolled), draw(st.just("") | NAMES)) for name in own[:3]}
    sheet = Sheet(
        system.key,
        {key: draw(SMALL) for key in keys},
        skills,
        life=draw(st.none() | st.integers(1, 100_000)),
        armour=draw(st.integers(0, 9)),
        race=draw(st.sampled_from(["", "Elf (Mind +1, Body -1)"]) | NAMES),
        hero_type=draw(st.just("") | NAMES),
        points=draw(st.integers(0, 15)),
        experience=draw(st.integers(0, 1_000_000)),
        freeform=draw(st.booleans()),
        corrected=draw(st.booleans()),
    )
    if system.has_abilities:
        sheet = replace(sheet, abilities=draw(st.dictionaries(st.sampled_from(["Feint", "Fire Arrow"]), SMALL)))
    else:
        weapon = st.builds(Technique, SMALL | st.just(-1), st.none() | st.integers(-2, 20))
        sheet = replace(
            sheet,
            flaws=draw(st.dictionaries(st.sampled_from([*system.flaws, *own[3:]]), SMALL, max_size=3)),
            techniques=draw(
                st.dictionaries(st.sampled_from([BASE_VALUES, *system.techniques, *own]), weapon, max_size=3)
            ),
            initiative=draw(st.none() | st.integers(-3, 20)),
        )
    sheet, status = draw(gear(sheet))
    return Character(811, 922, draw(NAMES), sheet, draw(st.booleans()), draw(st.integers(0, 40)), status=status)


def named(names, values):
    return st.lists(st.tuples(names, values), max_size=3, unique_by=lambda pair: fold(pair[0])).map(dict)


@st.composite
def gear(draw, sheet):
    system, flag, bonus = SYSTEMS[sheet.system], st.booleans(), st.integers(-3, 3)
    counters = draw(named(NAMES | st.sampled_from(["Mana", *system.counters]), st.builds(Counter, SMALL, flag)))
    dice = st.sampled_from(["", "1", "1d6+4", "-1+2W6", f"1d6 + {system.attributes[0].key}"])
    skill, counter = st.sampled_from(["Lost art", *sheet.skills, *sheet.techniques]), st.sampled_from(["", *counters])
    ranges = st.sampled_from([None, "melee", "thrown", "shot"])
    weapons = draw(named(NAMES, st.builds(Weapon, st.just("") | skill, dice, bonus, bonus, ranges, counter)))
    cost = counter.flatmap(lambda c: st.tuples(SMALL if c else st.sampled_from([None, 0]), st.just(c)))
    effects = st.tuples(skill, dice, flag, dice, st.sampled_from(["", "Burning"]), dice, st.integers(1, 3))
    spell = st.builds(lambda does, costs: Spell(*does, *costs), effects, cost)
    sheet = replace(
        sheet,
        counters=counters,
        weapons=weapons,
        readied=draw(st.sampled_from(["", *weapons])),
        spells=draw(named(skill | NAMES, spell)),
        attacks=draw(st.integers(1, 3)),
        extras={name: draw(st.integers(0, 9)) for name in system.extras if draw(flag)},
    )
    spent = {name: draw(st.integers(1, held.most)) for name, held in counters.items() if draw(flag)}
    return sheet, Status(spent, draw(named(NAMES, st.builds(Condition, bonus, st.none() | SMALL, flag, flag, flag))))


def as_json(character: Character) -> bytes:
    return write_json(character, NO_DEFINITIONS)


def assert_round_trip(character: Character, write: Callable[[Character], bytes]) -> None:
    reading = read_characters(write(character), None, NO_DEFINITIONS, "bms")
    sheet = replace(character.sheet, imported=True)
    expected = Imported(character.name, sheet, character.damage, character.npc, status=character.status)
    assert reading.left_out == ()
    assert adopt(reading, NO_DEFINITIONS, gm=False).characters == (expected,)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(characters())
def test_both_formats_give_the_same_character_and_no_cell_is_a_formula(character: Character) -> None:
    assert_round_trip(character, as_json)
    assert_round_trip(character, write_csv)
    text = write_csv(character).decode("utf-8-sig")
    for delimiter in ",;":
        for row in csv.reader(io.StringIO(text), delimiter=delimiter):
            assert not [cell for cell in row if re.match("[=+@-]", cell) and not re.fullmatch(r"-\d+", cell)]


ADA = Character(
    811_000_111,
    922_000_222,
    "=Ada",
    Sheet(
        "arkania",
        dict.fromkeys(("CO", "WI", "IN", "CH", "DE", "AG", "ST"), 11),
        {"Climbing": Rating(-2, ("CO", "AG", "ST"), "physical")},
        techniques={BASE_VALUES: Technique(0, 0)},
    ),
    damage=4,
)


@pytest.mark.parametrize("write", [as_json, write_csv])
def test_base_values_of_nothing_survive(write: Callable[[Character], bytes]) -> None:
    assert_round_trip(ADA, write)


def test_the_table_as_written() -> None:
    lines = write_csv(ADA).decode("utf-8-sig").splitlines()
    assert lines[:3] == ["Name,Virtues,'=Ada", "System,,arkania", "CO,,11"]
    assert lines[9:] == ["Climbing,CO/AG/ST,-2", "Attack: Base values,,0", "Parry: Base values,,0", "Damage,,4"]


def test_the_json_as_written() -> None:
    text = write_json(ADA, NO_DEFINITIONS).decode()
    assert text.startswith('{\n  "format": "threefold-character",\n  "version": 3,\n')
    assert json.loads(text) == {
        "format": "threefold-character",
        "version": 3,
        "name": "=Ada",
        "system": "arkania",
        "attributes": ADA.sheet.attributes,
        "damage": 4,
        "skills": [{"name": "Climbing", "value": -2, "attributes": ["CO", "AG", "ST"], "group": "physical"}],
        "techniques": [{"name": "Base values", "attack": 0, "parry": 0}],
    }
