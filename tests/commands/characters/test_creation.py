import pytest

from tests.support.heroes import TWELVE_SKILLS, VIRTUES, archer


async def test_a_new_human(table):
    answer = await archer(table.ann)
    assert not answer.private
    for part in ("Life 60/60", "Hits 12", "Body 3 · Mind 4 · Soul 2", "Bow 3"):
        assert part in answer
    assert "Alrik" in await table.bo("party show")


async def test_race_modifiers_come_afterwards(table):
    answer = await table.ann(
        "character create",
        name="Lia",
        system="bms",
        attributes="body:1; mind=5 soul 3",
        skills=TWELVE_SKILLS,
        race="High Elf: Mind +1, Body -1",
    )
    assert "Body 1 · Mind 6 · Soul 3" in answer and "Life 66/66" in answer and "High Elf (Mind +1, Body -1)" in answer


async def test_the_first_roll_takes_two_commands(table):
    await table.ann("character create", name="Alrik", system="bms", template="rang")
    assert "total 10 against 6" in await table.ann("check", skill="bow", thrown="1 2 3")


async def test_a_hero_from_a_type_with_raises(table):
    answer = await table.ann(
        "character create",
        name="Alrik",
        system="arkania",
        template="thief",
        attributes="MU 12 KL 11 IN 12 CH 10 FF 9 GE 13 KK 11",
        skills="Klettern +3, Lie 2",
    )
    for part in ("Life 30/30", "Thief", "Climbing 6", "Lie 3", "10 creation points left", "Attack 9 · Parry 8"):
        assert part in answer
    assert "Creation points 10 → 9" in await table.ann("character raise", name="Swim")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"system": "bms", "attributes": "4/4/2"}, "add up to 10"),
        ({"system": "bms", "attributes": "3/3/2"}, "add up to 8"),
        ({"system": "bms", "attributes": "Body 6, Mind 2, Soul 1"}, "from 1 to 5"),
        ({"system": "bms", "attributes": "3 3"}, "Give 3 numbers"),
        ({"system": "bms", "skills": "Bow 3, Sneak 3, Law 3"}, "3 at level 3"),
        ({"system": "bms", "skills": "Bow 4"}, "1 at level 4"),
        ({"system": "bms", "skills": "Bow 3, bow 2"}, "twice"),
        ({"system": "bms", "skills": "Snaek 3"}, "Did you mean Sneak"),
        ({"system": "bms", "template": "Ranger", "life": 500}, "Life Points come from"),
        ({"system": "bms", "template": "Ranger", "skills": "Fire Arrow 2"}, "Only a GM"),
        ({"system": "bms", "template": "Warrior"}, "no Body/Mind/Soul template"),
        ({"system": "bms", "template": "Ranger", "npc": True}, "Only a GM"),
        ({"system": "bms", "template": "Ranger", "race": "Elf: Wit +1"}, "attribute called “Wit”"),
        ({"system": "arkania", "attributes": VIRTUES.replace("12", "14")}, "from 8 to 13"),
        ({"system": "arkania", "attributes": VIRTUES, "skills": "Climbing +9, Swim +7"}, "take 16"),
        ({"system": "arkania", "attributes": VIRTUES, "skills": "Climbing -2"}, "cannot go down"),
        ({"system": "arkania", "attributes": VIRTUES, "life": 0}, "from 1 to"),
    ],
)
async def test_illegal_characters_are_refused(table, options, cause):
    assert cause in await table.ann.refused("character create", name="Alrik", **options)
    assert table.sql("SELECT count(*) FROM characters") == [(0,)]


async def test_freeform_shows_on_the_sheet(table):
    answer = await table.ann(
        "character create", name="Ogre", system="bms", attributes="9 1 1", skills="Melee 7", freeform=True
    )
    assert "freeform" in answer and "Life 25/25" in answer


async def test_later_editions_take_final_values(table):
    values = "MU 14 KL 12 IN 13 CH 10 FF 11 GE 13 KO 12 KK 13"
    old = await table.ann(
        "character create", name="Old", system="dsa41", attributes=values, skills="Klettern 7, Balsam (KL/IN/CH) 9"
    )
    assert "Life 29/29" in old
    assert "Success · 9 kept" in await table.ann("check", skill="balsam", thrown="12 13 10")
    assert "has not learned Reiten" in await table.ann.refused("check", skill="riding")
    await table.ann(
        "character create",
        name="New",
        system="dsa5",
        attributes="COU 14 SGC 12 INT 13 CHA 10 DEX 11 AGI 13 CON 12 STR 13",
    )
    assert "Success · quality 1 · 0 kept" in await table.ann("check", skill="Reiten", modifier=1, thrown="11 14 14")


async def test_names_are_unique_on_a_server_and_only_there(table):
    await archer(table.ann, "Ålrik")
    assert "is taken" in await table.bo.refused("character create", name="ALRIK", system="bms")
    assert "Life 60/60" in await archer(table.another_server().bo, "Ålrik")


async def test_the_pool_builder_by_menus_with_a_restart(table):
    panel = await table.ann("character create", name="Alrik", system="bms")
    assert (
        panel.private and "9 attribute points left · 12 skills left" in panel and "Create" not in panel.message.buttons
    )
    await table.ann.pick(panel, "Share out", "Body 2 · Mind 5")
    await table.ann.pick(panel, "Pick 2 at level 3", "Alchemy", "Bow")
    await table.restart()
    assert "6 skills left" in await table.ann.pick(panel, "Pick 4 at level 2", "Artist", "Cooking", "Dodge", "Fishing")
    await table.ann.pick(
        panel, "Pick 6 at level 1", "Acrobatics", "Athletics", "Aviation", "Chariot", "Diplomacy", "Law"
    )
    created = await table.ann.press(panel, "Create")
    assert (
        "Body 2 · Mind 5 · Soul 2" in created.public
        and "Alchemy 3" in created.public
        and "Life 60/60" in created.public
    )
    assert panel.message.buttons == []


async def test_the_builder_keeps_what_was_typed_and_takes_a_form(table):
    panel = await table.ann.attempt("character create", name="Alrik", system="bms", attributes="3 3 3", skills="Bow 3")
    assert "still needs 1 skill at level 3, 4 skills at level 2 and 6 skills at level 1" in panel
    form = await table.ann.press(panel, "Type values")
    assert (await table.ann.submit(form, attributes="5 5 5", skills="")).refused
    await table.ann.submit(
        await table.ann.press(panel, "Type values"), attributes="Body 5 Mind 2 Soul 2", skills=TWELVE_SKILLS
    )
    assert "Hits 14" in await table.ann.press(panel, "Create")


async def test_the_builder_offers_ready_made_characters(table):
    panel = await table.ann("character create", name="Alrik", system="bms")
    await table.ann.pick(panel, "Start from", "Scholar")
    assert "Magic Theory 3" in await table.ann.press(panel, "Create")


async def test_the_arkania_builder_rolls_virtues_and_lets_the_player_assign_them(table):
    table.dice.script(1, 6, 5, 4, 4, 3, 2, 2)
    panel = await table.ann("character create", name="Alrik", system="arkania", template="Warrior")
    assert "CO 13 · WI 9 · IN 11 · CH 10\nDE 9 · AG 11 · ST 12" in panel and "15 points left" in panel
    await table.ann.pick(panel, "Swap", "Courage", "Wisdom")
    await table.ann.pick(panel, "Raise", "Climbing", "Dance")
    assert "Climbing +2, Dance +1" in await table.ann.pick(panel, "Raise", "Climbing")
    created = await table.ann.press(panel, "Create")
    assert "CO 9 · WI 13" in created and "Climbing 4" in created and "12 creation points left" in created


async def test_the_character_limit(table):
    for number in range(50):
        await table.ann("character create", name=f"Hero {number}", system="bms", template="Rogue")
    assert "limit is 50" in await table.ann.refused("character create", name="More", system="bms", template="Rogue")
    assert len(await table.ann.suggest("character use", "character", "hero")) == 25
    assert "Page 2 of 3" in await table.ann.press(await table.ann("character list"), "Next")


@pytest.mark.parametrize("race", ["Elf: +1 Mind, -1 Body", "Elf (Mind +1, Body −1)", "Elf mind+1 body-1"])
async def test_races_as_people_type_them(table, race):
    assert "Elf (Mind +1, Body -1)" in await table.ann(
        "character create", name="A", system="bms", template="Rogue", race=race
    )


async def test_what_no_budget_pays_for_shows_as_a_correction(table):
    assert "corrected" in await table.ann(
        "character create", name="A", system="bms", template="Rogue", skills="Armour 5"
    )


@pytest.mark.parametrize(
    ("race", "freeform"),
    [
        ("Body +9, Mind +9, Soul +9", True),
        ("Elf: Mind +1, Soul +1", True),
        ("Ghost: Soul -9, Mind +9", True),
        ("Elf: Mind +2, Body -1", False),
        ("Human", False),
    ],
)
async def test_a_race_that_adds_more_than_one_point_is_freeform(table, race, freeform):
    options = {"system": "bms", "attributes": "3/4/2", "skills": TWELVE_SKILLS, "race": race}
    assert ("freeform" in await table.ann("character create", name="A", **options)) == freeform


async def test_a_former_gm_cannot_finish_a_draft_with_what_only_a_gm_gives(table):
    await table.gm("character create", name="Dragon", system="bms", npc=True, life=300)
    await table.gm("template save", name="Wyrm", character="Dragon")
    with_template = await table.gm("character create", name="A", system="bms")
    await table.gm.pick(with_template, "Start from", "Wyrm")
    with_ability = await table.gm("character create", name="B", system="bms", skills="Fire Arrow 9")
    await table.gm.pick(with_ability, "Start from", "Ranger")
    await table.gm("settings", gm=table.ann.actor)
    for panel in (with_template, with_ability):
        assert "only a GM can give" in await table.gm.press_refused(panel, "Create")
