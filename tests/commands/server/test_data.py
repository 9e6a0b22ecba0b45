"""/data, and files through the commands."""

import json
from pathlib import Path

import discord
import pytest

from db.actions import history, privacy
from db.actions.beginning import begin
from db.engine.transaction import Caller
from rules.base import limits
from rules.base.errors import Refusal
from tests.support.heroes import VIRTUES, ambush, archer, hero


def only_file(answer):
    ((name, data),) = answer.message.files.items()
    return name, data


async def test_data_export(table):
    await archer(table.ann)
    await table.ann("check", skill="Bow", thrown="1 2 3")
    await table.ann("macro save", name="hit", dice="1d6")
    await table.bo("roll", dice="1d4")
    answer = await table.ann("data export")
    data = json.loads(only_file(answer)[1])
    assert answer.private and data["macros"] == {"hit": "1d6"} and data["characters"][0]["name"] == "Alrik"
    assert [(roll["skill"], roll["dice"]) for roll in data["rolls"]] == [("Bow", [1, 2, 3])]
    assert data["parties"] == [{"channel": str(table.channel.id), "character": "Alrik"}]


async def test_after_forgetting_the_member_is_nowhere(table):
    await ambush(table)
    await table.gm("encounter end")
    await table.gm("encounter start")
    await table.gm.press(table.tracker, "Add party")
    await table.gm("encounter edit", target="Alrik", initiative=30)
    await table.gm("encounter next")
    await table.bo("attack", target="Alrik", thrown="6 6 1")
    await table.gm("check", character="Alrik", skill="Bow", secret=True)
    await table.bo("contest", skill="Bow", against="Alrik")
    await table.ann.press(await table.ann("group check", skill="Bow"), "Roll")
    await table.gm("group check", skill="Bow")
    await table.ann("macro save", name="hit", dice="1d6")
    await table.ann("character create", name="Draft", system="bms")
    await archer(table.ann, "Gone")
    await table.ann("character delete", character="Gone")
    await table.bo("roll", dice="1d20")
    await table.gm("settings", gm=table.ann.actor)

    question = await table.ann("data forget")
    assert "2 characters: Alrik and Gone" in question and "Alrik" in table.dump()
    await table.ann.press(question, "Erase for good")
    assert not [trace for trace in (str(table.ann.id), "Alrik", "alrik", "Gone", "Draft") if trace in table.dump()]
    assert "▶ Bea" in table.tracker.text and "Total" in await table.bo("history")
    assert "Round 2" in await table.gm("encounter next")


async def forget(player):
    return await player.press(await player("data forget"), "Erase for good")


async def test_a_gms_npcs_stay_in_the_fight_and_so_do_the_rolls_they_made_for_others(table):
    second = table.member("second", manager=True)
    await archer(table.ann)
    await second("character create", name="Orc", system="bms", npc=True)
    await table.gm("encounter start")
    await table.gm("encounter add", name="Orc", count=2)
    await table.ann("contest", skill="Melee", against="Orc 1")
    await second("check", character="Alrik", skill="Sneak")
    await second("check", character="Alrik", skill="Cooking", secret=True)
    await second("roll", dice="1d1+776")
    await forget(second)
    assert str(second.id) not in table.dump()
    assert "Orc" in await table.gm("character list") and "Orc 2" in await table.gm("encounter show")
    history = await table.ann("history")
    assert "Sneak" in history and "Orc 1" in history
    assert "777" not in history and "Cooking" not in history and "<@0>" not in history


async def test_the_other_throws_of_a_contest_and_a_group_roll_stay(table):
    await archer(table.ann)
    await archer(table.bo, "Bea")
    await table.gm("contest", character="Alrik", skill="Bow", against="Bea", their_skill="Dodge")
    await table.ann.press(await table.bo("contest", skill="Cooking", against="Alrik"), "Roll")
    group = await table.ann("group check", skill="Sneak")
    await table.ann.press(group, "Roll")
    await table.bo.press(group, "Roll")
    await forget(table.ann)
    assert "Alrik" not in table.dump() and str(table.ann.id) not in table.dump()
    rolls = json.loads(only_file(await table.bo("data export"))[1])["rolls"]
    assert [(roll["character"], roll["skill"]) for roll in rolls] == [
        ("Bea", "Dodge"),
        ("Bea", "Cooking"),
        ("Bea", "Sneak"),
    ]


async def test_the_named_gm_is_told_that_the_setting_goes(table):
    early = await table.ann("data forget")
    assert f"<@{table.ann.id}> (ann)" in await table.gm("settings", gm=table.ann.actor)
    assert "GM" not in early and "named as GM since" in await table.ann.press_refused(early, "Erase for good")
    question = await table.ann("data forget")
    assert "You stop being the GM" in question
    assert "Anyone with Manage Server is now GM" in await table.ann.press(question, "Erase for good")
    assert table.sql("SELECT settings FROM guilds") == [("{}",)]


async def test_the_settings_name_the_gm_role(table):
    role = table.guild.create_role("Story_tellers")
    await table.gm("settings", gm=role)
    assert f"<@&{role.id}> (Story\\_tellers)" in await table.ann("settings")


async def test_a_member_can_be_erased_in_their_absence(table):
    await ambush(table)
    absent = Caller(table.guild.id, 0, 0, table.ann.id, (), False, 0)
    await table.env.bot.db.write(lambda db: privacy.erase(begin(db, absent, table.dice)))
    assert "Alrik" not in table.dump() and str(table.ann.id) not in table.dump()
    assert "▶ Bea" in await table.gm("encounter show")


async def test_the_export_brings_the_characters_back(table):
    await archer(table.ann)
    await table.ann("damage", amount="6")
    await hero(table.ann, "Till")
    await hero(table.ann, "Gone")
    await table.ann("character delete", character="Gone")
    await table.ann("macro save", name="hit", dice="1d6")
    file = only_file(await table.ann("data export"))
    await forget(table.ann)
    back = await table.ann("character import", file=file)
    assert "Imported 2 characters" in back and "Alrik · Life 54/60" in back and "hit: macros are not" in back
    assert "TaP 3" in await table.ann("check", character="Till", skill="Climbing")
    (gone,) = json.loads(file[1])["deleted_characters"]
    assert "Imported Gone" in await table.ann("character import", file=("gone.json", json.dumps(gone).encode()))


async def test_an_export_over_the_attachment_limit_comes_in_parts_that_import(table, monkeypatch):
    for name in ("Alrik", "Bea", "Cy"):
        await archer(table.ann, name)
        await table.ann("check", skill="Bow")
    limit_attachments(monkeypatch, 4000)
    answer = await table.ann("data export")
    files = [file for message in answer.messages for file in message.files.items()]
    assert answer.private and len(files) > 1 and all(len(data) <= 4000 for _, data in files)
    assert sum(len(json.loads(data)["rolls"]) for _, data in files) == 3
    there = table.another_server()
    for file in files:
        await there.ann.attempt("character import", file=file)
    assert there.sql("SELECT name FROM characters WHERE guild_id = ?", there.guild.id) == [
        ("Alrik",),
        ("Bea",),
        ("Cy",),
    ]


def limit_attachments(monkeypatch, size):
    """simcord has one limit for every server."""
    monkeypatch.setattr(discord.Interaction, "filesize_limit", property(lambda _: size, lambda *_: None))


async def test_a_members_oldest_rolls_make_room(table, monkeypatch):
    monkeypatch.setattr(limits, "ROLLS_PER_MEMBER", 3)
    monkeypatch.setattr("db.tables.rolls._TRIM_EVERY", 1)
    await table.bo("roll", dice="1d1")
    for number in range(5):
        await table.ann("roll", dice=f"1d1+{number}")
    rolls = json.loads(only_file(await table.ann("data export"))[1])["rolls"]
    assert [roll["totals"] for roll in rolls] == [[3], [4], [5]]
    assert len(json.loads(only_file(await table.bo("data export"))[1])["rolls"]) == 1


async def test_only_its_roller_or_a_gm_reveals_a_roll_again(table):
    await table.ann.press(await table.ann("roll", dice="1d6", secret=True), "Reveal")
    ((id,),) = table.sql("SELECT id FROM rolls")

    def reveal(player, **options):
        caller = Caller(table.guild.id, 0, 0, player.id, (), player is table.gm, 0)
        return table.env.bot.db.write(lambda db: history.reveal(begin(db, caller, table.dice), id, **options))

    assert (await reveal(table.ann, again=True)).id == (await reveal(table.gm, again=True)).id == id
    for player, again in ((table.bo, True), (table.ann, False)):
        with pytest.raises(Refusal, match="already been revealed"):
            await reveal(player, again=again)


async def test_an_old_yes_does_not_erase_newer_characters(table):
    question = await table.ann("data forget")
    await archer(table.ann)
    assert "since I asked" in await table.ann.press_refused(question, "Erase for good")
    assert "Nothing was erased" in await table.ann.press(question, "Cancel")


async def test_a_character_moves_to_another_server_whole(table):
    await table.gm("skill define", name="Juggling", system="bms", attributes="Soul")
    await table.gm("ability define", name="Dazzle", requires="Juggling 1", recharge="round")
    await archer(table.ann)
    await table.gm("character set", character="Alrik", values="Juggling 2, Dazzle 1")
    await table.ann("damage", amount="6")
    file = only_file(await table.ann("character export"))
    there = table.another_server()
    assert "Dazzle: taken off" in await there.ann("character import", file=file)
    assert "total 5" in await there.ann("check", skill="Juggling", thrown="1 2")
    assert "None yet" in await there.ann("skill list")
    await there.ann("character delete", character="Alrik")
    assert "Added to this server: Juggling and Dazzle" in await there.gm("character import", file=file)
    sheet = await there.gm("character show")
    assert "imported" in sheet and "Life 60/66" in sheet and "Dazzle 1" in sheet


async def test_importing_an_own_name_asks_first_and_keeps_damage(table):
    await hero(table.ann)
    name, data = only_file(await table.ann("character export", format="csv"))
    await table.ann("character set", values="Climbing 8")
    await table.ann("damage", amount="4")
    assert "not by you" in await table.gm.refused("character import", file=(name, data))
    question = await table.ann("character import", file=(name, data))
    assert name == "Alrik.csv" and question.private and "Climbing 8 → 3" in question
    assert "Climbing 8" in await table.ann("character show")
    await table.restart()
    assert "Life 26/30" in await table.ann.press(question, "Replace")
    assert "Climbing 3" in await table.ann("character show")
    assert "Nothing was imported" in await table.ann.press(
        await table.ann("character import", file=(name, data)), "Cancel"
    )


async def test_an_import_is_all_or_nothing(table):
    await archer(table.bo, "Bea")
    before = table.dump()
    await table.ann.refused(
        "character import", file=("party.csv", b",Alrik,Bea\nBody,3,3\nMind,3,3\nSoul,3,3\nBow,2,2\n")
    )
    assert "larger than 10 MiB" in await table.ann.refused(
        "character import", file=("big.xml", b" " * (10 * 2**20 + 1))
    )
    await table.ann.refused("character import", file=("photo.png", b"\x89PNG\r\n\x1a\n\0\0"))
    assert "Only a GM" in await table.ann.refused("character import", file=("a.csv", b""), npc=True)
    assert table.dump() == before


async def test_an_import_cannot_change_a_sheet_in_an_encounter(table):
    await archer(table.ann)
    question = await table.ann("character import", file=only_file(await table.ann("character export")))
    await table.gm("encounter start")
    await table.ann("encounter join")
    assert "only a GM can change the sheet" in await table.ann.press_refused(question, "Replace")


async def test_a_table_of_hero_types(table):
    file = (
        "types.csv",
        "Hero types\n\nTalent;Virtues;Citizen;Jester\nKlettern;;2;+4\nJuggling;CO/DE/DE;−3;7\n".encode(),
    )
    assert "Only a GM" in await table.ann.refused("template import", file=file)
    assert "Imported 2 templates" in await table.gm("template import", file=file)
    await table.ann(
        "character create", name="Till", system="arkania", template="Jester", attributes=VIRTUES, skills="Juggling +2"
    )
    assert "Success · 9 kept" in await table.ann("check", skill="Juggling", thrown="2 3 4")
    await hero(table.bo, "Bea", skills="Swim 1")
    assert "TaP -3" in await table.bo("check", skill="Juggling")


async def test_another_programs_file_keeps_what_was_added_here(table):
    file = ("hero.json", (Path(__file__).parents[2] / "fixtures" / "optolith.json").read_bytes())
    await table.ann("character import", file=file)
    await table.ann("character set", values="Balsam (KL/IN/FF) 7, Armour 3, Fliegen 9")
    question = await table.ann("character import", file=file)
    assert "Flying (Fliegen) 9 → 0" in question and "Armour" not in question
    await table.ann.press(question, "Replace")
    assert "Skill rating 7" in await table.ann("check", skill="Balsam")


async def test_a_gms_encounters_and_a_casters_open_spell_are_exported_and_erased(table):
    await archer(table.ann)
    await archer(table.bo, "Bea")
    await table.bo("damage", amount="9")
    await table.gm("conditions define", name="Mauled", penalty=1)
    for caster, target in ((table.ann, "Bea"), (table.bo, "Alrik")):
        await caster("spell set", name="Mend", healing="1d6")
        spell = await caster("cast", skill="Mend", target=target, thrown="6")
    await table.gm("encounter start", name="Ambush")
    of_ann, of_gm = [json.loads(only_file(await each("data export"))[1]) for each in (table.ann, table.gm)]
    assert (of_ann["open_spells"], of_ann["display_name"]) == ([{"character": "Alrik", "spell": "Mend"}], "ann")
    assert of_gm["encounters_as_gm"] == [{"channel": str(table.channel.id), "name": "Ambush"}]
    assert of_ann["encounters_as_gm"] == of_gm["open_spells"] == []
    await forget(table.ann)
    await forget(table.gm)
    assert not [trace for trace in (str(table.ann.id), str(table.gm.id), "Alrik") if trace in table.dump()]
    assert len(table.sql("SELECT id FROM follow_ups")) == 1 and "Mauled" in await table.bo("conditions list")
    form = await table.bo.use(spell.message, spell.message.controls[0])
    assert (await table.bo.submit(form, amount="3") if form.form else form).refused


async def test_a_gm_who_played_in_anothers_encounter_leaves_it_its_gm(table):
    await ambush(table)
    guest = table.member("guest", manager=True)
    await archer(guest, "Cleo")
    await guest("encounter join", initiative=1)
    await table.gm("encounter next")
    await forget(guest)
    assert table.sql("SELECT gm_id FROM encounters") == [(table.gm.id,)]
