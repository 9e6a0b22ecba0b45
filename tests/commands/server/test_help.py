"""/help, and the command tree as Discord gets it."""

import pytest
from discord import app_commands

from cogs.server.help import TOPICS, commands_of
from tests.support import limits
from tests.support.command_reference import PAGE, reference


def every_command(table):
    return [each for each in table.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]


async def test_help_starts_in_five_lines_and_has_an_example_for_each_command(table):
    start = await table.ann("help")
    assert start.private and len(start.message.handle.embeds[0].description.splitlines()) == 5
    shown = "".join([(await table.ann.pick(start, "Examples", str(title))).text for title, _ in TOPICS.values()])
    assert all(f"`/{each.qualified_name}" in shown for each in every_command(table))


async def test_help_on_one_command(table):
    assert "hidden Players see nothing" in await table.ann("help", topic="Encounter Add")
    assert "4d6kh3" in await table.ann("help", topic="dice")
    assert "Did you mean attack" in await table.ann.refused("help", topic="atack")
    assert await table.ann.suggest("help", "topic", "rech") == ["recharge"]


@pytest.mark.parametrize(
    ("topic", "shown"),
    [
        ("create", "/character create name:"),
        ("raise", "/character raise name:"),
        ("sheet", "/character show"),
        ("experience", "/xp amount:5"),
        ("bms", "system:bms template:Ranger"),
        ("arkania", "system:arkania"),
        ("playing", "That one pick attacks"),
        ("weapons", "its damage rolls by itself"),
        ("rest", "gives back life"),
    ],
)
async def test_help_finds_what_newcomers_look_for(table, topic, shown):
    assert shown in await table.ann("help", topic=topic)


async def test_the_first_page_starts_the_builder(table):
    await table.gm("settings", system="arkania")
    form = await table.ann.press(await table.ann("help"), "Start a character")
    panel = await table.ann.submit(form, name="Lia")
    assert panel.private and "15 points left" in panel
    assert "Lia" in (await table.ann.press(panel, "Create")).public
    assert "/character use character:Lia" in await table.ann("help", topic="use")
    form = await table.bo.press(await table.bo("help"), "Start a character")
    assert "9 attribute points left" in await table.bo.submit(form, name="Bea", system=["bms"])
    assert (await table.in_direct_messages()("help")).message.buttons == []


async def test_only_a_gms_examples_step_around_a_stored_npc(table):
    await table.gm("character create", name="Goblin", system="dsa5", npc=True)
    assert "name:Orc" in await table.gm("help", topic="encounter add")
    assert "name:Goblin" in await table.ann("help", topic="encounter add")


async def test_examples_use_real_options_and_all_that_are_required(table):
    for each in every_command(table):
        named = {word.split(":")[0] for word in each.extras["example"].split() if ":" in word}
        assert {p.name for p in each.parameters if p.required} <= named <= {p.name for p in each.parameters}


async def test_the_commands_fit_discords_limits(table):
    tree = table.env.bot.tree
    limits.check_commands([each.to_dict(tree) for each in tree.get_commands()])
    descriptions = [
        text for each in every_command(table) for text in (each.description, *(p.description for p in each.parameters))
    ]
    assert not [text for text in descriptions if text.endswith("…")], "discord.py had to cut these"
    assert len(commands_of(tree, [root for _, roots in TOPICS.values() for root in roots])) == len(every_command(table))


async def test_the_command_reference_is_current(table):
    assert PAGE.read_text(encoding="utf-8") == reference(table.env.bot.tree), "run `make docs`"


async def test_a_button_from_another_version_says_so(table):
    answer = await table.ann("roll", dice="1d6")
    table.env.backend.get_message(table.channel.id, answer.message.id).components[0]["components"][0]["custom_id"] = (
        "old:1"
    )
    assert "older version" in await table.ann.press_refused(answer, "Roll again")
