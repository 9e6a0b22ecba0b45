"""What a new character starts with, and correcting what its sheet shows."""

import json
import re

import pytest

from tests.support.advice import follow
from tests.support.heroes import TWELVE_SKILLS

TWELVES = "12 " * 8


def stored(table, name):
    return json.loads(table.sql("SELECT sheet FROM characters WHERE name = ?", name)[0][0])


async def test_a_template_hands_on_all_that_it_has(table):
    await table.gm("character create", name="Ogre", system="dsa5", npc=True)
    await table.gm("character set", character="Ogre", values="Attacks 2, Dodge 4, Encumbrance 1")
    await table.gm("weapon set", character="Ogre", name="Club", damage="2d6")
    await table.gm("counter set", character="Ogre", name="Rocks", max=3)
    await table.gm("template save", name="Brute", character="Ogre", share=True)
    copy = await table.gm("character create", name="Troll", system="dsa5", template="Brute", npc=True)
    hero = await table.ann("character create", name="Hero", system="dsa5", template="Brute")
    for part in ("⚔️ Club · 2d6", "Rocks 3/3", "Dodge 4", "Encumbrance 1"):
        assert part in copy and part in hero
    assert "2 attacks a round" in copy and "attacks a round" not in hero
    await table.ann("character create", name="Sage", system="bms", template="Scholar")
    assert stored(table, "Sage")["spells"] == {"Elementary Magic": {"skill": "Elementary Magic", "damage": "1d6+Mind"}}


async def test_only_a_dsa5_hero_starts_with_fate_points(table):
    assert "Fate points 3/3" in await table.ann("character create", name="A", system="dsa5", attributes=TWELVES)
    assert stored(table, "A")["counters"] == {"Fate points": {"most": 3, "refills": False}}
    assert "Fate" not in await table.bo("character create", name="B", system="dsa41", attributes=TWELVES)
    await table.gm("template save", name="Hero", character="A")
    assert "Fate" not in await table.gm("character create", name="C", system="dsa5", npc=True)
    assert "Fate" not in await table.gm("character create", name="D", system="dsa5", npc=True, template="Hero")


@pytest.mark.parametrize("system", ["dsa41", "dsa5"])
async def test_a_hero_made_by_hand_is_told_how_to_get_a_weapon(table, system):
    created = await table.ann("character create", name="A", system=system, attributes=TWELVES)
    for step in re.search(r"(/character set .*) and its damage with (/weapon set \S+ \S+)", created.text).groups():
        await follow(table.ann, step)
    sheet = await table.ann("character show")
    assert "Attack 12 · Parry 9" in sheet and "⚔️ Sword · 1d6+4" in sheet


@pytest.mark.parametrize("armed", [False, True])
@pytest.mark.parametrize("system", ["arkania", "dsa41", "dsa5"])
async def test_values_are_set_as_the_sheet_shows_them(table, system, armed):
    later = system != "arkania"
    await table.ann("character create", name="A", system=system, attributes="12 " * (7 + later))
    if armed:
        await table.ann("character set", values="Swords 14/11, Encumbrance 1" if later else "Swords 14/11")
        await table.ann("weapon set", name="Sword", damage="1d6+4", attack=1, parry=-1)
    told = await table.ann("character set", values="Attack 12, Parry 9, LE 31" + (", Dodge 7" if later else ""))
    assert bool(re.search(r"Dodge \d → 7", told.text)) == later
    sheet = await table.ann("character show")
    assert "Attack 12 · Parry 9" + (" · Dodge 7" if later else "") in sheet and "Life 31/31" in sheet


async def test_a_race_can_be_corrected(table):
    await table.ann("character create", name="A", system="bms", template="Ranger", race="Elf: Mind +1, Body -1")
    changed = await table.ann("character set", race="Dwarf: Body +1, Soul -1")
    assert "Race Elf (Mind +1, Body -1) → Dwarf (Body +1, Soul -1)" in changed.public
    sheet = await table.ann("character show")
    assert "Body 5 · Mind 3 · Soul 1" in sheet and "corrected" in sheet
    assert "Nothing changed" in await table.ann("character set", race="Dwarf: Body +1, Soul -1")
    assert "at least one value" in await table.ann.refused("character set")


async def test_a_minus_that_stopped_at_1_is_not_guessed_back(table):
    options = {"system": "bms", "attributes": "1/5/3", "skills": TWELVE_SKILLS, "race": "Elf: Mind +1, Body -1"}
    await table.ann("character create", name="A", **options)
    assert "values:Body 2" in await table.ann.refused("character set", race="none")
    assert "→ none" in await table.ann("character set", race="none", values="Body 1")
    assert "Body 1 · Mind 5 · Soul 3" in await table.ann("character show")
