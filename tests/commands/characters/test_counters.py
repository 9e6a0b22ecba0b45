"""What a rest does to a counter, and what a new maximum does."""

import json

import pytest

from tests.support.heroes import archer


async def test_only_an_energy_refills_unless_told_otherwise(table):
    await archer(table.ann)
    assert "not refilled by rest" in await table.ann("counter set", name="Gold", max=5000, value=20)
    await table.ann("counter set", name="mana", max=10, value=2)
    await table.ann("counter set", name="Luck", max=3, value=0, rest=True)
    await table.ann("counter set", name="Luck", max=4)
    await table.ann("rest")
    assert "Gold 20/5000 · mana 10/10 · Luck 4/4" in await table.ann("character show")


def document(version, *counters):
    fields = {"format": "threefold-character", "version": version, "name": "Alrik", "system": "bms"}
    return "a.json", json.dumps(
        {**fields, "attributes": {"Body": 3, "Mind": 4, "Soul": 2}, "counters": counters}
    ).encode()


def table_of(*rows):
    return "a.csv", "\n".join(["Name,Alrik", "Body,3", "Mind,4", "Soul,2", *rows]).encode()


@pytest.mark.parametrize(
    ("file", "gold"),
    [
        (document(3, {"name": "Gold", "max": 50, "spent": 30}, {"name": "Mana", "max": 9, "spent": 4}), 20),
        (table_of("Counter: Gold,50", "Counter spent: Gold,30", "Counter: Mana,9", "Counter spent: Mana,4"), 20),
        (document(2, {"name": "Gold", "max": 50, "spent": 30}, {"name": "Mana", "max": 9, "spent": 4}), 50),
    ],
)
async def test_a_file_refills_only_energies_unless_it_is_from_when_all_did(table, file, gold):
    await table.ann("character import", file=file)
    await table.ann("rest")
    assert f"Gold {gold}/50 · Mana 9/9" in await table.ann("character show")


@pytest.mark.parametrize(("left", "most", "shown"), [(5, 30, "5/30"), (20, 30, "30/30"), (15, 10, "10/10")])
@pytest.mark.parametrize("way", ["counter set", "character set", "json", "csv", "bare row"])
async def test_a_new_maximum_has_one_rule(table, way, left, most, shown):
    await archer(table.ann)
    await table.ann("counter set", name="Mana", max=20, value=left)
    files = {
        "json": document(3, {"name": "MANA", "max": most}),
        "csv": table_of(f"Counter: Mana,{most}"),
        "bare row": table_of(f"Mana,{most}"),
    }
    if way in files:
        await table.ann.press(await table.ann("character import", file=files[way]), "Replace")
    elif way == "counter set":
        await table.ann("counter set", name="Mana", max=most)
    else:
        await table.ann("character set", values=f"Mana {most}")
    assert f"mana {shown}" in (await table.ann("character show")).text.lower()
