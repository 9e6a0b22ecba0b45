"""Shields, second defences and the game's own rules for spells, in DSA."""

from tests.commands.encounters.test_dsa import defence, duel


async def test_a_shield_is_readied_beside_the_weapon_and_can_be_put_away(table):
    await duel(table)
    assert "Shield none → Holzschild" in await table.gm("weapon set", character="Alrik", name="Holzschild", parry=1)
    sheet = await table.ann("character show")
    assert "Parry 10" in sheet and "⚔️ Sword" in sheet and "🛡️ Holzschild" in sheet
    assert "against Parry 10" in await defence(table)
    assert "No shield" in await table.ann.suggest("weapon ready", "name")
    await table.ann("weapon ready", name="no shield")
    assert "Parry 9" in await table.ann("character show")
    await table.gm("encounter undo")
    assert "Parry 10" in await table.ann("character show")
    await table.gm("weapon set", character="Alrik", name="Sword", two_handed=True)
    assert "Parry 9" in await table.ann("character show")
    await table.gm("weapon remove", character="Alrik", name="Holzschild")
    assert "🛡️" not in await table.ann("character show")


async def test_dsa41_names_the_shield_and_a_second_defence(table):
    await duel(table, "dsa41")
    await table.gm("weapon set", character="Alrik", name="Holzschild", attack=-1, parry=3)
    assert "Shield 1 harder" in await table.ann("attack", target="Orc", thrown="19")
    first, second = await defence(table), await defence(table)
    assert "against Parry 11" in first and "second defence" not in first and "second defence this round" in second


async def test_a_spell_costs_what_the_table_says_and_a_double_1_halves_that(table):
    await duel(table, values="Ignifaxius 7, Armatrutz 7, AsP 30")
    assert "AsP 22/30" in await table.ann("cast", skill="Ignifaxius", thrown="3 3 3")
    table.dice.script(5)
    lucky = await table.ann("cast", skill="Ignifaxius", thrown="1 1 3")
    assert "quality 4 · 12 kept" in lucky and "AsP 18/30" in lucky
    assert "free" in await table.ann("cast", skill="Armatrutz", thrown="3 3 3")


async def test_a_hero_resists_a_spell(table):
    await duel(table, values="SK 3")
    await table.gm("character set", character="Orc", values="Bannbaladin 7")
    await table.gm("cast", character="Orc", skill="Bannbaladin", target="Alrik", thrown="11 11 11")
    assert table.sql("SELECT json_extract(body, '$.check.test.modifier') FROM rolls")[-1] == (-3,)


async def test_an_npcs_resistance_is_named_and_its_number_stays_hidden(table):
    await duel(table, values="Bannbaladin 7, AsP 30")
    await table.gm("character set", character="Orc", values="SK 3")
    spell = await table.ann("cast", skill="Bannbaladin", target="Orc", thrown="14 14 14")
    assert "Failure" in spell and "Resisted with Spirit" in spell
    assert not any(secret in spell for secret in ("3 harder", "against", "Chance"))
    (export,) = (await table.ann("data export")).message.files.values()
    assert b'"Spirit": 3' not in export and b'"modifier": -3' not in export


async def test_a_resisted_spell_can_be_cast_outside_a_fight(table):
    await table.ann("character create", name="Al", system="dsa5", attributes="14 " * 8, skills="SK 2")
    await table.gm("character create", name="Witch", system="dsa5", npc=True, skills="Bannbaladin 7")
    assert "1 kept" in await table.gm("cast", character="Witch", skill="Bannbaladin", target="Al", thrown="11 11 11")


async def test_a_dsa41_spell_has_zfw_and_zfp(table):
    await duel(table, "dsa41", values="Balsam (KL/IN/CH) 7, AsP 30")
    spell = await table.ann("cast", skill="Balsam", thrown="3 3 16")
    assert "ZfW 7" in spell and "5 ZfP" in spell
    assert "TaP 0" in await table.ann("check", skill="Klettern")
