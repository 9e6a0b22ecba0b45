"""Plans, their forecasts and the shipped foes, through the commands."""

import asyncio
import re
import threading

import pytest

from cogs.encounters import forecaster
from rules.base import limits
from tests.support.heroes import ambush, archer, hero


@pytest.fixture
async def party(table):
    await table.ann("character create", name="Yara", system="bms", template="Ranger")
    await table.bo("character create", name="Torben", system="bms", template="Soldier")
    return table


def combatants(table):
    return dict(table.sql("SELECT name, hidden FROM characters WHERE fight_id NOTNULL"))


async def npc(table, name, **options):
    await table.gm("character create", name=name, npc=True, **{"system": "bms", **options})


async def test_one_command_and_one_press_lead_to_round_1(party):
    card = await party.gm("encounter plan", foes="Rat 3, Goblin")
    assert card.private and card.message.buttons == ["Start", "Delete"]
    assert "Foes: 3 × Rat, Goblin" in card
    assert "The party wins 100% ± 17% from 20 fights" in card
    assert "Chance to go down: Torben 0% · Yara 0%" in card
    assert "Nobody heals or flees" in card
    started = await party.gm.press(card, "Start")
    assert "Round 1" in started.public and "3x Rat, Goblin" in started.public
    assert set(combatants(party)) == {"Yara", "Torben", "Rat 1", "Rat 2", "Rat 3", "Goblin"}
    assert "still running" in await party.gm.press_refused(card, "Start")
    await party.gm("encounter end")
    assert "Round 1" in await party.gm.press(card, "Start")


async def test_start_takes_only_a_plans_whole_name(party):
    await party.gm("encounter plan", name="The ford", foes="Goblin 2", hidden="Ogre", allies="Wolf")
    await party.gm("encounter start", name="The f")
    assert combatants(party) == {}
    await party.gm("encounter end")
    await party.gm("encounter start", name="the FORD")
    assert combatants(party) == {"Yara": 0, "Torben": 0, "Goblin 1": 0, "Goblin 2": 0, "Ogre": 1, "Wolf": 0}
    assert "Ogre" not in party.ann.seen
    await party.gm("damage", target="foes", amount="99")
    assert party.sql("SELECT name FROM characters WHERE damage") == [("Goblin 1",), ("Goblin 2",)]


@pytest.mark.parametrize(
    "typed",
    [
        "Wolf 3, Ogre",
        "3 Wolf, Ogre",
        "3 wolves and 1 ogre",
        "3x Wolf; Ogr",
        "wolf x3, OGRE,",
        "3 × Wolf, Ogre",
        "Wolf (3) & Ogre",
        "Wolf, Ogre, Wolf: 2",
    ],
)
async def test_lists_are_read_as_people_type_them(table, typed):
    assert "Foes: 3 × Wolf, Ogre\n" in await table.gm("encounter plan", foes=typed)


async def test_a_stored_name_may_hold_a_number_or_a_comma(party):
    for name in ("Guard 2", "Gorm, the Red", "Thug"):
        await npc(party, name)
    card = await party.gm("encounter plan", foes="Guard 2, 2 Gorm, the Red, 3 thugs", hidden="Guard 2 4")
    assert "Foes: Guard 2, 2 × Gorm, the Red, 3 × Thug\nHidden: 4 × Guard 2" in card


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"foes": "Goblin 0"}, "must be from 1 to 50"),
        ({"foes": "Goblin -2"}, "must be from 1 to 50"),
        ({"foes": "Goblin 30", "hidden": "Rat 20"}, "The limit is 50 combatants"),
        ({"foes": "Gobbin"}, "Did you mean Goblin?"),
        ({"foes": "Yara"}, "Yara is a player character"),
        ({"allies": "Wolf"}, "needs someone to fight"),
        ({"hidden": "Wolf"}, "give the plan a name"),
        ({"name": "Nowhere"}, "There is no plan called"),
    ],
)
async def test_a_plan_that_makes_no_sense_is_refused(party, options, cause):
    assert cause in await party.gm.refused("encounter plan", **options)
    assert party.sql("SELECT * FROM plans") == []


async def test_a_change_keeps_the_lists_left_out_and_outdates_the_old_card(table):
    old = await table.gm("encounter plan", name="Ford", foes="Goblin 2", hidden="Ogre")
    changed = await table.gm("encounter plan", name="ford", foes="Orc")
    assert "Foes: Orc\nHidden: Ogre\nIt replaces: Foes: 2 × Goblin · Hidden: Ogre" in changed
    assert "changed or deleted" in await table.gm.press_refused(old, "Delete")
    await table.gm("encounter plan", name="Ford", hidden="none")
    shown = await table.gm("encounter plan", name="fo")
    assert "Orc" in shown and "Ogre" not in shown
    assert "Deleted Ford" in await table.gm.press(shown, "Delete")
    assert "no plans yet" in await table.gm("encounter plan")


async def test_a_plan_with_no_name_replaces_nothing(table):
    for hidden in ("Ogre", "Ogre", "Troll"):
        await table.gm("encounter plan", foes="Wolf 2", hidden=hidden)
    assert table.sql("SELECT name FROM plans ORDER BY id") == [("2x Wolf",), ("2x Wolf (2)",)]
    assert "2x Wolf (2) · Foes: 2 × Wolf · Hidden: Troll" in await table.gm("encounter plan")


async def test_plans_have_a_limit_and_pages(table, monkeypatch):
    monkeypatch.setattr(limits, "DEFINITIONS_PER_SERVER", 21)
    for number in range(10, 31):
        await table.gm("encounter plan", name=f"Room {number}", foes="Rat")
    assert "The limit is 21 plans" in await table.gm.refused("encounter plan", foes="Rat")
    await table.gm("encounter plan", name="Room 30", foes="Orc")
    assert "Room 30 · Foes: Orc" in await table.gm.press(await table.gm("encounter plan"), "Next")


async def test_a_renamed_npc_still_starts_and_a_deleted_one_starts_nothing(party):
    await npc(party, "Goblin")
    card = await party.gm("encounter plan", name="Ford", foes="Goblin")
    await party.gm("character delete", character="Goblin")
    before = party.dump()
    assert "Goblin is no longer one of your NPCs" in await party.gm.press_refused(card, "Start")
    assert "Goblin is no longer one of your NPCs" in await party.gm("encounter plan", name="Ford")
    assert party.dump() == before
    await party.gm("character restore", character="Goblin")
    await party.gm("character rename", character="Goblin", name="Snaga")
    assert "Foes: Snaga" in await party.gm("encounter plan")
    await party.gm.press(card, "Start")
    assert set(combatants(party)) == {"Yara", "Torben", "Snaga"}


async def test_a_plan_of_another_game_or_with_no_party_starts_nothing(table):
    await npc(table, "Knight", system="dsa5")
    card = await table.gm("encounter plan", foes="Knight")
    assert "no party yet" in card and "no party yet" in await table.gm.press_refused(card, "Start")
    await archer(table.ann)
    assert "and this channel's party plays Body/Mind/Soul" in await table.gm.refused("encounter start", name="Knight")
    assert table.sql("SELECT * FROM encounters") == []


async def test_shipped_foes_take_the_partys_game(table):
    card = await table.gm("encounter plan", foes="Orc")
    await table.ann("character create", name="Alrik", system="dsa5", attributes="12/12/12/12/12/12/12/12")
    assert "There is no Orc for" in await table.gm.press_refused(card, "Start")
    assert "comes with no foes" in await table.gm.refused("encounter plan", foes="Troll")
    await archer(table.ann, "Bea")
    await table.gm.press(card, "Start")
    assert "Body 5" in await table.gm("character show", character="Orc")


async def test_add_takes_a_shipped_foe_unless_the_server_has_its_own_or_life_is_typed(table):
    await hero(table.ann)
    await npc(table, "Troll", system="arkania", life=7)
    await npc(table, "Orc Chief", system="arkania", life=8)
    await table.gm("encounter start")
    for options in (
        {"name": "Trolls"},
        {"name": "rat"},
        {"name": "Ratten"},
        {"name": "Or"},
        {"name": "Ogre", "life": 9},
    ):
        await table.gm("encounter add", **options)
    lives = table.sql("SELECT name, json_extract(sheet, '$.life') FROM characters WHERE copy_for ORDER BY id")
    assert lives == [("Troll", 7), ("Rat", 6), ("Ratte", 6), ("Orc Chief", 8), ("Ogre", 9)]


async def test_suggestions_complete_the_last_name_in_the_gms_language(party):
    await npc(party, "Gorm")
    await party.gm("encounter plan", name="Ford", foes="Rat")
    assert await party.gm.suggest("encounter start", "name", "fo") == ["fo", "Ford"]
    assert await party.gm.suggest("encounter plan", "foes", "Rat 2, 3 Go") == [
        *("Rat 2, 3 Go", "Rat 2, 3 Gorm", "Rat 2, 3 Goblin", "Rat 2, 3 Dragon")
    ]
    assert await party.gm.suggest("encounter plan", "foes", "Goblin 3") == ["Goblin 3"]
    party.speak(members="de", server="de")
    assert await party.gm.suggest("encounter add", "name", "Drach") == ["Drach", "Drache"]


async def test_players_learn_nothing_of_a_plan(party):
    await npc(party, "Vorzag")
    await party.gm("encounter plan", name="Treason", foes="Vorzag")
    for command, option in (("plan", "name"), ("plan", "foes"), ("start", "name")):
        assert await party.ann.suggest(f"encounter {command}", option) == []
    for command in ("encounter plan", "encounter start"):
        assert await party.ann.refused(command, name="Treason") == await party.ann.refused(command, name="Other")
    assert "Only a GM" in await party.ann.refused("encounter plan")
    assert not re.search("Treason|Vorzag", party.ann.seen)


async def test_a_running_fight_is_forecast_as_it_stands_and_nothing_changes(table):
    await ambush(table)
    assert not [each for each in (await table.ann("encounter show")).messages if "Forecast" in each.buttons]
    (own,) = [each for each in (await table.gm("encounter show")).messages if each.private]
    for name in ("Alrik", "Bea"):
        await table.gm("weapon set", character=name, name="Longbow", skill="Bow", damage="1d6+3")
    assert "The party wins 100%" in await table.gm.press(own, "Forecast")
    await table.gm("encounter add", name="Dragon", hidden=True)
    before = table.dump()
    answer = await table.gm.press(own, "Forecast")
    assert answer.private and "The party wins 0%" in answer and "Alrik 100% · Bea 100%" in answer
    assert table.dump() == before
    await table.gm("damage", target="party", amount="99")
    assert "down already" in await table.gm.press_refused(own, "Forecast")


async def test_no_number_is_given_where_it_would_mislead(party):
    await npc(party, "Golem", skills="Armour 40")
    walled = await party.gm("encounter plan", foes="Golem, Rat")
    assert "The party cannot hurt Golem:" in walled and "wins" not in walled
    await party.gm("weapon set", character="Torben", name="Sword", damage="none")
    assert "Torben has no damage dice for Sword" in await party.gm("encounter plan", foes="Ogre")


async def test_a_fight_that_there_is_little_time_for_says_so(party, monkeypatch):
    monkeypatch.setattr(forecaster, "SECONDS", 0)
    monkeypatch.setattr(forecaster, "MOST_FIGHTS", 10**6)
    assert "time for fewer fights than usual" in await party.gm("encounter plan", foes="Rat 48")


async def test_two_processes_share_the_fights(party, monkeypatch):
    monkeypatch.setattr(forecaster, "PROCESSES", 2)
    assert "The party wins 100% ± 17% from 20 fights" in await party.gm("encounter plan", foes="Rat")


async def test_a_plan_whose_forecast_fails_is_saved_and_starts(party, monkeypatch):
    monkeypatch.setattr(forecaster.forecast_child, "__name__", "no_such_module")
    card = await party.gm("encounter plan", foes="Rat")
    assert "The forecast failed" in card
    assert "Round 1" in await party.gm.press(card, "Start")


async def test_forecasts_are_played_one_at_a_time_and_few_may_wait(monkeypatch):
    playing, go_on = threading.Lock(), threading.Event()

    def play(setup):
        assert playing.acquire(blocking=False)
        go_on.wait()
        playing.release()
        return setup

    monkeypatch.setattr(forecaster, "_in_children", play)
    queue = forecaster.Forecaster()
    waiting = [asyncio.create_task(queue.forecast(number)) for number in range(forecaster.MOST_WAITING)]
    await asyncio.sleep(0)
    turned_away = await queue.forecast(99)
    go_on.set()
    assert "Too many forecasts" in str(turned_away)
    assert await asyncio.gather(*waiting) == list(range(forecaster.MOST_WAITING))
    assert await queue.forecast(99) == 99
