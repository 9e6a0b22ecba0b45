"""Who reads which language, and that every German name can be typed."""

import re
from pathlib import Path

import pytest

from cogs.locales import described
from cogs.server.help_examples import options_of
from rules.base.words import PLAIN_VOICES
from rules.games.registry import SYSTEMS
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Sheet
from tests.support import limits
from tests.support.heroes import ambush, archer, hero

GERMAN = PLAIN_VOICES["de"]


@pytest.mark.parametrize(
    ("setting", "server", "member", "public", "private"),
    [
        ("auto", "en-US", "en-GB", "Success", "Life"),
        ("auto", "de", "en-US", "Erfolg", "Life"),
        ("auto", "en-US", "de", "Success", "LeP"),
        ("auto", "de", "fr", "Erfolg", "LeP"),
        ("auto", "fr", "fr", "Success", "Life"),
        ("de", "en-US", "en-US", "Erfolg", "Life"),
        ("de", "en-US", "fr", "Erfolg", "LeP"),
        ("en", "de", "de", "Success", "LeP"),
        ("en", "de", "fr", "Success", "Life"),
    ],
)
async def test_public_text_follows_the_server_and_private_the_member(table, setting, server, member, public, private):
    await hero(table.ann)
    await table.gm("settings", language=setting)
    table.speak(members=member, server=server)
    await table.restart()
    assert public in await table.ann("check", skill="Climbing", thrown="5 5 5")
    assert f"{private} 30/30" in await table.ann("character show")


async def test_the_setting_counts_at_once_in_refusals_too_and_on_its_own_server_only(table):
    table.speak(members="fr", server="en-US")
    assert "Einstellungen geändert" in await table.gm("settings", language="de")
    assert "Server verwalten" in await table.ann.refused("settings", language="en")
    assert "Das teilt durch null" in await table.ann.refused("roll", dice="1/0")
    assert "That divides by zero" in await table.another_server().ann.refused("roll", dice="1/0")
    assert "Settings changed" in await table.gm("settings", language="auto")


async def test_trackers_logs_and_history_read_in_todays_language(table):
    await ambush(table)
    await table.ann("check", skill="Bow", thrown="6 5 4")
    await table.gm("settings", language="de")
    turn = await table.ann.press(table.tracker, "Next turn")
    assert "Bea ist dran" in turn and "Nächster Zug" in turn.message.buttons
    log = (await table.gm("encounter end")).message.files["encounter-log.txt"].decode()
    assert "Alrik tritt bei" in log and "Runde 1 beginnt" in log
    table.speak(members="de", server="en-US")
    assert "Bogen" in await table.ann("history")


async def test_suggestions_forms_and_help_are_in_the_members_language(table):
    await archer(table.ann)
    table.speak(members="de", server="en-US")
    offered = await table.ann.actor.autocomplete(table.channel, "check", "skill", "wahrn")
    assert [(each["name"], each["value"]) for each in offered] == [("Wahrnehmung", "Perception")]
    assert (await table.ann.press(await table.ann("help"), "Charakter erstellen")).form[
        "title"
    ] == "Charakter erstellen"
    sides = await table.gm.actor.autocomplete(table.channel, "heal", "target", "Alrik, gru")
    assert [(each["name"], each["value"]) for each in sides] == [("Alrik, Gruppe", "Alrik, party")]
    assert "Eine Nachtruhe" in await table.ann("help", topic="Leben und Rast")
    assert "thrown Echte Würfel vom Tisch" in await table.ann("help", topic="check")


async def test_dice_and_chances_are_written_the_german_way(table):
    table.speak(members="de", server="de")
    table.dice.script(4)
    assert "1W6 (4)" in await table.ann("roll", dice="1d6+1")
    await hero(table.bo)
    assert "Chance 60,0\u00a0%" in await table.bo("check", skill="Mut")
    await table.ann("character create", name="Kira", system="bms", template="Ranger")
    assert "Langbogen · 1W6+Körper, Bogen" in await table.ann("character show")


async def test_german_names_can_be_typed_by_anyone(table):
    gm = table.gm
    await gm("character create", name="Kira", system="bms", template="Waldläufer", race="Elf: Geist +1")
    await gm("character set", values="Jonglieren (Körper) 2, Feuerpfeil 1 und Max. LeP 40, Kochen 1")
    await gm("character set", values="entferne Kochen")
    await gm("weapon set", name="Dolch", skill="Nahkampf", damage="1W6+Seele")
    await gm("weapon ready", name="Dolch")
    sheet = await gm("character show")
    for fact in ("Mind 4", "Jonglieren 2 · *Body*", "Fire Arrow 1", "Life 40/40", "⚔️ Dagger"):
        assert fact in sheet
    assert "Cooking" not in sheet and "Dolch" not in sheet
    assert "Longbow" in await gm("weapon ready", name="Langbogen")
    assert "against 13" in await gm("check", skill="Fährtensuchen", difficulty="schwer")
    assert "Fire Arrow" in await gm("ability show", name="feuerpf")
    assert "It replaces the template Ranger" in await gm("template save", name="Waldläufer", character="Kira")

    await gm("condition", target="Gruppe", name="Off balance", penalty=2)
    assert "Off balance ends" in await gm("condition", target="Kira", name="Aus dem Tritt", rounds=0)
    await gm("encounter start")
    await gm("encounter join", initiative=9)
    await gm("encounter add", name="Goblin", life=9, initiative=1)
    await gm("encounter next")
    shot = await gm(
        "attack", target="Goblin", skill="Langbogen", ability="Feuerpfeil", alpha=6, omega=1, thrown="6 5 4"
    )
    assert "Fire Arrow triggered" in shot

    await table.ann("character create", name="Fenja", system="dsa5", attributes="12 12 12 12 12 12 12 12")
    assert "Fate points 4/4" in await table.ann("counter set", name="Schips", max=4)


@pytest.mark.parametrize("language", PLAIN_VOICES)
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_no_translation_takes_another_values_name(system, language):
    index = system.index(Sheet(system.key), NO_DEFINITIONS, "set")
    for trait in index.values:
        assert index.get(PLAIN_VOICES[language].say(trait.label)) == trait
    for attribute in system.attributes:
        assert system.attribute(PLAIN_VOICES[language].say(system.term(attribute.key))) == attribute.key


async def test_discord_gets_every_description_in_german_and_no_other_names(table):
    tree = table.env.bot.tree
    payload = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    limits.check_commands(payload)
    for command in payload:
        parts = list(_parts(command))
        for part in parts:
            assert part["description_localizations"] == {"de": GERMAN.say(described(part["description"]))}
            assert part["description_localizations"]["de"] != part["description"]
            assert not part.get("name_localizations")
        assert sum(map(_longest, parts)) <= 8000


def _parts(command):
    yield command
    for option in command.get("options", ()):
        yield from _parts(option)


def _longest(part):
    """Discord counts the longest translation of each field."""
    description = max(map(len, (part["description"], *part["description_localizations"].values())))
    choices = sum(len(choice["name"]) + len(str(choice["value"])) for choice in part.get("choices", ()))
    return len(part["name"]) + description + choices


async def test_the_german_page_leads_to_a_fight(table):
    """Its commands, as printed."""
    page = (Path(__file__).parents[3] / "docs" / "deutsch.md").read_text(encoding="utf-8")
    table.speak(members="de", server="en-US")
    await table.gm("settings", language="de")
    await table.gm("character create", name="Ulf", system="dsa5", attributes="12 12 12 12 12 12 12 12")
    playing = re.findall(r"`/(character set|weapon set|check|group check|roll|encounter \w+|rest) ?([^`]*)`", page)
    assert len(playing) > 10
    for command, typed in playing:
        if command == "encounter plan":
            # The page says that its foes are shipped for the other two games.
            await table.gm("character create", name="Kira", system="bms", template="Waldläufer")
            assert "Beginnen" in (await table.gm(command, **options_of(typed))).message.buttons
            continue
        options = options_of(typed)
        numbers = {name: int(value) for name, value in options.items() if re.fullmatch(r"-?\d+", value)}
        await table.gm(command, **options | numbers)
        if command == "encounter start":
            await table.gm.press(table.messages[-1], "Gruppe dazu")
    assert "Schwert · 1W6+4, Schwerter" in await table.gm("character show", character="Ulf")
