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
