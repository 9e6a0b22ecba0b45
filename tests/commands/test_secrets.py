"""Nothing secret reaches a player, by any route."""

import re

from tests.support.heroes import ambush, archer, hero


async def look_everywhere(player, names):
    """Every route by which a curious player could learn something."""
    for command in ("history", "data export", "character list", "party show", "template list", "encounter show"):
        await player.attempt(command)
    for command, option in (
        ("attack", "target"),
        ("contest", "against"),
        ("check", "character"),
        ("history", "character"),
        ("damage", "target"),
        ("encounter add", "name"),
        ("encounter remove", "target"),
        ("character restore", "character"),
    ):
        for typed in ("", "v", "vorlaf"):
            await player.suggest(command, option, typed)
    for name in names:
        await player.suggest("check", "skill", "", character=name)
        await player.suggest("contest", "their_skill", "ven", against=name)
        await player.suggest("encounter edit", "ability", "", target=name)
        await player.suggest("attack", "ability", "", character=name)
        await player.suggest("attack", "skill", "", character=name)
        await player.suggest("counter spend", "name", "", character=name)
        await player.suggest("condition", "name", "", target=name)
        await player.attempt("condition", target=name, name="Curs", rounds=0)
        await player.attempt("odds", skill="Bow", against=name)
        await player.attempt("contest", skill="Bow", against=name, their_skill="Venomcraf")
        await player.attempt("history", character=name)
        await player.attempt("encounter show", target=name)
        for command in ("character show", "character export"):
            await player.attempt(command, character=name)


async def test_no_hidden_combatant_and_no_npc_value_reaches_a_player(table):
    await ambush(table)
    await table.gm(
        "character create",
        name="Vorlag",
        system="bms",
        npc=True,
        life=4747,
        attributes="37 38 39",
        skills="Melee 2, Feint 3",
    )
    await table.gm(
        "character create",
        name="Troll",
        system="bms",
        npc=True,
        life=7373,
        attributes="41 42 43",
        skills="Venomcraft (Mind) 2, Armour 31, Fire Arrow 17",
    )
    await table.gm("counter set", character="Troll", name="Gallstones", max=6161)
    await table.gm("weapon set", character="Troll", name="Gutripper", skill="Melee", ammunition="Gallstones")
    await table.gm("condition", target="Troll", name="Cursed", penalty=1)
    await table.gm("encounter add", name="Vorlag", hidden=True, initiative=18)
    await table.gm("encounter add", name="Troll", initiative=17, damage="1d6+555-555")
    await table.gm("encounter next")
    assert "▶ Troll" in table.tracker.text
    await table.gm("check", skill="Melee", character="Vorlag")
    await table.gm("move", character="Vorlag")
    await table.gm("cast", skill="Law", character="Vorlag")
    await table.gm("damage", amount="3", target="Vorlag")
    await table.gm("condition", target="Vorlag", name="Lurking", rounds=1)
    await table.gm("attack", character="Bea", target="Vorlag")
    await table.gm("encounter undo")
    await table.gm("xp", amount=1, character="Vorlag")
    await table.gm("contest", character="Alrik", skill="Bow", against="Vorlag")
    await table.gm("character rename", character="Vorlag", name="Vorlag the Vile")
    await table.gm("ability define", name="Fire Arrow", skill="none")
    attack = await table.gm("attack", target="Alrik", ability="Fire Arrow", modifier=-30, alpha=5, omega=1)
    await table.ann.press(attack, "Take it")
    assert "555" in await table.gm.press(attack, "GM details")
    table.dice.script(6, 6, 6)
    attack = await table.ann("attack", target="Troll", skill="Bow", modifier=60)
    await table.ann.submit(await table.ann.press(attack, "Damage"), amount="50")
    await table.ann.press(table.tracker, "Attack")
    await table.gm("heal", target="Troll", amount="9999")
    await table.gm("weapon ready", character="Troll", name="Gutripper")
    await table.gm("counter spend", character="Troll", name="Gallstones", amount="2")
    await table.gm("condition", target="Troll", name="Cursed", rounds=0)
    await table.gm("encounter undo")
    await table.gm("encounter edit", target="Troll", uses=13, refresh=True)
    for _ in range(5):
        await table.gm("encounter next")
    await look_everywhere(table.ann, ["Troll", "Vorlaf", "Vo"])
    ended = await table.gm("encounter end")

    assert "Vorlag" in ended.messages[1].files["gm-log.txt"].decode() and "7373" in table.gm.seen
    seen = re.sub(r"<[@t][^>]*>|\d{10,}|\d\d:\d\d:\d\d", "", table.ann.seen)
    assert not re.findall(r"Gallstones|Gutripper|Cursed|6161", seen)
    assert "Troll attacks Alrik" in seen and "Fire Arrow triggered" in seen
    assert not re.findall(
        r"Vorlag|Lurking|Venomcraft|4747|7373|Body 41|555|of 17|/17|stops 31|Alpha 5",
        seen,
    )


async def test_a_hidden_combatant_answers_like_one_that_does_not_exist(table):
    await ambush(table)
    before = [
        await table.ann.refused("attack", target="Boss"),
        await table.ann.refused("contest", skill="Bow", against="Boss"),
    ]
    await table.gm("encounter add", name="Boss", life=20, hidden=True)
    assert before == [
        await table.ann.refused("attack", target="Boss"),
        await table.ann.refused("contest", skill="Bow", against="Boss"),
    ]
    roll = await table.gm("check", character="Boss", skill="Melee")
    assert roll.private and "still hidden" in await table.gm.press_refused(roll, "Reveal")
    assert "Boss attacks Alrik" in (await table.gm("attack", character="Boss", target="Alrik")).public
    assert "Boss" in table.tracker.text


async def test_an_npcs_check_gives_players_the_verdict_and_the_gm_the_rest(table):
    await hero(table.gm, "Guard", npc=True)
    answer = await table.gm("check", character="Guard", skill="Singing", thrown="13 10 10")
    assert "Success · 5 kept" in answer.public and not re.findall("Chance|TaP|🔴", answer.public)
    assert "Chance" in answer.first.text and answer.first.private, "a public first answer shows the dice typed"
    assert "13" not in (await table.ann("history")).text.split(">")[1]


async def test_a_secret_roll_reaches_its_roller_and_the_gm_until_revealed(table):
    table.dice.script(777)
    secret = await table.ann("roll", dice="1d1000", secret=True)
    assert secret.private and "Total 777" in await table.ann("history") and "🔒" in await table.gm("history")
    await look_everywhere(table.bo, [])
    assert "777" not in re.sub(r"\d{10,}", "", table.bo.seen)
    assert (await table.ann.press(secret, "Roll again")).private
    await table.restart()
    revealed = await table.ann.press(secret, "Reveal")
    assert "Total 777" in revealed.public and "made <t:" in revealed and "Total 777" in await table.bo("history")
    assert "already been revealed" in await table.ann.press_refused(secret, "Reveal")


async def test_blind_secret_and_unanswered_rolls_reach_no_player(table):
    await archer(table.ann)
    await archer(table.bo, "Bea")
    await table.gm("character create", name="Spy", system="bms", npc=True)
    blind = await table.gm("group check", skill="Perception", mode="blind", against="Spy")
    board = next(message for message in blind.messages if not message.private)
    assert "Rolled: Alrik" in await table.ann.press(board, "Roll")
    await table.ann.press_refused(board, "Results")
    assert "of 2 beat Spy" in await table.gm.press(board, "Roll the rest")
    assert board.buttons == ["Results"]
    assert "total" in await table.gm.press(board, "Results")
    assert (await table.gm("group check", skill="Tracking", mode="secret")).private
    await table.gm("check", character="Alrik", skill="Tracking", secret=True)
    await table.ann("contest", skill="Bow", against="Bea")
    for player in (table.ann, table.bo):
        await look_everywhere(player, [])
        assert not re.findall(r"total \d|succeeded|Success|Failure|Spy|· Tracking", player.seen)
    assert (await table.gm("history")).text.count("🔒") == 6


async def test_history_is_paged_by_channel_and_character(table):
    await archer(table.ann)
    await table.ann("check", skill="Bow")
    for number in range(11):
        await table.bo("roll", dice=str(100 + number))
    history = await table.ann("history")
    assert "Total 110" in history and "Total 100" not in history
    assert "Alrik · Bow" in await table.ann.press(history, "Next")
    assert "Total" not in await table.bo("history", character="Alrik")
    assert "No rolls" in await table.ann.at(table.guild.create_text_channel("other"))("history")


async def test_a_player_cannot_ease_an_npcs_test_to_read_its_points(table):
    await hero(table.ann)
    await hero(table.gm, "Guard", npc=True)
    assert "Only a GM" in await table.ann.refused("contest", skill="Singing", against="Guard", their_modifier=-99)


async def test_removing_a_hidden_combatant_is_answered_privately(table):
    await ambush(table)
    await table.gm("encounter add", name="Lich", life=9, hidden=True, initiative=18)
    removed = await table.gm("encounter remove", target="Lich")
    assert removed.private and "Lich" not in table.ann.seen


async def test_the_gm_gets_an_npcs_dice_and_life_behind_a_button(table):
    await ambush(table)
    table.dice.script(2)
    attack = await table.ann("attack", target="Goblin 1", skill="Melee", thrown="6 6")
    assert "Only a GM" in await table.ann.press_refused(attack, "GM details")
    assert "total 5 against 27 · dice 2" in await table.gm.press(attack, "GM details")
    details = await table.gm.press(await table.gm("damage", target="Goblin 1", amount="5"), "GM details")
    assert details.private and "Life 7/12" in details
    assert (await table.gm("damage", target="Alrik", amount="5")).message.buttons == []
