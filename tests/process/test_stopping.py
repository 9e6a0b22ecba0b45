"""Signals end the bot within five seconds, with its work done."""

import asyncio
import signal

import pytest

from tests.process.stage import accepted, refused, until
from tests.support.heroes import archer


async def in_flight(stage, *actions):
    """Returns once the bot has taken the actions: it reads in order, and has answered a later one."""
    running = asyncio.gather(*actions, return_exceptions=True)
    await asyncio.sleep(0)
    await stage.bo.slash("help")
    return running


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda number: number.name)
async def test_work_in_flight_is_finished_and_new_work_is_turned_away(stage, number):
    await stage.fight()
    held = stage.faults.delay(1.5, on="callback", times=10)
    hits = asyncio.gather(*(stage.hit() for _ in range(10)))
    await until(lambda: held.hits == 10)
    stage.bot.signal(number)
    exited = asyncio.create_task(stage.bot.wait(5))
    while not refused(late := await stage.bo.slash("help")):
        pass
    assert "restarting" in late.text
    assert await exited == 0
    assert len(accepted(await hits)) == 10
    assert "Life 50/60" in stage.tracker.text
    assert not list(stage.database.parent.glob("*.db-*")), "the log was not folded into the file"
    assert stage.damage() == 10
    assert all(" INFO " in line for line in stage.bot.output.splitlines())


async def test_a_held_lock_does_not_hold_up_the_stop(stage):
    await archer(stage.ann.slash)
    with stage.locked():
        running = await in_flight(stage, stage.hit())
        assert await stage.bot.terminate(5) == 0
    (answer,) = await running
    assert refused(answer) and "Nothing was saved" in answer.text
    assert stage.damage() == 0


async def test_a_silent_discord_does_not_hold_up_the_stop(stage):
    await stage.fight()
    stage.faults.delay(60, on="edit_reply")
    await stage.hit(7)
    assert await stage.bot.terminate(5) == 0
    assert stage.damage() == 7


@pytest.mark.parametrize("route", ["login", "sync", "gateway"])
async def test_it_can_be_stopped_while_starting(idle, route):
    idle.faults.delay(60, on=route)
    await idle.start(wait=False)
    await until(lambda: idle.requests(route))
    assert await idle.bot.terminate(5) == 0
    assert all(" INFO " in line for line in idle.bot.output.splitlines())
