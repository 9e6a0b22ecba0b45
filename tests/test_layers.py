"""The shape of the source: imports point one way, and what exists once stays in its place."""

import ast
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = ("rules", "db", "cogs")
MOST_LOOSE_MODULES = 6
FORBIDDEN = {
    "rules": {"bot", "cogs", "db", "discord", "aiosqlite", "sqlite3", "asyncio", "random", "tests"},
    "db": {"bot", "cogs", "discord", "tests"},
    "db.engine": {"db.tables", "db.actions"},
    "db.tables": {"db.actions", "rules.base.errors"},
    "cogs": {"bot", "aiosqlite", "sqlite3", "tests"},
    "cogs.ui": {"db"},
}
COGS_FROM_THE_BOTTOM = ("ui", "core", "rolling", "encounters", "characters", "definitions", "server")
MAY_NAME_A_GAME = {
    "cogs.core.options",
    "cogs.rolling.workings.arkania",
    "cogs.rolling.workings.bms",
    "rules.checks.sheetless",
    "rules.creation.arkania",
    "rules.files.base.stock_values",
    "rules.files.foreign.helden",
    "rules.files.foreign.helden_armour",
    "rules.files.foreign.helden_equipment",
    "rules.files.foreign.optolith",
    "rules.files.foreign.optolith_armour",
    "rules.files.foreign.optolith_equipment",
}
"""A game's own option, cards, commands, creation budget and file formats. All others ask a `System`."""
SQL = re.compile(r"\b(SELECT .*FROM|INSERT (OR \w+ )?INTO|UPDATE \S+ SET|DELETE FROM|WHERE \S|ORDER BY|PRAGMA)", re.S)


class Module:
    def __init__(self, path, source):
        self.path = path
        self.folder = Path(path).parent.parts
        self.name = ".".join(Path(path).with_suffix("").parts)
        self.nodes = list(ast.walk(ast.parse(source)))
        self.imports = dict(self._imports())
        """The full name behind each name that an import binds."""

    def _imports(self):
        for node in self.nodes:
            if isinstance(node, ast.Import):
                yield from ((alias.asname or alias.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                above = self.folder[: len(self.folder) - node.level + 1] if node.level else ()
                package = ".".join(filter(None, (*above, node.module)))
                yield from ((alias.asname or alias.name, f"{package}.{alias.name}") for alias in node.names)

    def uses(self):
        """The full names of what it imports, and of what it takes from an imported module."""
        yield from self.imports.values()
        for node in self.nodes:
            if isinstance(node, ast.Attribute) and (owner := self.imports.get(ast.unparse(node.value))):
                yield f"{owner}.{node.attr}"

    def calls(self, method):
        called = (node.func for node in self.nodes if isinstance(node, ast.Call))
        return any(isinstance(function, ast.Attribute) and function.attr == method for function in called)

    def has_sql(self):
        return any(isinstance(node, ast.Constant) and SQL.search(str(node.value)) for node in self.nodes)


SOURCE = [
    Module(path.relative_to(ROOT).as_posix(), path.read_text(encoding="utf-8"))
    for layer in LAYERS
    for path in sorted((ROOT / layer).rglob("*.py"))
]


def is_in(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def wrong_imports(module):
    forbidden = {name for package, names in FORBIDDEN.items() if is_in(module.name, package) for name in names}
    wrong = [name for name in module.imports.values() if is_in(name, *forbidden)]
    for height, folder in enumerate(COGS_FROM_THE_BOTTOM):
        if is_in(module.name, f"cogs.{folder}"):
            allowed = [f"cogs.{lower}" for lower in ("locales", *COGS_FROM_THE_BOTTOM[: height + 1])]
            wrong += [name for name in module.imports.values() if is_in(name, "cogs") and not is_in(name, *allowed)]
    return wrong


def folder_of(name):
    parts = tuple(name.split("."))
    while parts and not ROOT.joinpath(*parts).is_dir():
        parts = parts[:-1]
    return parts


def ancestry(folder):
    return [folder[:depth] for depth in range(1, len(folder) + 1)]


def cycle_among(modules):
    """An import counts between the two folders where its ends part ways. Loose modules are their parent's."""
    needs = defaultdict(set)
    for module in modules:
        for target in map(folder_of, module.imports.values()):
            if target and target != module.folder:
                depth = len(set(ancestry(module.folder)) & set(ancestry(target))) + 1
                needs["/".join(module.folder[:depth])].add("/".join(target[:depth]))
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def test_imports_point_down():
    assert len(SOURCE) > 100
    assert not [(module.path, name) for module in SOURCE for name in wrong_imports(module)]


@pytest.mark.parametrize(
    "line",
    [
        "from cogs import combat",
        "from cogs import core as inner",
        "from cogs.core.calls import send",
        "import cogs.encounters.combat",
        "from .. import core",
        "def late():\n    from db import tables",
    ],
)
def test_an_import_upwards_is_caught_however_it_is_written(line):
    assert wrong_imports(Module("cogs/ui/cards.py", line))


def test_few_modules_import_one_game():
    outside = [module for module in SOURCE if not is_in(module.name, "rules.games")]
    games = [f"rules.games.{game}" for game in ("arkania", "bms", "dsa", "dsa41", "dsa5")]
    naming = {module.name for module in outside for name in module.imports.values() if is_in(name, *games)}
    assert naming == MAY_NAME_A_GAME


def test_no_folders_import_each_other():
    assert not cycle_among(SOURCE)


def test_a_cycle_is_caught_at_any_length_and_depth():
    ring = [
        Module("rules/games/bms/a.py", "from rules import dice"),
        Module("rules/dice/b.py", "from rules.checks.check import Check"),
        Module("rules/checks/c.py", "from rules.games.arkania import system"),
    ]
    assert cycle_among(ring) == {"rules/games", "rules/dice", "rules/checks"}
    assert not cycle_among(ring[1:])
    nested = [
        Module("rules/games/registry.py", "from rules.games.bms import system"),
        Module("rules/games/bms/system.py", "from rules.games import registry"),
    ]
    assert cycle_among(nested) == {"rules/games", "rules/games/bms"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_has_few_loose_modules(layer):
    assert len([path for path in (ROOT / layer).glob("*.py") if path.stem != "__init__"]) <= MOST_LOOSE_MODULES


def test_sql_stays_in_the_tables_and_the_engine():
    with_sql = [module.name for module in SOURCE if module.has_sql()]
    assert "db.tables.characters" in with_sql
    assert not [name for name in with_sql if not is_in(name, "db.tables", "db.engine")]


def test_tables_decide_nothing():
    deciding = re.compile(r"rules\.sheets\.access\.(?!Actor$)\w+|rules\.base\.limits\.(within|at_most)|.*\.require_\w+")
    tables = [module for module in SOURCE if is_in(module.name, "db.tables")]
    assert tables
    assert not [(module.path, name) for module in tables for name in module.uses() if deciding.fullmatch(name)]


def test_one_path_saves_a_character():
    assert [each.path for each in SOURCE if "db.tables.characters.save" in each.uses()] == ["db/actions/changes.py"]


def test_one_function_prepares_a_test():
    assert [module.path for module in SOURCE if module.calls("test")] == ["rules/checks/preparing.py"]


def test_the_rules_are_tested_without_the_bot_or_a_database():
    tests = [Module(str(path.relative_to(ROOT)), path.read_text("utf-8")) for path in ROOT.glob("tests/rules/**/*.py")]
    outside = re.compile(r"(bot|db|discord|simcord|sqlite3|aiosqlite|tests\.support\.table)\b")
    fixtures = {node.arg for test in tests for node in test.nodes if isinstance(node, ast.arg) and node.arg == "table"}
    assert len(tests) > 20 and not fixtures
    assert not [(test.path, name) for test in tests for name in test.imports.values() if outside.match(name)]
