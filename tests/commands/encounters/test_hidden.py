"""Nothing shows that a hidden combatant exists, and the GM still learns what happens to it."""

from tests.support.advice import follow
from tests.support.heroes import ambush, archer


async def test_the_order_passes_over_a_hidden_turn_and_the_gm_is_told_whoever_ends_it(table):
    await ambush(table)
    await table.gm("encounter add", name="Lich", life=9, hidden=True, initiative=18)
    await table.gm("condition", target="Lich", name="Lurking", rounds=1)
    turn = await table.ann.press(table.tracker, "Next turn")
    assert "▶ Bea" in turn and turn.pinged == [table.bo.id] and len(turn.messages) == 1
    shown = await table.gm("encounter show")
    assert "Lich is hidden, so its turn is passed over" in shown and "Lurking ends on Lich" in shown
    assert shown.text.rindex("Alrik · 20") < shown.text.rindex("Lich · 18") < shown.text.rindex("▶ Bea")
    assert "passed over" not in await table.gm("encounter show")
    for goblin in ("Goblin 1", "Goblin 2"):
        await table.gm("encounter remove", target=goblin)
    assert "Round 2" in await table.bo.press(table.tracker, "Next turn")
    assert "Lurking" not in await table.gm("damage", target="Bea", amount="1")
    assert "Lich" not in table.ann.seen + table.bo.seen


async def test_hiding_the_one_whose_turn_it_is_passes_the_turn(table):
    await ambush(table)
    for _ in range(2):
        await table.gm("encounter next")
    hidden = await table.gm("encounter edit", target="Goblin 1", hidden=True)
    assert hidden.first.private and "▶ Goblin 2" in hidden.public


async def test_no_number_gives_hidden_copies_away(table):
    await ambush(table)
    assert "Guard B joins" in await table.gm("encounter add", name="Guard", count=2, life=9, hidden=True)
    assert "Guard joins" in (await table.gm("encounter add", name="Guard")).public
    sprung = await table.gm("attack", character="Guard B", target="Alrik")
    assert sprung.first.private and "Guard 2 attacks Alrik" in sprung.public
    await table.gm("encounter undo")
    assert "Guard 2 appears" in (await table.gm("encounter edit", target="Guard A", hidden=False)).public
    assert "Guard 3 appears" in (await table.gm("encounter edit", target="Guard B", hidden=False)).public
    assert "Guard A" not in table.ann.seen and "Guard B" not in table.ann.seen


async def test_a_lone_hidden_copy_gives_up_its_name(table):
    await ambush(table)
    await table.gm("encounter add", name="Wolf", life=9, hidden=True)
    added = await table.gm("encounter add", name="Wolf")
    assert "Wolf joins" in added.public and "Wolf is now called Wolf A" in added.first.text
    assert "Life 9/9" in await table.gm("character show", character="Wolf A")


async def test_secrets_among_the_options_are_never_behind_a_public_first_answer(table):
    await ambush(table)
    await table.gm("encounter add", name="Lich", life=9, hidden=True)
    for options in (
        {"character": "Goblin 1", "target": "Bea", "thrown": "6"},
        {"character": "Alrik", "target": "Lich", "ability": "Fire Arrow"},
    ):
        answer = await table.gm("attack", **options)
        assert answer.first.private and "Lich" not in answer.public
    assert not (await table.gm("attack", character="Goblin 2", target="Bea")).first.private


async def test_a_hidden_copy_leaves_its_stored_npc_alone_and_can_be_removed_from_anywhere(table):
    abandoned = table.gm.at(table.guild.create_text_channel("abandoned"))
    await archer(table.ann)
    await table.gm("character create", name="Spy", system="bms", npc=True)
    await abandoned("encounter start")
    await abandoned("encounter add", name="Spy", hidden=True)
    assert "Spy" in (await table.ann("contest", skill="Bow", against="Spy")).public
    assert "Against Spy" in (await table.gm("group check", skill="Bow", against="Spy")).public
    assert "Spy leaves the encounter" in await table.gm("encounter remove", target="Spy")
    assert "Spy" not in await abandoned("encounter show")


async def test_advice_on_a_missing_talent_names_its_character(table):
    await table.gm("character create", name="Mine", system="dsa41", attributes="12 " * 8)
    await table.gm("character create", name="Dummy", system="dsa41", npc=True)
    await follow(table.gm, await table.gm.refused("check", character="Dummy", skill="Reiten"))
    assert "TaP 4" in await table.gm("check", character="Dummy", skill="Reiten")
    await table.gm.refused("check", skill="Reiten")


async def test_a_command_is_answered_privately_first_unless_all_that_was_typed_is_public(table):
    await ambush(table)
    await table.gm("encounter add", name="Assassin", life=9, hidden=True)
    await table.gm("character set", character="Goblin 1", values="Fire Arrow 1")
    await table.gm("encounter edit", target="Goblin 1", uses=0)
    assert not (await table.gm("condition", target="goblin 1, ALRIK & foes", name="Wet")).first.private
    dried = await table.gm("condition", target="Goblin 1, Assassin", name="Wet", rounds=0)
    recharging = await table.gm("recharge", character="Goblin 1", ability="Fire Arrow", alpha=6, omega=1)
    for answer in (dried, recharging):
        assert answer.first.private and "Goblin 1" in answer.public
    for _ in range(4):
        turn = await table.gm("encounter next")
    assert "Goblin 1: Fire Arrow recharged" in turn and "Fire Arrow recharged" not in table.ann.seen
