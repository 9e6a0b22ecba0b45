"""No command reads a whole table, so cost does not grow with other servers' data."""

import re
import sqlite3
from contextlib import closing

from db.actions import history
from db.engine.transaction import Transaction
from tests.commands import test_evenings, test_secrets
from tests.commands.characters import test_imports
from tests.commands.server import test_data

PLAYS = (
    test_data.test_after_forgetting_the_member_is_nowhere,
    test_evenings.test_an_evening_of_body_mind_and_soul,
    test_evenings.test_an_evening_in_arkania,
    test_evenings.test_an_evening_with_heroes_from_their_files,
    test_secrets.test_no_hidden_combatant_and_no_npc_value_reaches_a_player,
    test_data.test_a_table_of_hero_types,
    test_imports.test_spent_experience_comes_back_only_with_a_gms_press,
)


async def test_no_statement_scans_a_table(table, monkeypatch):
    statements = {}
    for name in ("run", "one", "insert"):

        def recording(tx, sql, *parameters, original=getattr(Transaction, name)):  # noqa: B008
            statements[sql] = parameters
            return original(tx, sql, *parameters)

        monkeypatch.setattr(Transaction, name, recording)
    monkeypatch.setattr(history, "_TRIM_EVERY", 1)
    for play in (*PLAYS, tidy_up):
        table.dice.queued.clear()
        await play(table.another_server())

    with closing(sqlite3.connect(table.config.database)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        plans = [
            (step[3], sql)
            for sql, values in statements.items()
            for step in db.execute(f"EXPLAIN QUERY PLAN {sql}", values)
        ]
    assert len(statements) > 80
    assert not [
        (step, sql)
        for step, sql in plans
        if re.match(r"SCAN (?!\(subquery|CONSTANT|sqlite_sequence|r$)|.*AUTOMATIC", step)
    ]


async def tidy_up(table):
    await table.gm("skill define", name="Juggling", system="bms", attributes="Body")
    await table.gm("ability define", name="Dazzle")
    await table.ann("character create", name="Alrik", system="bms", template="Rogue")
    await table.ann("character delete", character="Alrik")
    await table.ann("character restore", character="Alrik")
    await table.bo.press(await table.ann("character give", member=table.bo.actor), "Accept")
    await table.gm("skill delete", name="Juggling")
    await table.gm("ability delete", name="Dazzle")
