"""Interactions that reach the bot after their token may have died, and buttons from after a backup."""

import asyncio
import shutil

import pytest

from db.engine import schema
from tests.process.stage import refused, until
from tests.support.heroes import archer

YEAR = 365 * 24 * 60 * 60


async def unanswerable(stage, count):
    stage.gm.seconds_late = 10
    before = len(stage.requests("callback"))
    hits = [asyncio.create_task(stage.hit(5)) for _ in range(count)]
    await until(lambda: len(stage.requests("callback")) == before + count)
    await stage.discord.quiet()
    stage.gm.seconds_late = 0
    for hit in hits:
        hit.cancel()
    await asyncio.gather(*hits, return_exceptions=True)


@pytest.mark.parametrize("clock_ahead", [0, YEAR, -YEAR])
async def test_a_late_interaction_changes_nothing(idle, clock_ahead):
    await idle.start(env={"CLOCK_AHEAD": clock_ahead})
    assert not (await archer(idle.ann.slash)).deferred
    await unanswerable(idle, 3)
    assert idle.damage() == 0
    idle.gm.seconds_late = 1.6
    idle.discord.deadline = 30
    answer = await idle.hit(5)
    assert answer.deferred and "Life 55/60" in answer.text


async def test_a_public_answer_that_was_deferred_says_whose_it_is(stage):
    ann = stage.ann
    slow = await stage.slowly(
        ann.slash("roll", dice="1d6"),
        ann.slash("talent", virtues="12/10/10", tap=3),
        ann.slash("pool", attribute=3, level=4),
    )
    prompt = await ann.slash("roll", dice="1d6")
    for answer in (*slow, prompt):
        assert not answer.private and stage.discord.names_its_sender(answer.message), answer
    assert prompt.message.data["content"] == ""
    assert not any(request.body["allowed_mentions"].get("users") for request in stage.requests("followup"))


async def test_a_replay_changes_nothing_even_as_the_first_interaction_since_the_start(stage):
    await archer(stage.ann.slash)
    await stage.crash_and_restart()
    stage.discord.gateway.drop()
    await unanswerable(stage, 3)
    assert stage.discord.gateway.resumes == 1 and stage.damage() == 0
    assert not (await stage.hit(1)).deferred


async def test_buttons_made_after_a_backup_reach_nothing_once_it_is_copied_back(stage, tmp_path):
    await stage.fight()
    schema.backup(stage.database, tmp_path / "backup.db")
    ann, gm = (stage.discord.member(name, manage=name == "gm", channel="side") for name in ("ann", "gm"))

    async def play():
        secret, other_fight = await gm.slash("roll", dice="1d6", secret=True), await gm.slash("encounter start")
        await stage.hit(5)
        await stage.tracker_shows("Life 55/60")
        return secret.message, other_fight.message, stage.tracker

    secret, other_fight, tracker = await play()
    await stage.bot.kill()
    for file in tmp_path.glob("threefold.db*"):
        file.unlink()
    shutil.copy(tmp_path / "backup.db", stage.database)
    await stage.start()
    await archer(ann.slash, "Cy")
    await play()
    for member, message, label in ((gm, secret, "Reveal"), (ann, other_fight, "Join"), (stage.gm, tracker, "Undo")):
        assert refused(await member.click(message, label)), label
