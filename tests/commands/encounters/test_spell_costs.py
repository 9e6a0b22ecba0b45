"""Which counter pays for a spell."""

import pytest


@pytest.mark.parametrize("refills", [False, True])
async def test_arrows_pay_for_no_spell_and_no_hint_says_so(table, refills):
    await table.ann("character create", name="Wren", system="bms", template="Scholar")
    await table.ann("counter set", name="Arrows", max=20, rest=refills)
    refusal = await table.ann.refused("spell set", name="Fireball", cost="4", damage="2d6")
    assert refusal.endswith("/counter set name:Mana max:20 character:Wren") and "Arrows" not in refusal
    assert "cost" not in await table.ann("cast", skill="Elementary Magic")


async def test_any_counter_pays_once_it_is_named(table):
    await table.ann("character create", name="Wren", system="bms", template="Scholar")
    await table.ann("counter set", name="Focus", max=9)
    await table.ann("spell set", name="Light", cost="2 Focus")
    assert "Focus 7/9" in await table.ann("cast", skill="Light")
