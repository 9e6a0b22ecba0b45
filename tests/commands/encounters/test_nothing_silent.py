"""What is typed in play counts once and says so, and nobody slips out of what the GM or a foe has done."""

import pytest

from tests.support.heroes import ambush, archer, damage


async def test_dice_typed_into_damage_leave_a_weapons_own_dice(table):
    await ambush(table)
    await table.gm("weapon set", character="Alrik", name="Longbow", skill="Bow", damage="1d6+2")
    table.dice.script(1)
    hit = await table.ann("attack", target="Goblin 1", thrown="5 6 6")
    table.dice.script(2, 3)
    dealt = await damage(table.ann, hit, "2d4")
    assert "Alrik deals 5 damage" in dealt and "2d4 this once, in place of 1d6+2" in dealt
    assert "Longbow · 1d6+2" in await table.ann("character show")


@pytest.mark.parametrize(("typed", "shown", "left"), [("0", "0", 27), ("3", "3 AsP", 24)])
async def test_a_typed_cost_counts_once_and_both_are_shown(table, typed, shown, left):
    await table.ann("character create", name="Layla", system="dsa5", attributes="14 " * 8, skills="Balsam 10, AsP 35")
    await table.ann("cast", skill="Balsam", cost="8", thrown="2 3 4")
    once = await table.ann("cast", skill="Balsam", cost=typed, thrown="2 3 4")
    assert f"Cost {shown} this once, in place of 8 AsP" in once
    assert f"AsP {left - 8}/35" in await table.ann("cast", skill="Balsam", thrown="2 3 4")


async def test_a_players_rest_leaves_the_gms_timed_condition_and_a_gms_names_it(table):
    await archer(table.ann)
    await table.gm("condition", target="Alrik", name="Cursed", penalty=2, rounds=5)
    await table.ann("condition", target="Alrik", name="Tipsy", rounds=5)
    assert "Tipsy ends on Alrik" in await table.ann("rest")
    assert "Cursed (5 turns)" in await table.ann("character show")
    assert "Cursed ends on Alrik" in await table.gm("rest")


async def test_a_round_put_on_during_the_bearers_turn_lasts_through_their_next(table):
    await ambush(table)
    await table.gm("condition", target="Alrik", name="Dazed", penalty=2, rounds=1)
    for _ in range(4):
        assert "Dazed ends" not in await table.gm("encounter next")
    assert "Dazed 2 harder" in await table.ann("check", skill="Bow", thrown="3 4 5")
    assert "Dazed ends on Alrik" in await table.gm("encounter next")


async def test_a_players_note_does_not_ward_off_a_feint(table):
    await ambush(table)
    await table.gm("character set", character="Goblin 1", values="Melee 4, Feint 1")
    await table.ann("condition", target="Alrik", name="Off balance", penalty=0)
    feint = await table.gm("attack", character="Goblin 1", target="Alrik", ability="Feint", alpha=3, omega=2)
    await table.ann.press(feint, "Take it")
    assert "Includes Off balance 2 harder" in await table.ann("check", skill="Bow", thrown="3 4 5")
    assert "only a GM" in await table.ann.refused("condition", target="Alrik", name="Off balance", rounds=0)


async def test_an_unconscious_player_cannot_heal_herself_in_a_fight(table):
    await ambush(table)
    await table.gm("damage", target="Alrik", amount="60")
    assert "unconscious" in await table.ann.refused("heal", amount="5")
    assert "Life 5/60" in await table.gm("heal", target="Alrik", amount="5")
