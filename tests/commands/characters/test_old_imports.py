"""An import that was waiting in database format 1."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from cogs.characters import omission_lines
from db.actions.imports import Unconfirmed
from db.engine import schema

DUMP = Path(__file__).parents[2] / "fixtures" / "format-1.sql"


@pytest.mark.parametrize("lines", [[], ["Notes: a sheet holds no remarks.", '["Reitn"]']])
def test_its_lines_become_plain_notes(tmp_path, lines):
    sheet = {"system": "bms", "attributes": {"Body": 3, "Mind": 4, "Soul": 2}}
    characters = [{"name": "Alrik", "sheet": sheet, "damage": 0, "npc": False}]
    reading = {"system": "bms", "characters": characters, "skills": [], "abilities": [], "left_out": lines}
    body = json.dumps({"type": "import", "reading": {**reading, "whole": True}, "npc": False, "replaces": [1]})
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
        db.execute("INSERT INTO pending SELECT 2, guild_id, member_id, created_at, mentions, ? FROM pending", (body,))

    schema.prepare(path)

    with closing(sqlite3.connect(path)) as db:
        (stored,) = db.execute("SELECT body FROM pending WHERE id = 2").fetchone()
    waiting = msgspec.json.decode(stored, type=Unconfirmed)
    assert waiting.reading.characters[0].sheet.attributes == sheet["attributes"]
    assert [omission_lines.line(omission) for omission in waiting.reading.left_out] == lines
