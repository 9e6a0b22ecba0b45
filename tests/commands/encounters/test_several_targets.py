"""One command on a list of targets: reading the list, telling the result, and taking it back."""

import pytest

from tests.support.heroes import ambush, archer


@pytest.mark.parametrize("name", ["Cy, the Bold", "Salt and Pepper", "Tom, Dick & Harry"])
async def test_a_name_with_a_separator_works_in_a_list(table, name):
    await ambush(table)
    await archer(table.member("cy"), name)
    for target in (f"Bea, {name}", f"{name} and Bea"):
        blast = await table.gm("damage", target=target, amount="2")
        assert f"{name} takes 2 damage" in blast and "Bea takes 2 damage" in blast


async def test_two_pieces_that_only_spell_a_name_do_not_mean_it(table):
    await ambush(table)
    await table.gm("encounter add", name="Goblin", count=10)
    await table.gm("character rename", character="Bea", name="2")
    blast = await table.gm("damage", target="Goblin 1, 2", amount="1")
    assert "Goblin 1 takes" in blast and "\n2 takes" in blast and "Goblin 12" not in blast


async def test_what_many_get_alike_is_told_once_and_logged_for_each(table):
    await ambush(table)
    await table.gm("encounter add", name="Goblin", count=3, initiative=1)
    await table.gm("encounter add", name="Lurker", life=5, hidden=True)
    dazed = await table.gm("condition", target="foes, Lurker", name="Dazed", rounds=2)
    assert dazed.public.startswith(
        "Goblin 1: Dazed for 2 turns\nThe same for Goblin 2, Goblin 3, Goblin 4 and Goblin 5"
    )
    assert dazed.public.count("Dazed") == 1 and "Lurker" not in dazed.public
    log = (await table.gm("encounter end")).message.files["encounter-log.txt"].decode()
    assert log.count("Dazed for 2 turns") == 5


async def test_undo_names_the_targets_in_view(table):
    await ambush(table)
    await table.gm("encounter add", name="Lurker", life=5, hidden=True)
    await table.gm("damage", target="Bea, Lurker, Goblin 1, Alrik", amount="2")
    assert (await table.gm("encounter undo")).public == "Undone: Bea takes 2 damage, and likewise Goblin 1 and Alrik"


async def test_forgetting_erases_an_undo_that_names_one_among_others(table):
    await ambush(table)
    await table.gm("damage", target="Goblin 1, Bea", amount="2")
    await table.gm("encounter undo")
    await table.bo.press(await table.bo("data forget"), "Erase for good")
    assert "Bea" not in table.dump()


async def test_undo_claims_nothing_for_the_others_that_did_not_happen(table):
    await ambush(table)
    await table.gm("damage", target="Alrik", amount="9")
    await table.gm("damage", target="Bea", amount="60")
    await table.gm("heal", target="party", amount="full")
    assert (await table.gm("encounter undo")).public == "Undone: Alrik is healed, and likewise Bea"
    for target, name in (("Alrik", "Blessed"), ("Bea", "Poisoned")):
        await table.gm("condition", target=target, name=name, rounds=1)
    await table.gm("condition", target="Goblin 1", name="Stunned", rounds=1)
    await table.gm("encounter next")
    assert (await table.gm("encounter undo")).public == "Undone: Poisoned ends on Bea"
