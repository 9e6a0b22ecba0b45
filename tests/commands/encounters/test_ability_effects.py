"""Each shipped ability does what its description says."""

from tests.support.heroes import ambush, archer


async def armed(table, ability):
    await ambush(table)
    await table.gm("character set", character="Alrik", values=f"{ability} 1")
    await table.gm("weapon set", character="Alrik", name="Longbow", damage="1d6")


async def next_round(table):
    for _ in range(4):
        await table.gm("encounter next")


async def test_fire_arrow_adds_its_margin_to_the_damage(table):
    await armed(table, "Fire Arrow")
    table.dice.script(6, 5, 4, 5, 2, 1, 4)
    shot = await table.ann("attack", target="Goblin 1", ability="Fire Arrow")
    assert "Alrik deals 7 damage · 1d6 (4) · Fire Arrow +3" in shot and "catches fire in flight" in shot
    assert "Life 5/12" in await table.gm("encounter show")


async def test_an_ability_that_fails_says_why_and_adds_nothing(table):
    await armed(table, "Fire Arrow")
    table.dice.script(6, 5, 4, 2, 5, 1, 4)
    shot = await table.ann("attack", target="Goblin 1", ability="Fire Arrow")
    assert "Alpha was below Omega" in shot and "Alrik deals 4 damage" in shot


async def test_rain_of_fire_hits_those_whom_the_attacker_picks(table):
    await armed(table, "Rain of Fire")
    await table.gm("encounter add", name="Goblin", life=12)
    table.dice.script(6, 5, 4, 6, 2, 1, 1)
    shot = await table.ann("attack", target="Goblin 1", ability="Rain")
    assert "another player" in await table.bo.pick(shot, "Who else", "Goblin 2")
    await table.ann.pick(shot, "Who else", "Goblin 3")
    shown = (await table.gm("encounter show")).messages[-1].text
    assert [life for life in ("Life 7/12", "Life 12/12", "Life 8/12") if life in shown] == [
        "Life 7/12",
        "Life 12/12",
        "Life 8/12",
    ]
    assert not any(control["type"] == 3 for control in shot.message.controls)


async def test_iron_guard_eases_rolls_for_the_margins_rounds(table):
    await armed(table, "Iron Guard")
    await table.gm("encounter next")
    await table.gm("attack", character="Goblin 1", target="Alrik", thrown="1")
    await table.gm("attack", character="Goblin 2", target="Alrik", thrown="6")
    assert "Iron Guard for 2 turns" in await table.ann("defend", ability="Iron", thrown="5 6", alpha=3, omega=1)
    for total in (12, 12, 10):
        assert f"total {total}" in await table.ann("check", skill="Melee", thrown="3 4")
        await next_round(table)


async def test_first_strike_eases_rolls_until_the_first_turn_ends(table):
    await archer(table.ann)
    await table.gm("character set", character="Alrik", values="First Strike 1")
    await table.gm("encounter start")
    await table.ann("encounter join", ability="First Strike", initiative=9, alpha=4, omega=1)
    await table.gm("encounter add", name="Rat", life=5, initiative=1)
    await table.gm("encounter next")
    assert "total 13" in await table.ann("attack", target="Rat", skill="Melee", thrown="3 4")
    assert "First Strike ends on Alrik" in await table.gm("encounter next")


async def test_feint_hinders_the_foes_defence_and_next_turn(table):
    await armed(table, "Feint")
    table.dice.script(6)
    feint = await table.ann("attack", target="Goblin 1", skill="Melee", ability="Feint", thrown="2 3", alpha=5, omega=1)
    assert "Goblin 1: Off balance" in feint and "Failure · total 7 against 8" in feint
    for _ in range(2):
        await table.gm("encounter next")
    assert "total 7" in await table.gm("attack", target="Bea", thrown="6")
    assert "Off balance ends on Goblin 1" in await table.gm("encounter next")


async def test_battle_cry_eases_rolls_for_the_margins_rounds(table):
    await armed(table, "Battle Cry")
    await table.ann("attack", target="Goblin 1", ability="Battle Cry", thrown="1 2 3", alpha=2, omega=1)
    for total in (11, 10):
        await next_round(table)
        assert f"total {total}" in await table.ann("check", skill="Melee", thrown="3 4")


async def test_a_gm_defines_the_same_effects(table):
    await ambush(table)
    options = {"damage": "margin+Soul", "condition": "Burning", "penalty": 1, "scales": "duration", "roll": "attack"}
    defined = await table.gm("ability define", name="Brand", **options)
    assert "Adds margin+Soul to the damage" in defined and "Puts on the foe: Burning · 1 harder" in defined
    await table.gm("character set", character="Alrik", values="Brand 1")
    await table.gm("weapon set", character="Alrik", name="Longbow", damage="1")
    table.dice.script(6, 5, 4, 4, 1)
    shot = await table.ann("attack", target="Goblin 1", ability="Brand")
    assert "Alrik deals 6 damage" in shot and "Burning (3 turns)" in table.tracker.text
    assert "Only an attack deals damage" in await table.gm.refused("ability define", name="Brand", roll="defence")
    assert "⚠️" in await table.gm.refused("ability define", name="Brand", damage="1d6+Luck")


async def test_damage_that_cannot_be_worked_out_adds_nothing_and_jams_nothing(table):
    await ambush(table)
    await table.gm("ability define", name="Fluke", damage="6/margin")
    await table.gm("character set", character="Alrik", values="Fluke 1")
    await table.gm("weapon set", character="Alrik", name="Bow", damage="2")
    table.dice.script(6, 5, 4, 3, 3)
    shot = await table.ann("attack", target="Bea", ability="Fluke")
    assert "Bow · Bow" not in shot and "Alrik deals 2 damage" in await table.bo.press(shot, "Take it")
