"""NPCs on the players' side."""

from tests.support.casters import offered, skirmish, standing


async def test_an_ally_is_no_target_in_the_tracker_and_fights_the_foes(table):
    await skirmish(table)
    assert "Guard · 10 · unhurt · ally" in table.tracker.text
    assert offered(table.tracker, "Mira attacks") == ["Goblin 1", "Goblin 2", "Boss"]
    for _ in range(2):
        await table.gm("encounter next")
    assert offered(table.tracker, "Guard attacks") == ["Goblin 1", "Goblin 2", "Boss"]
    await table.gm("encounter next")
    assert offered(table.tracker, "Goblin 1 attacks") == ["Mira", "Borin", "Guard"]


async def test_party_includes_an_ally_and_foes_does_not(table):
    await skirmish(table)
    await table.gm("damage", target="party", amount="5")
    await table.gm("damage", target="foes", amount="1")
    await table.ann("heal", target="party", amount="2")
    lives = [(await standing(table, name))["Life"] for name in ("Borin", "Guard", "Goblin 1")]
    assert lives == [37, 17, 29]


async def test_an_allys_numbers_and_turn_stay_the_gms(table):
    await skirmish(table)
    await table.gm("damage", target="Guard", amount="9")
    assert "Guard is healed · wounded" in await table.ann("cast", skill="Mend", target="Guard")
    assert "Guard · 10 · wounded · ally" in await table.ann("encounter show", target="Guard")
    for command, options in (
        ("character show", {"character": "Guard"}),
        ("odds", {"character": "Guard", "skill": "Melee"}),
        ("attack", {"character": "Guard", "target": "Boss"}),
        ("damage", {"target": "Guard", "amount": "1"}),
        ("encounter edit", {"target": "Boss", "ally": True}),
    ):
        assert "GM" in await table.ann.refused(command, **options)
    assert "/20" not in table.ann.seen


async def test_the_party_is_beaten_only_when_its_ally_is_down_too(table):
    await skirmish(table)
    await table.gm("damage", target="Mira, Borin", amount="40")
    assert "End" not in table.tracker.buttons
    await table.gm("damage", target="Guard", amount="20")
    assert "End" in table.tracker.buttons


async def test_the_last_foe_who_changes_sides_decides_the_fight_until_that_is_undone(table):
    await skirmish(table)
    await table.gm("damage", target="Goblin 1, Goblin 2", amount="30")
    assert "Boss is now an ally" in await table.gm("encounter edit", target="Boss", ally=True)
    await table.restart()
    await table.gm("encounter show")
    assert "End" in table.tracker.buttons
    await table.gm("encounter undo")
    assert "End" not in table.tracker.buttons and offered(table.tracker, "Mira attacks") == ["Boss"]


async def test_an_ally_can_turn_and_a_hero_cannot(table):
    await skirmish(table)
    await table.gm("encounter edit", target="Guard", ally=False)
    assert "Mend helps, and Guard is a foe" in await table.ann.refused("cast", skill="Mend", target="Guard")
    assert "only NPCs change sides" in await table.gm.refused("encounter edit", target="Borin", ally=False)


async def test_what_an_ally_carries_stays_the_gms(table):
    await skirmish(table)
    await table.gm("item add", name="Traitor's letter", character="Guard")
    assert "Traitor's letter" in await table.gm("item list", character="Guard")
    assert "letter" not in (await table.ann("item list", character="party")).text
    assert "GM" in await table.ann.refused("item list", character="Guard")
    assert "letter" not in str(await table.ann.suggest("item add", "name", "Trai"))


async def test_loot_goes_to_an_ally_only_if_a_gm_names_it(table):
    await skirmish(table)
    await table.gm("item add", name="Gold", amount="60", share=True)
    await table.gm("item add", name="Gold", amount="5", character="party")
    await table.gm("item add", name="Gold", character="party, Guard")
    assert "/party show" in await table.ann.refused("item give", name="Gold", to="Guard")
    for name, gold in ("Mira", 36), ("Borin", 36), ("Guard", 1):
        assert (await table.gm("item list", character=name)).text == f"Items of {name}\nGold {gold}"


async def test_help_does_not_suggest_attacking_an_ally(table):
    await skirmish(table)
    assert "/attack target:Goblin 1" in await table.ann("help", topic="attack")
