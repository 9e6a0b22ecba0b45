"""An ability for NPCs alone, of which players learn the name when it triggers and nothing else."""

import json

import pytest

from tests.support.casters import adventurer, offered, skirmish, standing


@pytest.fixture
async def crush(table):
    await table.gm("ability define", name="Crush", roll="attack", condition="Stunned", npc=True, description="Bones")
    return table


async def test_players_cannot_list_read_be_offered_or_learn_it(crush):
    ann = crush.ann
    await adventurer(ann, "Mira")
    await crush.gm("xp", amount=9)
    await ann("ability list")
    for command in ("ability show", "ability learn", "ability delete"):
        await ann.suggest(command, "name", "Cr")
    await ann.refused("ability show", name="Crash")
    assert "Crush" not in ann.seen
    for command in ("ability show", "ability learn"):
        assert "There is no ability called “Crush”" in await ann.refused(command, name="Crush")
    assert "no Body/Mind/Soul value called “Crush”" in await ann.refused("character set", values="Crush 1")
    assert "Crush is for NPCs alone" in await crush.gm.refused("ability learn", name="Crush", character="Mira")
    assert "Crush · attack roll · For NPCs alone" in await crush.gm("ability list")


async def test_a_players_file_cannot_bring_it(crush):
    sheet = {"name": "Ada", "system": "bms", "attributes": {"Body": 3, "Mind": 4, "Soul": 2}, "abilities": {"Crush": 1}}
    file = json.dumps({"format": "threefold-character", "version": 3, **sheet}).encode()
    assert "has no such ability" in await crush.ann("character import", file=("ada.json", file))
    assert "Crush" not in await crush.ann("character show")


async def test_a_shared_template_gives_it_to_an_npc_and_not_to_a_hero(crush):
    await crush.gm("character create", name="Ogre", system="bms", npc=True, skills="Crush 1, Feint 1")
    await crush.gm("template save", name="Brute", character="Ogre", share=True)
    assert "Feint 1" in await crush.ann("character create", name="Al", system="bms", template="Brute")
    await crush.ann("character export")
    assert "Crush" not in crush.ann.seen
    await crush.gm("character create", name="Troll", system="bms", template="Brute", npc=True)
    assert "Crush 1" in await crush.gm("character show", character="Troll")


async def test_an_npc_that_is_given_to_a_player_loses_it(crush):
    await crush.gm("character create", name="Ogre", system="bms", npc=True, skills="Crush 1, Feint 1")
    await crush.ann.press(await crush.gm("character give", character="Ogre", member=crush.ann.actor), "Accept")
    assert "Feint 1" in await crush.ann("character show") and "Crush" not in crush.ann.seen


async def test_no_ability_for_players_names_it_as_a_prerequisite(crush):
    assert "Pulp needs Crush" in await crush.gm.refused("ability define", name="Pulp", requires="Crush 1")
    await crush.gm("ability define", name="Pulp", requires="Crush 1", npc=True)
    assert "Pulp needs Crush" in await crush.gm.refused("ability define", name="Pulp", npc=False)
    assert "Rain of Fire needs Fire Arrow" in await crush.gm.refused("ability define", name="Fire Arrow", npc=True)


async def test_a_boss_stuns_a_hero_with_it_and_players_see_its_name_only_then(crush):
    await skirmish(crush)
    await crush.gm("character set", character="Boss", values="Crush 1")
    await crush.gm("attack", character="Boss", target="Mira", ability="Crush", thrown="1", alpha=1, omega=6)
    assert "Crush" not in crush.bo.seen
    await crush.gm("encounter edit", target="Boss", refresh=True)
    for _ in range(5):
        await crush.gm("encounter next")
    panel = await crush.gm.press(crush.tracker, "Attack")
    await crush.gm.pick(panel, "Target", "Borin")
    assert offered(panel, "Ability or spell") == ["Attack with Crush (1/1)"]
    crush.dice.script(6, 5, 2, 4)
    blow = await crush.gm.pick(panel, "Ability or spell", "Attack with Crush")
    assert "Crush triggered" in blow.public and "Bones" not in crush.bo.seen
    assert await standing(crush, "Borin") == {"Life": 34, "Stunned": 1}
    assert "only a GM" in await crush.bo.refused("condition", target="Borin", name="Stunned", rounds=0)
    await crush.gm("encounter next")
    assert "It is Guard's turn" in await crush.ann("encounter next")
    assert await standing(crush, "Borin") == {"Life": 34}


async def test_the_new_options_travel_with_an_npc(crush):
    await crush.gm("ability define", name="Crush", healing="1d6+margin", skill="melee")
    await crush.gm("character create", name="Ogre", system="bms", npc=True, skills="Crush 1")
    (file,) = (await crush.gm("character export", character="Ogre")).message.files.items()
    elsewhere = crush.another_server()
    await elsewhere.gm("character import", file=file)
    shown = (await elsewhere.gm("ability show", name="Crush")).text
    assert shown == (await crush.gm("ability show", name="Crush")).text
    assert all(part in shown for part in ("For NPCs alone", "1d6+margin", "Melee", "Stunned"))
    assert "Crush" not in await elsewhere.ann("ability list")
