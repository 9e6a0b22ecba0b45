"""A server's own material in one file: /data export server:True, and /data import."""

import gzip
import json

import pytest

from db.actions import imports
from rules.base import limits
from rules.base.errors import Refusal
from tests.commands.server.test_data import limit_attachments, only_file
from tests.support.heroes import VIRTUES, archer
from tests.support.moving import server_file
from tests.support.released import FIXTURES


async def prepare(table):
    """Something of every kind, with a player's character that uses some of it."""
    gm = table.gm
    await gm("settings", gm=gm.actor, language="en", system="bms", xp_skill=2, own_dice=False)
    await gm("skill define", name="Howling", system="bms", attributes="Soul")
    await gm("skill define", name="Juggling", system="arkania", attributes="CO/DE/DE")
    await gm("conditions define", name="Mauled", penalty=1, damage="1d3")
    await gm("conditions define", name="Burning", damage="3d6")
    await gm("ability define", name="Pounce", roll="attack", requires="Howling 1", condition="Mauled", npc=True)
    await gm("ability define", name="Alpha", requires="Pounce 1", npc=True)
    await gm("ability define", name="Fire Arrow", cost=7)
    await gm("character create", name="Wolf", system="bms", npc=True, skills="Howling 2, Melee 2", life=14)
    await gm("character set", character="Wolf", values="Pounce 2, Armour 1, Attacks 2")
    await gm("spell set", character="Wolf", name="Dread", skill="Howling", condition="Mauled", rounds="2")
    await gm("character create", name="Jester", system="arkania", npc=True, attributes=VIRTUES, skills="Juggling 7")
    await gm("template save", name="Beast", character="Wolf")
    await gm("template save", name="Fool", character="Jester", share=True)
    await gm("template import", file=("types.csv", b"Talent,Citizen\nClimbing,2\n"), system="arkania")
    await gm("encounter plan", name="The pack", foes="Wolf 3, Goblin", hidden="Ogre", allies="Rat")
    await archer(table.ann)
    await gm("character set", character="Alrik", values="Howling 1")


async def export(table):
    return await server_file(table.gm)


async def bring(table, file):
    return await table.gm.press(await table.gm("data import", file=file), "Import")


def edited(file, change):
    document = json.loads(file[1])
    change(document)
    return file[0], json.dumps(document).encode()


@pytest.fixture
async def file(table):
    await prepare(table)
    return await export(table)


async def test_the_file_holds_the_gms_work_and_nothing_of_discord_or_the_players(table, file):
    await table.gm("character create", name="Gone", system="bms", npc=True)
    await table.gm("character delete", character="Gone")
    await table.gm("encounter start")
    await table.gm("encounter add", name="Wolf", count=2)
    answer = await table.gm("data export", server=True)
    assert answer.private and only_file(answer) == file and file[0] == "threefold-server.json"
    assert "Skills 2 · Abilities 3 · Conditions 2 · Templates 3 · NPCs 2 · Plans 1" in answer
    document = json.loads(file[1])
    assert (document["format"], document["version"]) == ("threefold-server", 1)
    assert document["settings"] == {
        **{"system": "bms", "triples": "pairs", "alpha_omega_die": 6},
        **{"xp_skill": 2, "xp_attribute": 3, "own_dice": False},
    }
    assert [npc["name"] for npc in document["npcs"]] == ["Jester", "Wolf"]
    private = ("Alrik", table.gm.id, table.ann.id, table.guild.id, table.channel.id)
    assert not [each for each in private if str(each) in file[1].decode()]


async def test_an_empty_server_gives_the_same_file_back_and_takes_it_only_once(table, file):
    there = table.another_server()
    question = await there.gm("data import", file=file)
    assert question.private and question.message.buttons == ["Import", "Cancel"] and "It would replace" not in question
    assert "It would add\nSkills: Howling and Juggling\nAbilities: Alpha, Fire Arrow and Pounce" in question
    assert "NPCs: Jester and Wolf" in question and "xp\\_skill 1 → 2" in question
    assert "None yet" in await there.gm("skill list")
    await table.restart()
    assert "Added\nSkills: Howling and Juggling" in await there.gm.press(question, "Import")
    assert await export(there) == file
    before = table.dump()
    for server in (there, table):
        again = await server.gm("data import", file=file)
        assert "Nothing to import" in again and not again.message.buttons
    assert table.dump() == before


async def test_what_arrives_can_be_played_and_keeps_its_secrets(table, file):
    there = table.another_server()
    await bring(there, file)
    assert "Life 14/14" in await there.gm("character show", character="Wolf")
    assert "3d6 damage a turn" in await there.ann("conditions list")
    templates, abilities = await there.ann("template list"), await there.ann("ability list")
    assert "Fool" in templates and "Beast" not in templates and "Pounce" not in abilities and "cost 7" in abilities
    settings = await there.ann("settings")
    assert "anyone with Manage Server" in settings and "follow the server's language" in settings


async def test_the_manuals_sample_of_the_first_version_can_be_played(table):
    await bring(table, ("sample.json", (FIXTURES / "threefold-server.json").read_bytes()))
    await archer(table.ann)
    assert "Warg 3" in await table.gm("encounter start", name="The pack")


async def test_it_replaces_by_name_and_leaves_all_else(table, file):
    there = table.another_server()
    await there.gm("skill define", name="HOWLING", system="bms", attributes="Body")
    await there.gm("skill define", name="Whittling", system="bms", attributes="Mind")
    await there.gm("conditions define", name="mauled", stuns=True)
    await there.gm("character create", name="wolf", system="bms", npc=True, life=50)
    await there.gm("damage", target="wolf", amount="4")
    await archer(there.bo, "Bea")
    await there.gm("character set", character="Bea", values="Howling 1")
    question = await there.gm("data import", file=file)
    assert "It would replace\nSkills: HOWLING\nConditions: mauled\nNPCs: Wolf" in question
    assert "A replaced skill changes on every sheet" in question
    await there.gm.press(question, "Import")
    assert "Life 10/14" in await there.gm("character show", character="wolf")
    assert "Soul 2" in await there.bo("check", skill="Howling") and "Whittling" in await there.bo("skill list")
    assert "Nothing to import" in await there.gm("data import", file=file)


async def test_a_plan_finds_its_npcs_by_the_names_that_they_have_now(table, file):
    await table.gm("character rename", character="Wolf", name="Warg")
    there = table.another_server()
    await bring(there, await export(table))
    await there.gm("character rename", character="Warg", name="Fenris")
    assert "Foes: 3 × Fenris, Goblin" in await there.gm("encounter plan", name="The pack")


async def test_a_deleted_npc_is_named_and_the_file_mends_its_plan(table, file):
    await table.gm("encounter plan", name="At court", foes="Jester")
    whole = await export(table)
    await table.gm("character delete", character="Jester")
    question = await table.another_server().gm("data import", file=await export(table))
    assert "In a plan, but no NPC here or in the file\nJester" in question
    await table.gm("character delete", character="Wolf")
    assert "Added\nNPCs: Jester and Wolf" in (done := await bring(table, whole))
    assert "Replaced\nPlans: At court and The pack" in done and "no NPC here" not in done
    assert "Wolf 3" in await table.gm("encounter start", name="The pack")


async def test_it_asks_again_if_it_would_now_replace_more(table, file):
    there = table.another_server()
    question = await there.gm("data import", file=file)
    await there.gm("character create", name="Wolf", system="bms", npc=True, life=50)
    again = await there.gm.press(question, "Import")
    assert "Something has changed since I asked" in again and "It would replace\nNPCs: Wolf" in again
    assert "Life 50/50" in await there.gm("character show", character="Wolf")
    await there.gm.press(again.messages[-1], "Import")
    assert "Life 14/14" in await there.gm("character show", character="Wolf")


async def test_a_new_table_is_in_the_file_or_belongs_to_play(table, file):
    tables = table.sql("SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name = 'guild_id'")
    left = {name for (name,) in tables} - json.loads(file[1]).keys()
    assert left == {"characters", "encounters", "group_rolls", "macros", "members", "memberships", "pending", "rolls"}


async def test_only_a_gm_exports_imports_or_confirms(table, file):
    assert "Only a GM" in await table.ann.refused("data export", server=True)
    assert "Only a GM" in await table.ann.refused("data import", file=file)
    there = table.another_server()
    question = await there.gm("data import", file=file)
    await there.gm("settings", gm=there.bo.actor)
    assert "Only a GM" in await there.gm.press_refused(question, "Import")
    assert "Nothing was imported" in await there.gm.press(question, "Cancel")
    assert "None yet" in await there.bo("skill list") and table.sql("SELECT * FROM pending") == []


async def test_a_gm_without_manage_server_leaves_the_settings_and_is_told(table, file):
    there = table.another_server()
    await there.gm("settings", gm=there.bo.actor)
    question = await there.bo("data import", file=file)
    assert "needs Manage Server\nsystem arkania → bms" in question
    await there.bo.press(question, "Import")
    assert "Howling" in await there.bo("skill list") and "1 × the next level" in await there.bo("settings")


async def test_what_cannot_be_stored_is_refused_before_the_question_and_at_the_press(table, file, monkeypatch):
    there = table.another_server()
    question = await there.gm("data import", file=file)
    await archer(there.ann, "Wolf")
    before = table.dump()
    assert "The name Wolf is taken" in await there.gm.refused("data import", file=file)
    assert "The name Wolf is taken" in await there.gm.press_refused(question, "Import")
    assert table.dump() == before
    await there.ann("character rename", name="Ulf")
    for name in ("Dazzle", "Daze"):
        await there.gm("ability define", name=name)
    monkeypatch.setattr(limits, "DEFINITIONS_PER_SERVER", 4)
    assert "4 abilities on a server" in (refusal := await there.gm.press_refused(question, "Import"))
    assert "You have 2, and this file adds 3" in refusal
    monkeypatch.undo()
    monkeypatch.setattr(limits, "CHARACTERS_PER_GM", 2)
    await archer(there.gm, "Gero")
    assert "You have 1, and this file adds 2" in await there.gm.refused("data import", file=file)


async def test_a_failure_at_the_last_step_leaves_nothing(table, file, monkeypatch):
    def fail(*_):
        raise Refusal("No NPCs today.")

    there = table.another_server()
    question = await there.gm("data import", file=file)
    before = table.dump()
    monkeypatch.setattr(imports, "save_arrivals", fail)
    assert "No NPCs today" in await there.gm.press_refused(question, "Import")
    assert table.dump() == before and "None yet" in await there.gm("skill list")


async def test_each_kind_of_file_is_sent_to_its_own_command(table, file):
    assert "with /data import" in await table.gm.refused("character import", file=file)
    hero = only_file(await table.ann("character export"))
    assert "with /character import" in await table.gm.refused("data import", file=hero)
    assert "larger than 10 MiB" in await table.gm.refused("data import", file=("big", b" " * (10 * 2**20 + 1)))
    wolf = json.dumps(json.loads(file[1])["npcs"][1]).encode()
    assert "Imported Wolf" in await table.another_server().gm("character import", file=("wolf.json", wolf))


async def test_a_file_too_large_for_discord_comes_packed(table, file, monkeypatch):
    limit_attachments(monkeypatch, len(file[1]) - 1)
    packed = await export(table)
    assert packed[0] == "threefold-server.json.gz" and json.loads(gzip.decompress(packed[1])) == json.loads(file[1])
    there = table.another_server()
    await bring(there, packed)
    assert await export(there) == packed
    limit_attachments(monkeypatch, 100)
    assert "more than fits into one file" in await table.gm.refused("data export", server=True)


async def test_a_long_list_of_changes_comes_as_a_file_too(table, file):
    def many(document):
        document["conditions"] += [{"name": f"*Curse* {'of the long night ' * 4}{n}"} for n in range(400)]

    question = await table.gm("data import", file=edited(file, many))
    assert "and 395 more" in question
    listed = question.message.files["changes.txt"].decode().splitlines()
    assert len(listed) == 400 and listed[0].startswith("It would add: Conditions: *Curse* of the long night")


async def test_a_character_takes_along_the_conditions_that_it_puts_on(table):
    for name in ("Mauled", "Dazzled", "Unused"):
        await table.gm("conditions define", name=name, penalty=2, damage="1d3")
    await table.gm("skill define", name="Juggling", system="bms", attributes="Body")
    await table.gm("ability define", name="Maul", roll="attack", condition="Mauled", skill="Juggling")
    await archer(table.ann)
    await table.gm("character set", character="Alrik", values="Maul 1")
    await table.ann("spell set", name="Flash", condition="Dazzled")
    for command in ("character export", "data export"):
        file, there = only_file(await table.ann(command)), table.another_server()
        assert "Juggling, Maul, Dazzled and 1 more: not defined" in await there.ann("character import", file=file)
        assert "Dazzled" not in await there.ann("conditions list")
        await there.ann("character delete", character="Alrik")
        await there.gm("conditions define", name="Mauled", stuns=True)
        arrived = await there.gm("character import", file=file)
        assert (
            "Added to this server: Juggling, Maul and Dazzled" in arrived and "Mauled: this server has its" in arrived
        )
        listed = await there.ann("conditions list")
        assert "Dazzled · 2 harder, 1d3 damage a turn" in listed and "Mauled · no turns" in listed
        assert "Unused" not in listed


async def secret_ability(table):
    await table.gm("conditions define", name="Melting", damage="7d7")
    await table.gm("ability define", name="Gallspit", description="Acid", condition="Melting", npc=True)
    await archer(table.ann)


async def test_a_players_file_cannot_pick_up_or_probe_an_npcs_ability(table):
    await secret_ability(table)
    file = only_file(await table.ann("character export"))

    async def answers(name):
        claim = {"name": "Kira", "abilities": {name: 1}, "definitions": {"abilities": [{"name": name}]}}
        rows = f",Kira\nBody,3\nMind,3\nSoul,3\n{name},1\n{name[:-1]},1\n".encode()
        texts = []
        for each in (edited(file, lambda document: document.update(claim)), ("kira.csv", rows)):
            texts.append((await table.ann("character import", file=each)).text.replace(name[:-1], "X"))
            await table.ann("character delete", character="Kira")
        return texts

    assert await answers("Gallspit") == await answers("Mudsplat")
    assert table.sql("SELECT name FROM characters WHERE instr(sheet, 'Gallspit')") == []


async def test_a_gms_approval_does_not_hand_a_player_an_npcs_ability(table):
    await table.gm("ability define", name="Gallspit")
    rows = b",Kira\nBody,3\nMind,3\nSoul,3\nGallspit,1\n"
    request = await table.ann("character import", file=("kira.csv", rows))
    await table.gm("ability define", name="Gallspit", npc=True)
    await table.gm.press(request, "Approve")
    assert "Gallspit" not in await table.ann("character show")


async def test_a_players_exports_tell_nothing_of_an_npcs_ability_and_lose_none_that_was_granted(table):
    await secret_ability(table)
    await table.gm("ability define", name="Gallspit", npc=False)
    await table.gm("character set", character="Alrik", values="Gallspit 1")
    await table.gm("ability define", name="Gallspit", npc=True)
    for command in ("data export", "character export"):
        file = only_file(await table.ann(command))
        assert b"Acid" not in file[1] and b"Melting" not in file[1]
    assert "taken off" not in await table.ann.press(await table.ann("character import", file=file), "Replace")
    assert "Gallspit 1" in await table.ann("character show")
    assert b"Acid" in only_file(await table.gm("character export", character="Alrik"))[1]
