"""Rolls that the first database format stored as finished text are still shown, and open ones go on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from db.engine import format_3
from db.engine.schema import migrations
from tests.support.heroes import archer

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1.sql"


def upgraded(query, change=None, *parameters):
    """A row of the format's sample, changed as that release could have written it, and then migrated."""
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(FORMAT_1.read_text(encoding="utf-8"))
        if change:
            old.execute(change, parameters)
        format_3.register(old)
        old.executescript("\n".join(migrations()[1:]))
        return old.execute(query).fetchone()


@pytest.mark.parametrize("chance", ["", "0.0%", "<0.1%", "0.1%", "57.3%", "99.9%", ">99.9%", "100.0%"])
async def test_a_secret_free_roll_stays_secret_until_it_is_revealed(table, chance):
    results = [
        {
            "total": 6,
            "working": "2d6kh1 (6, ~~2~~)",
            "label": "axe",
            "target": "≥ 5",
            "success": True,
            "chance": chance,
        },
        {"total": 3, "working": "1d4 (3)", "label": "", "target": "", "success": None, "chance": ""},
    ]
    old = json.dumps({"type": "free", "text": "2d6kh1 >= 5 axe; d4", "results": results})
    row = upgraded("SELECT audience, body FROM rolls WHERE id = 3", "UPDATE rolls SET body = ? WHERE id = 3", old)
    table.dice.script(1)
    secret = await table.ann("roll", dice="d6", secret=True)
    table.sql("UPDATE rolls SET audience = ?, body = ?", *row)
    assert "Total 6, Total 3" in await table.ann("history")
    assert "Total" not in await table.bo("history")
    first, working, *rest = (await table.ann.press(secret, "Reveal")).message.handle.embeds[0].description.split("\n")
    assert first == "**Success · Total 6 · needs ≥ 5** axe"
    assert working == "2d6kh1 (6, ~~2~~)" + (f" · Chance {chance}" if chance else "")
    assert rest == ["**Total 3**", "1d4 (3)"]


async def test_a_group_check_goes_on(table):
    skipped = [[[8, 8, "Cy", False, False], "another system"], [[9, 9, "Di", False, False], "not on the sheet"]]
    change = "UPDATE group_rolls SET body = json_set(body, '$.skipped', json(?))"
    (body,) = upgraded("SELECT body FROM group_rolls", change, json.dumps(skipped))
    await archer(table.bo, "Bea")
    board = await table.gm("group check", skill="Bow")
    # The party is to be the one that the board knows, or those who are not in it would be taken off.
    table.sql("UPDATE group_rolls SET body = json_set(?, '$.expected', json_extract(body, '$.expected'))", body)
    table.dice.script(1, 2, 3)
    answer = await table.bo.press(board, "Roll")
    assert "1. Alrik\nSuccess · total 15" in answer and "2. Bea\nSuccess · total 9" in answer
    assert "2 of 2 succeeded" in answer and "6 5 1 · Chance 100.0%" in answer
    assert "Cy, another system" in answer and "Di, not on the sheet" in answer


async def test_a_group_roll_of_free_dice_goes_on(table):
    entry = [[0, 8, "Cy", False, False], 4, None, "Total 4", "4", "1d6 (4)", None]
    old = json.dumps({"opener": 8, "dice": "1d6", "entries": [entry]})
    (body,) = upgraded("SELECT body FROM group_rolls", "UPDATE group_rolls SET body = ?", old)
    board = await table.gm("group roll", dice="1d6")
    table.sql("UPDATE group_rolls SET body = ?", body)
    table.dice.script(5)
    answer = await table.bo.press(board, "Roll")
    assert "2. Cy\nTotal 4\n🎲 1d6 (4)" in answer and "1d6 (5)" in answer and "9 together" in answer


async def test_a_challenge_goes_on(table):
    await archer(table.ann, "Alrik")
    await archer(table.bo, "Bea")
    challenge = await table.ann("contest", skill="Bow", against="Bea")
    table.sql("UPDATE pending SET body = json_set(json_remove(body, '$.result'), '$.plus_is_easier', json('true'))")
    table.dice.script(4, 5, 6, 1, 2, 3)
    assert "Alrik wins" in await table.bo.press(challenge, "Roll")
