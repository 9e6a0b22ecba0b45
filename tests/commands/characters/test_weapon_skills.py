"""Which skill a new weapon gets, and which weapon is in hand afterwards."""

import pytest

from tests.support.heroes import hero


async def fighter(table, skills):
    for name in ("Axes", "Crossbow"):
        await table.gm("skill define", name=name, system="bms", attributes="Body")
    await table.ann(
        "character create", name="Al", system="bms", attributes="3 3 3", skills=skills, freeform=True, life=30
    )


@pytest.mark.parametrize(
    ("skills", "weapon", "shown"),
    [
        ("Axes 3", "Battle Axe", "Axes"),
        ("Axes 1, Melee 3", "Axe of Doom", "Axes"),
        ("Crossbow 1, Bow 3", "Crossbow", "Crossbow, shot"),
        ("Crossbow 3, Bow 1", "Longbow", "Bow"),
        ("Axes 3, Melee 1", "Sword", "Melee"),
        ("Melee 1", "Widowmaker", "Melee"),
    ],
)
async def test_the_sheets_own_skills_come_first(table, skills, weapon, shown):
    await fighter(table, skills)
    assert f"1d6, {shown}\n" in (await table.ann("weapon set", name=weapon, damage="1d6")).public


@pytest.mark.parametrize(("skills", "weapon"), [("Axes 3", "Sword"), ("Melee 1, Bow 1, Axes 3", "Widowmaker")])
async def test_a_menu_asks_where_the_skill_is_open(table, skills, weapon):
    await fighter(table, skills)
    asked = await table.ann("weapon set", name=weapon, damage="1d6+1")
    assert asked.private and f"Which skill is {weapon} used with?" in asked
    assert weapon not in await table.ann("character show")
    await table.restart()
    assert "1d6+1, Axes" in (await table.ann.pick(asked, "Skill", "Axes")).public
    assert f"⚔️ {weapon}" in await table.ann("character show")


async def test_a_faulty_order_is_refused_before_the_menu(table):
    await hero(table.ann, skills="Swords 14/8, Axes 9/8")
    assert "one roll" in await table.ann.refused("weapon set", name="Widowmaker", damage="1d6; 2d6")
    asked = await table.ann("weapon set", name="Widowmaker", damage="1d6")
    assert [each["label"] for each in asked.message.menu("Skill")["options"]] == ["Swords", "Axes", "Base values"]


async def test_only_a_new_weapon_is_readied(table):
    await table.ann("character create", name="Kira", system="bms", template="Ranger")
    assert "Readied" not in await table.ann("weapon set", name="Dagger", damage="1d6+2")
    assert "⚔️ Longbow" in await table.ann("character show")
    assert "Readied Longbow → Spear" in await table.ann("weapon set", name="Spear", damage="1d6")


async def test_an_npc_attacks_with_the_skill_that_it_was_given(table):
    await table.gm("character create", name="Scout", system="bms", npc=True, attributes="2 2 1", skills="Bow 2")
    await table.gm("encounter start")
    await table.gm("encounter add", name="Scout")
    await table.gm("encounter add", name="Rat", life=5)
    table.dice.script(3, 4)
    attack = await table.gm("attack", character="Scout", target="Rat")
    assert "Bow" in attack and "total 9" in attack
