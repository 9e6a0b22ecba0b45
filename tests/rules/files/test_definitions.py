"""Threefold JSON edited by hand, and the definitions that travel in it."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from cogs.characters import omission_lines
from rules.base.errors import Refusal
from rules.files import Reading, adopt, read_characters, write_json
from rules.sheets.abilities import Ability
from rules.sheets.library import NO_DEFINITIONS, Library
from rules.sheets.sheet import Character, Condition, Rating, Sheet, Skill

JUGGLING, POETRY = Skill("Juggling", ("Body",)), Skill("Poetry", ("Soul",))
SPARK = Ability("Spark", "A small flame.", "attack", 8, 1, "strength", "round", {"Poetry": 1}, 3)
BLAZE = Ability("Blaze", requires={"Spark": 2, "Fire Arrow": 1})
HOME = Library({"bms": [JUGGLING, POETRY, Skill("Unused", ("Mind",))]}, (BLAZE, SPARK, Ability("Idle")))
SHEET = Sheet("bms", {"Body": 3, "Mind": 4, "Soul": 2}, {"Juggling": Rating(2, ("Body",))}, abilities={"Blaze": 1})
EXPORT = json.loads(write_json(Character(1, 2, "Ada", SHEET), HOME))
ARKANIA: dict[str, object] = {
    "system": "arkania",
    "attributes": dict.fromkeys(("CO", "WI", "IN", "CH", "DE", "AG", "ST"), 11),
    "skills": [],
    "abilities": {},
    "definitions": None,
}


def read(library: Library = NO_DEFINITIONS, **changes: object) -> Reading:
    return read_characters(json.dumps(EXPORT | changes).encode(), None, library, "arkania")


def test_a_gm_brings_the_definitions_and_their_prerequisites() -> None:
    stored = msgspec.json.decode(msgspec.json.encode(read()), type=Reading)
    adopted = adopt(stored, NO_DEFINITIONS, gm=True)
    assert (adopted.skills, adopted.abilities, adopted.left_out + adopted.faults) == (
        (JUGGLING, POETRY),
        (SPARK, BLAZE),
        (),
    )
    assert adopted.characters[0].sheet == replace(SHEET, imported=True)


def test_a_player_keeps_the_skills_and_defines_nothing() -> None:
    adopted = adopt(read(), NO_DEFINITIONS, gm=False)
    assert (adopted.skills, adopted.abilities) == ((), ())
    assert adopted.characters[0].sheet == replace(SHEET, abilities={}, imported=True)
    assert str(omission_lines.line(adopted.left_out[0])).startswith(
        "Poetry, Blaze and Spark: not defined for the server"
    )
    assert str(omission_lines.line(adopted.left_out[1])).startswith("Blaze: taken off the sheet")


@pytest.mark.parametrize("gm", [True, False])
def test_at_home_nothing_is_new_or_left_out(gm: bool) -> None:
    adopted = adopt(read(HOME), HOME, gm)
    assert (adopted.skills, adopted.abilities, adopted.left_out + adopted.faults) == ((), (), ())
    assert adopted.characters[0].sheet.abilities == {"Blaze": 1}


def test_the_server_s_own_definitions_are_kept() -> None:
    other = Library({"bms": [Skill("Juggling", ("Mind",))]}, (Ability("BLAZE"),))
    adopted = adopt(read(other), other, gm=True)
    assert (adopted.skills, adopted.abilities) == ((POETRY,), (SPARK,))
    assert adopted.characters[0].sheet == replace(SHEET, abilities={"BLAZE": 1}, imported=True)
    assert str(omission_lines.line(adopted.left_out[0])).startswith(
        "Juggling and Blaze: this server has its own definition"
    )


def test_a_name_that_the_server_uses_for_something_else() -> None:
    other = Library({"dsa5": [Skill("Poetry", ("KL", "IN", "CH"))]}, (Ability("Juggling"),))
    adopted = adopt(read(other), other, gm=True)
    assert (adopted.skills, adopted.abilities) == ((), ())
    assert adopted.characters[0].sheet.skills == SHEET.skills
    assert str(omission_lines.left_out(adopted)[0]).startswith(
        "Poetry: not defined. This server has that name in DSA5."
    )


def test_a_full_server_takes_prerequisites_first() -> None:
    full = Library(own_abilities=tuple(Ability(f"Trick {n}") for n in range(499)))
    adopted = adopt(read(full), full, gm=True)
    assert (adopted.abilities, adopted.characters[0].sheet.abilities) == ((SPARK,), {})
    assert (
        str(omission_lines.line(adopted.left_out[0]))
        == "Blaze: not defined, as the server has reached its 500 definitions."
    )


@pytest.mark.parametrize(
    ("abilities", "why"),
    [
        ([{"name": "Blaze", "min_margin": -1}], "min_margin must be from 0"),
        ([{"name": "Blaze", "min_total": 0}], "min_total must be from 1"),
        ([{"name": "Blaze", "cost": -1}], "cost must be from 0"),
        ([{"name": "Blaze", "description": "x" * 1001}], "1000 characters in a description"),
        ([{"name": "Blaze", "requires": {"Swim": 1}}], "It needs Swim"),
        ([{"name": "Blaze", "requires": {"Bow": 0}}], "Bow must be from 1"),
        ([{"name": "Blaze", "requires": {"blaze": 1}}], "would need itself"),
        ([{"name": "Blaze", "requires": {"Ash": 1}}, {"name": "Ash", "requires": {"Blaze": 1}}], "in a circle"),
        ([{"name": "Blaze", "requires": {"Ash": 1}}, {"name": "Ash", "cost": -1}], "could not be defined"),
        ([{"name": "fire arrow", "cost": 0}, {"name": "Sneak"}], "fire arrow and Sneak: this server has its own"),
    ],
)
def test_a_faulty_ability_is_left_out(abilities: list[dict[str, object]], why: str) -> None:
    adopted = adopt(read(definitions={"abilities": abilities}), NO_DEFINITIONS, gm=True)
    assert (adopted.abilities, adopted.characters[0].sheet.abilities) == ((), {})
    assert why in "\n".join(map(str, omission_lines.left_out(adopted)))


def test_a_skill_added_by_hand_needs_no_attributes_where_they_are_known() -> None:
    reading = read(skills=[{"name": name, "value": 1.0} for name in ("sneak", "Poetry", "Bowe")])
    assert reading.characters[0].sheet.skills == {"Sneak": Rating(1, ("Body",)), "Poetry": Rating(1, ("Soul",))}
    assert str(omission_lines.line(reading.left_out[0])).startswith("“Bowe” (did you mean Bow?)")


def skill(name: str = "Orb", attributes: tuple[str, ...] = ("Mind",), **more: object) -> dict[str, object]:
    return {"name": name, "value": 1, "attributes": attributes, **more}


REFUSED: dict[str, dict[str, object]] = {
    "from a newer Threefold: it has format version 4": {"version": 4, "skills": "changed"},
    "“chess” is not a system": {"system": "chess"},
    "“armor” is not a field that I know": {"armor": 2},
    "at damage: the number is too large": {"damage": 10**12},
    "Damage must be from 0": {"damage": -1},
    "Max life must be from 1": {"max_life": 0},
    "In name: That name is empty": {"name": " "},
    "needs a value for Mind and Soul": {"attributes": {"Body": 3}},
    "In attributes: “Luck” is not an attribute": {"attributes": {"Luck": 3}},
    "at “Orb”: There is no Body/Mind/Soul attribute called “Luck”": {"skills": [skill(attributes=("Luck",))]},
    "“Body/Mind” is not what a test rolls": {"skills": [skill(attributes=("Body", "Mind"))]},
    "“Ö-RB” is there twice": {"skills": [skill(), skill("Ö-RB")]},
    "Body is not a skill": {"skills": [skill("Body")]},
    "at “Orb”: A name has at most 100": {"skills": [skill(group="g" * 101)]},
    "16 groups": {"skills": [skill(f"Orb {n}", group=f"g{n}") for n in range(17)]},
    "In race: .* is too long": {"race": "Elf " * 60},
    "In hero_type: A name has at most 100": {"hero_type": "x" * 101},
    "has no flaws": {"flaws": {"Greed": 5}},
    "has no weapon values": {"techniques": [{"name": "Club", "attack": 9}]},
    "has no initiative value": {"initiative": 9},
    "Arkania sheet has no abilities": ARKANIA | {"abilities": {"Feint": 1}},
    "“Greed” is there twice": ARKANIA | {"flaws": {"Greed": 5, "Goldgier": 6}},
    "Climbing is not a flaw": ARKANIA | {"flaws": {"Klettern": 5}},
    "In definitions: “blaze” is there twice": {"definitions": {"abilities": [{"name": "Blaze"}, {"name": "blaze"}]}},
    "entry 1, roll: 'dance' is not one of": {"definitions": {"abilities": [{"name": "Blaze", "roll": "dance"}]}},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_edit_is_refused(cause: str) -> None:
    with pytest.raises(Refusal, match=cause):
        read(NO_DEFINITIONS, **REFUSED[cause])


def test_an_ability_is_checked_with_the_servers_condition_that_it_names():
    jinx = {"name": "Jinx", "roll": "initiative", "condition": "Hexed"}
    here = Library(conditions={"Hexed": Condition(2)})
    adopted = adopt(read(here, abilities={}, definitions={"abilities": [jinx]}), here, gm=True)
    assert adopted.abilities == () and "no target" in str(adopted.faults[0].refusal)
