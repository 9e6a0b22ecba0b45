import pytest

from rules.games.registry import SYSTEMS
from tests.support.heroes import ambush, archer, damage, hero


async def test_a_weapon_finds_its_skill_and_its_damage_names_an_attribute(table):
    await archer(table.ann)
    assert "1d6+body, Bow" in await table.ann("weapon set", name="Langbogen", damage="1d6+body")
    await table.ann("weapon set", name="Axe", damage="2W6", attack=1)
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Troll", life=50)
    assert "readies a weapon" in await table.ann("weapon ready", name="lang")
    table.dice.script(6, 5, 4, 1, 2)
    assert "Alrik deals 5 damage" in await table.ann("attack", target="Troll")
    await table.gm("encounter edit", target="Alrik", refresh=True)
    table.dice.script(1, 2, 6, 6)
    swing = await table.ann("attack", target="Troll", skill="axe")
    assert "total 7" in swing and "Alrik deals 12 damage" in swing
    assert await table.ann.suggest("attack", "skill", "ax") == ["Axe"]


async def test_attack_and_parry_are_added_to_the_skills_values(table):
    await hero(table.ann, skills="Swords 12/9, Axes 15/14")
    await table.ann("weapon set", name="Sword", attack=-1, parry=2, damage="1d6+4")
    assert "Attack 11 · Parry 11" in await table.ann("character show")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Thug", life=20)
    assert "12 against Attack 11" in await table.ann("attack", target="Thug", thrown="12")
    await table.gm("attack", character="Thug", target="Alrik", thrown="2")
    assert "11 against Parry 11" in await table.ann("defend", thrown="11")


async def test_typed_dice_are_kept_beyond_the_fight_and_a_number_is_used_once(table):
    await ambush(table)
    await table.gm("weapon set", character="Alrik", name="Longbow")
    for typed, kept in (("4", "no damage dice"), ("1d6+1", "1d6+1")):
        table.dice.script(6, 5, 4, 1)
        await damage(table.ann, await table.ann("attack", target="Goblin 1"), typed)
        assert f"Longbow · {kept}" in await table.ann("character show")
        await table.gm("encounter edit", target="Alrik", refresh=True)
    assert "Damage" in (await table.ann("attack", target="Goblin 2", thrown="6 5 4")).message.buttons
    await table.gm("encounter end")
    assert "Longbow · 1d6+1" in await table.ann("character show")


async def test_ammunition_is_spent_runs_out_and_comes_back_with_undo(table):
    await ambush(table)
    await table.gm("counter set", character="Alrik", name="Arrows", max=20, value=1)
    await table.gm("weapon set", character="Alrik", name="Longbow", damage="1d6", ammunition="arr")
    assert "Arrows 0/20" in await table.ann("attack", target="Goblin 1")
    await table.gm("encounter edit", target="Alrik", refresh=True)
    assert "has 0 left" in await table.ann.refused("attack", target="Goblin 1", skill="Longbow")
    for _ in range(2):
        await table.gm("encounter undo")
    assert "Arrows 1/20" in table.tracker.text


async def test_removing_the_readied_weapon_readies_another_and_needs_the_whole_name(table):
    await table.ann("character create", name="Kira", system="bms", template="Ranger")
    assert "whole name" in await table.ann.refused("weapon remove", name="Long")
    assert "Readied Longbow → Dagger" in await table.ann("weapon remove", name="longbow")


async def test_faulty_weapons_are_refused(table):
    await hero(table.ann)
    before = table.dump()
    for options, cause in (
        ({"damage": "1d6; 2d6"}, "one roll"),
        ({"damage": "1d6+Body"}, "Body"),
        ({"skill": "Lances"}, "no attack and parry"),
        ({"attack": 5000}, "The attack of Pike"),
        ({"ammunition": "Bolts"}, "no counter called"),
    ):
        assert cause in await table.ann.refused("weapon set", name="Pike", **options)
    assert table.dump() == before
    for number in range(20):
        await table.ann.attempt("weapon set", name=f"Knife {number}", damage="1d6" + "+1" * 48)
    assert "limit is 20 weapons" in await table.ann.refused("weapon set", name="Pike")
    await table.ann("character show")


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_quick_npc_has_a_weapon_in_every_system(table, system):
    await table.gm("encounter start")
    await table.gm("encounter add", name="Wolf", count=2, life=9, system=system, attack=15, defence=1)
    await table.gm("damage", target="Wolf 2", amount="9")
    table.dice.script(*[4] * 20)
    assert "Wolf 1 deals 6 damage" in await table.gm("attack", character="Wolf 1", target="Wolf 2")


def test_every_shipped_template_has_a_weapon_with_damage():
    sheets = [template.sheet for system in SYSTEMS.values() for template in system.templates]
    assert len(sheets) == 13 and all((sheet.spells | sheet.weapons)[sheet.readied].damage for sheet in sheets)


async def test_a_warrior_fights_better_than_a_citizen(table):
    for template, values in (("Citizen", "Attack 7 · Parry 7"), ("Warrior", "Attack 12 · Parry 10")):
        assert values in await hero(table.ann, template, skills="", template=template)


async def test_templates_and_copies_carry_weapons_and_full_counters(table):
    await table.gm("character create", name="Mage", system="bms", npc=True)
    await table.gm("weapon set", character="Mage", name="Wand", damage="2d6")
    await table.gm("counter set", character="Mage", name="Mana", max=9, value=2)
    await table.gm("template save", name="Adept", character="Mage", share=True)
    made = await table.gm("character create", name="Pupil", system="bms", template="Adept", npc=True)
    await table.gm("encounter start")
    await table.gm("encounter add", name="Mage", count=2)
    for sheet in (made, await table.gm("character show", character="Mage 2")):
        assert "Wand · 2d6" in sheet and "Mana 9/9" in sheet


async def test_undo_does_not_ready_a_weapon_that_is_gone(table):
    await table.ann("character create", name="Kira", system="bms", template="Ranger")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.ann("weapon ready", name="Dagger")
    await table.gm("weapon remove", character="Kira", name="Longbow")
    await table.gm("encounter undo")
    assert "⚔️ Dagger" in await table.ann("character show")


@pytest.mark.parametrize(
    ("system", "skills", "weapon", "shown"),
    [
        ("dsa41", "Speere 9/8, Wurfspeere 21/0", "Wurfspeer", "Wurfspeere"),
        ("dsa41", "Speere 9/8, Wurfspeere 21/0", "Kurzbogen", "Bogen"),
        ("dsa41", "Schwerter 14/8, Hiebwaffen 9/8", "Streitaxt", "Hiebwaffen"),
        ("dsa5", "Daggers 14/8, Thrown Weapons 9/0", "Wurfdolch", "Thrown Weapons"),
        ("arkania", "Swords 14/8", "Short bow", "Base values, shot"),
        ("arkania", "Swords 14/8, Axes 9/8", "Battle axe", "Axes"),
        ("arkania", "Swords 14/8", "Widowmaker", "Swords"),
    ],
)
async def test_a_new_weapon_names_the_skill_that_fits_it(table, system, skills, weapon, shown):
    attributes = "12 " * (7 if system == "arkania" else 8)
    await table.ann("character create", name="Al", system=system, attributes=attributes, skills=skills, freeform=True)
    assert f"1d6, {shown}" in await table.ann("weapon set", name=weapon, damage="1d6")


async def test_a_shield_does_not_take_the_swords_place(table):
    await hero(table.ann, skills="", template="Warrior")
    await table.ann("weapon set", name="Shield", parry=2)
    sheet = await table.ann("character show")
    assert "⚔️ Sword" in sheet and "Attack 12 · Parry 12" in sheet


async def test_the_panel_leaves_out_a_weapon_with_no_ammunition(table):
    await table.ann("character create", name="Kira", system="bms", template="Ranger")
    await table.ann("counter set", name="Arrows", max=9, value=0)
    await table.ann("weapon set", name="Longbow", ammunition="Arrows")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Rat", life=5)
    panel = await table.ann.press(table.tracker, "Attack")
    assert "Melee · Dagger" in await table.ann.press(panel, "Roll attack")


@pytest.mark.parametrize("system", SYSTEMS)
async def test_bare_hands_have_a_name_and_dice(table, system):
    await table.gm("encounter start")
    await table.gm("encounter add", name="Thug", count=2, life=9, system=system)
    await table.gm("damage", target="Thug 2", amount="9")
    table.dice.script(*[3] * 5)
    punch = await table.gm("attack", character="Thug 1", target="Thug 2", skill="fists")
    assert "Thug 1 deals 3 damage" in punch and "Bare hands" in punch
