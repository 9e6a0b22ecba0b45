"""The guided builder forgives: nothing typed or picked is lost, and every step can be taken back."""

from gettext import NullTranslations

import pytest

from cogs import locales
from cogs.ui.markup import Markdown
from tests.support.heroes import TWELVE_SKILLS, archer


def prefilled(answer):
    return {row["component"]["custom_id"]: row["component"].get("value") for row in answer.form["components"]}


def menus(panel):
    return [control for control in panel.message.controls if "options" in control]


def offered(panel, prompt):
    return [option["value"] for menu in menus(panel) if prompt in menu["placeholder"] for option in menu["options"]]


async def pick_value(player, panel, value):
    menu = next(menu for menu in menus(panel) if any(option["value"] == value for option in menu["options"]))
    label = next(option["label"] for option in menu["options"] if option["value"] == value)
    return await player.pick(panel, menu["placeholder"], label)


async def test_rolled_virtues_follow_the_hero_type_until_the_player_places_them(table):
    table.dice.script(1, 6, 5, 4, 4, 3, 2, 2)
    panel = await table.ann("character create", name="Alrik", system="arkania")
    assert "CO 9 · WI 13" in panel
    warrior = await table.ann.pick(panel, "Start from", "Warrior")
    assert "CO 13 · WI 9 · IN 11 · CH 10\nDE 9 · AG 11 · ST 12" in warrior
    await table.ann.pick(panel, "Swap", "Courage", "Charisma")
    assert "CO 10 · WI 9 · IN 11 · CH 13" in await table.ann.pick(panel, "Start from", "Thief")


async def test_a_typo_keeps_the_typing_and_changes_no_value(table):
    panel = await table.ann("character create", name="Alrik", system="bms")
    typed = {"attributes": "3/4/2", "skills": TWELVE_SKILLS.replace("Sneak", "Snaek")}
    refused = await table.ann.submit(await table.ann.press(panel, "Type values"), **typed)
    assert refused.refused and "Did you mean Sneak" in refused and "9 attribute points left" in refused
    await table.restart()
    form = await table.ann.press(panel, "Type values")
    assert prefilled(form) == typed
    assert not (await table.ann.submit(form, attributes="3/4/2", skills=TWELVE_SKILLS)).refused
    form = await table.ann.press(panel, "Type values")
    assert prefilled(form) == {"attributes": "Body 3, Mind 4, Soul 2", "skills": TWELVE_SKILLS}


async def test_there_is_a_way_back_from_templates(table):
    panel = await table.ann("character create", name="Alrik", system="bms", attributes="5/1/3")
    await table.ann.pick(panel, "Pick 2", "Alchemy")
    await table.ann.pick(panel, "Start from", "Ranger")
    assert "Body 2 · Mind 5" in await table.ann.pick(panel, "Start from", "Scholar")
    back = await table.ann.press(panel, "Back to my picks")
    assert "Body 5 · Mind 1 · Soul 3\nAlchemy 3\n" in back and "Template" not in back


async def test_one_skill_or_raise_can_be_taken_back(table):
    panel = await table.ann("character create", name="Alrik", system="bms", skills=TWELVE_SKILLS)
    await table.ann.press(panel, "Take back")
    after = await table.ann.pick(panel, "Pick what", "Sneak")
    assert "Bow 3, Melee 2" in after and "1 skill left" in after
    panel = await table.ann("character create", name="Bea", system="arkania", skills="Climbing +2, Dance +1")
    await table.ann.press(panel, "Take back")
    assert "12 points left" in await table.ann.press(panel, "Cancel")
    await table.ann.press(panel, "Take back")
    after = await table.ann.pick(panel, "Pick what", "Climbing")
    assert "\nDance +1\n" in after and "14 points left" in after
    await table.ann.press(panel, "Take back")
    assert "15 points left" in await table.ann.press(panel, "Take all back")


async def test_a_name_taken_meanwhile_can_be_changed_and_a_race_added(table):
    panel = await table.ann("character create", name="Alrik", system="bms")
    await table.ann.pick(panel, "Start from", "Ranger")
    await archer(table.bo)
    await archer(table.bo, "Bea")
    assert "Name and race" in await table.ann.press_refused(panel, "Create")
    form = await table.ann.press(panel, "Name and race")
    assert "Bea is taken" in await table.ann.submit(form, name="Bea", race="Elf: Mind +1, Body -1")
    form = await table.ann.press(panel, "Name and race")
    await table.ann.submit(form, **prefilled(form) | {"name": "Lia"})
    created = (await table.ann.press(panel, "Create")).public
    assert "Lia" in created and "Elf (Mind +1, Body -1)" in created and "Body 3 · Mind 4 · Soul 2" in created


async def test_the_servers_own_talents_are_offered_and_no_other_is_lost(table):
    own = {"Zither", "Yodelling", "Whittling"}
    for name in own:
        await table.gm("skill define", name=name, system="arkania", attributes="IN/CH/DE")
    panel = await table.ann("character create", name="Alrik", system="arkania")
    first = offered(panel, "Raise")
    assert own <= set(first)
    await pick_value(table.ann, panel, "Zither")
    await pick_value(table.ann, panel, "…")
    assert len({*first, *offered(panel, "Raise")} - {"…"}) == 49 + 3
    await table.ann.press(panel, "Create")
    assert "Zither 1 → 2" in await table.ann("character raise", name="Zither")


async def test_a_menu_is_new_at_each_step_and_good_for_one_pick(table):
    panel = await table.ann("character create", name="Alrik", system="arkania")
    before = [menu["custom_id"] for menu in menus(panel)]
    await table.ann.pick(panel, "Raise", "Climbing")
    assert not {menu["custom_id"] for menu in menus(panel)} & set(before)
    table.env.backend.get_message(table.channel.id, panel.message.id).components[2]["components"][0]["custom_id"] = (
        before[2]
    )
    again = await table.ann.pick(panel, "Raise", "Climbing")
    assert "did not count" in again and "14 points left" in again


class Renaming(NullTranslations):
    def pgettext(self, context, message):
        return {"Climbing": "Klettern", "CO": "MU"}.get(message, message)


async def test_the_builder_and_the_race_speak_in_terms(table, monkeypatch):
    monkeypatch.setitem(locales.VOICES, "en", Markdown(Renaming()))
    panel = await table.ann("character create", name="A", system="arkania", skills="Climbing +2", race="Elf: CO -1")
    assert "Klettern +2" in panel and "Elf (MU -1)" in panel
    form = await table.ann.press(panel, "Type values")
    assert prefilled(form)["skills"] == "Klettern +2" and "MU " in prefilled(form)["attributes"]
    assert "13 points left" in await table.ann.submit(form, **prefilled(form))
    assert "Elf (MU -1)" in (await table.ann.press(panel, "Create")).public


@pytest.mark.parametrize("language", ["en-US", "de"])
@pytest.mark.parametrize("system", ["dsa41", "dsa5"])
async def test_every_typed_value_is_shown_and_comes_back_in_the_form(table, system, language):
    table.speak(members=language, server="en-US")
    panel = await table.ann("character create", name="Al", system=system)
    _, type_values, *_ = (control["label"] for control in panel.message.controls)
    typed = "Klettern 6, Swords 14/12, Bows 15/0, RS 3, LeP 34, Jähzorn 6, BE 1, INI 9, AsP 30"
    await table.ann.submit(await table.ann.press(panel, type_values), attributes="12 " * 8, skills=typed)
    form = await table.ann.press(panel, type_values)
    entries = prefilled(form)["skills"].split(", ")
    assert [entry.split()[-1] for entry in entries] == ["6", "14/12", "15/0", "6", "1", "34", "3", "9", "30"]
    assert prefilled(form)["skills"] in panel.message.text
    without_armour = ", ".join(entry for entry in entries if not entry.endswith(" 3"))
    await table.ann.submit(form, **{**prefilled(form), "skills": without_armour})
    sheet = (await table.ann.press(panel, panel.message.buttons[0])).public
    assert "Life 34/34" in sheet and "AsP 30/30" in sheet and "Encumbrance 1" in sheet and "Armour" not in sheet


async def test_a_liturgy_stays_one_when_the_form_comes_back(table):
    panel = await table.ann("character create", name="Al", system="dsa5", skills="Bann der Dunkelheit 8, KaP 20, AsP 9")
    form = await table.ann.press(panel, "Type values")
    await table.ann.submit(form, attributes="12 " * 8, skills=prefilled(form)["skills"])
    await table.ann.press(panel, "Create")
    assert "KaP 16/20" in await table.ann("cast", skill="Bann", cost="4", thrown="2 3 4")
