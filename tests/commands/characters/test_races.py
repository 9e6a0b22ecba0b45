"""A race that one player has typed is known to the next."""

import pytest

ELF = "Elf (Mind +1, Body -1)"
NOTE = f"Elf means {ELF}, as on this server's sheets. For no modifiers, type Elf: none"


async def create(player, name, race, **options):
    return await player("character create", name=name, system="bms", template="Ranger", race=race, **options)


@pytest.fixture
async def bo(table):
    await create(table.ann, "Alrik", "Elf: Mind +1, Body -1", attributes="3 3 3")
    return table.bo


async def test_the_bare_name_brings_the_modifiers_and_says_so(bo):
    made = await create(bo, "Bea", "elf", attributes="3 3 3")
    assert "Body 2 · Mind 4 · Soul 3" in made and NOTE in made


async def test_a_correction_takes_the_bare_name_too(bo):
    await create(bo, "Bea", "Elf: none", attributes="3 3 3")
    card = await bo("character set", race="Elf")
    assert "Mind 3 → 4" in card and "Body 3 → 2" in card and NOTE in card
    assert "Mind 4 → 3" in await bo("character set", race="Elf: none")


async def test_the_builders_form_takes_the_bare_name_and_keeps_a_race_without_modifiers(bo):
    panel = await bo("character create", name="Bea", system="bms", race="Elf: none")
    panel = await bo.submit(await bo.press(panel, "Name and race"), name="Beata", race="Elf")
    assert "Race: Elf\n" in panel
    panel = await bo("character create", name="Cy", system="bms")
    panel = await bo.submit(await bo.press(panel, "Name and race"), name="Cy", race="Elf")
    assert f"Race: {ELF}" in panel and NOTE in panel


async def test_only_the_races_of_players_in_that_game_are_suggested(table, bo):
    await create(table.gm, "Spy", "Doppelganger: Soul +1", npc=True)
    await table.ann("character create", name="Al", system="dsa5", attributes="12 " * 8, race="Zwerg: KO +1")
    assert await bo.suggest("character create", "race", system="bms") == [ELF]
    assert await bo.suggest("character create", "race", "Zw", system="bms") == ["Zw"]
    assert await table.ann.suggest("character set", "race") == ["Zwerg (KO +1)"]
    assert "Soul 3" in await create(bo, "Bea", "Doppelganger", attributes="3 3 3")
    picked = await create(bo, "Cy", ELF, attributes="3 3 3")
    assert "Body 2 · Mind 4" in picked and "means" not in picked


async def test_a_name_with_two_meanings_is_not_guessed(table, bo):
    await create(table.ann, "Ada", "Elf: Body -1, Mind +1")
    assert "Elf means" in await create(bo, "Bea", "Elf")
    await create(table.ann, "Eve", "Elf: Soul +1")
    refusal = await bo.refused("character set", race="Elf")
    assert ELF in refusal and "Elf (Soul +1)" in refusal


async def test_a_templates_race_does_not_count_twice(table, bo):
    await table.gm("template save", name="Archer", character="Alrik")
    made = await bo("character create", name="Bea", system="bms", template="Archer", race="Elf")
    assert "Body 2 · Mind 4 · Soul 3" in made
