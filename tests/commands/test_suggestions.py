"""A client may send a suggestion's label in place of its value, so both must do the same."""

import sqlite3
from contextlib import closing

import pytest
from discord import app_commands

from tests.support.heroes import archer

NEEDED = {
    "skill": "Bow",
    "against": "Guard",
    "target": "Guard",
    "character": "Alrik",
    "amount": "1",
    "name": "Fire Arrow",
    "ability": "Fire Arrow",
    "system": "bms",
    "values": "Armour 1",
    "attribute": 3,
    "level": 2,
    "max": 5,
    "to": "Kira",
}


@pytest.fixture
async def stocked(table):
    """There is something to suggest for every option, and Alrik, whom the GM plays, is to act."""
    await archer(table.gm, "Gone")
    await table.gm("character delete", character="Gone")
    await archer(table.gm)
    await table.gm("character set", values="Fire Arrow 2", race="Elf: Mind +1")
    await table.gm("character create", name="Guard", system="bms", npc=True, life=30, skills="Melee 2, Feint 1")
    await table.gm("weapon set", name="Longbow")
    await table.gm("counter set", name="Arrows", max=20)
    await table.gm("item add", name="Gold", amount="9")
    await archer(table.ann, "Kira")
    await table.gm("macro save", name="sword", dice="1d6+4")
    await table.gm("skill define", name="Juggling", system="bms", attributes="Body")
    await table.gm("ability define", name="Dazzle")
    await table.gm("template save", name="Knight", character="Alrik")
    await table.gm("spell set", name="Spark", damage="1d6")
    await table.gm("conditions define", name="Wet")
    await table.gm("encounter plan", name="Patrol", foes="Guard 2")
    await table.gm("encounter start")
    await table.gm("encounter join", initiative=20)
    await table.gm("encounter add", name="Guard", initiative=5)
    await table.gm("condition", target="Guard", name="Stunned")
    await table.gm("encounter next")
    return table


async def choices(player, command, option, typed="", /, **filled):
    found = await player.actor.autocomplete(player.channel, command, option, typed, **filled)
    return [(choice["name"], choice["value"]) for choice in found]


async def tried(table, command, options):
    """What the GM is told, with the same dice each time and the database put back afterwards."""
    with closing(sqlite3.connect(table.config.database)) as live, closing(sqlite3.connect(":memory:")) as before:
        live.backup(before)
        table.dice.queued[:] = [2] * 50
        text = (await table.gm.attempt(command, **options)).text
        before.backup(live)
    return text


def needed(table, command, but):
    special = {"member": table.bo.actor, "amount": 1 if command.name == "xp" else "1"}
    values = NEEDED | special
    return {each.name: values[each.name] for each in command.parameters if each.required and each.name != but}


async def test_every_label_of_every_option_works_as_its_value(stocked):
    commands = [each for each in stocked.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    options = [(command, option.name) for command in commands for option in command.parameters if option.autocomplete]
    assert len(options) > 60
    for command, option in options:
        name, filled = command.qualified_name, needed(stocked, command, option)
        offered = await choices(stocked.gm, name, option, **filled)
        assert offered, (name, option)
        decorated = [(label, value) for label, value in offered if label != value]
        for label, value in {offered[0], *decorated}:
            answer = await tried(stocked, name, {**filled, option: label})
            assert f"“{label}”" not in answer, (name, option)
            if label != value:
                assert answer == await tried(stocked, name, {**filled, option: value}), (name, option)


async def test_labels_in_two_languages_work(table):
    await table.gm("character create", name="Alrik", system="dsa5", attributes="12 " * 8, skills="Swords 12/7")
    await table.gm("encounter start")
    await table.gm("encounter join")
    await table.gm("encounter add", name="Guard", life=30)
    await table.gm("encounter next")
    for command, filled in (("check", {}), ("group check", {}), ("attack", {"target": "Guard"})):
        filled |= {} if command == "group check" else {"character": "Alrik"}
        offered = await choices(table.gm, command, "skill", "sw", **filled)
        assert any("(" in label for label, _ in offered)
        for label, value in offered:
            answer = await tried(table, command, {**filled, "skill": label})
            assert "⚠️" not in answer and answer == await tried(table, command, {**filled, "skill": value})


async def test_an_npcs_label_with_life_copies_that_npc(stocked):
    ((label, _),) = await choices(stocked.gm, "encounter add", "name", "guard")
    assert "Guard 2" in await stocked.gm("encounter add", name=label, life=9)
    assert "Feint 1" in await stocked.gm("character show", character="Guard 2")


async def test_where_a_name_may_be_new_the_typed_one_comes_first(stocked):
    assert await stocked.gm.suggest("encounter add", "name", "Gua") == ["Gua", "Guard"]
    assert await stocked.gm.suggest("condition", "name", "Stun", target="Guard") == ["Stun", "Stunned"]
    assert await stocked.gm.suggest("condition", "name", "stunned", target="Guard") == ["Stunned"]
    assert await stocked.gm.suggest("check", "character", "Gua") == ["Guard"]
