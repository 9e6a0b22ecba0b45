"""Discord fails, and nothing is applied twice or left stuck."""

import asyncio
import json

import pytest

from tests.process.stage import refused, until
from tests.support.loopback.payloads import UPLOAD_LIMIT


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
    fault = stage.faults.fail(error, on="edit_reply", applied=applied)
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


async def test_a_deleted_tracker_is_posted_again(stage):
    await stage.fight()
    deleted = stage.tracker.id
    stage.discord.store.delete(deleted)
    await stage.hit()
    await stage.tracker_shows("Life 59/60")
    assert stage.tracker.id > deleted


async def test_pressing_again_shows_what_discord_did_not_take(stage):
    await stage.fight()
    secret = await stage.ann.slash("roll", dice="1d1+776", secret=True)
    challenge = await stage.bo.slash("contest", skill="Bow", against="Alrik")
    for asked, label, result in ((secret, "Reveal", "Total 777"), (challenge, "Roll", "had")):
        await stage.discord.quiet()
        stage.faults.fail("unknown channel", on="callback")
        assert "It was saved" in (await stage.ann.click(asked.message, label)).text
        assert not any(result in text for text in stage.public)
        await stage.ann.click(asked.message, label)
        assert any(result in text for text in stage.public)
    assert stage.value("SELECT count(*) FROM rolls") == 2


async def test_a_board_shows_a_roll_whose_answer_discord_did_not_take(stage):
    await stage.fight()
    board = await stage.gm.slash("group roll", dice="1d1+554")
    await stage.discord.quiet()
    stage.faults.fail("unknown channel", on="callback")
    assert "It was saved" in (await stage.ann.click(board.message, "Roll")).text
    assert "Total 555" in stage.discord.current(board.message).text
    await stage.ann.click(board.message, "Roll")
    assert stage.value("SELECT count(*) FROM rolls") == 1


async def test_a_large_upload_follows_a_deferral(stage):
    await stage.fight()
    await stage.gm.slash("condition", target="Alrik", name="😴" * 100)
    revision, events = stage.sql("SELECT revision, events FROM encounter_log ORDER BY revision DESC")[0]
    stage.sql(
        "UPDATE encounter_log SET events = ? WHERE revision = ?", json.dumps(json.loads(events) * 30_000), revision
    )
    ended = await stage.gm.slash("encounter end")
    log = ended.files["encounter-log.txt"]
    assert ended.deferred and not ended.private and "Ended after 1 round" in ended.text
    assert log.startswith(b"The earlier lines are left out") and log.endswith(b"Encounter ends\n")
    assert 0.99 * UPLOAD_LIMIT < len(log) <= UPLOAD_LIMIT


async def test_a_hero_is_freed_from_a_fight_whose_channel_is_gone(stage):
    await stage.fight()
    stage.faults.fail("unknown channel", on=("edit_reply", "edit_message"), times=None)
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
