"""What the members attach."""

from pathlib import Path

_FIXTURES = Path(__file__).parents[2] / "fixtures"

FILES = {
    **{name: (_FIXTURES / name).read_bytes() for name in ("helden.xml", "optolith.json", "party.csv")},
    "hero-types.csv": (_FIXTURES / "hero-types.csv").read_bytes(),
    "kira.csv": b",Kira\nBody,3\nMind,3\nSoul,3\nBow,2\nMelee,2\n",
    "veteran.csv": b",Veteran\nBody,3\nMind,3\nSoul,3\nBow,2\nFire Arrow,9\nExperience,5000\n",
    "empty.csv": b"",
    "cut.json": b'{"threefold": 1, "characters": [{',
    "photo.png": b"\x89PNG\r\n\x1a\n\0\0",
}
