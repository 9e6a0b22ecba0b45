"""The same play on a small database and on one with 500 times as many servers."""

import asyncio
import os
import random
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from . import report
from .lockstep import Costs, measure, rehearse
from .scripts import characters, fights, groups, rolling
from .stage import idle_bot, perform, real_bot
from .tables import CHARACTERS_PER_TABLE, IDS_PER_COPY, TALENTS, Table, furnished

SERVERS = 1000 // CHARACTERS_PER_TABLE
ROLLS_PER_SERVER = 20
MOST_GROWTH = 1.05
SCRIPTS = (
    rolling.checks,
    rolling.free_rolls,
    rolling.suggestions,
    rolling.history,
    groups.group_check,
    fights.brawl,
    characters.sheets,
    characters.career,
)
_PLACES = {"guild_id": IDS_PER_COPY, "channel_id": IDS_PER_COPY}
# What is added to a column for each further copy of a row. None leaves it to SQLite.
_SHIFTS = {
    "guilds": {"id": IDS_PER_COPY},
    "characters": {"id": 1000, **_PLACES},
    "parties": {"character_id": 1000, **_PLACES},
    "rolls": {"id": None, **_PLACES},
}


async def run(options):
    copies, played = (20, 8) if options.quick else (500, 24)
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.db"), Path(folder, "large.db")
        async with real_bot(small) as stage:
            await perform(map(_roll_some, await furnished(stage, range(SERVERS))))
        shutil.copy(small, large)
        _multiply(large, copies)
        report.say(f"Small: {_contents(small)}. Large: {_contents(large)}.")
        async with idle_bot() as floor, real_bot(small) as few, real_bot(large) as many:
            for stage in (few, many):  # The first interaction starts the sweep.
                await stage.member("Someone", guild=None).slash("roll", dice="1d6")
            await asyncio.sleep(3)
            scatter = random.Random(0)
            sides = [
                [Table(few, number) for number in range(played + 1)],
                [Table(many, number, scatter.randrange(copies)) for number in range(played + 1)],
            ]
            costs = await _compare(options, floor, sides)
    lines, growths = [], {row: costs.ratio(row, 2, base=1) for row in costs.kinds}
    for row, growth in growths.items():
        to_floor = [f"{costs.ratio(row, side):.2f}×" for side in (1, 2)]
        lines.append([row, *to_floor, *report.at_most(row, growth, None)])
    if growths:
        verdict = report.at_most("Growth at scale, median over commands", median(growths.values()), MOST_GROWTH)
        lines.append(["Median over commands", "", "", *verdict])
    report.table(["CPU", "Small, to the floor", "Large", "Growth", "Target", "Met"], lines)


async def _compare(options, floor, sides):
    costs, spares, rows = Costs(), [tables.pop() for tables in sides], {}
    for script in SCRIPTS:
        steps, _ = [await rehearse(script, spare) for spare in spares]
        rows[script] = [row for _, row, _ in steps if options.wants(row)]
    for _ in range(options.rounds):
        for script in filter(rows.get, SCRIPTS):
            await measure(costs, script, floor, sides, rows[script])
    return costs


async def _roll_some(table):
    for _ in range(ROLLS_PER_SERVER // 2):
        await table.pick(table.heroes).slash("check", skill=table.pick(TALENTS))
        await table.pick(table.players).slash("roll", dice=table.dice())


def _multiply(path, copies):
    """Copies every server under new ids. A channel's rolls end up scattered over the file, as time would leave them."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;")
        db.execute("CREATE TEMP TABLE copies (copy INTEGER)")
        db.executemany("INSERT INTO copies VALUES (?)", [(copy,) for copy in range(1, copies)])
        for table, shifts in _SHIFTS.items():
            columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(_shifted(column, shifts) for column in columns)
            order = f"{table} CROSS JOIN copies" if table == "rolls" else f"copies CROSS JOIN {table}"
            db.execute(f"INSERT INTO {table} SELECT {values} FROM {order}")
        db.commit()
    with path.open("rb+") as file:  # Or the bot's first checkpoint would wait for all of it.
        os.fsync(file)


def _shifted(column, shifts):
    if column not in shifts:
        return column
    return "NULL" if shifts[column] is None else f"{column} + copy * {shifts[column]}"


def _contents(path):
    with closing(sqlite3.connect(path)) as db:
        counts = [
            db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ("characters", "rolls", "guilds")
        ]
    return "{:,} characters and {:,} rolls on {:,} servers, {:,.0f} MiB".format(*counts, path.stat().st_size / 2**20)
