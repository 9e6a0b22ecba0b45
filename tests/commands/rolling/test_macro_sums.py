"""Macros as parts of a sum."""

import pytest

from tests.support.heroes import archer


@pytest.fixture
async def ann(table):
    for name, dice in {"sword": "1d6+4 slash", "fire bolt": "2d4 [fire]", "hit": "1d20 >= 9", "axe+1": "1d8"}.items():
        await table.ann("macro save", name=name, dice=dice)
    return table.ann


@pytest.mark.parametrize(
    ("typed", "faces", "shown"),
    [
        ("sword+2", [3], "Total 9\n(1d6 (3) + 4) + 2"),
        ("Sword * 2", [3], "Total 14"),
        ("10-sword", [3], "Total 3"),
        ("sword + fire bolt", [3, 1, 2], "Total 10\n(1d6 (3) + 4) + (2d4 (1, 2) [fire])"),
        ("sword+2 from behind", [3], "from behind"),
        ("sword+1d4 [sword]", [3, 2], "1d4 (2) [sword]"),
        ("sword [steel] + 1", [3], "Total 8\n(1d6 (3) + 4) [steel] + 1"),
        ("sword+2 # sword", [3], "Total 9"),
        ("sword+2 # fire bolt", [3], "fire bolt"),
        ("sword >= 8", [4], "Success · Total 8"),
        ("2#sword", [1, 6], "Total 10"),
        ("axe+1", [8], "Total 8"),
        ("sword from behind", [3], "Total 7"),
        ("sword from behind", [3], "sword · from behind"),
        ("fire bolt at goblin 2", [1, 2], "fire bolt · at goblin 2"),
        ("hit the troll", [9], "Success · Total 9"),
        ("2#sword from behind", [1, 6], "Total 10"),
        ("1d4+sword from behind", [1, 6], "Total 11"),
    ],
)
async def test_each_macro_counts_as_if_in_brackets(table, ann, typed, faces, shown):
    table.dice.script(*faces)
    answer = await ann("roll", dice=typed)
    assert shown in answer and "slash" not in answer and not table.dice.queued


async def test_what_cannot_be_part_of_a_sum(table, ann):
    assert "cannot be part of a sum" in await ann.refused("roll", dice="hit+2")
    assert "sword" in await table.bo.refused("roll", dice="sword+2")
    assert "spear" in await ann.refused("roll", dice="sword+spear")


@pytest.mark.parametrize("typed", ["2 sword", "2 Swords", "2 sword from behind"])
async def test_a_number_before_a_macro_is_not_taken_for_the_whole_roll(ann, typed):
    await archer(ann)
    for refusal in (await ann.refused("roll", dice=typed), await ann.refused("damage", amount=typed, target="Alrik")):
        assert "2\\#sword" in refusal and "sword \\* 2" in refusal


@pytest.mark.parametrize(
    "typed", ["sword 2", "sword x2", "sword adv", "sword secret", "sword fire bolt", "sword modifier 2"]
)
async def test_what_follows_a_macro_is_no_label_if_it_was_meant_to_count(ann, typed):
    await ann.refused("roll", dice=typed)


async def test_a_sum_as_damage_and_healing(table, ann):
    await archer(ann)
    table.dice.script(3, 1, 2)
    assert "51/60" in await ann("damage", target="Alrik", amount="sword+2")
    assert "57/60" in await ann("heal", target="Alrik", amount="fire bolt*2")


async def test_a_sum_is_suggested_as_typed(ann):
    assert await ann.suggest("roll", "dice", "swo") == ["sword"]
    assert await ann.suggest("roll", "dice", "sword+2") == ["sword+2"]


async def test_roll_again_keeps_the_name_and_the_dice_and_says_who_rolled(table, ann):
    first = await ann("roll", dice="sword")
    await ann("macro save", name="sword", dice="1d4")
    await table.restart()
    table.dice.script(6, 5)
    again = await ann.press(await ann.press(first, "Roll again"), "Roll again")
    assert "Total 9" in again and "sword · slash" in again and f"<@{ann.id}> rolls again" in again and not again.pinged
    assert (await ann("history")).text.count("· sword") == 3
    assert "someone else's roll" in await table.bo.press_refused(again, "Roll again")
