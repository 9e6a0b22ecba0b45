"""Imports point one way: bot -> cogs -> db -> rules."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FORBIDDEN = {
    "rules": {"bot", "cogs", "db", "discord", "aiosqlite", "sqlite3", "asyncio", "random", "tests"},
    "db": {"bot", "cogs", "discord", "tests"},
    "cogs": {"bot", "aiosqlite", "sqlite3", "tests"},
    "cogs/ui": {"db", "cogs.core"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_import_directions(layer):
    paths = list((ROOT / layer).rglob("*.py"))
    wrong = [
        (path.name, module)
        for path in paths
        for module in imports(path)
        if any(f"{module}.".startswith(f"{name}.") for name in FORBIDDEN[layer])
    ]
    assert paths and not wrong
