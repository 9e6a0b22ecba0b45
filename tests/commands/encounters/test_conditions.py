import pytest

from tests.support.heroes import ambush, archer, hero


@pytest.mark.parametrize(
    ("system", "attributes", "skill", "thrown", "result"),
    [
        ("bms", "3 4 2", "Athletics 2", "3 4", "total 8"),
        ("arkania", "12 " * 7, "Klettern 5", "2 3 4", "3 kept"),
        ("dsa41", "12 " * 8, "Klettern 5", "2 3 4", "3 kept"),
        ("dsa5", "12 " * 8, "Klettern 5", "12 3 4", "3 kept"),
    ],
)
async def test_a_penalty_makes_tests_harder_in_every_system(table, system, attributes, skill, thrown, result):
    await table.ann("character create", name="Al", system=system, attributes=attributes, skills=skill, freeform=True)
    await table.ann("condition", target="Al", name="Drunk", penalty=3)
    await table.ann("condition", target="Al", name="Blessed", penalty=-1)
    check = await table.ann("check", skill=skill.split()[0], thrown=thrown)
    assert result in check and "Includes Drunk 3 harder, Blessed 1 easier" in check


async def test_a_flaw_is_harder_to_resist(table):
    await hero(table.ann, skills="Greed 5")
    await table.ann("condition", target="Alrik", name="Drunk", penalty=2)
    assert "The flaw takes over" in await table.ann("check", skill="Greed", thrown="7")


async def test_rounds_count_the_bearers_turns_and_go_with_the_fight(table):
    await ambush(table)
    await table.gm("condition", target="Bea", name="Stunned", penalty=2, rounds=1)
    await table.gm("condition", target="Bea", name="Slowed", rounds=9)
    await table.gm("condition", target="Bea", name="Cursed")
    assert "Stunned (1 turn) 2 harder" in await table.gm("encounter next")
    assert "Stunned ends on Bea" in await table.gm("encounter next")
    await table.gm("encounter undo")
    assert "Stunned (1 turn)" in table.tracker.text and "Slowed (9 turns)" in table.tracker.text
    await table.gm("encounter end")
    sheet = await table.bo("character show")
    assert "Cursed" in sheet and "Slowed" not in sheet and "Stunned" not in sheet


async def test_what_a_gm_put_on_only_a_gm_takes_off(table):
    await archer(table.ann)
    await table.gm("condition", target="Alrik", name="Cursed", penalty=2)
    for change in ({"rounds": 0}, {"penalty": -2}, {"rounds": 1}):
        assert "only a GM" in await table.ann.refused("condition", target="Alrik", name="cursed", **change)
    assert "Cursed ends on Alrik" in await table.gm("condition", target="Alrik", name="curs", rounds=0)
    assert "⚠️" in await table.bo.refused("condition", target="Alrik", name="Drunk")


async def test_a_list_is_one_change_one_message_and_one_undo(table):
    await ambush(table)
    await table.gm("character set", character="Bea", values="Armour 2")
    table.dice.script(5)
    blast = await table.gm("damage", target="bea, Goblin 1 and alrik", amount="1d6", armour=True)
    assert len(blast.messages) == 1 and "Life 57/60" in blast and "Life 55/60" in blast and "7/12" not in blast
    await table.gm("condition", target="foes", name="Blinded", penalty=2)
    assert table.tracker.text.count("Blinded") == 2 and "2 harder" not in table.tracker.text
    for _ in range(2):
        await table.gm("encounter undo")
    assert table.tracker.text.count("Life 60/60") == 2 and "Blinded" not in table.tracker.text
    before = table.dump()
    assert "Zed" in await table.gm.refused("damage", target="Bea, Zed", amount="1")
    assert "⚠️" in await table.ann.refused("damage", target="party", amount="1")
    assert table.dump() == before


async def test_foes_leaves_out_the_hidden(table):
    await ambush(table)
    await table.gm("encounter add", name="Lich", life=9, hidden=True)
    assert "Lich" not in await table.gm("damage", target="foes", amount="1")


async def test_a_new_penalty_keeps_the_rounds_and_a_rest_ends_them(table):
    await archer(table.ann)
    await table.ann("condition", target="Alrik", name="Slow", rounds=3)
    assert "Slow for 3 turns" in await table.ann("condition", target="Alrik", name="Slow", penalty=1)
    await table.ann("rest")
    assert "Slow" not in await table.ann("character show")


async def test_options_that_hold_an_npcs_secret_are_answered_privately_first(table):
    await ambush(table)
    await table.gm("weapon set", character="Goblin 1", name="Poisoned dagger")
    for command, options in (
        ("condition", {"target": "Goblin 1", "name": "Blessed", "penalty": -3}),
        ("weapon ready", {"character": "Goblin 1", "name": "Poisoned dagger"}),
        ("attack", {"character": "Goblin 1", "target": "Bea", "skill": "Poisoned dagger"}),
        ("heal", {"target": "Goblin 1", "amount": "4"}),
    ):
        answer = await table.gm(command, **options)
        assert answer.first.private and answer.public, command
    assert not (await table.gm("attack", character="Goblin 2", target="Bea")).first.private


async def test_the_party_shows_what_is_still_on(table):
    await archer(table.ann)
    await table.gm("condition", target="party", name="Poisoned", penalty=2)
    assert "Life 60/60\nPoisoned 2 harder" in await table.bo("party show")
