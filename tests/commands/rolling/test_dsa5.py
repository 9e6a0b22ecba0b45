"""Where DSA5's checks differ: quality levels, and the throw that confirms a 1 or a 20."""

import pytest

CONFIRMED = [
    ((1, 12), "Critical success"),
    ((1, 13), "Automatic success"),
    ((20, 12), "Automatic failure"),
    ((20, 13), "Botch"),
]


async def create(player, name, system="dsa5", skills="Climbing 7"):
    await player("character create", name=name, system=system, attributes="12 " * 8, skills=skills)


@pytest.fixture
async def party(table):
    await create(table.ann, "Alrik")
    await create(table.bo, "Bea")
    return table


@pytest.mark.parametrize(("faces", "verdict"), CONFIRMED)
async def test_a_1_or_a_20_on_an_attribute_is_thrown_again(party, faces, verdict):
    first, second = faces
    party.dice.script(first, second, second)
    for thrown in ({}, {"thrown": f"{first} {second}"}, {"thrown": str(first)}):
        answer = await party.ann("check", skill="MU", **thrown)
        assert verdict in answer and f"{second} against 12, to confirm" in answer and "Chance 60.0%" in answer
    assert not party.dice.queued
    assert (await party.bo("history")).text.count(f"{verdict} · 🎲 {first} {second}") == 3


async def test_no_other_throw_is_confirmed(party):
    party.dice.script(2, 1, 9)
    assert "10 to spare" in await party.ann("check", skill="MU")
    assert "takes 1 die" in await party.ann.refused("check", skill="MU", thrown="5 7")
    await create(party.bo, "Cy", "dsa41", "Klettern 3")
    assert "Automatic success" in await party.bo("check", skill="MU") and party.dice.queued == [9]


async def test_the_second_throw_is_against_the_modified_value(party):
    assert "Botch" in await party.ann("check", skill="MU", modifier=-2, thrown="20 11")


async def test_confirming_in_a_contest_and_a_group(party):
    party.dice.script(20, 19, 1, 4)
    contest = await party.gm("contest", character="Alrik", skill="MU", against="Bea")
    assert "Bea wins" in contest and "Botch" in contest and "Critical success" in contest
    assert "Alrik (Courage: botch) against Bea (Courage: critical success)" in await party.ann("history")
    party.dice.script(20, 19, 1, 4)
    group = await party.gm("group check", skill="MU", mode="now")
    assert "🌟 1. Bea\nCritical success\n🎲 1 4" in group and "💥 Alrik\nBotch\n🎲 20 19" in group


async def test_a_group_adds_up_quality_levels(party):
    party.dice.script(2, 3, 4, 19, 3, 4)
    answer = await party.gm("group check", skill="Climbing", mode="now")
    assert "quality 3 · 7 kept" in answer and "quality 1 · 0 kept" in answer
    assert "4 quality levels together" in answer and "kept together" not in answer


async def test_it_never_says_tap(party):
    odds = await party.ann("odds", skill="Climbing")
    assert "Skill rating 7" in odds and "Skill points kept" in odds
    assert "The skill rating" in await party.ann.refused("talent", virtues="12/12/12", tap=-1, system="dsa5")
    assert "TaP" not in party.ann.seen


@pytest.mark.parametrize("typed", ["Sinnesschärfe", "sinnessch", "Klettern", "Schwimmen", "Selbstbeherrschung"])
async def test_with_no_party_a_german_talent_waits_for_the_first_roller(table, typed):
    await create(table.ann.at(table.guild.create_text_channel("elsewhere")), "Alrik")
    board = await table.gm("group check", skill=typed)
    table.dice.script(2, 3, 4)
    answer = await table.ann.press(board, "Roll")
    assert "Success · quality" in answer and f"({typed.lower()}" in answer.text.lower()
