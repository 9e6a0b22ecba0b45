"""What the members attach."""

import json
from pathlib import Path

from tests.rules.files.workbook import ods, xlsx

_FIXTURES = Path(__file__).parents[2] / "fixtures"
_ROWS = [["Name", "Body", "Mind", "Soul", "Bow"], ["Zoe", 3, 4, 2, 2]]
_WOLF = {"format": "threefold-character", "version": 3, "name": "Direwolf", "system": "bms"}
_SERVER = {
    "format": "threefold-server",
    "version": 1,
    "settings": {"xp_skill": 2},
    "skills": [
        {"name": "Howling", "attributes": ["Soul"], "system": "bms"},
        {"name": "Digging", "attributes": ["Body"], "system": "bms"},
    ],
    "abilities": [{"name": "Pounce", "requires": {"Howling": 1}}],
    "conditions": [{"name": "Mauled", "damage": "1d3"}],
    "templates": [_WOLF | {"attributes": {}}],
    "plans": [{"name": "The pack", "squads": [{"name": "Direwolf", "count": 2}]}],
    "npcs": [_WOLF | {"attributes": {"Body": 3, "Mind": 1, "Soul": 2}}],
}

FILES = {
    **{name: (_FIXTURES / name).read_bytes() for name in ("helden.xml", "optolith.json", "party.csv")},
    "hero-types.csv": (_FIXTURES / "hero-types.csv").read_bytes(),
    "kira.csv": b",Kira\nBody,3\nMind,3\nSoul,3\nBow,2\nMelee,2\n",
    "veteran.csv": b",Veteran\nBody,3\nMind,3\nSoul,3\nBow,2\nFire Arrow,9\nExperience,5000\n",
    "cyrillic.csv": "Name,Борис\nBody,3\nMind,4\nSoul,2".encode("cp1251"),
    "party.xlsx": xlsx(_ROWS),
    "party.ods": ods(_ROWS),
    "server.json": json.dumps(_SERVER).encode(),
    "empty.csv": b"",
    "cut.json": b'{"threefold": 1, "characters": [{',
    "photo.png": b"\x89PNG\r\n\x1a\n\0\0",
}
