"""What an import's reply says at once, and what it keeps behind its button."""

from tests.support.advice import follow
from tests.support.foreign_heroes import helden, item, melee_talent, optolith, tag, wielded

HOMESPUN = helden(
    melee_talent("Säbel", 11, 9),
    tag("vorteil", "Schulden", value=1500),
    wielded("nkwaffe1", "Erbstück", talent="Säbel"),
    tag("heldenausruestung", "ruestung1", ruestungsname="Drachenschuppen"),
)


async def test_a_hero_that_lacks_nothing_has_nothing_to_do_and_is_told_how_to_cast(table):
    tiers, spells = {"ADV_50": 1, "SA_679": 1}, {"SPELL_3": 4, "SPELL_21": 10}
    items = [item("Dolch", "CT_3", 1), {"name": "Leder", "gr": 4, "pro": 3, "enc": 1}]
    reply = await table.ann("character import", file=("ada.json", optolith(tiers=tiers, spells=spells, items=items)))
    assert "To do" not in reply and len(reply.text.splitlines()) <= 8
    assert "Cast with /cast skill:Ignifaxius character:Ada" in reply


async def test_the_full_list_is_behind_a_button(table):
    reply = await table.ann("character import", file=("ada.xml", HOMESPUN))
    assert reply.text.count("•") == 2 and "Schulden" not in reply
    await table.restart()
    listed = await table.bo.press(reply, "Left out")
    assert listed.private and listed.text.count("•") == 4 and "Schulden 1500: not on the sheet" in listed


async def test_the_commands_are_in_the_readers_language_and_work_as_printed(table):
    table.speak(members="de", server="de")
    reply = await table.ann("character import", file=("ada.xml", HOMESPUN))
    assert "damage:1W6+4" in reply and "values:RS 3, Behinderung 1" in reply
    for line in reply.text.splitlines():
        if line.startswith("•"):
            await follow(table.ann, line)
    sheet = await table.ann("character show")
    assert "Erbstück · 1W6+4" in sheet and "Behinderung 1 · RS 3" in sheet
