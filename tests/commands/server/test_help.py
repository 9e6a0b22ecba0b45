"""/help, and the command tree as Discord gets it."""

import re
from pathlib import Path

import pytest
from discord import app_commands

from cogs.server.help import manual_of
from cogs.server.help_examples import options_of
from cogs.server.help_topics import TOPICS
from tests.support import limits
from tests.support.command_reference import PAGE, reference
from tests.support.heroes import hero

HERO_FILE = Path(__file__).parents[2] / "fixtures" / "optolith.json"


def every_command(table):
    return [each for each in table.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]


def entries(answer):
    """The command that leads each paragraph of a page."""
    paragraphs = answer.text.split("\n\u200b\n")
    return [found[1] for each in paragraphs if (found := re.search(r"^/([a-z ]+?) (·|is for)", each, re.MULTILINE))]


async def test_help_opens_on_a_players_five_and_a_gms_five(table):
    players = ["character create", "character show", "check", "roll", "rest"]
    gms = ["group check", "encounter start", "encounter add", "damage", "xp"]
    start = await table.ann("help")
    assert start.private and entries(start) == players + gms
    assert entries(await table.gm("help")) == gms + players


async def test_each_command_has_a_paragraph_of_its_own_under_a_task(table):
    start, shown = await table.ann("help"), []
    for topic in TOPICS.values():
        shown += entries(await table.ann.pick(start, "What do you want to do?", str(topic.task)))
    assert sorted(shown) == sorted(each.qualified_name for each in every_command(table))


async def test_no_example_names_a_character_that_the_reader_lacks(table):
    async def named():
        pages = [(await table.ann("help", topic=key)).text for key in manual_of(table.env.bot.tree).topics]
        examples = map(options_of, re.findall(r"`(/[^`]*)`", "\n".join(pages)))
        return {options[key] for options in examples for key in ("character", "target", "against") if key in options}

    assert await named() == {"<name>"}
    await hero(table.ann, "Lia")
    assert await named() == {"<name>", "Lia"}


async def test_the_page_on_the_builder_opens_the_builder(table):
    page = await table.ann("help", topic="builder")
    (example,) = re.findall(r"`(/[^`]*)`", page.text)
    assert "points left" in await table.ann("character create", **options_of(example))
    assert (await table.ann.press(page, "Start a character")).form


async def test_the_first_page_imports_a_file(table):
    form = await table.ann.press(await table.ann("help"), "Import a file")
    assert (await table.ann.submit(form, file=("hero.json", HERO_FILE.read_bytes()))).public
    assert "DSA5" in await table.ann("character show")
    form = await table.ann.press(await table.ann("help"), "Import a file")
    assert (await table.ann.submit(form, file=("photo.png", b"\x89PNG\r\n\x1a\n\0\0"))).refused


async def test_only_a_gm_is_offered_a_first_fight(table):
    assert (await table.ann("help")).message.buttons == ["Start a character", "Import a file"]
    assert "Start" in (await table.gm.press(await table.gm("help"), "Start a first fight")).message.buttons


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
        ("macros", "/roll dice:sword+2"),
        ("secret", "/check skill:Perception secret:True"),
        ("forecast", "/encounter plan name:"),
        ("encounters", "Auto plays the NPCs"),
        ("blind", "mode:blind"),
        ("modifier", "A plus is harder in Arkania"),
        ("difficulty", "difficulty:hard"),
        ("backup", "/data export server:True"),
    ],
)
async def test_help_finds_what_newcomers_look_for(table, topic, shown):
    assert shown in await table.ann("help", topic=topic)


async def test_the_first_page_starts_the_builder(table):
    await table.gm("settings", system="arkania")
    form = await table.ann.press(await table.ann("help"), "Start a character")
    panel = await table.ann.submit(form, name="Lia")
    assert panel.private and "15 points left" in panel
    assert "15 creation points that are left with /character raise" in (await table.ann.press(panel, "Create")).public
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


async def test_the_command_reference_is_current(table):
    assert PAGE.read_text(encoding="utf-8") == reference(table.env.bot.tree), "run `make docs`"


async def test_a_button_from_another_version_says_so(table):
    answer = await table.ann("roll", dice="1d6")
    table.env.backend.get_message(table.channel.id, answer.message.id).components[0]["components"][0]["custom_id"] = (
        "old:1"
    )
    assert "older version" in await table.ann.press_refused(answer, "Roll again")
