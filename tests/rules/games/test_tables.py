"""What Threefold ships is legal by its own rules."""

from collections import Counter

import pytest

from rules.base.tables import table
from rules.characters.life import max_life
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.abilities import SHIPPED, Ability
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Sheet


def test_the_sizes_of_the_tables():
    assert [len(SYSTEMS[key].skills) for key in ("bms", "arkania", "dsa5")] == [33 + 4, 49, 59]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_every_name_and_alias_finds_its_own_skill(system):
    index = system.index(Sheet(system.key), NO_DEFINITIONS, "set")
    keys = {attribute.key for attribute in system.attributes}
    for skill in system.skills.values():
        assert {index.get(name).name for name in (skill.name, *skill.aliases)} == {skill.name}
        assert len(skill.attributes) == system.attributes_per_skill and keys >= set(skill.attributes)


def test_dsa5_spells_have_names_of_their_own_and_three_attributes():
    system, spells = SYSTEMS["dsa5"], table("rules.games.dsa5", "spells.tsv")
    index = system.index(Sheet("dsa5"), NO_DEFINITIONS, "set")
    assert len({fold(row["german"]) for row in spells}) == len({row["optolith_id"] for row in spells}) == 453
    assert [row["german"] for row in spells if index.get(row["german"])] == []
    assert {len(system.read_attributes(row["attributes"])) for row in spells} == {3}


def test_dsa5_weapons_have_one_threshold_each():
    rows = table("rules.games.dsa5", "melee-thresholds.tsv")
    assert len({row["german"] for row in rows}) == len(rows)
    assert {row["attributes"] for row in rows} == {"GE", "KK", "FF", "GE/KK"}


@pytest.mark.parametrize("template", SYSTEMS["bms"].templates, ids=lambda template: template.name)
def test_ready_made_characters_are_legal(template):
    sheet = template.sheet
    assert sum(sheet.attributes.values()) == 9 and max(sheet.attributes.values()) <= 5
    assert Counter(rating.value for rating in sheet.skills.values()) == {3: 2, 2: 4, 1: 6}
    assert max_life(sheet) == 60


def test_hero_types_are_equally_far_from_citizen():
    citizen, *others = (
        sum(r.value for r in template.sheet.skills.values()) for template in SYSTEMS["arkania"].templates
    )
    assert [total - citizen for total in others] == [20] * 8


def test_the_six_abilities_use_their_fields_and_need_only_what_exists():
    plain, index = Ability(""), SYSTEMS["bms"].index(Sheet("bms"), NO_DEFINITIONS, "set")
    assert len(SHIPPED) == 6
    unused = [f for f in Ability.__struct_fields__ if all(getattr(a, f) == getattr(plain, f) for a in SHIPPED)]
    # Left out, `on` follows the penalty's sign. Healing and NPC abilities are for a server to define.
    assert set(unused) == {"on", "healing", "npc"}
    assert all(index.get(name).name == name for ability in SHIPPED for name in ability.requires)
