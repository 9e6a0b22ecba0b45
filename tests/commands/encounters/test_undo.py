"""What an undo leaves on the screen, and undoing the end of a fight whose sheets have changed since."""

from tests.support.heroes import ambush, archer, damage, hero


async def test_undoing_a_turn_gives_it_back_with_its_buttons(table):
    await ambush(table)
    panel = await table.ann.press(table.tracker, "Attack")
    assert "It is Bea's turn" in await table.ann.press(panel, "End turn")
    await table.gm.press(table.tracker, "Undo")
    assert "▶ Alrik" in table.tracker.text and table.tracker.text.startswith("It is Alrik's turn\nUndone")
    assert "▶ Bea" in await table.ann.press(panel, "End turn")


async def test_an_undone_result_no_longer_reads_as_if_it_held(table):
    await ambush(table)
    attack = await table.ann("attack", target="Goblin 1", thrown="6 6 6")
    await damage(table.ann, attack, "5")
    assert "deals 5 damage" in attack.message.text
    await table.gm("encounter undo")
    assert "deals 5" not in attack.message.text and "Alrik hits" in attack.message.text
    assert "Damage" in attack.message.buttons
    await table.gm("encounter undo")
    assert attack.message.text == "Undone: Alrik attacks Goblin 1" and attack.message.buttons == []
    assert (await table.bo("history")).text.count("~~ · undone") == 2
    log = (await table.gm("encounter end")).message.files["encounter-log.txt"].decode()
    assert "(undone) Alrik deals 5 damage" in log and "\nAlrik joins" in f"\n{log}"


async def test_the_end_is_not_undone_while_a_sheet_plays_another_system(table):
    await ambush(table)
    await table.gm("encounter end")
    await hero(table.ann, "Other")
    file = (await table.ann("character export", character="Other")).message.files.popitem()
    await table.ann.press(await table.ann("character import", file=file, name="Alrik"), "Replace")
    assert "Alrik now plays Realms of Arkania, and Bea plays Body/Mind/Soul" in await table.gm.refused("encounter undo")


async def test_the_end_is_not_undone_while_two_would_share_a_name(table):
    await ambush(table)
    await table.gm("encounter end")
    await table.ann("character rename", name="Goblin 1")
    assert "Two combatants would be called Goblin 1" in await table.gm.refused("encounter undo")
    await table.ann("character rename", name="Al")
    await table.gm("encounter undo")
    assert "▶ Al · 20" in table.tracker.text


async def test_a_deleted_character_gets_its_life_back_once_it_is_restored(table):
    await ambush(table)
    await table.gm("damage", target="Bea", amount="9")
    await table.gm("encounter end")
    await table.bo("character delete", character="Bea")
    await table.gm.refused("encounter undo")
    await table.bo("character restore", character="Bea")
    for _ in range(2):
        await table.gm("encounter undo")
    assert "Life 60/60" in await table.bo("character show")


async def test_an_ability_that_was_deleted_meanwhile_comes_off(table):
    await archer(table.ann)
    for name in ("Bash", "Bash Hard"):
        await table.gm("ability define", name=name, recharge="action")
    await table.gm("character create", name="Orc", system="bms", npc=True, skills="Melee 1, Bash 2")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Orc")
    await table.gm("encounter edit", target="Orc", uses=1)
    await table.gm("encounter end")
    await table.gm("character set", character="Orc", values="Bash 0")
    await table.gm("ability delete", name="Bash")
    undone = await table.gm("encounter undo")
    assert "Orc loses Bash" in undone and "Bash" not in undone.public
    assert "has not learned" in await table.gm.refused("attack", character="Orc", target="Alrik", ability="Bash")


async def test_what_began_a_turn_is_told_until_that_is_undone(table):
    await ambush(table)
    await table.gm("condition", target="Bea", name="Bleeding")
    await table.gm("encounter next")
    await table.bo("move")
    await table.gm("encounter undo")
    assert table.tracker.text.startswith(f"It is Bea's turn <@{table.bo.id}>\nBea takes 2 damage from Bleeding")
    await table.gm("encounter undo")
    assert "takes 2" not in table.tracker.text and "Bea's turn" not in table.tracker.text


async def dice_kept_through_damage(table):
    await ambush(table)
    await table.gm("weapon set", character="Alrik", name="Spear", skill="Melee")
    await damage(table.ann, await table.ann("attack", target="Goblin 1", thrown="6 6"), "1d4")


async def test_undo_leaves_dice_that_were_set_since(table):
    await dice_kept_through_damage(table)
    await table.gm("weapon set", character="Alrik", name="Spear", damage="2d6")
    await table.gm("encounter undo")
    assert "Spear · 2d6, Melee" in await table.ann("character show")


async def test_undo_takes_back_kept_dice_and_leaves_the_rest_of_the_weapon(table):
    await dice_kept_through_damage(table)
    await table.gm("weapon set", character="Alrik", name="Spear", attack=1)
    await table.gm("encounter undo")
    assert "Spear · no damage dice, Melee, attack +1" in await table.ann("character show")


async def test_undo_does_not_bring_back_a_weapon_that_was_removed(table):
    await dice_kept_through_damage(table)
    await table.gm("weapon remove", character="Alrik", name="Spear")
    await table.gm("encounter undo")
    assert "Spear" not in await table.ann("character show")


async def test_undoing_the_end_leaves_a_newer_condition_and_keeps_to_the_limit(table):
    await ambush(table)
    for name in ("Dazed", "Slow"):
        await table.gm("condition", target="Alrik", name=name, penalty=1, rounds=3)
    await table.gm("encounter end")
    await table.gm("condition", target="Alrik", name="Dazed", penalty=4)
    for letter in "ABCDEFGHI":
        await table.gm("condition", target="Alrik", name=f"Curse {letter}")
    assert "Alrik would have more than 10 conditions" in await table.gm.refused("encounter undo")
    await table.gm("condition", target="Alrik", name="Curse A", rounds=0)
    await table.gm("encounter undo")
    sheet = await table.ann("character show")
    assert "Dazed 4 harder" in sheet and "Slow (3 turns) 1 harder" in sheet
