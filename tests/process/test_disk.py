"""A full disk, a locked database and a slow one."""

import psutil
import pytest

from tests.process.stage import refused
from tests.support.heroes import archer


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a way to limit another process's files")
async def test_a_full_disk_saves_nothing_and_needs_no_restart(stage):
    await stage.fight()
    await stage.hit(1)
    process = psutil.Process(stage.bot.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    # Room for part of the next commit, so that it is torn.
    process.rlimit(psutil.RLIMIT_FSIZE, (stage.database.with_suffix(".db-wal").stat().st_size + 6000, hard))
    for action in (stage.hit(10), stage.gm.slash("encounter next"), archer(stage.ann.slash, "Cara")):
        answer = await action
        assert refused(answer) and "Nothing was saved" in answer.text
    assert "Life 59/60" in (await stage.ann.slash("character show")).text
    assert "Nothing was saved" in stage.bot.output

    process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))
    assert "Life 57/60" in (await stage.hit(2)).text
    await stage.tracker_shows("Life 57/60")
    assert "▶ **Alrik**" in stage.tracker.text
    await stage.crash_and_restart()
    assert stage.damage() == 3 and not stage.sql("SELECT 1 FROM characters WHERE name = 'Cara'")
    assert stage.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_lock_that_stays_saves_nothing_and_needs_no_restart(stage):
    await archer(stage.ann.slash)
    with stage.locked():
        answer = await stage.ann.slash("damage", amount="10")
        assert answer.deferred and refused(answer) and "Nothing was saved" in answer.text
        assert "Life 60/60" in (await stage.ann.slash("character show")).text
    assert "Life 58/60" in (await stage.hit(2)).text


async def test_slow_answers_keep_their_privacy(stage):
    await stage.fight()
    before = len(stage.public)
    answers = await stage.slowly(
        stage.ann.slash("roll", dice="1d1+1000"),
        stage.ann.slash("check", skill="Bow", character="Alrik", thrown="3 4 4"),
        stage.ann.slash("roll", dice="1d1+2000", secret=True),
        stage.ann.slash("check", skill="Xylophone"),
        stage.ann.slash("macro save", name="ambush", dice="1d6"),
        stage.gm.slash("encounter add", name="Lurker", life=77, hidden=True),
        stage.gm.slash("group check", skill="Bow", mode="secret"),
        stage.bo.click(stage.tracker, "Undo"),
    )
    assert all(answer.deferred for answer in answers)
    assert [answer.private for answer in answers] == [False, False, True, True, True, True, True, True]
    assert [answer for answer in answers if refused(answer)] == [answers[3], answers[7]]
    assert sorted(stage.public[before:]) == sorted([answers[0].text, answers[1].text])
    # Whoever sees a placeholder can read the options that were typed.
    for command in answers[:7]:
        (deferral,) = [request.body for request in stage.requests("callback") if request.answer is command]
        assert deferral["data"]["flags"] == 64


async def test_an_apology_for_a_slow_answer_stays_private(stage):
    stage.faults.fail("hang up", on="edit_reply", times=2)
    (answer,) = await stage.slowly(stage.ann.slash("roll", dice="1d6"))
    assert refused(answer) and "It was saved" in answer.text
    assert stage.public == []


async def test_a_slow_turn_still_pings_and_a_slow_press_still_edits(stage):
    await stage.fight()
    board = (await stage.gm.slash("group roll", dice="1d1")).message
    turn, press = await stage.slowly(stage.gm.slash("encounter next"), stage.ann.click(board, "Roll"))
    assert press.updated and "1 rolled" in press.text
    # Only a new message notifies: an edit of the placeholder would not.
    (post,) = [request.body for request in stage.requests("followup") if request.answer is turn]
    assert [int(id) for id in post["allowed_mentions"]["users"]] == [stage.bo.id]
    await stage.hit(4)
    await stage.tracker_shows("Life 56/60")
