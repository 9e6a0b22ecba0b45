"""A round at the table: one press and one message for each turn, Auto, and the defences."""

import re

import pytest

from tests.support.heroes import ambush, archer

NAMES = ("Kira", "Borin", "Mira", "Flint")
SHEETS = {
    "bms": ("3/3/3", "Melee 3, Dodge 1", "Melee"),
    "arkania": ("12/12/12/12/12/12/12", "Swords 14/9", "Swords"),
    "dsa41": ("12/12/12/12/12/12/12/12", "Swords 14/9", "Swords"),
    "dsa5": ("12/12/12/12/12/12/12/12", "Swords 14/9", "Swords"),
}
HITS = {"bms": (4, 5, 6), "arkania": (5,), "dsa41": (5,), "dsa5": (5,)}
FAILS_TO_DEFEND = {"bms": (1,), "arkania": (19,), "dsa41": (19,), "dsa5": (19,)}


async def pack(table, system="bms", wolves=7, heroes=4, name="Wolf", always=True):
    """Heroes with 1d6+4 and 200 life go first, against wolves with 1d6 and 23 life. Returns the players."""
    players = [table.ann, table.bo, table.member("cy"), table.member("di")][:heroes]
    attributes, values, skill = SHEETS[system]
    await table.gm("encounter start")
    for place, (player, hero) in enumerate(zip(players, NAMES, strict=False)):
        await player("character create", name=hero, system=system, attributes=attributes, freeform=True)
        await player("character set", values=f"{values}, Max life 200")
        await player("weapon set", name="Sword", skill=skill, damage="1d6+4")
        await player("encounter join", initiative=20 - place)
    attack = 3 if system == "bms" else 14
    await table.gm("encounter add", name=name, count=wolves, life=23, attack=attack, damage="1d6", initiative=1)
    for player, hero in zip(players, NAMES, strict=False) if always else ():
        table.dice.script(*HITS[system], *FAILS_TO_DEFEND[system], 1)
        await player.press(await table.gm("attack", character=f"{name} 1", target=hero), "Always defend")
        for target in (hero, f"{name} 1"):
            await table.gm("encounter edit", target=target, refresh=True)
    await table.gm("heal", target="party", amount="full")
    await table.gm("encounter next")
    return players


def result_lines(message, embed=0):
    card = message.handle.embeds[embed]
    return "\n".join(filter(None, [card.author.name, card.title, card.description])).replace("**", "").splitlines()


def life(table, name):
    return int(re.search(rf"{name}\b.*\n.*Life (\d+)/", table.tracker.text)[1])


async def to_the_wolves(table):
    while "▶ Wolf" not in table.tracker.text and "▶ Skel" not in table.tracker.text:
        await table.gm("encounter next")


@pytest.mark.parametrize("system", SHEETS)
async def test_a_round_of_four_against_seven_takes_five_presses_five_messages_and_ten_calls(table, system):
    players = await pack(table, system)
    earlier, answers = len(table.messages), []
    for number, (player, hero) in enumerate(zip(players, NAMES, strict=True), 1):
        table.dice.script(*HITS[system], *FAILS_TO_DEFEND[system], number)
        answers.append(await player.pick(table.tracker, f"{hero} attacks with Sword", f"Wolf {number}"))
    answers.append(await table.gm.press(table.tracker, "Auto"))

    messages = table.messages[earlier:]
    assert [message.private for message in messages] == [False] * 5
    assert [len(answer.requests) for answer in answers] == [2] * 5
    assert [answer.pinged for answer in answers] == [[each.id] for each in (*players[1:], table.gm, players[0])]
    for number, message in enumerate(messages[:4], 1):
        assert f"Hit for {number + 4} damage" in message.text and len(result_lines(message)) <= 6
        assert len(message.handle.embeds) == 1 and message.buttons == ["GM details"]
    assert [line.split(" → ")[0] for line in result_lines(messages[4])] == [f"Wolf {n}" for n in range(1, 8)]
    assert messages[4].id == table.tracker.id and messages[4].handle.embeds[1].title == "Round 2"
    assert messages[4].text.startswith("Round 2 begins\nIt is Kira's turn")


@pytest.mark.parametrize("system", SHEETS)
async def test_an_npcs_attack_on_a_hero_in_armour_takes_six_lines_at_most(table, system):
    await pack(table, system, wolves=2, heroes=1)
    await table.gm("character set", character="Kira", values="Armour 2")
    await to_the_wolves(table)
    table.dice.script(*HITS[system], *FAILS_TO_DEFEND[system], 5)
    bite = await table.gm.pick(table.tracker, "Wolf 1 attacks", "Kira")
    assert len(result_lines(bite.message)) <= 6 and "Kira defends" in bite and life(table, "Kira") == 197


async def test_a_line_of_auto_has_the_attack_the_defence_and_the_outcome(table):
    await pack(table, wolves=3, heroes=2)
    await to_the_wolves(table)
    table.dice.script(1, 2, 3, 6, 4, 5, 6, 1, 5, 2, 4, 5, 6, 2)
    played = await table.gm.press(table.tracker, "Auto")
    assert result_lines(played.message) == [
        "Wolf 1 → Borin · total 9 · defence: total 9 · fended off",
        "Wolf 2 → Kira · total 18 · defence: total 4 · 5 damage · Life 195/200",
        "Wolf 3 → Borin · total 18 · 2 damage · Life 198/200",
    ]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("always", [True, False])
async def test_auto_for_49_foes_is_one_message_with_a_line_for_each(table, always, language):
    await pack(table, wolves=49, heroes=1, name="Skeleton Warrior of the Old King", always=always)
    await to_the_wolves(table)
    tracker = table.tracker
    await table.gm("settings", language=language)
    played = await table.gm.press(tracker, "Auto")
    lines = result_lines(played.message)
    assert len(played.messages) == 1 and len(played.requests) == 2
    assert [int(re.search(r"(\d+) → Kira", line)[1]) for line in lines] == list(range(1, 50))
    assert len(re.findall(r"…g? ?\d+\*\*", played.message.handle.embeds[1].description)) == 49


async def test_auto_tells_nothing_of_the_hidden_and_none_of_an_npcs_numbers(table):
    await pack(table, wolves=2, heroes=1)
    await table.gm("encounter add", name="Lurker", life=37, initiative=1, hidden=True)
    await table.gm("condition", target="Lurker", name="Bleeding", rounds=1)
    await table.gm("character set", character="Wolf 2", values="Iron Guard 2, Armour 1")
    await table.gm("condition", target="Wolf 2", name="Bleeding", rounds=2)
    await table.ann.pick(table.tracker, "Kira attacks", "Wolf 2")
    played = await table.gm.press(table.tracker, "Auto")
    assert "Lurker" in played and "Wolf 2 → Kira" in played.public
    assert not re.search(r"Lurker|/23|/37|1d6 \(\d\)(?! \+ 4)|Iron Guard \d", table.ann.seen)
    assert "Only a GM" in await table.ann.press_refused(played, "GM details")
    assert "/23" in await table.gm.press(played, "GM details")


async def test_answers_join_the_result_and_the_text_names_who_is_still_waited_for(table):
    ann, bo = await pack(table, wolves=2, heroes=2, always=False)
    await to_the_wolves(table)
    table.dice.script(1, *HITS["bms"] * 2)
    played = await table.gm.press(table.tracker, "Auto")
    assert played.pinged == [ann.id, bo.id] and "after the defence of Kira and Borin" in played
    table.dice.script(4)
    taken = await bo.press(played, "Take it")
    assert (taken.message.id, len(taken.requests), taken.pinged) == (played.message.id, 1, [])
    assert "after the defence of Kira" in taken and "Kira and Borin" not in taken and life(table, "Borin") == 196
    assert "No attack is waiting" in await bo.press_refused(played, "Defend")
    table.dice.script(1, 3)
    last = await ann.press(played, "Defend")
    assert last.message.id == table.tracker.id != played.message.id and "Round 2 begins" in last
    assert life(table, "Kira") == 197 and played.message.buttons == ["GM details"]
    assert "Wolf 2 deals 4 damage" in played.message.text


async def test_a_gm_answers_for_each_target_of_a_spell_on_its_card(table):
    await pack(table, wolves=2, heroes=2, always=False)
    await table.gm("character set", character="Wolf 1", values="Elementary Magic 3")
    await table.gm("spell set", character="Wolf 1", name="Howl", damage="1d6", targets=2)
    table.dice.script(*HITS["bms"], 2, 5)
    howl = await table.gm("cast", character="Wolf 1", skill="Howl", target="Kira, Borin")
    for _ in range(2):
        await table.gm.press(howl, "Take it")
    assert (life(table, "Kira"), life(table, "Borin")) == (198, 195) and "Take it" not in howl.message.buttons


async def test_always_defend_outlasts_a_rest_a_restart_and_the_fight_until_the_panel_turns_it_off(table):
    await pack(table, wolves=2, heroes=1)
    await table.gm("encounter end")
    await table.gm("rest")
    await table.restart()
    await table.gm("encounter start")
    await table.ann("encounter join", initiative=9)
    await table.gm("encounter add", name="Bear", count=2, life=9, attack=3, initiative=1)
    await table.gm("encounter next")
    assert "Kira defends" in await table.gm("attack", character="Bear 1", target="Kira")
    await table.gm("encounter edit", target="Kira", refresh=True)
    await table.ann.press(await table.ann.press(table.tracker, "Attack"), "Stop always defending")
    threat = await table.gm("attack", character="Bear 2", target="Kira")
    assert threat.message.buttons[:3] == ["Defend", "Always defend", "Take it"] and threat.pinged == [table.ann.id]


async def test_undo_turns_always_defend_off_again(table):
    await pack(table, wolves=2, heroes=1, always=False)
    threat = await table.gm("attack", character="Wolf 1", target="Kira")
    table.dice.script(1, 6)
    await table.ann.press(threat, "Always defend")
    await table.gm("encounter undo")
    assert life(table, "Kira") == 200 and "Wolf 1 → Kira · waits for defence" in table.tracker.text
    assert "Kira defends" not in await table.gm("attack", character="Wolf 2", target="Kira")


async def test_an_npcs_turn_pings_the_gm_who_last_acted(table):
    await ambush(table)
    second = table.member("second", manager=True)
    await second("damage", target="Goblin 2", amount="1")
    await table.restart()
    assert (await table.ann.press(table.tracker, "Next turn")).pinged == [table.bo.id]
    assert (await table.bo.press(table.tracker, "Next turn")).pinged == [second.id]
    assert (await table.gm.press(table.tracker, "Next turn")).pinged == [table.gm.id]


async def test_one_undo_takes_back_a_pick_and_one_takes_back_auto(table):
    await pack(table, wolves=3, heroes=1)
    table.dice.script(*HITS["bms"], 1, 6)
    picked = await table.ann.pick(table.tracker, "Kira attacks", "Wolf 2")
    await table.gm.press(table.tracker, "Auto")
    assert life(table, "Kira") < 200
    await table.gm.press(table.tracker, "Undo")
    assert life(table, "Kira") == 200 and table.tracker.text.startswith("It is Wolf 1's turn")
    assert "Undone: Wolf 1 attacks Kira, and likewise Wolf 2 and Wolf 3" in table.tracker.text
    assert "Wolf 2 · 1 · wounded" in table.tracker.text and "Wolf 1 → Kira" not in table.tracker.text
    await table.gm.press(table.tracker, "Undo")
    assert "Wolf 2 · 1 · unhurt" in table.tracker.text and table.tracker.text.startswith("It is Kira's turn")
    assert "Undone: Kira attacks Wolf 2" in picked.message.text and "Hit for" not in picked.message.text
    assert "It is Wolf 1's turn" in await table.ann.pick(table.tracker, "Kira attacks", "Wolf 3")


async def test_after_a_restart_the_old_message_keeps_its_result(table):
    ann, bo = await pack(table, wolves=2, heroes=2)
    table.dice.script(*HITS["bms"], 1, 6)
    first = await ann.pick(table.tracker, "Kira attacks", "Wolf 1")
    result = result_lines(first.message)
    await table.restart()
    second = await bo.pick(table.tracker, "Borin attacks", "Wolf 2")
    assert len(second.requests) == 2 and second.message.id == table.tracker.id != first.message.id
    assert result_lines(first.message) == result and len(first.message.handle.embeds) == 1
    assert "Life 13/23" in await table.gm.press(first, "GM details")


async def test_the_panel_and_the_commands_keep_the_turn(table):
    ann, _ = await pack(table, wolves=2, heroes=2)
    panel = await ann.pick(await ann.press(table.tracker, "Attack"), "Target", "Wolf 1")
    await ann.press(panel, "Roll attack")
    await ann("move")
    assert "▶ Kira" in table.tracker.text


async def test_a_pick_with_no_dice_waits_for_its_damage_which_passes_the_turn(table):
    await ambush(table)
    table.dice.script(4, 5, 6, 1)
    await table.ann.pick(table.tracker, "Alrik attacks", "Goblin 1")
    assert "▶ Alrik" in table.tracker.text
    dealt = await table.ann.submit(await table.ann.press(table.tracker, "Damage"), amount="7")
    assert "Alrik deals 7 damage" in dealt and "▶ Bea" in dealt and dealt.pinged == [table.bo.id]


async def test_the_prompt_names_what_stands_in_for_a_bow_with_no_arrows(table):
    await archer(table.ann)
    await table.ann("counter set", name="Arrows", max=1)
    await table.ann("weapon set", name="Knife", skill="Melee", damage="1d3")
    await table.ann("weapon set", name="Longbow", skill="Bow", damage="1d6", ammunition="Arrows")
    await table.gm("encounter start")
    await table.ann("encounter join", initiative=9)
    await table.gm("encounter add", name="Troll", life=99, initiative=1)
    await table.gm("encounter next")
    await table.ann.pick(table.tracker, "Alrik attacks with Longbow, and ends the turn", "Troll")
    await table.gm("encounter next")
    stab = await table.ann.pick(table.tracker, "Alrik attacks with Knife, and ends the turn", "Troll")
    assert "Alrik attacks Troll · Melee · Knife" in stab


async def test_auto_spends_no_fate_point(table):
    await pack(table, "dsa5", wolves=2, heroes=1)
    table.dice.script(1, 19)
    assert "Kira misses Wolf 1" in await table.ann.press(table.tracker, "Auto")
    assert "Fate points 3/3" in table.tracker.text and "▶ Wolf 1" in table.tracker.text


async def test_a_named_encounter_starts_with_one_message(table):
    started = await table.gm("encounter start", name="The ford")
    assert [message.private for message in started.messages] == [False] and "The ford" in started


async def test_49_lines_that_would_not_fit_leave_the_life_to_the_tracker(table):
    await pack(table, "dsa5", wolves=49, heroes=1, name="Skeleton Warrior")
    await table.gm("character rename", character="Kira", name="Kira of the Marshes")
    await table.gm("character set", character="Kira of the Marshes", values="Max life 9000")
    await table.gm("damage", target="party", amount="7000")
    await to_the_wolves(table)
    table.dice.script(*(5, 19, 6) * 49)
    lines = result_lines((await table.gm.press(table.tracker, "Auto")).message)
    assert len(lines) == 49 and all(line.endswith(" · 6 damage") for line in lines)
    assert life(table, "Kira") == 2000 - 49 * 6


async def test_each_target_says_that_it_ends_the_turn_as_a_phone_cuts_the_prompt_short(table):
    await ambush(table)
    offered = [(each["label"], each["description"]) for each in table.tracker.menu("Alrik attacks")["options"]]
    assert offered == [("Goblin 1", "Attack, and end the turn"), ("Goblin 2", "Attack, and end the turn")]


async def test_the_last_blow_tells_the_gm_that_the_fight_is_decided(table):
    await pack(table, wolves=2, heroes=2)
    await table.gm("damage", target="Wolf 2", amount="23")
    await table.gm("damage", target="Wolf 1", amount="20")
    table.dice.script(*HITS["bms"], 1, 1)
    won = await table.ann.pick(table.tracker, "Kira attacks", "Wolf 1")
    assert won.text.startswith(f"The fight is decided. The GM presses End. <@{table.gm.id}>\n")
    assert won.pinged == [table.gm.id]
    assert "End" in won.message.buttons


async def test_a_line_of_auto_says_what_armour_stopped(table):
    await pack(table, wolves=2, heroes=1)
    await table.gm("character set", character="Kira", values="Armour 2")
    await to_the_wolves(table)
    table.dice.script(*HITS["bms"], 1, 2, *HITS["bms"], 5)
    first, second = result_lines((await table.gm.press(table.tracker, "Auto")).message)
    assert first.endswith("2 damage · armour stops 2 · Life 200/200")
    assert second.endswith("5 damage · armour stops 2 · Life 197/200")
