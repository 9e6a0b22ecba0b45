"""/group check with a goal and tries."""

import pytest

from tests.support.heroes import archer, hero


@pytest.fixture
async def party(table):
    for player, name in ((table.ann, "Alrik"), (table.bo, "Bea")):
        await player("character create", name=name, system="dsa5", attributes="12 " * 8, skills="Klettern 7")
    return table


async def roll(table, player, board, *faces):
    table.dice.script(*faces)
    await player.press(board, "Roll")
    return board.message.handle.embeds[0].title


async def test_anyone_tries_as_often_as_they_like_until_the_goal_is_reached(party):
    board = await party.gm("group check", skill="Klettern", goal=10, tries=7)
    assert "0 of 10" in board and "7 tries left" in board and board.pinged == [party.ann.id, party.bo.id]
    assert board.message.buttons == ["Roll", "Close"]
    assert await roll(party, party.ann, board, 5, 5, 5) == "3 of 10"
    assert await roll(party, party.ann, board, 5, 5, 5) == "6 of 10"
    assert "enough for a partial success" in board.message.text and "5 tries left" in board.message.text
    await party.restart()
    assert await roll(party, party.bo, board, 1, 1, 5) == "Success · 12 of 10"
    text = board.message.text
    assert "2. Alrik · +3" in text and "3. Bea · +6" in text and "Ended after 3 tries" in text
    assert board.message.buttons == [] and "missing" not in text
    assert (await party.ann("history")).text.count("Klettern") == 3


async def test_each_failure_makes_later_tries_harder_until_a_double_one(party):
    board = await party.gm("group check", skill="Klettern", tries=5)
    await roll(party, party.ann, board, 19, 19, 5)
    await roll(party, party.bo, board, 19, 19, 5)
    assert "next try 2 harder" in board.message.text
    assert await roll(party, party.ann, board, 12, 12, 12) == "1 of 10"
    assert await roll(party, party.ann, board, 1, 1, 5) == "7 of 10" and "harder" not in board.message.text
    assert await roll(party, party.ann, board, 12, 12, 12) == "Success · 10 of 10"


@pytest.mark.parametrize(
    ("last", "headline"),
    [((5, 5, 5), "Partial success · 6 of 10"), ((15, 5, 5), "Failure · 5 of 10"), ((20, 20, 5), "Botched · 3 of 10")],
)
async def test_how_a_task_ends_when_the_tries_run_out(party, last, headline):
    board = await party.gm("group check", skill="Klettern", tries=2)
    await roll(party, party.ann, board, 5, 5, 5)
    assert await roll(party, party.bo, board, *last) == headline and board.message.buttons == []


async def test_closing_judges_the_task_as_it_stands(party):
    board = await party.ann("group check", skill="Klettern", goal=10)
    await roll(party, party.ann, board, 1, 1, 5)
    assert "Partial success · 6 of 10" in await party.ann.press(board, "Close")


async def test_a_blind_task_shows_players_only_the_tries(party):
    board = await party.gm("group check", skill="Klettern", goal=4, tries=5, mode="blind")
    await roll(party, party.ann, board, 19, 19, 5)
    await roll(party, party.ann, board, 5, 5, 5)
    party.dice.script(5, 5, 5)
    assert (await party.bo.press(board, "Roll")).pinged == [party.gm.id]
    assert not [word for word in ("of 4", "harder", "Success", "Failure", "▱") if word in party.ann.seen]
    assert "Success · 6 of 4" in await party.gm.press(board, "Results")


async def test_in_arkania_the_points_kept_add_up(table):
    await hero(table.ann)
    assert "goal:20" in await table.gm.refused("group check", skill="Singing", tries=5)
    board = await table.gm("group check", skill="Singing", goal=10, tries=5)
    assert await roll(table, table.ann, board, 20, 20, 2) == "0 of 10"
    assert await roll(table, table.ann, board, 2, 3, 4) == "6 of 10" and "partial" not in board.message.text
    assert await roll(table, table.ann, board, 2, 3, 4) == "Success · 12 of 10"


async def test_a_hundred_tries_fit(party):
    board = await party.gm("group check", skill="Klettern", goal=999)
    for _ in range(100):
        headline = await roll(party, party.ann, board, 5, 5, 5)
    assert headline == "Failure · 300 of 999" and "100. Alrik" in board.message.text


async def test_what_cannot_be_cumulative_is_refused(party):
    await party.gm("character create", name="Guard", system="dsa5", npc=True)
    before = party.dump()
    for options, cause in (
        ({"mode": "now"}, "open or blind"),
        ({"mode": "secret"}, "open or blind"),
        ({"against": "Guard"}, "open or blind"),
        ({"skill": "MU"}, "talent"),
        ({"goal": 0}, "from 1 to 999"),
        ({"tries": 101}, "from 1 to 100"),
    ):
        assert cause in await party.gm.refused("group check", **{"skill": "Klettern", "goal": 10, **options})
    assert party.dump() == before


async def test_it_needs_a_party_whose_game_has_it(table):
    assert "/party join" in await table.gm.refused("group check", skill="Cooking", goal=10)
    await archer(table.ann)
    assert "has no cumulative checks" in await table.gm.refused("group check", skill="Cooking", goal=10)
