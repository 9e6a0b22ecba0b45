"""No command or button reads a whole table, so cost does not grow with other servers' data."""

import re
import sqlite3
from contextlib import closing

import pytest

from db.engine.transaction import Statements
from tests.support.table import open_table
from tests.support.walk import scenes
from tests.support.walk.games import GAMES, system_of_walk
from tests.support.walk.stage import Stage
from tests.support.walk.walker import Walker

MOST_WALKS = 20
WHOLE_TABLE = re.compile(r"SCAN (?!\(subquery|SUBQUERY|CONSTANT|(TABLE )?(sqlite_sequence|json_each)|r$)|.*AUTOMATIC")


@pytest.fixture
def statements(monkeypatch):
    """Each statement that is run, with the last values that it had."""
    seen = {}

    def recording(original):
        def record(tx, sql, *parameters):
            seen[sql] = parameters
            return original(tx, sql, *parameters)

        return record

    for name in ("run", "one", "insert"):
        monkeypatch.setattr(Statements, name, recording(getattr(Statements, name)))
    for trimmed in ("rolls", "steps"):
        monkeypatch.setattr(f"db.tables.{trimmed}._TRIM_EVERY", 1)
    return seen


async def test_no_statement_scans_a_table(tmp_path, caplog, statements):
    reached = set()
    for seed in range(MOST_WALKS):
        system = system_of_walk(seed, in_turn=len(GAMES))
        async with open_table(tmp_path / f"{seed}.db") as table:
            stage = Stage(table, caplog)
            walker = Walker(stage, system, seed, reached)
            await walker.set_up(scenes.CAST + (scenes.CROWD if seed == 1 else []))
            await walker.walk(fights=4)
            reached = stage.accepted
            missed = {*(f"/{name}" for name in walker.commands), *table.env.bot.router.routes} - reached
        if not missed:
            break
    assert not missed, "never accepted; lead there with a scene in tests/support/walk/scenes.py"
    assert len(statements) > 80
    assert not scans(tmp_path / "0.db", statements)


async def test_a_scan_is_noticed(table):
    assert scans(table.config.database, {"SELECT id FROM characters WHERE damage = ?": (1,)})


def scans(database, statements):
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        return [
            (step, sql)
            for sql, values in statements.items()
            for *_, step in db.execute(f"EXPLAIN QUERY PLAN {sql}", values)
            if WHOLE_TABLE.match(step)
        ]
