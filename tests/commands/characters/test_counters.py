"""What a rest does to a counter, and what a new maximum does."""

from tests.support.heroes import archer


async def test_only_an_energy_refills_unless_told_otherwise(table):
    await archer(table.ann)
    assert "not refilled by rest" in await table.ann("counter set", name="Gold", max=5000, value=20)
    await table.ann("counter set", name="mana", max=10, value=2)
    await table.ann("counter set", name="Luck", max=3, value=0, rest=True)
    await table.ann("counter set", name="Luck", max=4)
    await table.ann("rest")
    assert "Gold 20/5000 · mana 10/10 · Luck 4/4" in await table.ann("character show")
