"""A pick, Auto and a defence, when presses race each other or the bot is killed before its message."""

import asyncio
from contextlib import suppress

import pytest

from tests.process.stage import accepted, refused, until
from tests.support.loopback import Unanswered


@pytest.fixture
async def stage(stage):
    """Alrik and Bea, who deal 5, and then a Goblin and an Orc, who deal 3. Nobody can miss, or dodge."""
    await stage.fight()
    await stage.gm.slash("encounter add", name="Orc", life=100, initiative=4)
    for name, damage in (("Alrik", 5), ("Bea", 5), ("Goblin", 3), ("Orc", 3)):
        await stage.gm.slash("character set", character=name, values="Melee 20, Dodge 1")
        await stage.gm.slash("weapon set", character=name, name="Club", skill="Melee", damage=f"{damage}d1")
    await stage.discord.quiet()
    return stage


async def killed_before_its_message(stage, press):
    """Discord takes nothing, so the bot dies between its commit and its message. It is then started again."""
    await stage.discord.quiet()
    before, shown = stage.value("SELECT revision FROM encounters"), stage.public
    stage.faults.fail(500, times=None)
    pressing = asyncio.ensure_future(press)
    await until(lambda: stage.value("SELECT revision FROM encounters") > before)
    await stage.bot.kill()
    with suppress(Unanswered):
        await pressing
    stage.faults.clear()
    await stage.start()
    assert stage.public == shown


async def to_the_foes(stage):
    for _ in range(2):
        await stage.gm.slash("encounter next")
    await stage.tracker_shows("▶ **Goblin**")


async def goes_on(stage, turn, told):
    """One tracker is left, at that turn, and the channel has been told of the result once."""
    await stage.tracker_shows(turn)
    await until(lambda: len(stage.trackers) == 1, 10)
    assert sum(told in text for text in stage.public) == 1


async def test_picks_and_auto_at_once_play_one_turn(stage):
    stage.faults.delay(0, 0.1)
    old = stage.tracker
    presses = [stage.ann.select(old, "hit", "Goblin"), stage.gm.select(old, "hit", "Orc")]
    presses += [member.click(old, label) for member in (stage.ann, stage.gm) for label in ("Auto", "Auto")]
    assert len(accepted(await asyncio.gather(*presses))) == 1
    await goes_on(stage, "▶ **Bea**", "Alrik deals 5 damage")
    assert stage.damage("Goblin") + stage.damage("Orc") == 5
    for label in ("Auto", "Next turn"):
        assert refused(await stage.gm.click(old, label))
    await goes_on(stage, "▶ **Bea**", "Alrik deals 5 damage")


async def test_auto_and_the_defences_pressed_many_times_act_once_each(stage):
    await to_the_foes(stage)
    stage.faults.delay(0, 0.1)
    assert len(accepted(await asyncio.gather(*(stage.gm.click(stage.tracker, "Auto") for _ in range(5))))) == 1
    await goes_on(stage, "The round ends after", "**Orc** → ")
    answers = await asyncio.gather(*(member.click(stage.tracker, "Take it") for member in (stage.ann, stage.bo) * 3))
    assert len(accepted(answers)) == 2 and (stage.damage("Alrik"), stage.damage("Bea")) == (3, 3)
    await goes_on(stage, "▶ **Alrik**", "Goblin deals 3 damage")
    assert "Round 2" in stage.tracker.text and sum("Orc deals 3 damage" in text for text in stage.public) == 1


async def by_the_menu(stage):
    await stage.gm.select(stage.tracker, "hit", "Orc")


async def by_a_button(stage):
    await stage.gm.click(stage.tracker, "Auto")


async def by_the_command(stage):
    await stage.bo.slash("encounter show")


@pytest.mark.parametrize("recover", [by_the_menu, by_a_button, by_the_command])
async def test_a_pick_that_a_kill_cut_off_is_told_and_not_made_again(stage, recover):
    await killed_before_its_message(stage, stage.ann.select(stage.tracker, "hit", "Goblin"))
    await recover(stage)
    await goes_on(stage, "▶ **Bea**", "Alrik deals 5 damage")
    assert (stage.damage("Goblin"), stage.damage("Orc")) == (5, 0)
    await stage.bo.select(stage.tracker, "hit", "Orc")
    await goes_on(stage, "▶ **Goblin**", "Bea deals 5 damage")


@pytest.mark.parametrize("recover", [by_the_menu, by_the_command])
async def test_so_is_one_that_keeps_the_turn_for_its_damage(stage, recover):
    await stage.gm.slash("weapon set", character="Alrik", name="Stick", skill="Melee")
    await stage.tracker_shows("with Stick")
    await killed_before_its_message(stage, stage.ann.select(stage.tracker, "hit", "Goblin"))
    await recover(stage)
    await goes_on(stage, "waits for damage", "Alrik hits Goblin")
    await stage.ann.submit(await stage.ann.click(stage.tracker, "Damage"), {"amount": 7})
    await goes_on(stage, "▶ **Bea**", "Alrik deals 7 damage")


async def test_auto_and_each_defence_are_told_after_a_kill(stage):
    await to_the_foes(stage)
    await killed_before_its_message(stage, stage.gm.click(stage.tracker, "Auto"))
    await by_a_button(stage)
    await goes_on(stage, "The round ends after", "**Orc** → ")
    for member, shown, told in ((stage.ann, "defence of Bea", "Alrik"), (stage.bo, "▶ **Alrik**", "Bea")):
        await killed_before_its_message(stage, member.click(stage.tracker, "Take it"))
        await member.click(stage.tracker, "Take it")
        await goes_on(stage, shown, f"{told} · Life 108/111")
    assert (stage.damage("Alrik"), stage.damage("Bea")) == (3, 3)


async def test_a_pick_and_auto_take_two_calls_each(stage):
    presses = [(stage.ann.select, "hit", "Goblin"), (stage.bo.select, "hit", "Orc"), (stage.gm.click, "Auto")]
    for press, *what in presses:
        before = stage.discord.calls
        await press(stage.tracker, *what)
        await stage.discord.quiet()
        assert (stage.discord.calls - before, len(stage.trackers)) == (2, 1)
