"""Sheets in format 1, and the limit on NPCs that nobody owns."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from db.tables.stored_sheets import decode_sheet
from rules.characters import ownership
from rules.sheets.sheet import Rating, Sheet, Technique
from tests.support.table import open_table

DUMP = Path(__file__).parents[2] / "fixtures" / "format-1.sql"
PACKED = {
    "Zechen": "-3 IN/KO/KK",
    'Ruhe "Körper" \\ $.a': "0 MU/MU/KL old lore / spells",
    "Balsam 🜂": '12 KL/IN/CH "white" magic',
}
RATINGS = {
    "Zechen": Rating(-3, ("IN", "KO", "KK")),
    'Ruhe "Körper" \\ $.a': Rating(0, ("MU", "MU", "KL"), "old lore / spells"),
    "Balsam 🜂": Rating(12, ("KL", "IN", "CH"), '"white" magic'),
}


async def test_packed_ratings_open_whole_and_in_order(tmp_path):
    packed = json.dumps({"system": "dsa41", "skills": PACKED, "weapons": {"Dolche": [9, None]}}, ensure_ascii=False)
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript(DUMP.read_text(encoding="utf-8"))
        old.execute("UPDATE characters SET sheet = ? WHERE id = 1", [packed])
        old.execute("""UPDATE characters SET sheet = '{"system":"bms"}' WHERE id = 3""")
        old.execute("UPDATE templates SET sheet = ?", [packed])
    async with open_table(tmp_path / "old.db") as table:
        hero, alrik, bea = [decode_sheet(text) for (text,) in table.sql("SELECT sheet FROM characters WHERE id <= 3")]
        [(template,)] = table.sql("SELECT sheet FROM templates")
    assert hero == decode_sheet(template) == Sheet("dsa41", skills=RATINGS, techniques={"Dolche": Technique(9)})
    assert list(hero.skills) == list(PACKED)
    assert len(alrik.skills) == 12 and alrik.skills["Elementary Magic"] == Rating(1, ("Mind",))
    assert bea == Sheet("bms")


async def test_npcs_left_by_an_erased_gm_have_a_limit(table, monkeypatch):
    monkeypatch.setattr(ownership, "OWNERLESS_NPCS", 2)
    for name in ("Orc", "Troll"):
        await table.gm("character create", name=name, system="bms", npc=True)
    await table.gm.press(await table.gm("data forget"), "Erase for good")
    assert "The limit is 2 NPCs" in await table.gm.refused("character create", name="Imp", system="bms", npc=True)
    await table.gm("character create", name="Ada", system="bms", template="Ranger")
    await table.gm("character delete", character="Orc")
    assert "Imp" in await table.gm("character create", name="Imp", system="bms", npc=True)
