"""What destroys something needs its whole name, and what replaces something says so."""

import pytest

from tests.support.heroes import archer


@pytest.mark.parametrize(
    ("command", "option", "prefix", "whole", "name"),
    [
        ("macro delete", "name", "fire", "FIREBALL", "fireball"),
        ("character delete", "character", "B", "borin", "Bórin"),
        ("skill delete", "name", "jug", "juggling", "Juggling"),
        ("ability delete", "name", "Shield", "shield-bash", "Shield Bash"),
        ("template delete", "name", "Kni", "knight", "Knight"),
        ("character set", "values", "remove fish", "remove fishing", "Fishing"),
    ],
)
async def test_a_prefix_deletes_nothing(table, command, option, prefix, whole, name):
    await archer(table.gm, "Bórin")
    await table.gm("macro save", name="fireball", dice="8d6")
    await table.gm("skill define", name="Juggling", system="bms", attributes="Body")
    await table.gm("ability define", name="Shield Bash")
    await table.gm("template save", name="Knight", character="Borin")
    before = table.dump()
    assert f"whole name. Did you mean {name}?" in await table.gm.refused(command, **{option: prefix})
    assert table.dump() == before
    assert name in await table.gm(command, **{option: whole})
    assert table.dump() != before


async def test_saving_over_a_macro_says_what_it_was(table):
    assert "replaces" not in await table.ann("macro save", name="fireball", dice="8d6")
    assert "replaces" not in await table.ann("macro save", name="fire", dice="1d6")
    assert "It replaces 8d6" in await table.ann("macro save", name="Fireball", dice="9d6")


async def test_saving_over_a_template_says_what_it_was(table):
    await archer(table.ann)
    assert "replaces" not in await table.gm("template save", name="Knight", character="Alrik")
    await table.ann("character set", values="Bow 5")
    saved = await table.gm("template save", name="knight", character="Alrik")
    assert "It replaces the template Knight" in saved and "Bow 3 → 5" in saved
    assert "It replaces the template Ranger" in await table.gm("template save", name="ranger", character="Alrik")
