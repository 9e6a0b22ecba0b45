"""What someone who has read no manual must be able to tell from the messages alone."""

import re

import pytest


async def duel(table):
    """Ann's Scholar, who has Mana, is to act against one rat."""
    await table.ann("character create", name="Wren", system="bms", template="Scholar")
    await table.ann("counter set", name="Mana", max=12)
    await table.gm("encounter start")
    await table.ann("encounter join", initiative=20)
    await table.gm("encounter add", name="Rat", life=1, initiative=1)
    await table.gm("encounter next")


async def test_a_won_fight_says_so_and_asks_the_gm_to_end_it(table):
    await duel(table)
    table.dice.script(6, 6, 6, 1)
    won = await table.ann.pick(table.tracker, "Wren", "Rat")
    assert won.message.handle.content == f"The fight is decided. The GM presses **End**. <@{table.gm.id}>"
    summary = (await table.gm.press(table.tracker, "End")).message.handle.embeds[0]
    assert summary.title == "The party wins" and "1 standing, 1 down" in summary.description


@pytest.mark.parametrize("by_auto", [False, True])
async def test_the_winning_blow_begins_no_further_round(table, by_auto):
    await duel(table)
    table.dice.script(6, 6, 6, 1)
    await (table.ann.press(table.tracker, "Auto") if by_auto else table.ann.pick(table.tracker, "Wren", "Rat"))
    assert "Ended after 1 round" in await table.gm.press(table.tracker, "End")


async def test_a_ping_for_a_defence_says_what_it_is_for(table):
    await duel(table)
    await table.bo("character create", name="Brakka", system="bms", template="Soldier")
    await table.bo("encounter join", initiative=0)
    await table.gm("encounter next")
    table.dice.script(6)
    attacked = await table.gm.pick(table.tracker, "Rat", "Wren")
    assert attacked.message.handle.content == f"It is Brakka's turn <@{table.bo.id}>\nTo defend: <@{table.ann.id}>"


async def test_a_long_name_leaves_room_for_what_the_menu_does(table):
    """A phone shows about 30 characters of a prompt."""
    await duel(table)
    await table.gm("character rename", character="Wren", name="Sina ibn Rushd Ritterin Golgaris")
    assert "attacks" in table.tracker.menu("Sina")["placeholder"][:30]


async def test_a_lost_fight_says_so_and_one_that_is_broken_off_names_no_winner(table):
    await duel(table)
    assert (await table.gm("encounter end")).message.handle.embeds[0].title.startswith("Ended after 1 round")
    await table.gm("encounter undo")
    await table.gm("damage", target="Wren", amount="60")
    assert (await table.gm("encounter end")).message.handle.embeds[0].title == "The party is beaten"


async def test_the_panels_hint_about_costs_can_be_followed_during_the_fight(table):
    await duel(table)
    panel = await table.ann.press(table.tracker, "Attack")
    assert re.findall(r"/[a-z]+", panel.text) == ["/cast"]
    table.dice.script(1, 2, 3)
    free = await table.ann("cast", skill="Elementary Magic", target="Rat", difficulty="20")
    assert re.findall(r" /[a-z]+", free.text) == [" /cast"]
    await table.gm("encounter edit", target="Wren", refresh=True)
    assert "Mana 8/12" in await table.ann("cast", skill="Elementary Magic", target="Rat", cost="4")


async def test_a_new_heros_next_steps_can_be_tapped(table):
    panel = await table.ann("character create", name="Odo", system="arkania", template="Warrior")
    said = (await table.ann.press(panel, "Create")).message.handle.content
    assert re.findall(r"<(/[a-z ]+):", said) == ["/check", "/character raise"]


async def test_a_german_reader_gets_german_examples_that_work(table):
    table.speak(members="de", server="de")
    page = await table.ann("help")
    assert "template:Waldläufer`" in page and "`/check skill:Wahrnehmung`" in page and "`/roll dice:2W6+3`" in page
    await table.ann("character create", name="Mira", system="bms", template="Waldläufer")
    await table.ann("check", skill="Wahrnehmung")


async def test_the_builder_puts_at_most_four_attributes_on_a_line(table):
    panel = await table.ann("character create", name="Odo", system="arkania")
    assert "Create" in panel.message.buttons
    assert "CO · WI · IN · CH\nDE · AG · ST\n" in re.sub(r" \d+", "", panel.text)


@pytest.mark.parametrize("language", ["en-US", "de"])
async def test_a_gms_first_fight_is_two_presses_from_help(table, language):
    await table.ann("character create", name="Wren", system="bms", template="Scholar")
    await table.bo("character create", name="Brakka", system="bms", template="Soldier")
    table.speak(members="en-US", server=language)
    for _ in range(2):
        plan = await table.gm.press(await table.gm("help"), "Start a first fight")
    assert plan.private and "2 × Goblin" in plan and "The party wins" in plan
    assert table.sql("SELECT count(*) FROM plans") == [(1,)]
    started = await table.gm.press(plan, "Start")
    assert all(name in started.public for name in ("Wren", "Brakka", "Goblin 1", "Goblin 2"))


async def test_the_first_fight_of_a_game_that_ships_no_foes_says_how_to_add_some(table):
    await table.ann("character create", name="Ulf", system="dsa5", attributes="12 12 12 12 12 12 12 12")
    assert "/encounter add" in (await table.gm.press(await table.gm("help"), "Start a first fight")).public


async def test_a_gm_who_plays_nobody_is_asked_whom_they_mean(table):
    assert "/character create" in await table.gm.refused("item add", name="Gold")
    await table.ann("character create", name="Wren", system="bms", template="Scholar")
    assert "Name whom you mean" in await table.gm.refused("item add", name="Gold")
    assert "/character create" in await table.bo.refused("item add", name="Gold")


async def test_a_plan_is_not_named_like_one_of_its_foes(table):
    plan = await table.gm("encounter plan", foes="Goblin 2")
    assert plan.message.handle.embeds[0].title == "2x Goblin"
