"""However a new tracker comes to be posted, it is the only one with buttons and a ▶."""

import asyncio
import signal

import pytest

from tests.process.stage import accepted, until
from tests.support.loopback.routes import TOKEN_SECONDS


async def at_once(stage):
    """The old tracker's token is alive."""


async def after_the_token_expired(stage):
    """The time passes for Discord, for the bot and for the members."""
    stage.discord.expire_tokens()
    stage.bot.signal(signal.SIGUSR1)
    for member in (stage.gm, stage.ann, stage.bo):
        member.seconds_late = -TOKEN_SECONDS


async def after_a_restart(stage):
    await stage.crash_and_restart()


@pytest.fixture
async def stage(idle):
    await idle.start(env={"SKIP_SECONDS": TOKEN_SECONDS})
    return idle


async def fight(stage, meanwhile):
    await stage.fight()
    await stage.discord.quiet()
    await meanwhile(stage)
    return stage.tracker


async def only_one_is_live(stage, turn):
    await stage.tracker_shows(f"▶ **{turn}**")
    await until(lambda: len(stage.trackers) == 1, 10)
    others = [message for message in stage.discord.messages(stage.ann) if message.id != stage.tracker.id]
    assert not [message.text for message in others if "▶" in message.text or message.selects]
    assert all(message.text for message in others), "Discord takes no empty message"


@pytest.mark.parametrize(("command", "turn"), [("encounter next", "Bea"), ("encounter show", "Alrik")])
@pytest.mark.parametrize("meanwhile", [at_once, after_the_token_expired, after_a_restart])
async def test_a_command_retires_the_old_tracker(stage, meanwhile, command, turn):
    old = await fight(stage, meanwhile)
    posted = await stage.gm.slash(command)
    await only_one_is_live(stage, turn)
    assert stage.tracker.id == posted.message.id != old.id


@pytest.mark.parametrize("access", [True, False])
@pytest.mark.parametrize("meanwhile", [at_once, after_the_token_expired, after_a_restart])
async def test_a_press_retires_the_tracker_that_it_was_on(stage, meanwhile, access):
    if not access:
        stage.discord.private_channels.add(stage.ann.channel_id)
    old = await fight(stage, meanwhile)
    await stage.ann.click(old, "Next turn")
    await only_one_is_live(stage, "Bea")
    assert stage.tracker.id > old.id
    await stage.bo.click(stage.tracker, "Next turn")
    await only_one_is_live(stage, "Goblin")


async def test_of_trackers_that_are_posted_at_once_one_stays(stage):
    await fight(stage, at_once)
    stage.faults.delay(0, 0.05)
    answers = await asyncio.gather(*(stage.gm.slash("encounter next") for _ in range(4)), stage.hit(5))
    assert len(accepted(answers)) == 5
    await only_one_is_live(stage, "Bea")
    assert "Round 2" in stage.tracker.text and "Life 55/60" in stage.tracker.text


async def test_a_tracker_that_was_out_of_reach_is_retired_by_a_press_on_it(stage):
    stage.discord.private_channels.add(stage.ann.channel_id)
    old = await fight(stage, after_the_token_expired)
    await stage.gm.slash("encounter next")
    await stage.ann.click(old, "Next turn")
    await only_one_is_live(stage, "Bea")
