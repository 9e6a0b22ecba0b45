"""What a correction's card tells."""

import pytest

from rules.base import limits
from tests.support.heroes import ambush, archer


async def test_a_new_race_shows_the_life_that_it_changes(table):
    await archer(table.ann)
    card = await table.ann("character set", race="Dwarf: Body +1")
    assert "Race none → Dwarf (Body +1)" in card and "Body 3 → 4" in card and "66/66" in card


async def test_a_race_given_to_a_copy_says_so(table):
    await ambush(table)
    card = await table.gm("character set", character="Goblin 1", race="Hobgoblin")
    assert "Race none → Hobgoblin" in card and "Only this encounter's copy" in card and "Nothing changed" not in card


async def test_the_description_of_delete_names_the_days_kept(table):
    delete = table.env.bot.tree.get_command("character").get_command("delete")
    assert f"for {limits.DAYS_DELETED} days" in delete.description


async def dsa_hero(table, system="dsa5", skills="Klettern 4"):
    return await table.ann("character create", name="Al", system=system, attributes="14 " * 8, skills=skills)


@pytest.mark.parametrize("system", ["dsa41", "dsa5"])
async def test_energy_is_typed_like_any_value(table, system):
    assert "AsP 35/35" in await dsa_hero(table, system, "Klettern 4, Astralenergie 35")
    await table.ann("counter spend", name="AsP", amount="5")
    assert "AsP 30/37" in await table.ann("character set", values="asp 37, KaP 20")
    assert "from 1 to" in await table.ann.refused("character set", values="AsP 0")


async def test_dsa5_knows_its_spells_and_liturgies_by_name(table):
    await dsa_hero(table)
    card = await table.ann("character set", values="ignifaxius 10, Balsam 8, Bann der Dunkelheit 4, Klet 5")
    assert "Ignifaxius none → 10" in card and "Balsam Salabunde none → 8" in card and "4 → 5" in card
    assert "MU 14" in await table.ann("check", skill="Ignifaxius")
    await table.ann("character set", values="KaP 20, AsP 30")
    assert "KaP 16/20" in await table.ann("cast", skill="Bann", cost="4", thrown="2 3 4")
    assert "could be" in await table.ann.refused("character set", values="Ar 3, Igni 2")
    assert "Did you mean Armatrutz" in await table.ann.refused("character set", values="Armatruz 5")


async def test_one_number_is_the_rating_of_a_dsa5_technique(table):
    await dsa_hero(table)
    assert "none → 14/8" in await table.ann("character set", values="Schwerter 12")
    await table.ann("character set", values="Schwerter 14/9")
    assert "14/9 → 15/10" in await table.ann("character set", values="Schwerter 13")
    assert "15/10 → 16/10" in await table.ann("character set", values="Schwerter 14")
    assert "none → 14/0" in await table.ann("character set", values="Bows 12")


async def test_without_attributes_one_number_does_not_make_a_swordsman(table):
    refused = await table.gm.refused("character create", name="Orc", system="dsa5", npc=True, skills="Schwerter 12")
    assert "Swords takes an attack and a parry" in refused


async def test_a_weapons_talent_alone_says_that_attack_and_parry_stay(table):
    await dsa_hero(table, "dsa41")
    await table.ann("character set", values="Bogen 18/0")
    assert "values:Bogen 18/0 character:Al" in await table.gm("character set", character="Al", values="Bogen 7")
    assert "do not follow" not in await table.ann("character set", values="Klettern 7")


async def test_a_counter_is_not_made_twice_by_its_spelling(table):
    await archer(table.ann)
    assert "twice" in await table.ann.refused("character set", values="mana 20, Mana 30")
    await table.ann("counter set", name="Mana", max=20, rest=False)
    await table.gm("template save", name="Adept", character="Alrik")
    made = await table.bo("character create", name="Bea", system="bms", template="Adept", skills="mana 30")
    assert "Mana 30/30" in made and "mana" not in made
    assert "not refilled" in await table.bo("character set", values="Mana 31")
