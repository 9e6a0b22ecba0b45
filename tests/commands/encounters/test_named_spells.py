"""/spell, and casting a spell by its name."""

import pytest

from tests.support.advice import follow
from tests.support.casters import DSA5, adventurer, caster, skirmish, standing


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"damage": "2d0"}, "2d0"),
        ({"healing": "lots"}, "lots"),
        ({"condition": "Cursed"}, "There is no condition called “Cursed”"),
        ({"condition": "Prone", "rounds": "0"}, "rounds must be from 1 to 999"),
        ({"rounds": "2"}, "Give a condition too"),
        ({"targets": 26}, "targets must be from 1 to 25"),
        ({"cost": "1d6"}, "as a cost"),
        ({"cost": "2 Blood"}, "Blood"),
        ({"skill": "Melee"}, "Melee is no spell"),
        ({"skill": "Witchery"}, "There is no skill called “Witchery”. Leave skill out"),
        ({"name": "melee", "damage": "1d6"}, "Melee is no spell"),
        ({"name": "Body"}, "Body is no spell"),
    ],
)
async def test_a_faulty_spell_is_refused_and_nothing_is_stored(table, options, cause):
    await caster(table.ann)
    before = table.dump()
    assert cause in await table.ann.refused("spell set", **{"name": "Hex", **options})
    assert table.dump() == before


async def test_a_spell_rolls_the_skill_of_its_name_and_else_the_games(table):
    await caster(table.ann)
    assert "Alchemy none → Alchemy, heals 1d4" in await table.ann("spell set", name="alchemy", healing="1d4")
    assert "Spark none → Elementary Magic, damage 1" in await table.ann("spell set", name="Spark", damage="1")


async def test_a_game_with_no_skill_for_spells_says_how_to_give_one(table):
    await adventurer(table.ann, "Mira", DSA5)
    refusal = await table.ann.refused("spell set", name="Frost", damage="1d6")
    assert "/character set values:Frost (MU/KL/IN) 2" in refusal and "the one in skill" in refusal
    await follow(table.ann, refusal)
    assert "Frost none → Frost, damage 1d6" in await table.ann("spell set", name="Frost", damage="1d6")


async def test_setting_a_spell_again_changes_only_what_is_given(table):
    await caster(table.ann)
    changed = await table.ann("spell set", name="fireball", condition="none", cost="7")
    assert "→ Elementary Magic, damage 2d6, up to 2 targets, costs 7 Mana" in changed
    assert "It puts on Burning 1d6 damage a turn" in await table.ann("spell set", name="Fireball", condition="burn")


async def test_a_spell_is_removed_by_its_whole_name_and_is_no_longer_readied(table):
    await caster(table.ann)
    assert "Did you mean Fireball" in await table.ann.refused("spell remove", name="Fire")
    await table.ann("spell remove", name="fireball")
    assert "Fireball" not in await table.ann("character show")
    assert await table.ann.suggest("spell remove", "name") == ["Ward", "Mend"]


async def test_in_a_fight_only_a_gm_changes_spells(table):
    await skirmish(table)
    assert "only a GM" in await table.ann.refused("spell set", name="Fireball", damage="20d6")
    assert "only a GM" in await table.ann.refused("spell remove", name="Ward")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": "foes"}, "Fireball has up to 2 targets"),
        ({"target": "Goblin 1, Nobody"}, "no combatant called “Nobody”"),
        ({"target": "Goblin 1", "dice": "2d0"}, "2d0"),
        ({"target": "Goblin 1", "cost": "31"}, "30"),
        ({"target": "Goblin 1, Guard"}, "cannot help Guard"),
        ({"skill": "Ward", "target": "Boss"}, "Ward helps, and Boss is a foe"),
    ],
)
async def test_a_faulty_cast_spends_nothing(table, options, cause):
    await skirmish(table)
    before = table.dump()
    assert cause in await table.ann.refused("cast", **{"skill": "Fireball", **options})
    assert table.dump() == before


async def test_a_spell_whose_condition_this_server_lacks_spends_nothing(table):
    await caster(table.ann)
    await table.gm("conditions define", name="Blessed", penalty=-1)
    await table.ann("spell set", name="Ward", condition="Blessed")
    (file,) = (await table.ann("character export", format="csv")).message.files.items()
    elsewhere = table.another_server()
    await elsewhere.ann("character import", file=file)
    assert "no condition called “Blessed”" in await elsewhere.ann.refused("cast", skill="Ward", target="Mira")
    assert "Mana 30/30" in await elsewhere.ann("character show")


async def test_each_target_has_one_line_that_names_it_once(table):
    await skirmish(table)
    table.dice.script(4, 5, 6, 1, 3, 4, 1, 1, 2)
    cast = await table.ann("cast", skill="Fireball", target="Goblin 1, Goblin 2")
    assert "\nGoblin 1 · defence: total 4 · 7 damage · wounded · Burning (2 turns)\nGoblin 2 · " in cast


async def test_each_hero_answers_a_spell_alone(table):
    await skirmish(table)
    await table.gm("character set", character="Boss", values="Elementary Magic 1")
    await table.gm("spell set", character="Boss", name="Hail", damage="4", condition="Prone", targets=3)
    table.dice.script(3, 6)
    await table.gm("cast", character="Boss", skill="Hail", target="party")
    await table.restart()
    await table.bo.press(table.tracker, "Take it")
    assert "Mira fends off" in await table.ann("defend", modifier=3)
    assert await standing(table, "Borin") == {"Life": 36, "Prone": 1}
    assert await standing(table, "Mira") == {"Life": 40, "energy": 30}
    assert await standing(table, "Guard") == {"Life": 20}


async def test_a_spell_with_nothing_set_rolls_and_pays_and_one_button_says_what_it_does(table):
    await skirmish(table)
    await table.gm("spell set", character="Mira", name="Frost", cost="4")
    table.dice.script(4, 5, 6)
    cast = await table.ann("cast", skill="Frost", target="Boss")
    assert cast.message.buttons == ["What does it do?"] and await standing(table, "Boss") == {"Life": 50}
    await table.restart()
    assert "another player" in await table.bo.press_refused(cast, "What does it do?")
    form = await table.ann.press(cast, "What does it do?")
    table.dice.script(1, 5)
    await table.ann.submit(form, damage="1d6", armour=["counts"], healing="", condition="stun", rounds="")
    assert await standing(table, "Boss") == {"Life": 45, "Stunned": 1}
    assert await standing(table, "Mira") == {"Life": 40, "energy": 26}
    assert "Frost · Elementary Magic, damage 1d6, puts on Stunned, turns: 1" in await table.ann("character show")
    await table.gm("encounter undo")
    assert await standing(table, "Boss") == {"Life": 50}
    assert "Frost · Elementary Magic, costs 4 Mana" in await table.ann("character show")


async def test_a_shield_offers_no_healing_and_with_no_target_is_offered_to_its_caster(table):
    await caster(table.ann)
    cast = await table.ann("cast", skill="Ward")
    assert cast.message.buttons == ["On myself"]
    assert "armour +3" in await table.ann.press(cast, "On myself")
    assert "Life 38/40" in await table.ann("damage", amount="5", armour=True)
    assert "Mana 27/30" in await table.ann("character show")


async def test_outside_a_fight_a_harmful_spell_takes_no_target_and_says_so_at_once(table):
    await caster(table.ann)
    await adventurer(table.bo, "Borin")
    assert "attacks only in an encounter" in await table.ann.refused("cast", skill="Fireball", target="Borin")


async def test_a_check_on_a_spell_rolls_its_skill_and_costs_nothing(table):
    await caster(table.ann)
    check = await table.ann("check", skill="fireball", thrown="4 5 6")
    assert "total 19" in check and "Mira · Elementary Magic" in check
    assert "Mana 30/30" in await table.ann("character show")


async def test_the_scholar_attacks_with_a_readied_spell(table):
    await table.ann("character create", name="Mira", system="bms", template="Scholar")
    await table.gm("encounter start")
    await table.ann("encounter join", initiative=20)
    await table.gm("encounter add", name="Rat", life=20, initiative=1)
    await table.gm("encounter next")
    table.dice.script(4, 5, 6, 1, 3)
    await table.ann.pick(table.tracker, "Mira attacks with Elementary Magic", "Rat")
    assert await standing(table, "Rat") == {"Life": 20 - 3 - 5}


async def test_a_readied_spell_that_cannot_be_paid_gives_way_to_a_weapon(table):
    await skirmish(table)
    await table.gm("weapon set", character="Mira", name="Staff", skill="Melee", damage="1d6")
    await table.gm("character set", character="Mira", values="Melee 1")
    assert "Mira readies a spell\nFireball" in await table.ann("weapon ready", name="Fireball")
    await table.ann("counter spend", name="Mana", amount="25")
    assert table.tracker.menu("Mira attacks with Staff")
    assert "no weapon called “Ward”" in await table.ann.refused("weapon ready", name="Ward")


async def test_odds_take_a_spells_name_and_count_conditions(table):
    await caster(table.ann)
    assert await table.ann.suggest("odds", "skill", "Fir") == ["Fireball", "First aid"]
    await table.ann("condition", target="Mira", name="Frightened")
    odds = await table.ann("odds", skill="Fireball", difficulty="9")
    # Of 216 throws, only 1 1 1 (5) and 1 2 3 and the like (6) stay under 7: 1 + 6, and 1 1 2 (6) three times.
    assert "Chance 95.4%" in odds and "Frightened 2 harder" in odds and "costs 6 Mana" in odds
