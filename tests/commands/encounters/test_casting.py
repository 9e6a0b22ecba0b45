"""A caster's turn: which spells the panel offers, whom they may be aimed at, and dice that grow with the quality."""

import pytest

from tests.support.advice import follow
from tests.support.heroes import ambush, hero


async def mage_against_an_orc(table, system="dsa5", skills="Ignifaxius 10, Balsam 10, AsP 35"):
    await table.ann("character create", name="Layla", system=system, attributes="14 " * 8, skills=skills)
    await table.gm("encounter start")
    await table.ann("encounter join", initiative=20)
    await table.gm("encounter add", name="Orc", life=40, initiative=1)
    await table.gm("encounter next")


async def set_spells(table):
    await table.gm("spell set", character="Layla", name="Ignifaxius", damage="2d6", cost="0")
    await table.gm("spell set", character="Layla", name="Balsam Salabunde", healing="1d6", cost="0")


async def spells_on_offer(table):
    panel = await table.ann.press(table.tracker, "Attack")
    return [option["label"] for option in panel.message.menu("Ability or spell")["options"]]


@pytest.mark.parametrize("system", ["dsa41", "dsa5"])
async def test_a_spell_that_was_typed_in_is_in_the_panel_with_its_cost(table, system):
    await mage_against_an_orc(table, system, "Frost (MU/KL/CH) 10, Klettern 4, AsP 35")
    assert await spells_on_offer(table) == ["Cast Frost · no cost given yet"]
    await table.ann("cast", skill="Frost", cost="8", thrown="2 3 4")
    assert await spells_on_offer(table) == ["Cast Frost · 8 AsP"]


async def test_first_aid_does_not_attack_the_foe_that_is_still_picked(table):
    await ambush(table)
    await table.gm("character set", character="Alrik", values="First aid 2")
    panel = await table.ann.pick(await table.ann.press(table.tracker, "Attack"), "Target", "Goblin 1")
    before = table.dump()
    whom = await table.ann.pick(panel, "Ability or spell", "Give First aid")
    assert [option["label"] for option in whom.message.menu("On whom?")["options"]] == ["Alrik", "Bea"]
    assert "First aid helps, and Goblin 1 is a foe" in await table.ann.refused(
        "cast", skill="First aid", target="Goblin 1"
    )
    assert table.dump() == before
    mercy = await table.ann("cast", skill="First aid", target="Goblin 1", hostile=False, thrown="5 6")
    assert "Alrik may heal Goblin 1" in mercy


async def test_a_spell_with_healing_dice_attacks_only_when_asked_to(table):
    await mage_against_an_orc(table)
    await table.ann("cast", skill="Balsam", target="Layla", dice="1d6", thrown="2 3 4")
    assert "helps, and Orc is a foe" in await table.ann.refused("cast", skill="Balsam", target="Orc")
    assert "Layla hits Orc" in await table.ann("cast", skill="Balsam", target="Orc", hostile=True, thrown="2 3 4")


@pytest.mark.parametrize("name", ["QS", "ql", "quality"])
async def test_kept_dice_take_the_quality_of_each_roll(table, name):
    await mage_against_an_orc(table)
    table.dice.script(2, 3, 4, 5, 6)
    assert "Layla deals 19 damage" in await table.ann("cast", skill="Igni", target="Orc", dice=f"2d6+{name}*2")
    table.dice.script(19, 3, 4, 1, 2)
    assert "Layla deals 7 damage" in await table.ann("cast", skill="Igni", target="Orc")


async def test_the_damage_and_heal_forms_take_the_quality(table):
    await mage_against_an_orc(table)
    await set_spells(table)
    hit = await table.ann("cast", skill="Igni", target="Orc", thrown="2 3 4")
    assert "Layla deals 8 damage" in await table.ann.submit(await table.ann.press(hit, "Damage"), amount="QS*2")
    await table.ann("damage", amount="7")
    healing = await table.ann("cast", skill="Balsam", target="Layla", thrown="14 3 4")
    assert "Layla heals 5" in await table.ann.submit(await table.ann.press(healing, "Heal"), amount="QS+1")


async def test_a_spell_that_cannot_be_defended_does_not_say_so_of_its_chance(table):
    await mage_against_an_orc(table)
    cast = await table.ann("cast", skill="Igni", target="Orc", thrown="2 3 4")
    assert "Chance" in cast and "before the defence" not in cast


async def test_the_way_out_for_a_cost_with_no_energy_is_not_the_fate_points(table):
    await table.ann("character create", name="Layla", system="dsa5", attributes="14 " * 8, skills="Ignifaxius 10")
    assert "/counter set name:AsP max:20" in await table.ann.refused("cast", skill="Igni", cost="8")


async def test_an_unknown_spell_says_how_to_add_one(table):
    await hero(table.ann)
    await follow(table.ann, await table.ann.refused("cast", skill="Fulminictus"))
    assert "2 against CO 12" in await table.ann("cast", skill="Name", thrown="2 3 4")


async def test_a_spell_of_the_book_is_added_by_its_name(table):
    await table.ann("character create", name="Layla", system="dsa5", attributes="14 " * 8, skills="Klettern 1")
    assert "values:Ignifaxius 2 character:Layla" in await table.ann.refused("cast", skill="ignifaxius")


async def test_a_talent_of_ones_own_is_no_spell_without_energy(table):
    await mage_against_an_orc(table, skills="Juggling (MU/FF/FF) 5")
    panel = await table.ann.press(table.tracker, "Attack")
    assert "Juggling" not in str(panel.message.controls)


async def raised_by_fate(table, cast):
    await table.ann.press(await table.ann.press(cast, "Fate point"), "Raise to quality 5")
    return cast


async def test_a_level_bought_with_fate_counts_for_damage_still_to_be_rolled(table):
    await mage_against_an_orc(table)
    await set_spells(table)
    earlier = await table.ann("cast", skill="Igni", target="Orc", thrown="2 3 4")
    hit = await raised_by_fate(table, await table.ann("cast", skill="Igni", target="Orc", thrown="2 3 4"))
    assert "deals 10 damage" in await table.ann.submit(await table.ann.press(hit, "Damage"), amount="QS*2")
    assert "deals 8 damage" in await table.ann.submit(await table.ann.press(earlier, "Damage"), amount="QS*2")


async def test_a_spell_of_unknown_purpose_asks_whom_it_is_for(table):
    await mage_against_an_orc(table, skills="Frost (MU/KL/CH) 10, AsP 35")
    panel = await table.ann.press(table.tracker, "Attack")
    assert "A spell is free until it has a cost" in panel
    await table.ann.pick(panel, "Ability or spell", "Cast Frost")
    table.dice.script(2, 3, 4)
    cast = await table.ann.pick(panel, "On whom?", "Layla")
    assert "Layla may say what the spell does" in cast and cast.message.buttons == ["Fate point", "What does it do?"]


async def test_a_caster_whose_spells_all_have_dice_gets_the_foe_picked(table):
    await mage_against_an_orc(table, skills="Ignifaxius 10, AsP 35")
    await table.ann("cast", skill="Igni", target="Orc", dice="2d6", cost="8", thrown="2 3 4")
    panel = await table.ann.press(table.tracker, "Attack")
    assert "free" not in panel
    assert "Layla casts at Orc" in await table.ann.pick(panel, "Ability or spell", "Cast Ignifaxius")


async def test_spells_are_on_the_first_page_of_the_sheet(table):
    await mage_against_an_orc(table)
    assert "Spells\nIgnifaxius 10" in await table.ann("character show")
