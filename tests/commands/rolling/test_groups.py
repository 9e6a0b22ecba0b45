import pytest

from rules.base import limits
from rules.dice import aims_low
from tests.support.heroes import VIRTUES, archer, hero

GREEN, RED = 0x2ECC71, 0xE74C3C


def headline(answer):
    embed = answer.message.handle.embeds[0]
    return embed.title, embed.colour.value


@pytest.fixture
async def party(table):
    await hero(table.ann)
    await hero(table.bo, "Bea")
    await table.gm(
        "character create", name="Guard", system="arkania", npc=True, attributes=VIRTUES, skills="Sensitivity 3"
    )
    return table


async def test_one_message_fills_with_the_ranking(party):
    board = await party.gm("group check", skill="singen", modifier=1)
    assert "Still missing: Alrik and Bea" in board and "+1 harder" in board
    party.dice.script(14, 10, 10, 2, 3, 4)
    assert "Still missing: Bea" in await party.ann.press(board, "Roll")
    assert "already rolled" in await party.ann.press_refused(board, "Roll")
    await party.restart()
    await party.bo.press(board, "Roll")
    text = board.message.text
    assert "1. Bea\nSuccess · 5 kept" in text and "2. Alrik\nSuccess · 3 kept" in text
    assert "2 of 2 succeeded" in text and "8 kept together" in text and "missing" not in text


async def test_the_party_sneaks_past_the_guard_in_one_command(party):
    party.dice.script(11, 13, 12, 12, 12, 14, 14, 12, 13)
    answer = await party.gm("group check", skill="Sneaking", against="Guard", their_skill="Sensitivity", mode="now")
    assert "Against Guard · Sensitivity\nSuccess · 2 kept" in answer.public and "1 of 2 beat Guard" in answer.public
    assert "Alrik · wins" in answer.public and "Bea · Tie" in answer.public and answer.message.buttons == []


async def test_in_a_singing_competition_nothing_beats_a_double_one(party):
    await party.bo("character set", values="Singing 0")
    party.dice.script(2, 3, 4, 1, 1, 19)
    answer = await party.gm("group check", skill="Singing", mode="now")
    assert "1. Bea\nAutomatic success" in answer and "2. Alrik\nSuccess · 6 kept" in answer


async def test_those_who_cannot_roll_are_told_and_the_roll_goes_on(table):
    values = "12 12 12 12 12 12 12 12"
    await table.ann("character create", name="Alrik", system="dsa41", attributes=values, skills="Reiten 4")
    await table.bo("character create", name="Bea", system="dsa41", attributes=values)
    cy = table.member("cy")
    board = await table.gm("group check", skill="Reiten")
    assert "/character create" in await cy.press_refused(board, "Roll")
    await archer(cy, "Cy")
    assert "/character use" in await cy.press_refused(board, "Roll")
    assert "/character set values:Reiten" in await table.bo.press_refused(board, "Roll")
    table.dice.script(2, 3, 4)
    answer = await table.gm.press(board, "Roll the rest")
    assert "1 of 1 succeeded" in answer and "Bea, not on the sheet" in answer and "Cy, another system" in answer


async def test_with_no_party_the_first_roll_settles_the_system(table):
    elsewhere = table.guild.create_text_channel("elsewhere")
    await archer(table.ann.at(elsewhere))
    await hero(table.bo.at(elsewhere), "Bea")
    assert "no party" in await table.gm.refused("group check", skill="Cooking", mode="now")
    assert "Did you mean Cooking" in await table.gm.refused("group check", skill="Cookng")
    board = await table.gm("group check", skill="Cooking")
    await table.ann.press(board, "Roll")
    assert "this roll is for Body/Mind/Soul" in await table.bo.press_refused(board, "Roll")
    assert "Alrik" in await table.gm("party show")


async def test_who_may_do_what(party):
    for options in ({"mode": "blind"}, {"mode": "now"}, {"mode": "secret"}, {"against": "Guard"}):
        assert "Only a GM" in await party.ann.refused("group check", skill="Singing", **options)
    board = await party.ann("group check", skill="Singing")
    assert "Only a GM" in await party.ann.press_refused(board, "Roll the rest")
    assert "Only a GM" in await party.bo.press_refused(board, "Close")
    assert "Did not roll: Alrik and Bea" in await party.ann.press(board, "Close")
    assert board.message.buttons == []
    assert (await party.gm.suggest("group check", "skill", "s"))[:2] == ["Self Control", "Singing"]


async def test_a_group_roll_of_free_dice_needs_no_character(table):
    await archer(table.ann)
    board = await table.bo("group roll", dice="1d20+1 >= 10")
    table.dice.script(4, 17)
    await table.ann.press(board, "Roll")
    answer = await table.bo.press(board, "Roll")
    assert "1. bo\nTotal 18" in answer and "2. Alrik\nTotal 5" in answer and "1 of 2 succeeded" in answer
    await archer(table.bo, "Bea")
    await table.bo.press_refused(board, "Roll")
    assert "one roll" in await table.bo.refused("group roll", dice="2#1d6")


async def test_a_hundred_long_names_fit(table):
    await table.gm("character create", name="G" * 100, system="arkania", npc=True)
    for number in range(100):
        await hero(table.member(f"p{number}"), f"{'*' * 96} {number}")
    table.dice.script(*[20] * 303)
    answer = await table.gm("group check", skill="Singing", against="G" * 100, mode="now")
    assert all(f" {number}**" in answer.message.raw for number in range(100)) and "0 of 100 beat GGG" in answer
    assert "Life 30/30" in await table.gm("party show") and "Experience 1" in await table.gm("xp", amount=1)
    await table.gm.press(await table.gm("group check", skill="Singing", mode="blind"), "Roll the rest")
    await hero(table.ann)
    assert "limit is 100" in await table.ann.refused("party join")


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ((2, 3, 4, 13, 10, 10), "Alrik wins"),
        ((2, 3, 4, 1, 1, 20), "Bea wins"),
        ((2, 3, 4, 5, 6, 7), "Tie"),
        ((19, 19, 19, 20, 20, 1), "No winner"),
    ],
)
async def test_a_contest_that_the_gm_asks_for_is_rolled_at_once(party, faces, verdict):
    party.dice.script(*faces)
    assert (await party.gm("contest", character="Alrik", skill="Singing", against="Bea")).message.handle.embeds[
        0
    ].title == verdict


async def test_a_challenge_throws_nothing_until_it_is_answered(party):
    party.dice.script(2, 3, 4, 2, 3, 4)
    challenge = await party.ann("contest", skill="Sneaking", against="bea", their_skill="Sensitivity", their_modifier=1)
    assert challenge.pinged == [party.bo.id] and len(party.dice.queued) == 6
    assert "another player" in await party.ann.press_refused(challenge, "Roll")
    await party.restart()
    answer = await party.bo.press(challenge, "Roll")
    assert "Alrik wins" in answer and "Success · 0 kept" in answer and challenge.message.buttons == []
    assert "Alrik wins" in await party.bo("history", character="Bea")


async def test_a_challenge_can_be_declined_and_must_make_sense(party):
    assert "No contest" in await party.bo.press(await party.ann("contest", skill="Singing", against="Bea"), "Decline")
    assert "both sides" in await party.ann.refused("contest", skill="Singing", against="Alrik")
    assert "cannot be secret" in await party.ann.refused("contest", skill="Singing", against="Bea", secret=True)
    await archer(party.bo, "Cy")
    assert "different systems" in await party.ann.refused("contest", skill="Cooking", against="Cy")


async def test_in_a_pool_contest_the_higher_total_wins_even_below_the_difficulty(table):
    await archer(table.ann)
    await table.gm("character create", name="Rat", system="bms", npc=True)
    assert "Alrik wins" in await table.ann("contest", skill="Law", against="Rat")


async def test_against_an_npc_headline_colour_and_ticks_follow_the_contest(party):
    against = {"skill": "Sneaking", "against": "Guard", "their_skill": "Sensitivity", "mode": "now"}
    party.dice.script(2, 3, 4, 14, 12, 13, 15, 12, 13)
    lost = await party.gm("group check", **against)
    assert headline(lost) == ("0 of 2 beat Guard", RED)
    assert "❌ 1. Alrik · loses\nSuccess" in lost and "❌ 2. Bea · loses\nSuccess" in lost and "✅" not in lost.public
    party.dice.script(11, 13, 12, 12, 12, 14, 14, 12, 13)
    mixed = await party.gm("group check", **against)
    assert headline(mixed) == ("1 of 2 beat Guard", GREEN) and "✅ 1. Alrik" in mixed and "➖ 2. Bea" in mixed


@pytest.mark.parametrize(
    ("dice", "first", "second"),
    [
        ("1d20<=10", "✅ 1. Bea", "❌ 2. Alrik"),
        ("1d20<19", "✅ 1. Bea", "✅ 2. Alrik"),
        ("1d20=3", "✅ 1. Bea", "❌ 2. Alrik"),
        ("1d20>=10", "✅ 1. Alrik", "❌ 2. Bea"),
        ("1d20", "🎲 1. Alrik", "🎲 2. Bea"),
    ],
)
async def test_free_dice_are_ranked_towards_their_target(party, dice, first, second):
    board = await party.gm("group roll", dice=dice)
    party.dice.script(18, 3)
    answer = await party.gm.press(board, "Roll the rest")
    assert first in answer and second in answer and "21 together" in answer


async def test_giving_in_to_a_flaw_is_no_success(party):
    await hero(party.member("cy"), "Cy")
    for name in ("Alrik", "Bea", "Cy"):
        await party.gm("character set", character=name, values="Greed 6")
    party.dice.script(2, 7, 15)
    answer = await party.gm("group check", skill="Greed", mode="now")
    assert headline(answer) == ("2 of 3 resisted", GREEN)
    assert "✅ 1. Cy\nThe flaw is kept in check" in answer and "✅ 2. Bea" in answer
    assert "❌ Alrik\nThe flaw takes over\n🎲 2 · Chance to give in 30.0%" in answer


async def test_neither_another_hero_nor_another_player_buys_a_second_roll(party):
    board = await party.gm("group check", skill="Singing")
    await party.ann.press(board, "Roll")
    await hero(party.ann, "Second")
    assert "Alrik has already rolled" in await party.ann.press_refused(board, "Roll")
    await party.bo.press(await party.ann("character give", member=party.bo.actor, character="Alrik"), "Accept")
    assert "Alrik has already rolled" in await party.bo.press_refused(board, "Roll")


async def test_a_challenge_ends_when_the_challenger_changes_hands(party):
    cy = party.member("cy")
    challenge = await party.ann("contest", skill="Singing", against="Bea")
    await cy.press(await party.ann("character give", member=cy.actor), "Accept")
    assert "Alrik has a new player" in await party.bo.press_refused(challenge, "Roll")
    await party.ann.press_refused(challenge, "Decline")
    assert "No contest" in await cy.press(challenge, "Decline")


async def test_a_tie_says_what_was_compared(table):
    for player, name in ((table.ann, "Alrik"), (table.bo, "Bea")):
        await player("character create", name=name, system="dsa5", attributes="12 " * 8)
    table.dice.script(6, 7)
    contest = await table.gm("contest", character="Alrik", skill="MU", against="Bea")
    assert "6 to spare" in contest and "5 to spare" in contest and "A tie, as both have quality 2" in contest


async def test_in_a_contest_of_flaws_the_one_who_resists_wins(party):
    for name in ("Alrik", "Bea"):
        await party.gm("character set", character=name, values="Greed 5")
    party.dice.script(3, 12)
    contest = await party.gm("contest", character="Alrik", skill="Greed", against="Bea")
    assert "Bea wins" in contest and "had 45.0% to win" in contest


async def test_a_name_stands_beside_each_mention_and_an_address_does_not_unfurl(table):
    await archer(table.ann, "https://example.org/x discord.gg/abc")
    await table.bo("roll", dice="1d6")
    assert f"ann (<@{table.ann.id}>)" in await table.bo("party show")
    assert f"bo (<@{table.bo.id}>)" in await table.ann("history")
    await table.gm("encounter start")
    await table.ann("encounter join")
    content = (await table.gm("encounter next")).message.handle.content
    assert "example" in content and "://" not in content and "discord.gg/" not in content


async def test_it_pings_those_who_can_roll_and_says_when_all_have(party):
    await hero(party.member("cy"), "Cy")
    for name in ("Alrik", "Bea"):
        await party.gm("character set", character=name, values="Greed 5")
    board = await party.gm("group check", skill="Greed")
    assert board.pinged == [party.ann.id, party.bo.id] and "Cy, not on the sheet" in board
    first = await party.ann.press(board, "Roll")
    assert "Press Roll" in first and not first.pinged
    last = await party.bo.press(board, "Roll")
    assert "Everyone else has rolled" in last and "Press Roll" not in last
    assert not (await party.gm("group check", skill="Greed", mode="now")).pinged


async def test_a_check_that_nobody_in_the_party_can_roll_is_refused(party):
    before = party.dump()
    for skill in ("Greed", "Elementary Magic"):
        assert "Nobody in this channel's party can roll" in await party.gm.refused("group check", skill=skill)
    assert party.dump() == before


async def test_the_system_reads_and_names_the_difficulty(table):
    assert "against 13 (hard)" in await table.gm("group check", skill="Cooking", difficulty="hard")
    assert "no difficulty called" in await table.gm.refused("group check", skill="Cooking", difficulty="tough luck")
    await hero(table.ann)
    assert "has no difficulty" in await table.gm.refused("group check", skill="Cooking", difficulty="hard")


async def test_a_full_group_roll_does_not_call_the_rest_unskilled(party, monkeypatch):
    monkeypatch.setattr(limits, "GROUP_ROLL", 1)
    assert "The limit is 1 results" in await party.gm.refused("group check", skill="Sneaking", mode="now")


@pytest.mark.parametrize(
    ("target", "low"),
    [("< 5", True), ("<= 5", True), ("<= -5", True), ("= 5", False), ("> 5", False), (">= 5", False), ("", False)],
)
def test_low_dice_win_only_under_a_ceiling(target, low):
    assert aims_low(f"1d20 {target}") is low


async def test_in_a_party_of_two_games_those_who_are_left_out_are_named_from_the_start(party):
    cy = party.member("cy")
    await archer(cy, "Cy")
    board = await party.gm("group check", skill="Singing")
    assert "Not rolled: Cy, another system" in board and board.pinged == [party.ann.id, party.bo.id]
    await party.ann.press(board, "Roll")
    last = await party.bo.press(board, "Roll")
    assert "Not rolled: Cy, another system" in last and "Everyone has rolled" not in last
    assert board.message.buttons == ["Roll", "Close"]
    await hero(cy, "Cyra")
    last = await cy.press(board, "Roll")
    assert "Everyone has rolled" in last and "Not rolled" not in last and board.message.buttons == []


async def test_the_board_follows_those_who_leave_and_join(party):
    board = await party.gm("group check", skill="Singing")
    await party.bo("party leave")
    assert "Still missing: Alrik\n" in board.message.text
    await party.bo("party join")
    await party.ann.press(board, "Roll")
    assert "Still missing: Bea\n" in board.message.text
    await party.bo("party leave")
    assert "Everyone has rolled" in board.message.text and "Bea" not in board.message.text
    assert board.message.buttons == []


async def test_a_board_that_is_out_of_reach_learns_at_the_next_press_who_has_left(party):
    board = await party.gm("group check", skill="Singing")
    await party.restart()
    await party.bo("party leave")
    last = await party.ann.press(board, "Roll")
    assert "Everyone has rolled" in last and "Bea" not in last


async def test_a_blind_roll_that_is_complete_pings_whoever_called_it(party):
    board = await party.gm("group check", skill="Singing", mode="blind")
    assert not (await party.ann.press(board, "Roll")).pinged
    last = await party.bo.press(board, "Roll")
    notice = last.messages[-1]
    assert last.pinged == [party.gm.id] and notice.text == f"<@{party.gm.id}>, the blind check is complete: Singing"
    assert board.message.buttons == notice.buttons == ["Results"]
    await party.bo.press_refused(notice, "Results")
    assert "of 2 succeeded" in await party.gm.press(notice, "Results")


async def test_a_blind_roll_is_also_complete_when_the_last_one_leaves(party):
    board = await party.gm("group check", skill="Singing", mode="blind")
    await party.ann.press(board, "Roll")
    assert (await party.bo("party leave")).pinged == [party.gm.id]


async def test_nobody_is_pinged_for_results_that_they_already_have(party):
    blind = await party.gm("group check", skill="Singing", mode="blind")
    assert not (await party.gm.press(blind, "Roll the rest")).pinged
    board = await party.gm("group check", skill="Singing")
    assert not [id for player in (party.ann, party.bo) for id in (await player.press(board, "Roll")).pinged]
    blind = await party.gm("group check", skill="Singing", mode="blind")
    assert (await party.member("other gm", manager=True).press(blind, "Roll the rest")).pinged == [party.gm.id]
