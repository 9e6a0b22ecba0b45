"""Imports that wait for a yes, their limits, and their advice."""

import re
from pathlib import Path

import pytest

from rules.base import limits
from tests.commands.server.test_data import forget, limit_attachments, only_file
from tests.support.heroes import ambush, archer, hero

FIXTURES = Path(__file__).parents[2] / "fixtures"


def fixture(name):
    return name, (FIXTURES / name).read_bytes()


def party(*names, **rows):
    """A table of archers. A further row has one value for all, or a list of them."""
    rows = {"Body": 3, "Mind": 4, "Soul": 2, "Bow": 3, **rows}
    lines = [["Name", *names]]
    for label, values in rows.items():
        lines.append([label.replace("_", " "), *(values if isinstance(values, list) else [values] * len(names))])
    return "party.csv", "\n".join(",".join(map(str, line)) for line in lines).encode()


def numbered(count):
    return [f"Hero {number}" for number in range(1, count + 1)]


async def test_a_stale_replace_asks_again(table):
    await archer(table.ann)
    question = await table.ann("character import", file=only_file(await table.ann("character export")))
    await table.gm("xp", amount=46)
    again = (await table.ann.press(question, "Replace")).messages[-1]
    assert again.private and "changed since I asked" in again.text and "Experience 46 → 0" in again.text
    assert "Experience 46" in await table.ann("character show")
    await table.ann("damage", amount="4")
    assert "Life 56/60" in await table.ann.press(again, "Replace")
    assert "Experience 46" not in await table.ann("character show")


@pytest.mark.parametrize(
    ("file", "added", "checks"),
    [
        ("helden.xml", "Reiten 5, Greed 6, Schwerter 12/9", {"Reiten": "TaP 5", "Greed": "Greed 6"}),
        ("optolith.json", "Greed 6, Pitchfork 12/9, Initiative 14", {"Greed": "Greed 6", "Pitchfork": "Attack 12"}),
    ],
)
async def test_another_programs_file_keeps_added_talents_flaws_and_techniques(table, file, added, checks):
    await table.ann("character import", file=fixture(file))
    await table.ann("character set", values=added)
    before = only_file(await table.ann("character export"))
    question = await table.ann("character import", file=fixture(file))
    assert "No value changes" in question
    await table.ann.press(question, "Replace")
    assert only_file(await table.ann("character export")) == before
    for skill, value in checks.items():
        assert value in await table.ann("check", skill=skill)


@pytest.mark.parametrize("value", ["Experience", "Creation points", "Fire Arrow"])
async def test_what_a_player_cannot_grant_waits_for_a_gm_in_any_column(table, value):
    request = await table.ann("character import", file=party(*numbered(16), **{value: [""] * 15 + [20]}))
    assert "by ann waits for a GM" in request.public and f"Hero 16\n{value} 0 → 20" in request.public
    assert table.sql("SELECT count(*) FROM characters") == [(0,)]
    assert "Only a GM" in await table.ann.press_refused(request, "Approve")
    assert "Only a GM" in await table.bo.press_refused(request, "Decline")
    await table.restart()
    assert "Imported 16 characters" in await table.gm.press(request, "Approve")
    assert table.sql("SELECT DISTINCT owner_id, npc FROM characters") == [(table.ann.id, 0)]
    assert f"{value},,20" in only_file(await table.ann("character export", format="csv"))[1].decode()


async def test_a_request_too_long_for_its_card_comes_whole_as_a_file(table):
    names = [f"{'Long ' * 18}{number}" for number in range(50)]
    request = await table.ann("character import", file=party(*names, Experience=[1] * 49 + [999], Fire_Arrow=1))
    assert f"{names[-1]}: Experience 0 → 999" in only_file(request)[1].decode()


async def test_spent_experience_comes_back_only_with_a_gms_press(table):
    await archer(table.ann)
    await table.gm("xp", amount=46)
    await table.gm("character set", character="Alrik", values="Fire Arrow 2")
    file = only_file(await table.ann("character export"))
    assert "Imported Alrik" in await table.ann.press(await table.ann("character import", file=file), "Replace")
    await table.ann("character raise", name="Bow")
    request = (await table.ann.press(await table.ann("character import", file=file), "Replace")).messages[-1]
    assert not request.private and "Experience 42 → 46" in request.text and "Fire Arrow" not in request.text
    assert "Experience 42" in await table.ann("character show")
    assert "Experience 46" in await table.gm.press(request, "Approve")


async def test_a_deleted_character_or_a_namesake_lends_nothing(table):
    await archer(table.ann)
    await table.gm("xp", amount=46)
    file = only_file(await table.ann("character export"))
    assert "Experience 0 → 46" in await table.ann("character import", file=file, name="Twin")
    await table.ann("character delete", character="Alrik")
    request = await table.ann("character import", file=file)
    assert "Experience 0 → 46" in request
    assert "Nothing was imported" in await table.ann.press(request, "Decline")
    assert table.sql("SELECT name FROM characters WHERE deleted_at IS NULL") == []


async def test_rights_and_sheets_are_checked_again_at_the_approval(table):
    await archer(table.ann)
    question = await table.ann("character import", file=party("Alrik", Experience=9))
    request = (await table.ann.press(question, "Replace")).messages[-1]
    await table.gm("encounter start")
    await table.ann("encounter join")
    assert "in an encounter" in await table.gm.press_refused(request, "Approve")
    await table.gm("encounter end")
    await table.gm("xp", amount=46)
    assert "has changed since" in await table.gm.press_refused(request, "Approve")
    await table.bo.press(await table.ann("character give", member=table.bo.actor), "Accept")
    assert "is taken" in await table.gm.press_refused(request, "Approve")
    await table.gm("settings", gm=table.bo.actor)
    assert "Only a GM" in await table.gm.press_refused(request, "Approve")
    await forget(table.ann)
    assert "has expired" in await table.bo.press_refused(request, "Approve")
    assert "Experience 46" in await table.bo("character show")


async def test_the_named_gm_is_pinged_and_lends_no_rights(table):
    await table.gm("settings", gm=table.bo.actor)
    request = await table.ann("character import", file=party("Imp", Experience=1, NPC="yes"))
    assert request.pinged == [table.bo.id]
    await table.bo.press(request, "Approve")
    assert table.sql("SELECT owner_id, npc FROM characters") == [(table.ann.id, 0)]


async def test_a_former_gms_replace_has_a_players_rights(table):
    await archer(table.gm)
    await table.gm("character import", file=party("Orc"), npc=True)
    own = await table.gm("character import", file=party("Alrik", Experience=500))
    orc = await table.gm("character import", file=party("Orc"))
    await table.gm("settings", gm=table.bo.actor)
    assert "not by you" in await table.gm.press_refused(orc, "Replace")
    assert "waits for a GM" in await table.gm.press(own, "Replace")
    assert "500" not in await table.gm("character show", character="Alrik")


async def test_a_gms_import_in_a_fight_updates_the_tracker(table):
    await archer(table.gm, "Cy")
    await ambush(table)
    await table.gm("encounter join", character="Cy", initiative=1)
    await table.gm.press(await table.gm("character import", file=party("Cy", Max_life=77)), "Replace")
    assert "77/77" in table.tracker.text


async def test_an_npcs_sheet_as_a_template_stays_the_gms(table):
    await table.gm("character create", name="Lich", system="bms", npc=True)
    answer = await table.gm(
        "template import", file=only_file(await table.gm("character export", character="Lich", format="csv"))
    )
    assert answer.private and "For GMs only: Lich" in answer
    assert "Lich · bms · GM only" in await table.gm("template list")
    await table.ann("template list")
    assert "Lich" not in table.ann.seen
    await table.ann.refused("character create", name="Copy", system="bms", template="Lich")


async def test_limits_are_checked_before_anything_waits(table):
    await archer(table.ann, "Hero 1")
    await archer(table.ann)
    assert "holds 500 characters" in await table.ann.refused("character import", file=party(*numbered(500)))
    assert "You have 2, and this file adds 49" in await table.ann.refused("character import", file=party(*numbered(50)))
    assert table.sql("SELECT count(*) FROM pending") == [(0,)]


async def test_what_a_member_leaves_waiting_is_bounded(table, monkeypatch):
    monkeypatch.setattr(limits, "PENDING_BYTES_PER_MEMBER", 2000)
    others = await table.bo("character import", file=party("Bea", Experience=1))
    requests = [await table.ann("character import", file=party(name, Experience=1)) for name in numbered(10)]
    assert table.sql("SELECT sum(length(body)) FROM pending WHERE member_id = ?", table.ann.id)[0][0] <= 2000
    assert "Split the file" in await table.ann.refused("character import", file=party(*numbered(20), Experience=1))
    assert "has expired" in await table.gm.press_refused(requests[0], "Approve")
    assert "Imported Hero 10" in await table.gm.press(requests[-1], "Approve")
    assert "Imported Bea" in await table.gm.press(others, "Approve")


async def test_a_character_too_large_to_attach_is_offered_as_a_table(table, monkeypatch):
    await archer(table.ann)
    limit_attachments(monkeypatch, 600)
    assert "character:Alrik format:csv" in await table.ann.refused("character export")
    assert only_file(await table.ann("character export", character="Alrik", format="csv"))[0] == "Alrik.csv"


@pytest.mark.parametrize("file", ["helden.xml", "optolith.json"])
async def test_advice_for_an_imported_npc_changes_that_npc(table, file):
    await hero(table.gm, "Mine")
    mine = only_file(await table.gm("character export"))
    answer = await table.gm("character import", file=fixture(file), npc=True, name="Dummy")
    listed = (await table.gm.press(answer, "Left out")).text
    advice = re.findall(r"/character set character:(.+) values:(.+)", listed)
    assert len(advice) == listed.count("/character set") > 0
    for character, values in advice:
        await table.gm("character set", character=character, values=values.replace("\\", ""))
    assert "/check character:Dummy" in answer
    assert re.search("(ZfW|Skill rating) 7", (await table.gm("check", character="Dummy", skill="Name")).text)
    assert only_file(await table.gm("character export")) == mine


async def test_a_taken_name_among_several_is_not_sent_to_the_name_option(table):
    await archer(table.bo, "Bea")
    assert "another name in the file" in await table.ann.refused("character import", file=party("Alrik", "Bea"))
    assert "the name option" in await table.ann.refused("character import", file=party("Bea"))
    assert "Imported Cy" in await table.ann("character import", file=party("Bea"), name="Cy")


async def test_a_challenger_is_not_told_to_change_anothers_sheet(table):
    await table.ann("character import", file=fixture("helden.xml"), name="Alrik")
    await table.bo("character import", file=fixture("helden.xml"), name="Bea")
    await table.ann("character set", values="Reiten 4")
    refusal = await table.ann.refused("contest", skill="Reiten", against="Bea")
    assert "Name another their" in refusal and "/character set" not in refusal
    await table.ann("contest", skill="Reiten", against="Bea", their_skill="Klettern")


async def test_the_advice_for_revealing_a_hidden_combatants_roll_works(table):
    await table.gm("encounter start")
    await table.gm("encounter add", name="Lurker", life=12, hidden=True)
    roll = await table.gm("check", character="Lurker", skill="Climbing", secret=True)
    assert "/encounter edit target:Lurker hidden:False" in await table.gm.press_refused(roll, "Reveal")
    await table.gm("encounter edit", target="Lurker", hidden=False)
    assert "Lurker" in (await table.gm.press(roll, "Reveal")).public


@pytest.mark.parametrize(
    ("name", "encoding"), [("Борис", "cp1251"), ("Michał", "cp1250"), ("Jörg", "mac-roman"), ("Hélène", "cp1252")]
)
@pytest.mark.parametrize("command", ["character import", "template import"])
async def test_a_spelling_in_doubt_is_asked_for(table, command, name, encoding):
    question = await table.gm(command, file=("party.csv", f"Name,{name}\nBody,3\nMind,4\nSoul,2".encode(encoding)))
    assert question.private and table.sql("SELECT count(*) FROM characters") == [(0,)]
    await table.restart()
    await table.gm.press(question, name)
    assert table.sql("SELECT name FROM characters UNION SELECT name FROM templates") == [(name,)]
    assert table.sql("SELECT count(*) FROM pending") == [(0,)]


@pytest.mark.parametrize("who", ["ann", "gm"])
async def test_ones_own_table_leaves_nothing_out(table, who):
    await table.bo("character import", file=fixture("helden.xml"))
    await table.bo("character set", values="Jonglieren (MU/FF/GE) 4")
    file = only_file(await table.bo("character export", format="csv"))
    answer = await getattr(table, who)("character import", file=file, name="Twin")
    assert "Imported Twin" in answer and "Left out" not in answer
