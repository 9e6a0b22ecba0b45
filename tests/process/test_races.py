"""Many people at once."""

import asyncio
import re

import pytest

from tests.process.stage import accepted, until
from tests.support.loopback import File
from tests.support.released import FIXTURES

EDITS = ("callback", "edit_message", "edit_reply")


def shuffle_edits(stage):
    """Late arrivals and late receipts, so that edits land in any order."""
    stage.faults.delay(0, 0.15, on=EDITS)
    stage.faults.delay(0, 0.05, on=EDITS, applied=True)


async def test_twenty_hits_all_land(stage):
    await stage.fight()
    shuffle_edits(stage)
    answers = await asyncio.gather(*(stage.hit(2) for _ in range(20)))
    assert sorted(int(re.search(r"Life (\d+)/60", answer.text)[1]) for answer in answers) == list(range(20, 60, 2))
    assert stage.damage() == 40
    await stage.tracker_shows("Life 20/60")


async def test_next_turn_undo_and_damage_each_act_once(stage):
    await stage.fight()
    shuffle_edits(stage)

    attack = await stage.ann.slash("attack", target="Bea", skill="Bow", thrown="6 6 6")
    hit = (await stage.bo.click(attack.message, "Take it")).message
    forms = await asyncio.gather(*(stage.ann.click(hit, "Damage") for _ in range(5)))
    assert len(accepted(await asyncio.gather(*(stage.ann.submit(form, {"amount": 7}) for form in forms)))) == 1
    assert stage.damage("Bea") == 7

    await stage.hit(5, "Bea")
    await stage.tracker_shows("Life 48/60")
    assert len(accepted(await asyncio.gather(*presses(stage.tracker, "Undo", [stage.gm] * 10)))) == 1
    assert stage.damage("Bea") == 7
    await stage.tracker_shows("Life 53/60")

    assert len(accepted(await asyncio.gather(*presses(stage.tracker, "Next turn", [stage.gm, stage.ann] * 5)))) == 1
    await stage.tracker_shows("▶ **Bea**")


def presses(message, label, members):
    return [member.click(message, label) for member in members]


async def test_the_newest_tracker_ends_up_current_while_others_are_posted(stage):
    await stage.fight()
    shuffle_edits(stage)

    async def after(seconds, action):
        await asyncio.sleep(seconds)
        await action

    for round in range(1, 5):
        posts = [stage.gm.slash("encounter next"), stage.bo.slash("encounter show"), stage.gm.slash("encounter next")]
        actions = [action for post in posts for action in (post, stage.hit())]
        await asyncio.gather(*(after(0.02 * place, action) for place, action in enumerate(actions)))
        await stage.tracker_shows(f"Life {60 - 3 * round}/60")


async def test_a_slow_commit_that_began_under_the_old_tracker_reaches_the_new_one(stage):
    await stage.fight()
    stage.faults.delay(0.3, on="callback", times=1, applied=True)
    await stage.gm.slash("encounter next")  # Posted, but the bot has yet to learn the message's id.
    await stage.slowly(stage.hit(9))
    await stage.tracker_shows("Life 51/60")


async def test_a_new_tracker_is_remembered_without_a_further_command(stage):
    posted = await stage.gm.slash("encounter start")
    await until(lambda: stage.value("SELECT tracker_id FROM encounters") == posted.message.id, 10)


@pytest.mark.parametrize("shuffled", [False, True])
async def test_a_hundred_players_each_press_roll_twice(stage, shuffled):
    players = [stage.discord.member(f"P{number:03}") for number in range(100)]
    board = (await stage.gm.slash("group roll", dice="1d20")).message
    if shuffled:
        shuffle_edits(stage)
    # The server fails any press that waits over 3 seconds, and any message beyond Discord's limits.
    answers = await asyncio.gather(*presses(board, "Roll", [player for player in players for _ in range(2)]))
    assert sorted(answer.member.id for answer in accepted(answers)) == sorted(player.id for player in players)
    assert stage.sql("SELECT count(*), count(DISTINCT member_id) FROM rolls") == [(100, 100)]
    await stage.discord.quiet()
    await until(lambda: "100 rolled" in stage.discord.current(board).text, 10)
    assert sorted(re.findall(r"P\d{3}", stage.discord.current(board).text)) == [f"P{n:03}" for n in range(100)]


async def test_a_servers_file_is_imported_once(stage):
    file = File("server.json", (FIXTURES / "threefold-server.json").read_bytes())
    question = await stage.gm.slash("data import", file=file)
    answers = await asyncio.gather(*presses(question.message, "Import", [stage.gm] * 5))
    assert len(accepted(answers)) == 1 and sum("already been answered" in answer.text for answer in answers) == 4
    assert (await stage.gm.slash("character list")).text.count("Warg") == 1
