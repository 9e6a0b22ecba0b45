"""What a release stored opens whole. The dumps are never edited: a release with a new format adds its own."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.heroes import damage
from tests.support.moving import move_and_compare
from tests.support.released import FIRST_RELEASE, FIXTURES, SECOND_RELEASE, left_behind, load_dump
from tests.support.table import open_table

DUMPS = sorted(FIXTURES.glob("format-*.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_play_goes_on(tmp_path, dump):
    script = dump.read_text(encoding="utf-8")
    # simcord gives out the same ids in every run, but they shift with the number of commands.
    async with open_table(tmp_path / "new.db") as table:
        shift = table.guild.id - int(re.search(r'"guilds" VALUES\((\d+)', script)[1])
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(re.sub(r"\d{19}", lambda id: str(int(id[0]) + shift), script))
    async with open_table(tmp_path / "old.db") as table:
        await table.ann("encounter show")
        assert "Fire Arrow 1/2" in table.tracker.text
        assert "Alrik hits Bea" in await table.bo("defend", thrown="1 2")
        await table.gm("encounter undo")
        assert "Undone: Alrik takes 8 damage" in await table.gm("encounter undo")
        history = await table.ann("history")
        assert "Hero · Climbing" in history and "🔒" in history and "against Bea" in history
        assert "The flaw takes over" in await table.ann("check", character="Hero", skill="Greed", thrown="6")
        assert "total 27" in await table.ann("check", skill="Bow", thrown="4 4 4")
        assert "Needs Juggling 1" in await table.ann("ability show", name="Dazzle")
        assert "hit · 1d6+4" in await table.ann("macro list")
        assert "Fire Arrow 2" in await table.bo("character create", name="Cy", system="bms", template="Archer")
        await move_and_compare(table, table.gm)
        assert "Erased" in await table.ann.press(await table.ann("data forget"), "Erase for good")


@pytest.fixture
async def fight(tmp_path):
    """Effects on three combatants, damage dice that Alrik and the Wolf have used, and the Wolf's open attack."""
    async with open_table(load_dump(FIRST_RELEASE / "fight.sql", tmp_path / "old.db")) as table:
        yield table


async def test_effects_become_conditions_that_undo_still_takes_back(fight):
    shown = await fight.gm("encounter show")
    assert "Stunned (2 turns)" in shown.public and "Blind" in shown.public and "Lurking" in shown
    await fight.gm("encounter undo")
    assert "Blind" not in fight.tracker.text and "Stunned (2 turns)" in fight.tracker.text
    for _ in range(5):
        await fight.gm("encounter undo")
    assert "Stunned" not in fight.tracker.text and "Goblin 1 · 5 · unhurt" in fight.tracker.text
    assert "Lurking" not in fight.ann.seen


async def test_remembered_damage_dice_become_weapons(fight):
    await fight.ann("defend", thrown="1 2")
    await fight.gm("encounter show")
    fight.dice.script(4)
    assert "Wolf deals 7 damage" in await damage(fight.gm, fight.tracker)
    assert "Weapon · 2d4, Bow" in await fight.ann("character show")


@pytest.mark.parametrize("format", ["json", "csv"])
async def test_the_first_releases_exports_open_whole(table, format):
    for name in ("alrik", "rondra"):
        if name == "alrik" and format == "csv":
            await table.gm("ability define", name="Dazzle")
        await table.gm("character import", file=(name, (FIRST_RELEASE / f"{name}.{format}").read_bytes()))
    archer = await table.gm("character show", character="Alrik")
    assert all(part in archer for part in ("Body 3 · Mind 4 · Soul 2", "Armour 2", "Fire Arrow 2", "Dazzle 1", "Bow 3"))
    assert "Attack 13 · Parry 9" in await table.gm("character show", character="Rondra")
    assert "7 kept" in await table.gm("check", character="Rondra", skill="Balsam", thrown="2 3 4")
    assert "takes over" in await table.gm("check", character="Rondra", skill="Greed", thrown="5")


@pytest.fixture
async def second(tmp_path):
    """The second release's server. Ann has Alrik, Layla and Geron, and Bo has Bea, Mirhiban and Rondra.

    The first channel has a Body/Mind/Soul fight in round 2, and `crypt` has Layla's fight in DSA5.
    """
    async with open_table(load_dump(SECOND_RELEASE / "server.sql", tmp_path / "old.db")) as table:
        table.crypt = table.guild.create_text_channel("crypt")
        yield table


SHEETS = {
    "Alrik": (
        "Body 3 · Mind 4 · Soul 2",
        "Life 66/66",
        "Arrows 10/20 · Gold 35/500 · Mana 8/12",
        "Armour 1",
        "Longbow · 1d6+Body, Bow, spends Arrows",
        "Knife · 1d4, Melee, attack +1, thrown",
        "Elementary Magic · damage 2d6, ignores armour, costs 2 Mana",
        "Elementary Magic (healing) · Elementary Magic, heals 1d4+1, costs 2 Mana",
        "Fire Arrow 2",
        "Brand 1",
        "Experience 7",
    ),
    "Bea": ("Life 61/66", "Mana 7/10", "costs 3 Mana", "1d4+2", "Iron Guard 1", "First aid 2"),
    "Rondra": (
        "Life 26/30",
        "Attack 11 · Parry 11 · Armour 3",
        "Sword · 1d6+4, Swords, attack -1, parry +2",
        "Greed 6",
    ),
    "Geron": ("AsP 14/20", "Attack 14 · Parry 11", "Langschwert · 1d6+4, Schwerter", "costs 6 AsP", "Klettern 6"),
    "Layla": (
        "Life 29/33",
        "AsP 19/35 · Fate points 3/3",
        "Dagger · 1d6+1",
        "damage 2d6+QS, costs 8 AsP",
        "costs 4 AsP",
    ),
}


async def missing_from_sheet(table, name):
    """Which of the values that the second release showed for a character its sheet no longer shows."""
    shown = await table.gm("character show", character=name)
    return [value for value in SHEETS[name] if value not in shown]


async def test_the_second_releases_sheets_and_definitions_are_whole(second):
    for name in SHEETS:
        assert await missing_from_sheet(second, name) == []
    assert "Limping 2 harder" in await second.bo("character show", character="Rondra")
    assert "Adds margin+Soul to the damage" in await second.ann("ability show", name="Brand")
    assert "total 9" in await second.ann("check", skill="Juggling", thrown="3 4")
    assert "hit · 1d6+4" in await second.ann("macro list")
    assert "Gone" in await second.bo("character restore", character="Gone")
    await second.gm("character create", name="Cy", system="bms", template="Archer", npc=True)
    copy = await second.gm("character show", character="Cy")
    assert "Longbow · 1d6+Body, Bow, spends Arrows" in copy and "damage 2d6, ignores armour, costs 2 Mana" in copy


async def test_the_second_releases_fight_goes_on_from_its_buttons(second):
    shown = await second.gm("encounter show")
    assert "Round 2" in shown.public and "Stunned (2 turns)" in shown.public and "Poisoned (3 turns)" in shown.public
    assert "Lurking" in shown and "Life 2/20" in shown
    second.dice.script(4)
    assert "Life 60/66" in await second.ann.press(left_behind(second.ann, "open attack"), "Take it")
    form = await second.bo.press(left_behind(second.bo, "spell hit"), "Damage")
    assert "Bea deals 6 damage" in await second.bo.submit(form, amount="6")
    assert "Alrik deals 4 damage" in await second.ann.pick(left_behind(second.ann, "spread"), "Who else", "Goblin 3")
    assert "Life 14/20" in await second.gm("encounter show", target="Goblin 2")
    assert "Life 12/20" in await second.gm("encounter show", target="Goblin 3")
    assert "Goblin 1's turn" in await second.gm.press(left_behind(second.gm, "tracker"), "Next turn")
    assert "Lurk" not in second.ann.seen


async def test_the_second_releases_kept_dice_and_costs_are_used(second):
    await second.gm("encounter edit", target="Alrik", refresh=True)
    await second.gm("character set", character="Goblin 3", values="Armour 3")
    second.dice.script(6, 2, 3)
    bolt = await second.ann("cast", skill="Elem", target="Goblin 3")
    assert "Mana 6/12" in bolt and "Alrik deals 5 damage" in bolt
    assert "Life 11/20" in await second.gm("encounter show", target="Goblin 3")
    await second.gm("encounter edit", target="Alrik", refresh=True)
    second.dice.script(6, 2)
    assert "Bea heals 3" in await second.ann("cast", skill="Elem", target="Bea")
    await second.gm("encounter edit", target="Bea", refresh=True)
    second.dice.script(5, 6, 1, 3)
    assert "Bea deals 5 damage" in await second.bo("attack", target="Wolf", skill="Melee")


async def test_the_second_releases_steps_can_be_undone(second):
    await second.gm("encounter undo")
    await second.gm("encounter undo")
    assert "1d4+2" not in await second.bo("character show")
    assert "Life 20/20" in await second.gm("encounter show", target="Goblin 3")
    for _ in range(3):
        await second.gm("encounter undo")
    bea = await second.bo("character show")
    assert "Mana 10/10" in bea and "costs 3 Mana" not in bea
    for _ in range(6):
        await second.gm("encounter undo")
    shown = await second.gm("encounter show")
    assert "Arrows 11/20" in shown and "Rain of Fire 1/1" in shown and "Life 10/20" in shown
    assert not any(condition in shown for condition in ("Wet", "Poisoned", "Lurking", "Stunned"))


async def test_the_second_releases_log_and_history_keep_their_secrets(second):
    history = await second.bo("history")
    assert "Alrik · Bow" in history and "Sneak" not in history
    ended = await second.gm("encounter end")
    public, private = (data.decode() for message in ended.messages for data in message.files.values())
    for line in (
        "Alrik deals 10 damage",
        "Iron Guard triggered",
        "Goblin 2 fends off the attack",
        "Stunned for 2 turns",
    ):
        assert line in public and line in private
    assert "Lurker" in private and "Life 2/20" in private
    assert "Lurk" not in second.bo.seen and "Life 2/20" not in second.bo.seen


async def test_the_second_releases_follow_ups_wait_in_a_fight(second):
    ann = second.ann.at(second.crypt)
    form = await ann.press(left_behind(ann, "heal in a fight"), "Heal")
    assert "Life 32/33" in await ann.submit(form, amount="QS-1")
    question = await ann.press(left_behind(ann, "fate in a fight"), "Fate point")
    second.dice.script(2, 3, 4, 1, 2)
    again = await ann.press(question, "Reroll 🔴 19 🔵 19 🟡 18")
    assert "Layla deals 7 damage" in again and "AsP 15/35" in again and "Fate points 2/3" in again


async def test_the_second_releases_follow_ups_wait_outside_a_fight(second):
    bo = second.bo.at(second.crypt)
    question = await bo.press(left_behind(bo, "fate outside"), "Fate point")
    second.dice.script(2, 3, 4)
    again = await bo.press(question, "Reroll 🔴 18 🔵 19 🟡 17")
    assert "quality 3" in again and "AsP 18/30" in again and "Fate points 1/3" in again
    question = await bo.press(left_behind(bo, "fate on a check"), "Fate point")
    second.dice.script(5)
    assert "4 kept" in await bo.press(question, "Reroll 🟡 19")
    form = await bo.press(left_behind(bo, "heal outside"), "Heal")
    assert "Mirhiban heals 3" in await bo.submit(form, amount="QS")


async def test_what_waited_for_a_press_in_the_second_release_still_does(second):
    ann, bo, gm = second.ann, second.bo, second.gm
    board = left_behind(bo, "group roll")
    second.dice.script(1, 2)
    await bo.press(board, "Roll")
    assert "2 of 2 succeeded" in board.text and "1. Alrik\nSuccess · total 11" in board.text
    second.dice.script(6, 1)
    assert "Alrik wins" in await bo.press(left_behind(bo, "challenge"), "Roll")
    await bo.press(left_behind(bo, "import"), "Replace")
    assert "Sword · 2d6+1" in await bo("character show", character="Rondra")
    await gm.press(left_behind(gm, "import for a GM"), "Approve")
    twin = await bo("character show", character="Twin")
    assert "Longbow · 1d6+Body" in twin and "heals 1d4+1, costs 2 Mana" in twin and "Experience 7" in twin
    await bo.press(left_behind(bo, "gift"), "Accept")
    assert "Geron" in await bo("character list")
    await ann.press(left_behind(ann, "draft"), "Create")
    assert "CO 13 · WI 9 · IN 11 · CH 10" in await ann("character show", character="Yasmina")


@pytest.mark.parametrize("format", ["json", "csv"])
async def test_the_second_releases_exports_open_whole(table, format):
    if format == "csv":
        await table.gm("ability define", name="Brand")
    for name in SHEETS:
        await table.gm("character import", file=(name, (SECOND_RELEASE / f"{name.lower()}.{format}").read_bytes()))
        assert await missing_from_sheet(table, name) == []


async def test_the_second_releases_data_export_opens_whole(table):
    await table.gm("character import", file=("data.json", (SECOND_RELEASE / "data-export.json").read_bytes()))
    for name in ("Alrik", "Geron", "Layla"):
        assert await missing_from_sheet(table, name) == []
    assert "Adds margin+Soul to the damage" in await table.ann("ability show", name="Brand")
