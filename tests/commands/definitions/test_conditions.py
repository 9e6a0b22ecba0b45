"""/conditions, and what a defined name brings to /condition."""

import pytest

from rules.base import limits
from tests.support.casters import GAMES, adventurer, caster, skirmish, standing

SHIPPED = ["Burning", "Bleeding", "Stunned", "Prone", "Frightened", "Shielded", "Regenerating"]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.system)
async def test_anyone_lists_the_conditions_with_the_values_of_the_game_at_hand(table, game):
    await adventurer(table.ann, "Mira", game)
    listed = await table.ann("conditions list")
    assert [line.partition(" · ")[0] for line in listed.text.splitlines()[1:]] == SHIPPED
    assert f"Shielded · armour +{game.shield}" in listed


async def test_only_a_gm_defines_and_deletes(table):
    await table.gm("conditions define", name="Soaked", penalty=1)
    assert "Only a GM" in await table.ann.refused("conditions define", name="Soaked", penalty=-5)
    assert "Only a GM" in await table.ann.refused("conditions delete", name="Soaked")
    assert "Soaked" not in await table.another_server().gm("conditions list")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"damage": "1d0"}, "1d0"),
        ({"healing": "1d6+Body"}, "Body"),
        ({"damage": "-3"}, "cannot be negative"),
        ({"armour": 100}, "armour must be from -99 to 99"),
        ({"name": "None"}, "another name"),
    ],
)
async def test_a_faulty_definition_is_refused(table, options, cause):
    assert cause in await table.gm.refused("conditions define", **{"name": "Soaked", **options})
    assert table.sql("SELECT * FROM conditions") == []


async def test_a_condition_that_is_on_keeps_its_values_when_it_is_defined_anew_or_deleted(table):
    await skirmish(table)
    await table.gm("conditions define", name="Poisoned", penalty=1, damage="2")
    assert "1 harder, 2 damage a turn" in await table.gm("condition", target="Borin", name="poisoned", rounds=2)
    assert "1 harder, 9 damage a turn" in await table.gm("conditions define", name="POISONED", damage="9")
    await table.gm("conditions delete", name="Poisoned")
    await table.restart()
    assert "Borin takes 2 damage from Poisoned" in await table.gm("encounter next")
    assert await standing(table, "Borin") == {"Life": 38, "Poisoned": 2}


async def test_a_typed_penalty_is_all_that_a_defined_name_does(table):
    await skirmish(table)
    await table.gm("condition", target="Borin", name="Stunned", penalty=2, rounds=1)
    assert "It is Borin's turn" in await table.gm("encounter next")
    assert "Stunned 2 harder" in await table.bo("check", skill="Body")


async def test_deleting_a_servers_version_brings_the_shipped_one_back(table):
    await caster(table.ann)
    await table.gm("conditions define", name="Burning", damage="3")
    assert "Burning · 3 damage a turn" in await table.ann("conditions list")
    await table.gm("conditions delete", name="Burning")
    assert "Burning · 1d6 damage a turn" in await table.ann("conditions list")
    assert "comes with Threefold" in await table.gm.refused("conditions delete", name="Burning")


async def test_a_condition_that_a_spell_or_an_ability_puts_on_cannot_be_deleted(table):
    await caster(table.ann)
    await table.gm("conditions define", name="Poisoned", damage="1")
    await table.ann("spell set", name="Sting", condition="Poisoned")
    await table.gm("ability define", name="Venom", condition="poisoned")
    assert "still used by Mira and Venom" in await table.gm.refused("conditions delete", name="Poisoned")
    await table.ann("spell set", name="Sting", condition="none")
    await table.gm("ability define", name="Venom", condition="none")
    assert "Deleted Poisoned" in await table.gm("conditions delete", name="Poisoned")


async def test_a_server_has_a_limit_of_conditions(table, monkeypatch):
    monkeypatch.setattr(limits, "DEFINITIONS_PER_SERVER", 1)
    await table.gm("conditions define", name="Soaked")
    await table.gm("conditions define", name="Soaked", penalty=1)
    assert "The limit is 1 conditions" in await table.gm.refused("conditions define", name="Chilled")


async def test_odds_count_a_penalty_on_attacks_or_defences_only_for_those_skills(table):
    await adventurer(table.ann, "Mira")
    await table.ann("character set", values="Melee 1, Dodge 1, Swimming 1")
    await table.gm("conditions define", name="Netted", attack=1, defence=2)
    await table.gm("condition", target="Mira", name="Netted")
    for skill, chance in (("Swimming", "66.7%"), ("Melee", "50.0%"), ("Dodge", "33.3%")):
        assert f"Chance {chance}" in await table.ann("odds", skill=skill)


async def test_players_see_an_npcs_condition_but_not_what_it_does_to_it(table):
    await skirmish(table)
    await table.gm("conditions define", name="Rotting", damage="13", healing="7", armour=11)
    await table.gm("condition", target="Guard", name="Rotting", rounds=2)
    await table.gm("encounter next")
    turn = await table.bo("encounter next")
    assert "Rotting harms Guard" in turn and "Rotting (2 turns)" in turn
    assert await standing(table, "Guard") == {"Life": 14, "Rotting": 2}
    assert not [number for number in ("13 damage", "heals 7", "+11", "14/20") if number in table.bo.seen]
