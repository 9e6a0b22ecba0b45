"""Three evenings of play from start to end, typed as people type."""

from pathlib import Path

from tests.support.heroes import damage

FIXTURES = Path(__file__).parents[1] / "fixtures"


async def test_an_evening_of_body_mind_and_soul(table):
    gm, ann, bo, cy, di = table.gm, table.ann, table.bo, table.member("cy"), table.member("di")
    assert "/character create" in await ann.refused("check", skill="bow")
    await ann("character create", name="Kira", system="bms", template="ranger")
    await bo("character create", name="Borin", system="bms", template="SOLD", race="Dwarf: Body +1, Soul -1")
    await cy("character create", name="Mira", system="bms", template="scholar")
    panel = await di("character create", name="Flint", system="bms")
    await di.pick(panel, "Start from", "Rogue")
    await di.press(panel, "Create")

    assert "Did you mean Perception" in await gm.refused("group check", skill="preception")
    board = await gm("group check", skill="perception", difficulty="Challenging")
    table.dice.script(3, 3, 2, 1, 3, 5)
    for player in (ann, bo, cy):
        await player.press(board, "Roll")
    assert "2 of 4 succeeded" in await gm.press(board, "Roll the rest")

    await gm("xp", amount=2)
    await ann("ability learn", name="fire")
    await gm("character create", name="Ogre", system="bms", npc=True, life=20, skills="melee 2")
    await gm("encounter start", name="The ford")
    table.dice.script(6, 3, 4, 2)
    await gm.press(table.tracker, "Add party")
    await gm("encounter add", name="Goblin", count=3, life=6, initiative=3, damage="1d6")
    await gm("encounter add", name="ogre", hidden=True, initiative=1)
    assert "no encounter in this channel" in await ann.at(table.guild.create_text_channel("chat")).refused("move")
    await gm.press(table.tracker, "Next turn")

    table.dice.script(6, 5, 4, 4, 1, 1, 2)
    shot = await ann("attack", target="goblin1", skill="BOW", ability="fire arrow")
    assert "Fire Arrow triggered · margin 3 · 0 of 1 uses left" in shot
    assert "Kira deals 9 damage" in shot and "Goblin 1 · Unconscious" in shot
    for player, command, skill, goblin in ((bo, "attack", "melee", "Goblin 2"), (cy, "cast", "elem", "Goblin 3")):
        await gm("encounter next")
        await damage(player, await player(command, skill=skill, target=goblin, thrown="6 6 5"), "6")
    await gm("encounter next")
    await di.press(table.tracker, "Next turn")
    assert "Ogre" not in ann.seen and "Round 2" in table.tracker.text and "▶ Kira" in table.tracker.text
    swing = await gm("attack", character="ogre", target="borin", thrown="6,6")
    assert "Ogre is hidden, so its turn is passed over" in swing
    await bo.press(swing, "Defend")
    await damage(gm, swing, "14")

    await ann("recharge", ability="fire", alpha=5, omega=2)
    for _ in range(5):
        round_end = await gm("encounter next")
    assert "Fire Arrow recharged" in round_end and "Round 3" in round_end
    await damage(ann, await ann("attack", target="ogre", ability="fire", thrown="6 6 1", alpha=6, omega=1), "25")
    ended = await gm("encounter end")
    assert "4 standing, 4 down" in ended and "Borin · Life 46/60" in ended

    await gm("xp", amount=4)
    assert "Life 49/63" in await bo("character raise", name="melee")
    assert "Fire Arrow 1 → 2" in await ann("ability learn", name="Fire Arrow")


async def test_an_evening_in_arkania(table):
    gm, ann, bo = table.gm, table.ann, table.bo
    await ann(
        "character create",
        name="Alrik",
        system="arkania",
        template="thief",
        attributes="12 10 13 11 12 13 10",
        skills="schleichen+4, singen +2",
    )
    table.dice.script(6, 6, 5, 4, 3, 3, 2, 1)
    await bo.press(await bo("character create", name="Layariel", system="arkania", template="elf"), "Create")
    await gm("character create", name="Guard", system="arkania", npc=True)

    table.dice.script(5, 6, 7)
    board = await gm("group check", skill="stealth", against="guard", their_skill="sens")
    table.dice.script(14, 13, 13, 19, 19, 19)
    await ann.press(board, "Roll")
    assert "1 of 2 beat Guard" in await bo.press(board, "Roll")

    table.dice.script(1, 1, 17, 2, 3, 4)
    assert "Alrik wins" in await bo.press(await ann("contest", skill="singing", against="lay"), "Roll")

    table.dice.script(20, 20, 3, 2, 3, 4)
    secret = await gm("group check", skill="Sinnenschärfe", mode="secret")
    assert secret.private and "Layariel\nSuccess · 6 kept" in secret and "Automatic failure" not in await ann("history")

    await gm("encounter start", name="Tavern brawl")
    await gm.press(table.tracker, "Add party")
    await gm("encounter add", name="Drunk", life=7)
    assert (await gm("encounter next")).pinged == [ann.id]
    table.dice.script(3, 18, 6)
    assert "Drunk · Unconscious" in await ann.pick(table.tracker, "Alrik attacks", "Drunk")
    assert "2 standing, 1 down" in await gm("encounter end")


async def test_an_evening_with_heroes_from_their_files(table):
    gm, ann, bo = table.gm, table.ann, table.bo
    witch = (FIXTURES / "helden.xml").read_bytes()
    imported = await ann("character import", file=("witch.xml", witch))
    assert "Imported Yäsmin Grünfeld" in imported and "Life 29/29" in imported
    assert "Attributo" in await ann.press(imported, "Left out")
    assert "not by you" in await bo.refused("character import", file=("witch.xml", witch))
    await bo("character import", file=("twin.txt", witch), name="Zoe")

    assert "Success · 5 ZfP" in await ann("check", skill="balsam", modifier=2, thrown="14 13 10")
    assert "🔴 11 against GE 10 · 1 over" in await ann("check", skill="swimming", thrown="11 2 3")
    assert "could be Flim Flam" in await ann.refused("check", skill="flim")
    assert "has not learned Reiten" in await ann.refused("check", skill="reiten")
    assert "The flaw takes over" in await ann("check", skill="jahzorn", thrown="6")
    assert "Win" in await ann("odds", skill="klettern", against="zoe")
    table.dice.script(2, 3, 4, 15, 12, 9)
    assert "6 kept together" in await gm("group check", skill="Klettern", mode="now")

    await gm("encounter start")
    table.dice.script(5, 1)
    assert "initiative 17" in await gm.press(table.tracker, "Add party")
    await gm("encounter add", name="Wolf", life=15, attack=10, defence=4, damage="1W6+3", initiative=9)
    await gm("encounter next")
    table.dice.script(12)
    await damage(ann, await ann("attack", target="wolf", skill="daggers", thrown="9"), "4")
    bite = await gm("attack", character="wolf", target="yasmin", thrown="7")
    assert "Failure" in await ann("defend", skill="daggers", thrown="9") and "Defend" not in bite.message.buttons
    table.dice.script(4)
    await damage(gm, table.tracker)
    assert "Yäsmin Grünfeld · Life 22/29" in await gm("encounter end")
