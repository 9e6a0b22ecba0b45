"""What a spell leaves open, and the fate point on it. Every test runs in a fight and outside one."""

import pytest

FAILS, SUCCEEDS = (19, 19, 19), (2, 3, 4)


@pytest.fixture(params=["in a fight", "outside"])
async def healer(table, request):
    """Layla has lost 20 of her 33 life, and has two fate points, 35 AsP, and a Balsam of 1d6+QS for 4."""
    skills = "Balsam 10, Klettern 4, AsP 35"
    await table.ann("character create", name="Layla", system="dsa5", attributes="14 " * 8, skills=skills)
    await table.ann("counter set", name="Fate points", max=2)
    await table.ann("spell set", name="Balsam", healing="1d6+QS", cost="4")
    await table.ann("damage", amount="20")
    if request.param == "in a fight":
        await table.gm("encounter start")
        await table.ann("encounter join", initiative=20)
        await table.gm("encounter add", name="Orc", life=40, initiative=1)
        await table.gm("encounter next")
    return table


async def cast(table, *faces, **options):
    table.dice.script(*faces)
    return await table.ann("cast", skill="Balsam", target="Layla", **options)


async def sheet(table):
    return await table.ann("character show")


async def test_a_heal_button_heals_once_and_outlives_a_restart(healer):
    spell = await cast(healer, thrown="2 3 4")
    await healer.restart()
    first, second = [await healer.ann.press(spell, "Heal") for _ in range(2)]
    assert "Layla heals 5" in await healer.ann.submit(first, amount="5")
    assert (await healer.ann.submit(second, amount="5")).refused
    assert "Life 18/33" in await sheet(healer)


async def test_heal_buttons_cannot_be_saved_up(healer):
    saved = await healer.ann.press(await cast(healer, thrown="2 3 4"), "Heal")
    latest = await healer.ann.press(await cast(healer, thrown="2 3 4"), "Heal")
    assert (await healer.ann.submit(saved, amount="9")).refused
    await healer.ann.submit(latest, amount="2")
    assert "Life 15/33" in await sheet(healer)


async def test_a_follow_up_is_not_for_other_players(healer):
    spell = await cast(healer, thrown="2 3 4")
    for label in ("Heal", "Fate point"):
        assert "another player" in await healer.bo.press_refused(spell, label)


async def test_many_spells_leave_an_unfinished_character_alone(healer):
    draft = await healer.ann("character create", name="Second", system="bms")
    for _ in range(13):
        await cast(healer, thrown="2 3 4", cost="0")
    assert "0 attribute points left" in await healer.ann.pick(draft, "Share out", "Body 2 · Mind 5")


async def test_a_fate_point_mends_the_spell_pays_the_rest_and_rewrites_the_history(healer):
    failed = await cast(healer, *FAILS)
    assert "Failure" in failed and "AsP 33/35" in failed
    question = await healer.ann.press(failed, "Fate point")
    healer.dice.script(*SUCCEEDS, 6)
    assert "Layla heals 10" in await healer.ann.press(question, "Reroll 🔴 19 🔵 19 🟡 19")
    shown = await sheet(healer)
    assert "Life 23/33" in shown and "AsP 31/35" in shown and "Fate points 1/2" in shown
    history = (await healer.bo("history")).text
    assert history.count("Balsam") == 1 and "🎲 2 3 4\nBefore a fate point: Failure" in history


async def test_a_spell_takes_one_fate_point(healer):
    failed = await cast(healer, *FAILS)
    first, second = [await healer.ann.press(failed, "Fate point") for _ in range(2)]
    healer.dice.script(19)
    await healer.ann.press(first, "Reroll 🔴 19")
    await healer.ann.press_refused(second, "Reroll 🔵 19")
    shown = await sheet(healer)
    assert "Fate points 1/2" in shown and "AsP 33/35" in shown and "Life 13/33" in shown


async def test_the_next_spell_ends_the_chance_of_a_fate_point(healer):
    question = await healer.ann.press(await cast(healer, *FAILS), "Fate point")
    await cast(healer, *FAILS)
    await healer.ann.press_refused(question, "Reroll 🔴 19")
    assert "Fate points 2/2" in await sheet(healer)


async def test_a_level_bought_with_fate_counts_for_healing_still_to_be_rolled(healer):
    spell = await cast(healer, thrown="2 3 4")
    await healer.ann.press(await healer.ann.press(spell, "Fate point"), "Raise to quality 5")
    assert "Layla heals 5" in await healer.ann.submit(await healer.ann.press(spell, "Heal"), amount="QS")


async def test_a_dying_caster_buys_nothing(healer):
    question = await healer.ann.press(await cast(healer, *FAILS), "Fate point")
    await healer.gm("damage", target="Layla", amount="13")
    before = healer.dump()
    assert "Layla" in await healer.ann.press_refused(question, "Reroll 🔴 19 🔵 19 🟡 19")
    assert healer.dump() == before
