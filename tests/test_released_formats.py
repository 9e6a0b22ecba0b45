"""What a release stored opens whole. The dumps are never edited: a release with a new format adds its own."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.heroes import damage
from tests.support.table import open_table

FIRST_RELEASE = Path(__file__).parent / "fixtures" / "first-release"
DUMPS = sorted((Path(__file__).parent / "fixtures").glob("format-*.sql"))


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
        assert "Erased" in await table.ann.press(await table.ann("data forget"), "Erase for good")


@pytest.fixture
async def fight(tmp_path):
    """Effects on three combatants, damage dice that Alrik and the Wolf have used, and the Wolf's open attack."""
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((FIRST_RELEASE / "fight.sql").read_text(encoding="utf-8"))
    async with open_table(tmp_path / "old.db") as table:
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
