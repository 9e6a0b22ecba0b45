"""DSA5's fate points on a check."""

import pytest

from tests.support.heroes import hero

SHORT = (15, 3, 18)
"""Three and six over, with 7 points to mend them."""


@pytest.fixture
async def fated(table):
    await table.ann("character create", name="Alrik", system="dsa5", attributes="12 " * 8, skills="Climbing 7")
    await table.ann("counter set", name="Fate points", max=2)
    return table


async def climb(table, *faces, **options):
    table.dice.script(*faces)
    return await table.ann("check", skill="Climbing", **options)


async def asked(table, *faces, **options):
    return await table.ann.press(await climb(table, *faces, **options), "Fate point")


async def points(table):
    return await table.ann("character show")


async def test_chosen_dice_are_rerolled_and_the_history_keeps_both_throws(fated):
    first = await climb(fated, *SHORT)
    assert "Failure · 2 short" in first and "Skill rating 7" in first and "TaP" not in first
    question = await fated.ann.press(first, "Fate point")
    assert question.private and len(question.message.buttons) == 7
    await fated.restart()
    fated.dice.script(13, 5)
    answer = await fated.ann.press(question, "Reroll 🔴 15 🟡 18")
    assert "Success · quality 2 · 6 kept" in answer.public and "A fate point rerolled 🔴 15 🟡 18" in answer.public
    assert "Chance" not in answer and answer.message.buttons == [] and question.first.buttons == []
    assert "Fate points 1/2" in answer and "Fate points 1/2" in await points(fated)
    history = await fated.bo("history")
    assert "6 kept · 🎲 13 3 5\nBefore a fate point: Failure · 2 short · 🎲 15 3 18" in history


async def test_a_worse_throw_stands(fated):
    question = await asked(fated, 20, 3, 4, modifier=1)
    fated.dice.script(20)
    assert "Automatic failure" in (await fated.ann.press(question, "Reroll 🔵 3")).public


async def test_a_success_gains_a_quality_level(fated):
    answer = await fated.ann.press(await asked(fated, 2, 3, 4), "Raise to quality 4")
    assert "Success · quality 4 · 7 kept" in answer.public and "added a quality level" in answer.public
    history = await fated.ann("history")
    assert "quality 4 · 7 kept" in history and "Before a fate point: Success · quality 3 · 7 kept" in history


async def test_there_is_no_seventh_level(fated):
    await fated.ann("character set", values="Climbing 16")
    assert all(label.startswith("Reroll") for label in (await asked(fated, 2, 3, 4)).message.buttons)


async def test_where_there_is_no_button(fated):
    await hero(fated.bo, "Bea")
    await fated.bo("counter set", name="Fate points", max=2)
    fated.dice.script(9, *SHORT)
    for answer in (
        await fated.ann("check", skill="MU"),
        await fated.bo("check", skill="Climbing"),
        await climb(fated, 1, 1, 18),
        await climb(fated, 20, 3, 20),
        await climb(fated, *SHORT, modifier=-12),
    ):
        assert answer.message.buttons == []
    earlier = await asked(fated, *SHORT)
    await fated.ann("counter spend", name="Schips", amount="2")
    assert (await climb(fated, *SHORT)).message.buttons == []
    before = fated.dump()
    assert "no fate point left" in await fated.ann.press_refused(earlier, "Reroll 🟡 18")
    assert fated.dump() == before


async def test_it_is_not_for_other_players(fated):
    assert "another player" in await fated.bo.press_refused(await climb(fated, *SHORT), "Fate point")


async def test_two_presses_spend_one_point(fated):
    first = await climb(fated, *SHORT)
    questions = [await fated.ann.press(first, "Fate point") for _ in range(2)]
    await fated.ann.press(questions[0], "Reroll 🟡 18")
    assert "only one" in await fated.ann.press_refused(questions[1], "Reroll 🔴 15")
    assert "Fate points 1/2" in await points(fated)
    assert "Before a fate point: Failure · 2 short · 🎲 15 3 18" in await fated.ann("history")


async def fighting(table):
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter next")


@pytest.mark.parametrize("in_encounter", [False, True])
async def test_a_secret_check_stays_secret_until_it_is_revealed(fated, in_encounter):
    if in_encounter:
        await fighting(fated)
    answer = await fated.ann.press(await asked(fated, 2, 3, 4, secret=True), "Raise to quality 4")
    await fated.bo("history")
    assert answer.private and "quality" not in fated.bo.seen and "spends" not in fated.bo.seen
    assert "quality 4" in (await fated.ann.press(answer.messages[1], "Reveal")).public


async def test_the_undo_that_gives_the_point_back_leaves_the_roll_as_it_first_fell(fated):
    await fighting(fated)
    first = await climb(fated, 2, 3, 4)
    questions = [await fated.ann.press(first, "Fate point") for _ in range(2)]
    answer = await fated.ann.press(questions[0], "Raise to quality 4")
    assert "Fate points 1/2" in fated.tracker.text
    await fated.gm("encounter undo")
    assert "Fate points 2/2" in await points(fated) and "1/2" not in fated.tracker.text
    assert "quality 4" not in answer.message.text
    history = await fated.bo("history")
    assert "Success · quality 3 · 7 kept · 🎲 2 3 4" in history and "undone" not in history and "fate" not in history
    assert "quality 4" in await fated.ann.press(questions[1], "Raise to quality 4")


async def test_a_secret_roll_whose_point_was_undone_is_revealed_as_it_first_fell(fated):
    await fighting(fated)
    first = await climb(fated, 2, 3, 4, secret=True)
    await fated.ann.press(await fated.ann.press(first, "Fate point"), "Raise to quality 4")
    assert "spends" not in (await fated.gm("encounter undo")).public
    assert "quality 3" in (await fated.ann.press(first, "Reveal")).public
