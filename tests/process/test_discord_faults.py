"""Discord fails, and nothing is applied twice or left stuck."""

import asyncio

import pytest

from tests.process.stage import refused, until


@pytest.mark.parametrize(
    ("error", "applied"), [(429, False), (500, False), (500, True), ("hang up", False), ("hang up", True)]
)
async def test_a_failed_answer_is_given_once_and_its_tracker_is_kept_current(stage, error, applied):
    await stage.fight()
    before = len(stage.public)
    fault = stage.faults.fail(error, on="callback", applied=applied)
    assert "▶ **Bea**" in (await stage.ann.click(stage.tracker, "Next turn")).text
    assert "Life 55/60" in (await stage.hit(5)).text
    await stage.tracker_shows("Life 55/60")
    assert fault.hits == 1 and stage.damage() == 5
    assert "▶ **Bea**" in stage.tracker.text and len(stage.public) == before + 2


@pytest.mark.parametrize(("error", "applied"), [(429, False), (500, False), (500, True), ("hang up", False)])
async def test_a_failed_edit_of_the_tracker_is_made_again(stage, error, applied):
    await stage.fight()
    await stage.discord.quiet()
    fault = stage.faults.fail(error, on="edit_message", applied=applied)
    await stage.hit(5)
    await stage.tracker_shows("Life 55/60")
    assert fault.hits == 1 and stage.damage() == 5


async def test_when_a_new_tracker_cannot_be_posted_the_old_one_carries_on(stage):
    await stage.fight()
    old = stage.tracker
    stage.faults.fail("unknown channel", on="callback")
    answer = await stage.ann.click(old, "Next turn")
    assert refused(answer) and "It was saved" in answer.text
    await stage.tracker_shows("▶ **Bea**")
    assert stage.tracker.id == old.id
    assert "▶ **Goblin**" in (await stage.bo.click(stage.tracker, "Next turn")).text


async def test_a_lost_tracker_or_channel_stops_nothing(stage):
    await stage.fight()
    stage.discord.store.delete(stage.tracker.id)
    assert (await stage.hit()).text.endswith("Life 59/60")
    for error, life in (("unknown channel", 58), ("missing access", 57)):
        await stage.discord.quiet()
        stage.faults.fail(error, on="edit_message")
        assert (await stage.hit()).text.endswith(f"Life {life}/60")
    await stage.discord.quiet()
    assert "Life 57/60" in (await stage.ann.slash("encounter show")).text
    await stage.hit()
    await stage.tracker_shows("Life 56/60")


async def test_a_hero_is_freed_from_a_fight_whose_channel_is_gone(stage):
    await stage.fight()
    stage.faults.fail("unknown channel", on="edit_message", times=None)
    gm, ann = (stage.discord.member(name, manage=name == "gm", channel="new") for name in ("gm", "ann"))
    assert not refused(await gm.slash("encounter remove", target="Alrik"))
    await gm.slash("encounter start")
    assert "Alrik joins" in (await ann.slash("encounter join")).text


async def test_a_dropped_gateway_is_resumed_and_a_repeated_event_counts_once(stage):
    await stage.fight()
    gateway = stage.discord.gateway
    gateway.drop()
    answers = await asyncio.gather(*(stage.hit() for _ in range(5)))
    assert not any(map(refused, answers)) and (gateway.identifies, gateway.resumes) == (1, 1)
    await stage.hit()
    gateway.repeat()
    assert "Life 53/60" in (await stage.hit()).text
    await stage.tracker_shows("Life 53/60")


async def test_old_buttons_work_after_a_lost_session(stage):
    await stage.fight()
    gateway = stage.discord.gateway
    gateway.drop(resumable=False)
    await until(lambda: gateway.identifies == 2 and gateway.connected.is_set())
    assert "▶ **Bea**" in (await stage.ann.click(stage.tracker, "Next turn")).text
