"""SIGKILL in the middle of writes."""

import asyncio
import random
import re
from contextlib import suppress

from tests.process.stage import Stage, until
from tests.support.heroes import archer
from tests.support.loopback import Loopback, Unanswered

LIFE = 100_000
WRITERS = 8


async def test_fifty_kills_lose_nothing_answered_and_leave_nothing_half_made(tmp_path):
    # Two bots side by side, as nearly all the time goes into starting them.
    async with asyncio.TaskGroup() as lanes:
        for seed in range(2):
            lanes.create_task(survive(25, tmp_path / f"{seed}.db", random.Random(seed)))


async def survive(kills, database, moments):
    async with Loopback() as discord:
        stage = Stage(discord, database)
        await stage.start()
        await archer(stage.ann.slash)
        await stage.gm.slash("character set", character="Alrik", values=f"Max life {LIFE}")
        await stage.gm.slash("encounter start")
        await stage.ann.slash("encounter join", initiative=1)
        lives = []
        for _ in range(kills):
            await kill_while_writing(stage, lives, moments)
            # The bot itself recovers the file, before anything else has opened it.
            await stage.start()
            check(stage, lives)


async def kill_while_writing(stage, lives, moments):
    async def keep_hitting():
        with suppress(Unanswered):
            while True:
                lives.append(int(re.search(r"Life (\d+)/", (await stage.hit()).text)[1]))

    enough = len(lives) + moments.randint(1, 20)
    writers = asyncio.gather(*(keep_hitting() for _ in range(WRITERS)))
    await until(lambda: len(lives) >= enough)
    await asyncio.sleep(moments.uniform(0, 0.005))
    await stage.bot.kill()
    await writers


def check(stage, lives):
    """A hit changes the sheet, the encounter, its log and its undo steps. All four must agree."""
    damage = stage.damage()
    assert len(set(lives)) == len(lives), "a hit was answered, lost, and then made again"
    assert LIFE - damage <= min(lives)
    steps, revision = damage + 1, stage.value("SELECT revision FROM encounters")  # Joining was the first.
    assert stage.sql("SELECT count(*), max(revision) FROM encounter_log") == [(steps, revision)]
    assert stage.sql("SELECT count(*), max(revision) FROM encounter_undo") == [(min(steps, 20), revision)]
    assert stage.sql("PRAGMA integrity_check") == [("ok",)]
    assert stage.sql("PRAGMA foreign_key_check") == []
