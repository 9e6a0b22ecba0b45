"""Three rounds of spells and conditions in each game, played with the buttons."""

import pytest

from tests.support.casters import BMS, GAMES, offered, skirmish, standing

pytestmark = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.system)


async def cast_from_the_panel(player, spell, target, *faces):
    panel = await player.press(player.table.tracker, "Attack")
    await player.pick(panel, "Ability or spell", f"Cast {spell}")
    player.table.dice.script(*faces)
    return await player.pick(panel, "On whom?", target)


async def next_turn(table, *faces):
    table.dice.script(*faces)
    return await table.gm.press(table.tracker, "Next turn")


async def burn_both_goblins(table, game):
    """Goblin 1 takes 7, and Goblin 2 takes 3."""
    table.dice.script(*game.success, *game.undefended, 3, 4, *game.undefended, 1, 2)
    return await table.ann.pick(table.tracker, "Mira attacks with Fireball", "Goblin 1", "Goblin 2")


async def test_a_caster_burns_shields_and_heals_and_a_boss_stuns(table, game):
    await skirmish(table, game)
    await table.gm("damage", target="Guard", amount="9")
    await table.gm("character set", character="Boss", values=game.skills)
    await table.gm("spell set", character="Boss", name="Gaze", skill=game.magic, condition="Stunned")

    assert "It is Borin's turn" in await burn_both_goblins(table, game)
    assert await standing(table, "Mira") == {"Life": 40, "energy": 24}
    assert await standing(table, "Goblin 1") == {"Life": 23, "Burning": 2}
    assert await standing(table, "Goblin 2") == {"Life": 27, "Burning": 2}
    await next_turn(table)
    assert "Burning harms Goblin 1" in await next_turn(table, 3)
    assert await standing(table, "Goblin 1") == {"Life": 20, "Burning": 2}
    await next_turn(table, 2)
    assert await standing(table, "Goblin 1") == {"Life": 20, "Burning": 1}
    assert await standing(table, "Goblin 2") == {"Life": 25, "Burning": 2}
    await next_turn(table)
    gaze = await cast_from_the_panel(table.gm, "Gaze", "Borin", *game.success)
    if game is BMS:
        await table.bo.press(gaze, "Take it")
    assert await standing(table, "Borin") == {"Life": 40, "Stunned": 1}
    assert "Borin is stunned" in await table.bo.refused("attack", target="Boss")

    await table.restart()
    assert "Round 2 begins" in await next_turn(table)
    await cast_from_the_panel(table.ann, "Ward", "Borin", *game.success)
    assert await standing(table, "Mira") == {"Life": 40, "energy": 21}
    assert await standing(table, "Borin") == {"Life": 40, "Stunned": 1, "Shielded": 2}
    assert "It is Guard's turn" in await next_turn(table)
    assert await standing(table, "Borin") == {"Life": 40, "Shielded": 1}
    await next_turn(table, 1)
    table.dice.script(*game.blow)
    blow = await table.gm("attack", target="Borin")
    table.dice.script(5)
    await table.bo.press(blow, "Take it")
    shielded_life = 40 - (5 + 2) + game.shield
    assert await standing(table, "Borin") == {"Life": shielded_life, "Shielded": 1}
    assert "Burning ends on Goblin 1" in await next_turn(table, 3)
    await next_turn(table)
    assert [await standing(table, goblin) for goblin in ("Goblin 1", "Goblin 2")] == [{"Life": 19}, {"Life": 22}]

    assert "Round 3 begins" in await next_turn(table)
    await cast_from_the_panel(table.ann, "Mend", "Guard", *game.success, 4)
    assert await standing(table, "Mira") == {"Life": 40, "energy": 19}
    assert await standing(table, "Guard") == {"Life": 16}
    assert "It is Borin's turn" in await next_turn(table)
    assert "Shielded ends on Borin" in await next_turn(table)
    assert await standing(table, "Borin") == {"Life": shielded_life}
    assert await standing(table, "Boss") == {"Life": 50}
    assert not table.dice.queued
    for player in (table.ann, table.bo):
        lives = [line for line in player.seen.splitlines() if "Life" in line]
        assert lives and [line for line in lives if any(most in line for most in ("/20", "/30", "/50"))] == []
        assert "Gaze" not in player.seen


async def test_undo_takes_back_a_burning_turn_and_then_the_whole_cast(table, game):
    await skirmish(table, game)
    await burn_both_goblins(table, game)
    await next_turn(table)
    await next_turn(table, 3)
    await next_turn(table, 2)
    await table.restart()
    await table.gm.press(table.tracker, "Undo")
    assert await standing(table, "Goblin 1") == {"Life": 20, "Burning": 2}
    assert await standing(table, "Goblin 2") == {"Life": 27, "Burning": 2}
    for _ in range(3):
        await table.gm("encounter undo")
    assert [await standing(table, goblin) for goblin in ("Goblin 1", "Goblin 2")] == [{"Life": 30}] * 2
    assert await standing(table, "Mira") == {"Life": 40, "energy": 30}


async def test_the_panel_has_each_spell_with_its_cost_and_only_fitting_targets(table, game):
    await skirmish(table, game)
    for spell, cost, targets in (
        ("Fireball", 6, ["Goblin 1", "Goblin 2", "Boss"]),
        ("Ward", 3, ["Mira", "Borin", "Guard"]),
        ("Mend", 2, ["Mira", "Borin", "Guard"]),
    ):
        panel = await table.ann.press(table.tracker, "Attack")
        assert f"Cast {spell} · {cost} {game.energy}" in offered(panel, "Ability or spell")
        await table.ann.pick(panel, "Ability or spell", f"Cast {spell}")
        assert offered(panel, "On whom?") == targets


@pytest.mark.parametrize("format", ["json", "csv"])
async def test_spells_and_conditions_travel_to_another_server(table, game, format):
    await skirmish(table, game)
    await table.gm("conditions define", name="Hexed", penalty=1, attack=2, defence=3, damage="1d4", healing="2")
    await table.gm("conditions define", name="Hexed", armour=-1, stuns=True)
    await table.gm("spell set", character="Mira", name="Fireball", armour=False)
    await table.gm("condition", target="Mira", name="Hexed", rounds=4)
    (file,) = (await table.ann("character export", format=format)).message.files.items()
    elsewhere = table.another_server()
    await elsewhere.gm("character import", file=file)
    sheet = await elsewhere.gm("character show", character="Mira")
    for line in (
        f"⚔️ Fireball · {game.magic}, damage 2d6, ignores armour, puts on Burning, turns: 2, up to 2 targets, costs 6",
        f"Ward · {game.magic}, puts on Shielded, turns: 2, costs 3 {game.energy}",
        f"Mend · {game.magic}, heals 1d6+1, costs 2 {game.energy}",
        "Hexed (4 turns) 1 harder, attacks 2 harder, defences 3 harder, 1d4 damage a turn, heals 2 a turn, armour -1, "
        "no turns or defences",
    ):
        assert line in sheet
