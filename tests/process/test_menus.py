"""A client sends nothing for the pick that a menu still shows, so a refused pick must draw the menu again."""

from tests.process.stage import refused


async def test_a_refused_pick_can_be_made_again(stage):
    await stage.fight()
    before = stage.tracker
    for _ in range(2):
        assert refused(await stage.bo.select(stage.tracker, "hit", "Goblin"))
    assert stage.tracker.text == before.text


async def test_a_pick_that_was_deferred_and_then_refused_can_be_made_again(stage):
    await stage.fight()
    (slow,) = await stage.slowly(stage.bo.select(stage.tracker, "hit", "Goblin"))
    assert slow.deferred and refused(slow)
    assert refused(await stage.bo.select(stage.tracker, "hit", "Goblin"))


async def test_drawing_a_menu_again_brings_back_nothing_that_has_changed_since(stage):
    await stage.fight()
    outdated = stage.tracker
    await stage.hit(5)
    await stage.tracker_shows("Life 55/60")
    assert refused(await stage.bo.select(outdated, "hit", "Goblin"))
    await stage.tracker_shows("Life 55/60")
