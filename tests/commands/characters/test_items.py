"""/item."""

import json

import pytest

from rules.base import limits
from tests.commands.server.test_data import forget, only_file
from tests.support.foreign_heroes import optolith
from tests.support.heroes import ambush, archer


@pytest.fixture
async def party(table):
    table.cy = table.member("cy")
    for player, name in ((table.ann, "Alrik"), (table.bo, "Bea"), (table.cy, "Cleo")):
        await archer(player, name)
    return table


def items(table):
    return {name: json.loads(sheet).get("items", {}) for name, sheet in table.sql("SELECT name, sheet FROM characters")}


def gold(table):
    return {name: held["Gold"] for name, held in items(table).items() if "Gold" in held}


def hoard(count):
    rows = [f"Item: Trinket {number},{number + 1}" for number in range(count)]
    return "hoard.csv", "\n".join(["Name,Hoarder", "Body,3", "Mind,3", "Soul,3", *rows]).encode()


async def test_items_are_added_shown_and_removed_and_no_rest_touches_them(party):
    ann = party.ann
    assert "Gold 120" in (await ann("item add", name="Gold", amount="120")).public
    party.dice.script(2, 3)
    assert "Gold 125" in await ann("item add", name="gold", amount="2d6")
    await ann("item add", name="Rope")
    await ann("rest")
    assert "🎒 Gold 125 · Rope 1" in await ann("character show")
    assert "Gold 100" in await ann("item remove", name="go", amount="25")
    assert "takes 101 of Gold, and Alrik has 100 left" in await ann.refused("item remove", name="Gold", amount="101")
    await ann("item remove", name="Rope")
    assert (await ann("item list")).text == "Items of Alrik\nGold 100"
    await ann("item remove", name="Gold", amount="all")
    assert items(party)["Alrik"] == {} and "Nothing yet" in await ann("item list")


async def test_a_gm_gives_each_that_much_with_one_throw(party):
    party.dice.script(4)
    assert "40 × Gold for each" in (await party.gm("item add", name="Gold", amount="1d6*10", character="party")).public
    assert gold(party) == {"Alrik": 40, "Bea": 40, "Cleo": 40}
    await party.gm("item add", name="Gold", character="Bea, Cleo")
    assert gold(party) == {"Alrik": 40, "Bea": 41, "Cleo": 41}


async def test_the_remainder_of_a_share_goes_to_those_who_have_least(party):
    await party.ann("item add", name="Gold", amount="5")
    shared = await party.gm("item add", name="Gold", amount="101", character="party", share=True)
    assert "101 × Gold, shared out" in shared.public and gold(party) == {"Alrik": 38, "Bea": 34, "Cleo": 34}
    await party.gm("item add", name="Ruby", share=True)
    await party.gm("item add", name="Ruby", share=True)
    assert [held.get("Ruby") for held in items(party).values()] == [1, 1, None]


async def test_giving_is_one_change(party):
    await party.ann("item add", name="Gold", amount="120")
    given = await party.ann("item give", name="gold", to="be", amount="20")
    assert given.public == "Alrik gives Bea 20 × Gold\nAlrik: Gold 100 · Bea: Gold 20"
    await party.bo("item give", name="Gold", to="Cleo", amount="all")
    assert gold(party) == {"Alrik": 100, "Cleo": 20}
    listed = await party.bo("item list", character="party")
    assert listed.private and "Alrik · Gold 100\nBea · nothing\nCleo · Gold 20" in listed


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("add", {"name": "Gold", "character": "party"}, "Only a GM"),
        ("add", {"name": "Gold", "share": True}, "Only a GM"),
        ("add", {"name": "Gold", "character": "Bea"}, "belongs to another player"),
        ("add", {"name": "Gold", "amount": "0"}, "at least 1"),
        ("add", {"name": "Gold", "amount": "-5"}, "at least 1"),
        ("add", {"name": "Gold", "amount": "999999"}, "can hold 1000000 of Gold"),
        ("add", {"name": "20 Arrows"}, "name:Arrows amount:20"),
        ("add", {"name": "Gold 50"}, "name:Gold amount:50"),
        ("add", {"name": "mana"}, "Mana is no item"),
        ("remove", {"name": "Rope"}, "no item called “Rope”"),
        ("remove", {"name": "Gold", "character": "Bea"}, "belongs to another player"),
        ("give", {"name": "Gold", "to": "Bea", "amount": "11"}, "has 10 left"),
        ("give", {"name": "Gold", "to": "Bea", "amount": "-1"}, "at least 1"),
        ("give", {"name": "Gold", "to": "Alrik"}, "Name another character"),
        ("give", {"name": "Gold", "to": "Stranger"}, "of this channel's party"),
        ("give", {"name": "Gold", "to": "Guard"}, "of this channel's party"),
        ("give", {"name": "Gold", "to": "Alrik", "character": "Bea"}, "belongs to another player"),
        ("give", {"name": "Mana", "to": "Bea"}, "Mana is no item"),
        ("list", {"character": "Guard"}, "belongs to the GM"),
        ("list", {"character": "Stranger"}, "belongs to another player"),
    ],
)
async def test_what_is_refused_changes_nothing(party, command, options, cause):
    await archer(party.member("di").at(party.guild.create_text_channel("inn")), "Stranger")
    await party.gm("character create", name="Guard", system="bms", npc=True)
    await party.gm("item add", name="Gold", amount="10", character="party")
    await party.ann("counter set", name="Mana", max=9)
    before = items(party)
    assert cause in await party.ann.refused(f"item {command}", **options)
    assert items(party) == before


async def test_a_counter_of_gold_takes_part_within_its_maximum(party):
    await party.bo("counter set", name="Gold", max=50, value=40)
    await party.ann("item add", name="Gold", amount="100")
    assert "Bea: Gold 45/50" in await party.ann("item give", name="Gold", to="Bea", amount="5")
    refusal = await party.gm.refused("item add", name="Gold", amount="6", character="party")
    assert "/counter set character:Bea name:Gold max:51" in refusal and gold(party) == {"Alrik": 95}
    assert "Cleo: Gold 45" in await party.bo("item give", name="Gold", to="Cleo", amount="all")
    assert "both a counter and an item" in await party.ann.refused("counter set", name="gold", max=500)


async def test_an_item_is_ammunition_and_undo_gives_it_back(table):
    await ambush(table)
    await table.ann("item add", name="Arrows")
    await table.gm("weapon set", character="Alrik", name="Longbow", damage="1d6", ammunition="arr")
    assert "Arrows 0" in await table.ann("attack", target="Goblin 1", thrown="1 1 1")
    assert "Arrows 0" in table.tracker.text
    await table.gm("encounter edit", target="Alrik", refresh=True)
    assert "/item add" in await table.ann.refused("attack", target="Goblin 1", skill="Longbow")
    exported = only_file(await table.ann("character export"))
    await table.gm("encounter undo")
    await table.gm("encounter undo")
    assert items(table)["Alrik"] == {"Arrows": 1}
    elsewhere = table.another_server().gm
    await elsewhere("character import", file=exported)
    assert "Arrows 0" in await elsewhere("character show")


async def test_undo_takes_a_gift_back_unless_it_has_been_passed_on(table):
    await ambush(table)
    cy, di = table.member("cy"), table.member("di")
    await archer(cy, "Cleo")
    await archer(di, "Dora")
    await table.ann("item add", name="Gold", amount="10")
    await table.ann("item give", name="Gold", to="Cleo", amount="10")
    await cy("item give", name="Gold", to="Dora", amount="4")
    assert "10 of Gold back from Cleo, who has only 6" in await table.gm.refused("encounter undo")
    await di("item give", name="Gold", to="Cleo", amount="4")
    await cy("character delete", character="Cleo")
    assert "/character restore" in await table.gm.refused("encounter undo")
    await cy("character restore", character="Cleo")
    assert "Undone: Alrik gives Cleo 10 × Gold" in await table.gm("encounter undo")
    assert gold(table) == {"Alrik": 10}


async def test_an_npcs_loot_is_the_gms_until_it_is_handed_over(table):
    await ambush(table)
    assert (await table.gm("item add", name="Idol", amount="7171", character="Goblin 1")).private
    looted = await table.gm("item give", name="Idol", character="Goblin 1", to="Alrik", amount="2")
    assert looted.first.private and "Idol 7169" in looted.first.text and "Idol 2" in looted.public
    assert await table.ann.suggest("item remove", "name", character="Goblin 1") == []
    assert await table.ann.suggest("item add", "name", character="Goblin 1") == ["Idol"]
    assert "7169" not in table.ann.seen and "7171" not in table.ann.seen


async def test_suggestions(party):
    await party.ann("item add", name="Gold", amount="5")
    await party.bo("item add", name="Goblet")
    assert await party.ann.suggest("item add", "name", "go") == ["go", "Gold", "Goblet"]
    assert await party.ann.suggest("item give", "name") == ["Gold"]
    assert await party.ann.suggest("item give", "to") == ["Bea", "Cleo"]
    assert await party.ann.suggest("item list", "character") == ["party", "Alrik", "Bea", "Cleo"]
    assert await party.ann.suggest("weapon set", "ammunition") == ["Gold"]


async def test_a_sheet_holds_two_hundred(party):
    assert "limit is 200 items" in await party.cy.refused("character import", file=hoard(limits.ITEMS_PER_SHEET + 1))
    await party.cy("character import", file=hoard(limits.ITEMS_PER_SHEET))
    await party.ann("item add", name="Rope")
    assert "Hoarder has 200 different items" in await party.ann.refused("item give", name="Rope", to="Hoarder")
    assert items(party)["Alrik"] == {"Rope": 1}
    assert "Trinket 0 2" in await party.cy("item add", name="Trinket 0")
    assert "Trinket 5 6 · 194 more" in await party.cy("character show")
    for whose, pages in (("Hoarder", 10), ("party", 4)):
        page = await party.ann("item list", character=whose)
        for _ in range(pages - 1):
            page = await party.ann.press(page, "Next")
        assert "Trinket 199 200" in page and f"Page {pages} of {pages}" in page


async def test_a_members_data_has_their_items_and_forgetting_takes_them(table):
    await ambush(table)
    await table.ann("item add", name="Love letter")
    await table.ann("item add", name="Gold", amount="9")
    await table.ann("item give", name="Gold", to="Bea", amount="2")
    data = json.loads(only_file(await table.ann("data export"))[1])
    assert data["characters"][0]["items"] == {"Love letter": 1, "Gold": 7}
    await forget(table.ann)
    assert "Love letter" not in table.dump() and "Alrik" not in table.dump() and gold(table) == {"Bea": 2}


async def test_an_imported_hero_with_too_much_is_told_what_was_left(table):
    pack = {f"ITEM_{number}": {"name": f"Tand {number}"} for number in range(201)}
    hero = optolith(belongings={"items": pack, "purse": {"d": "12"}})
    arrived = await table.ann("character import", file=("ada.json", hero))
    assert "200 items" in arrived and "Tand 199 and Tand 200: a sheet holds 200 items" in arrived
    assert "🎒 Dukaten 12 · Tand 0" in await table.ann("character show")


async def test_loot_lasts_from_one_evening_to_the_next(party):
    await party.gm("item add", name="Gold", amount="100", character="party", share=True)
    await party.bo("item add", name="Healing potion", amount="2")
    await party.ann("item add", name="Arrows", amount="2")
    await party.ann("weapon set", name="Longbow", damage="1d6", ammunition="Arrows")
    await party.restart()
    await party.bo("item give", name="Heal", to="Alrik")
    await party.ann("item give", name="Gold", to="Bea", amount="30")
    await party.gm("encounter start")
    await party.ann("encounter join", initiative=20)
    await party.gm("encounter add", name="Ogre", life=90, initiative=1)
    await party.gm("encounter next")
    for left in (1, 0):
        await party.gm("encounter edit", target="Alrik", refresh=True)
        assert f"Arrows {left}" in await party.ann("attack", target="Ogre", thrown="1 1 1")
    listed = await party.cy("item list", character="party")
    assert "Alrik · Gold 4 · Arrows 0 · Healing potion 1\nBea · Gold 63 · Healing potion 1\nCleo · Gold 33" in listed
