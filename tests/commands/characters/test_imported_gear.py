"""Weapons, counters and conditions, out to a file and back."""

import json

import pytest

from tests.commands.characters.test_imports import party
from tests.commands.server.test_data import forget, only_file
from tests.support.heroes import archer

FIRST_VERSION = {"format": "threefold-character", "version": 1, "name": "Alrik", "system": "bms"}
ALRIK = {**FIRST_VERSION, "attributes": {"Body": 3, "Mind": 4, "Soul": 2}}
BOW = {"name": "Longbow", "damage": "1d6+4", "skill": "Bow", "ammunition": "Arrows"}


def document(**fields):
    return "alrik.json", json.dumps({**ALRIK, "version": 2, **fields}).encode()


async def exported(player):
    return json.loads(only_file(await player("character export"))[1])


async def replace(player, file):
    question = await player("character import", file=file)
    await player.press(question, "Replace")
    return question.text


@pytest.fixture
async def ann(table):
    await archer(table.ann)
    await table.ann("counter set", name="Arrows", max=20, value=17)
    await table.ann("weapon set", name="Longbow", damage="1d6+4", ammunition="Arrows")
    await table.gm("condition", target="Alrik", name="Cursed", penalty=2)
    return table.ann


@pytest.mark.parametrize("format", ["json", "csv"])
async def test_it_all_reaches_another_server(table, ann, format):
    elsewhere = table.another_server().bo
    await elsewhere("character import", file=only_file(await ann("character export", format=format)))
    arrived = await exported(elsewhere)
    assert arrived == await exported(ann) == json.loads(only_file(await ann("data export"))[1])["characters"][0]
    assert (arrived["weapons"], arrived["readied"], arrived["counters"][0]["spent"]) == ([BOW], "Longbow", 3)
    assert arrived["conditions"] == [{"name": "Cursed", "penalty": 2, "by_gm": True}]


@pytest.mark.parametrize("file", [document(version=1), party("Alrik"), party("Alrik", **{"Counter: Gold": 9})])
async def test_a_file_that_knows_no_weapons_leaves_them(ann, file):
    await replace(ann, file)
    now = await exported(ann)
    assert (now["weapons"], now["readied"], now["counters"][-1]["spent"]) == ([BOW], "Longbow", 3)


async def test_the_second_version_replaces_weapons_and_keeps_what_is_left_unless_it_says_what_was_spent(ann):
    assert "Longbow" in await replace(ann, document(counters=[{"name": "Arrows", "max": 30}]))
    now = await exported(ann)
    assert "weapons" not in now and now["counters"] == [{"name": "Arrows", "max": 30, "spent": 13, "refills": True}]
    assert "30/30" in await replace(ann, document(counters=[{"name": "Arrows", "max": 30, "spent": 0}]))


async def test_a_player_cannot_shed_a_gms_condition(ann):
    assert "condition Prone" in await replace(ann, document(conditions=[{"name": "CURSED"}, {"name": "Prone"}]))
    assert (await exported(ann))["conditions"] == [{"name": "Cursed", "penalty": 2, "by_gm": True}, {"name": "Prone"}]


async def test_a_template_takes_weapons_but_nothing_spent(table, ann):
    await table.gm("template import", file=only_file(await ann("character export", format="csv")))
    await table.bo("character create", name="Bea", system="bms", template="Alrik")
    bea = await exported(table.bo)
    assert (bea["weapons"], "spent" in bea["counters"][0], "conditions" in bea) == ([BOW], False, False)


async def test_the_first_versions_weapons_are_techniques(table):
    swords = [{"name": "Swords", "attack": 12, "parry": 9}]
    virtues = dict.fromkeys(("CO", "WI", "IN", "CH", "DE", "AG", "ST"), 11)
    await table.ann("character import", file=document(version=1, system="arkania", attributes=virtues, weapons=swords))
    now = await exported(table.ann)
    assert now["techniques"] == swords and "weapons" not in now


async def test_an_old_fire_arrow_is_todays(table):
    old = {"name": "Fire Arrow", "description": "Add the margin to its damage.", "roll": "attack", "scales": "strength"}
    before = (await table.gm("ability show", name="Fire Arrow")).text
    await table.gm(
        "character import", file=document(version=1, abilities={"Fire Arrow": 2}, definitions={"abilities": [old]})
    )
    now = await exported(table.gm)
    assert now["abilities"] == {"Fire Arrow": 2} and "definitions" not in now
    assert (await table.gm("ability show", name="Fire Arrow")).text == before


async def test_an_abilitys_effects_travel(table):
    effects = {"damage": "1d6+margin", "spreads": True, "condition": "Burning", "penalty": 1, "on": "target"}
    file = document(abilities={"Blaze": 1}, definitions={"abilities": [{"name": "Blaze", **effects}]})
    await table.gm("character import", file=file)
    assert (await exported(table.gm))["definitions"]["abilities"][0].items() >= effects.items()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"weapons": [BOW]}, "no counter called “Arrows”"),
        ({"weapons": [{"name": "Axe", "damage": "1d6 + Luck"}]}, "“Axe”: "),
        ({"weapons": [{"name": "Axe"}, {"name": "AXE"}]}, "“AXE” is there twice"),
        ({"weapons": [{"name": f"Axe {number}"} for number in range(21)]}, "limit is 20 weapons"),
        ({"readied": "Axe"}, "not among the weapons"),
        ({"counters": [{"name": "Mana", "max": 5, "spent": 6}]}, "from 0 to 5, not 6"),
        ({"spells": [{"name": "Healing", "cost": 2}]}, "no counter to pay with"),
        ({"conditions": [{"name": f"Curse {number}"} for number in range(11)]}, "limit is 10 conditions"),
        ({"extras": {"Encumbrance": 1}}, "no value called “Encumbrance”"),
        ({"attacks": 2, "npc": True}, "only an NPC has several attacks"),
    ],
)
async def test_what_a_command_would_refuse(table, fields, cause):
    assert cause in await table.ann.refused("character import", file=document(**fields))
    assert table.sql("SELECT count(*) FROM characters") == [(0,)]


@pytest.mark.parametrize("who", ["ann", "bo"])
async def test_forgetting_caster_or_target_drops_a_healing_that_waits(table, ann, who):
    await archer(table.bo, "Bea")
    await ann("damage", amount="5")
    healing = await table.bo("cast", skill="Elementary Magic", target="Alrik", dice="1d6", thrown="6")
    await forget(getattr(table, who))
    assert "its time is over" in await table.gm.press_refused(healing, "Heal")
    assert len(table.sql("SELECT * FROM follow_ups")) == (who == "ann") and "Alrik" not in str(
        table.sql("SELECT * FROM follow_ups")
    )
