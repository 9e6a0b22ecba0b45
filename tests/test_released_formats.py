"""What a release stored opens whole. The dumps are never edited: a release with a new format adds its own."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.table import open_table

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
