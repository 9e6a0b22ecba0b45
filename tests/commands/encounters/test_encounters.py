from tests.support.heroes import ambush, archer, hero


def order(table):
    return [
        line.removeprefix("▶ ").split(" · ")[0]
        for line in table.tracker.raw.replace("**", "").splitlines()
        if " · " in line and line[0] not in "▰▱⏳" and not line.startswith("Key")
    ]


def current(table):
    return next(line for line in table.tracker.text.splitlines() if line.startswith("▶")).split(" · ")[0][2:]


async def test_starting(table):
    assert "/encounter start" in await table.ann.refused("encounter join")
    assert "Only a GM" in await table.ann.refused("encounter start")
    assert (await table.gm("encounter start", name="Ford")).message.buttons == [
        "Join",
        "Add party",
        "Attack",
        "Next turn",
        "Undo",
    ]
    assert "Ford is still running" in await table.gm.refused("encounter start")
    assert "Nobody is in the encounter" in await table.gm.refused("encounter next")


async def test_initiative_is_body_and_a_die_with_ties_to_the_higher_mind(table):
    await table.bo("character create", name="Soldier", system="bms", template="Soldier")
    await archer(table.ann)
    await table.gm("encounter start")
    table.dice.script(2, 4)
    assert "initiative 7 · Body 5 + d6 (2)" in await table.bo.press(table.tracker, "Join")
    assert "already in this encounter" in await table.bo.press_refused(table.tracker, "Join")
    await table.gm.press(table.tracker, "Add party")
    assert order(table) == ["Alrik", "Soldier"]
    assert "Only a GM" in await table.ann.refused("encounter next")


async def test_turns_ping_the_player_and_skip_the_unconscious(table):
    first = await ambush(table)
    assert "Round 1" in first and current(table) == "Alrik" and first.pinged == [table.ann.id]
    assert "not your turn" in await table.bo.press_refused(first, "Next turn")
    await table.gm("damage", target="Bea", amount="50")
    assert (await table.ann.press(first, "Next turn")).pinged == [table.gm.id] and current(table) == "Goblin 1"
    assert first.message.buttons == [] and "▶" not in first.message.text
    assert "unconscious" in await table.bo.refused("move")
    await table.gm("encounter next")
    assert "Round 2" in await table.gm("encounter next")


async def test_next_ends_when_everyone_is_down(table):
    await ambush(table)
    for target in ("Alrik", "Bea", "Goblin 1", "Goblin 2"):
        await table.gm("damage", target=target, amount="99")
    assert "Everyone in view is unconscious" in await table.gm.refused("encounter next")
    await table.gm("encounter remove", target="Alrik")
    await table.gm("heal", target="Goblin 2", amount="1")
    await table.gm("encounter next")
    assert current(table) == "Goblin 2"


async def test_changing_the_order_keeps_the_turn(table):
    await ambush(table)
    await table.gm("encounter add", name="Wolf", life=9, initiative=30)
    await table.gm("encounter edit", target="Alrik", initiative=1)
    assert order(table) == ["Wolf", "Bea", "Goblin 1", "Goblin 2", "Alrik"] and current(table) == "Alrik"
    assert (await table.gm("encounter remove", target="Alrik")).pinged == [table.bo.id] and current(table) == "Bea"


async def test_copies_have_their_own_life_and_leave_the_original_alone(table):
    await table.gm("character create", name="Orc", system="bms", npc=True, life=14, skills="Melee 2, Feint 1")
    await table.gm("encounter start")
    await table.gm("encounter add", name="or", count=2, initiative=5)
    await table.gm("encounter add", name="Orc", life=20, initiative=4)
    await table.gm("damage", target="orc 2", amount="13")
    assert "could be Orc 1, Orc 2 or Orc 3" in await table.gm.refused("damage", target="Orc", amount="1")
    shown = (await table.gm("encounter show")).messages[1].text
    assert all(f"Life {life}" in shown for life in ("14/14", "1/14", "20/20")) and "Unconscious" not in shown
    assert "Life 14/14" in await table.gm("character show", character="Orc")
    assert "add life" in await table.gm.refused("encounter add", name="Yeti")


async def test_one_system_and_one_encounter_at_a_time(table):
    await ambush(table)
    elsewhere = table.guild.create_text_channel("elsewhere")
    await hero(table.bo, "Hero")
    assert "this encounter is Body/Mind/Soul" in await table.bo.refused("encounter join", character="Hero")
    await table.gm.at(elsewhere)("encounter start")
    assert "another encounter" in await table.ann.at(elsewhere).refused("encounter join")
    await table.gm.at(elsewhere)("encounter remove", target="Alrik")
    await table.ann.at(elsewhere)("encounter join")
    assert "now in another encounter" in await table.gm.refused("encounter undo")


async def test_only_a_gm_changes_a_sheet_in_an_encounter(table):
    await ambush(table)
    await table.gm("xp", amount=50)
    attempts = {
        "character set": {"values": "Bow 9"},
        "character raise": {"name": "Bow"},
        "ability learn": {"name": "Feint"},
        "character rename": {"name": "X"},
        "character give": {"member": table.bo.actor},
    }
    for command, options in attempts.items():
        assert "only a GM can change the sheet" in await table.ann.refused(command, **options)
    assert "in an encounter" in await table.gm.refused("character delete", character="Alrik")
    await table.gm("character set", character="Alrik", values="Max life 70")
    assert "Life 70/70" in table.tracker.text


async def test_effects_count_down(table):
    await ambush(table)
    await table.ann("condition", target="Alrik", name="Prone")
    await table.gm("condition", target="Goblin 1", name="Burning", rounds=2)
    assert "belongs to the GM" in await table.ann.refused("condition", target="Goblin 1", name="Dead")
    assert (await table.ann.suggest("condition", "name", target="Alrik"))[:2] == ["Prone", "Burning"]
    for _ in range(4):
        await table.gm("encounter next")
    assert "Burning (1 turn)" in table.tracker.text and "Prone" in table.tracker.text
    await table.ann("condition", target="Alrik", name="prone", rounds=0)
    assert "Prone" not in table.tracker.text


async def test_undo_goes_twenty_deep_and_says_what_it_took_back(table):
    await ambush(table)
    for _ in range(22):
        await table.gm("damage", target="Alrik", amount="2")
    assert "Only a GM" in await table.ann.press_refused(table.tracker, "Undo")
    for _ in range(20):
        assert "Undone: Alrik takes 2 damage" in await table.gm.press(table.tracker, "Undo")
    assert "Life 56/60" in table.tracker.text
    assert "nothing left to undo" in await table.gm.refused("encounter undo")


async def test_undo_keeps_what_happened_to_a_sheet_since(table):
    await ambush(table)
    await table.gm("damage", target="Alrik", amount="20")
    await table.gm("encounter end")
    await table.ann("damage", amount="5")
    await table.ann("character set", values="Bow 4")
    await table.bo("character delete", character="Bea")
    assert "/character restore" in await table.gm.refused("encounter undo")
    await table.bo("character restore", character="Bea")
    assert "Undone: Ambush ends" in await table.gm("encounter undo")
    await table.gm("encounter undo")
    assert "Life 58/63" in table.tracker.text and "Bea" in table.tracker.text


async def test_ending_gives_a_summary_and_the_log(table):
    first = await ambush(table)
    attack = await table.ann("attack", target="Goblin 1", skill="Melee", thrown="6 6")
    await table.gm("damage", target="Alrik", amount="8")
    ended = await table.gm("encounter end")
    assert "Ended after 1 round" in ended.public and "Alrik · Life 52/60" in ended.public
    assert "Alrik attacks Goblin 1 · Melee · Success · total 27" in ended.message.files["encounter-log.txt"].decode()
    assert first.message.buttons == [] and attack.message.buttons == ["GM details"]
    await table.gm("encounter start")
    assert "nothing left to undo" in await table.gm.refused("encounter undo")
    assert "Life 52/60" in await table.ann("character show")


async def test_fifty_combatants_with_long_names_and_effects_stay_readable(table):
    await archer(table.ann, "_" * 50 + "A" * 50)
    await table.gm("encounter start", name="*" * 100)
    await table.ann("encounter join", initiative=9)
    await table.gm(
        "encounter add", name="The *very* ancient and terrible " + "x" * 68, count=49, life=99999, initiative=1
    )
    assert "limit is 50" in await table.gm.refused("encounter add", name="Rat", life=1)
    names = await table.gm.suggest("condition", "target", "the")
    for name in names[:10]:
        for number in range(10):
            await table.gm("condition", target=name, name=f"{number}{'~' * 99}", rounds=999)
    assert "10 conditions" in await table.gm.refused("condition", target=names[0], name="More")
    await table.gm("encounter next")
    for message in (await table.gm("encounter show")).messages:
        assert all(f" {number}**" in message.raw for number in range(1, 50)) and "▶" in message.text
    assert (await table.ann("encounter show", target=names[0])).text.count("(999 turns)") == 10
    panel = await table.ann.press(table.tracker, "Attack")
    assert sum(len(c["options"]) for c in panel.message.controls if c.get("placeholder") == "Target") == 49
    await table.gm("encounter end")


async def test_more_of_a_quick_npc_are_like_the_first(table):
    await ambush(table)
    await table.gm("encounter add", name="Wolf", life=9, attack=3, damage="2d4")
    assert "Wolf 3 joins" in await table.gm("encounter add", name="wolf", count=2)
    sheet = await table.gm("character show", character="Wolf 3")
    assert "Life 9/9" in sheet and "Melee 3" in sheet
    assert "this encounter's copy" in await table.gm("character set", character="Wolf", values="Armour 1")


async def test_add_party_takes_the_system_that_most_play(table):
    await table.gm("character create", name="Aaron", system="dsa41", attributes="12 " * 8, skills="Klettern 1")
    await archer(table.ann)
    await archer(table.bo, "Bea")
    joined = await table.gm.press(await table.gm("encounter start"), "Add party")
    assert "Aaron stays out" in joined and sorted(order(table)) == ["Alrik", "Bea"]
