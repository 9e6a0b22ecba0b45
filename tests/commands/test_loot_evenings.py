"""Two evenings with a restart between them: loot on the first, and the GM's move to another server on the second."""

from tests.support.moving import server_file


async def test_loot_is_kept_and_the_gms_work_moves_to_another_server(table):
    gm, ann, bo, cy = table.gm, table.ann, table.bo, table.member("cy")
    for player, name, template in ((ann, "Kira", "Ranger"), (bo, "Borin", "Soldier"), (cy, "Mira", "Scholar")):
        await player("character create", name=name, system="bms", template=template)
    await gm("conditions define", name="Webbed", defence=2)
    await gm("ability define", name="Spin", roll="attack", min_total="1", condition="Webbed", npc=True)
    await gm("character create", name="Spider", system="bms", npc=True, life=40, skills="Melee 2")
    await gm("character set", character="Spider", values="Spin 1")
    await gm("item add", character="Spider", name="Silk", amount="3")
    await gm("encounter plan", name="The nest", foes="2 spiders", hidden="Rat")

    table.dice.script(4, 6)
    await gm("item add", name="Gold", amount="2d6*10", character="party", share=True)
    await gm("item add", name="Healing potion", amount="2", character="Borin")
    await ann("item add", name="Arrows", amount="2")
    await ann("weapon set", name="Longbow", damage="1d6", ammunition="Arrows")
    await bo("item give", name="healing", to="Kira")
    await ann("item give", name="gold", to="Borin", amount="30")
    await gm("encounter start")
    await ann("encounter join", initiative=20)
    await gm("encounter add", name="Spider", initiative=1)
    await gm("encounter next")
    assert "Arrows 1" in await ann("attack", target="Spider", thrown="1 1 1")

    await table.restart()

    await gm("encounter next")
    await gm("encounter next")
    assert "Arrows 0" in await ann("attack", target="Spider", thrown="1 1 1")
    await gm("encounter next")
    await gm("encounter next")
    assert "/item add" in await ann.refused("attack", target="Spider", skill="Longbow")
    await gm("encounter end")
    await gm("rest")
    held = await cy("item list", character="party")
    assert "Kira · Gold 4 · Arrows 0 · Healing potion 1\nBorin · Gold 63 · Healing potion 1\nMira · Gold 33" in held

    file, there = await server_file(gm), table.another_server()
    question = await there.gm("data import", file=file)
    assert "Abilities: Spin\nConditions: Webbed\nNPCs: Spider\nPlans: The nest" in question
    await there.gm.press(question, "Import")
    assert await server_file(there.gm) == file
    assert "Silk 3" in await there.gm("item list", character="Spider")
    (kira,) = (await ann("character export")).message.files.items()
    await there.ann("character import", file=kira)
    assert "Gold 4\nArrows 0\nHealing potion 1" in await there.ann("item list")

    plan = await there.gm("encounter plan", name="the nest")
    assert "Foes: 2 × Spider" in plan and "The party wins" in plan
    table.dice.script(1, 6, 5, 1)
    await there.gm.press(plan, "Start")
    assert "Round 1" in there.tracker.text and "▶ Spider 1" in there.tracker.text and "Spider 2" in there.tracker.text
    assert "Rat" not in there.ann.seen and "Spin" not in there.ann.seen
    bite = await there.gm("attack", target="Kira", ability="Spin", thrown="6 6", alpha=6, omega=1)
    await there.ann.press(bite, "Take it")
    assert "Webbed" in there.tracker.text and "defences 2 harder" in await there.ann("character show")
