"""A turn with no typing: the tracker's menu, the panel, and one live tracker."""

import pytest

from tests.support.heroes import ambush, archer, hero

HEROES = {"Kira": "Ranger", "Borin": "Soldier", "Mira": "Scholar", "Flint": "Rogue"}


@pytest.fixture
async def ford(table):
    """Four heroes, who go first, against four goblins."""
    table.players = dict(zip(HEROES, (table.ann, table.bo, table.member("cy"), table.member("di")), strict=True))
    await table.gm("encounter start")
    for place, (name, player) in enumerate(table.players.items()):
        await player("character create", name=name, system="bms", template=HEROES[name])
        await player("encounter join", initiative=20 - place)
    await table.gm("encounter add", name="Goblin", count=4, life=20, initiative=1)
    await table.gm("encounter next")
    return table


def options(message, prompt):
    return [option["label"] for option in message.menu(prompt)["options"]]


async def test_one_pick_attacks_defends_and_deals_damage_in_one_message(ford):
    await ford.gm("character set", character="Goblin 2", values="Armour 2")
    ford.dice.script(6, 5, 4, 1, 4)
    answer = await ford.ann.pick(ford.tracker, "Kira attacks", "Goblin 2")
    (result,) = answer.messages
    assert "Kira attacks Goblin 2 · Bow · Longbow" in result.text and "Goblin 2 defends" in result.text
    assert "Kira deals 8 damage" in result.text and "Goblin 2 · wounded" in result.text
    assert "Life 14/20" in await ford.gm.press(result, "GM details")
    assert result.id == ford.tracker.id and options(result, "Borin attacks")


async def test_the_headline_and_its_colour_say_how_the_attack_came_out(ford):
    ford.dice.script(1, 2, 3, 6, 6, 5, 1, 1)
    await ford.gm("character set", character="Goblin 1", values="Body 9")
    cards = [
        (await player("attack", target=target)).message.handle.embeds[0]
        for player, target in ((ford.ann, "Goblin 1"), (ford.players["Flint"], "Goblin 2"))
    ]
    assert (cards[0].title, cards[0].colour.value) == ("Fended off", 0xE74C3C)
    assert cards[1].title.startswith("Hit for") and cards[1].colour.value != 0xE74C3C


async def test_the_menu_has_only_standing_foes_in_view_and_is_only_theirs_to_use(ford):
    await ford.gm("damage", target="Goblin 1", amount="20")
    await ford.gm("encounter edit", target="Goblin 2", hidden=True)
    assert options(ford.tracker, "Kira attacks") == ["Goblin 3", "Goblin 4"]
    assert "another player" in await ford.bo.pick(ford.tracker, "Kira attacks", "Goblin 3")


async def test_take_it_is_followed_by_the_damage_and_gm_details_keeps_the_dice(ford):
    ford.dice.script(6, 3)
    attack = await ford.gm("attack", character="Goblin 1", target="Kira")
    assert "out of turn" in attack
    assert "Goblin 1 deals 5 damage" in await ford.ann.press(attack, "Take it")
    details = await ford.gm.press(attack, "GM details")
    assert "total 9" in details and "1d6 (3) + 2" in details and "1d6" not in attack.message.text


async def test_only_the_newest_tracker_is_live(ford):
    for _ in range(9):
        await ford.gm.press(ford.tracker, "Next turn")
    await ford.ann("encounter show")
    await ford.gm("encounter next")
    public = [message for message in ford.messages if not message.private]
    assert [message.id for message in public if "Undo" in message.buttons or "▶" in message.text] == [ford.tracker.id]


async def test_the_tracker_says_when_a_side_is_down_and_offers_the_gm_the_end(ford):
    assert "End" not in ford.tracker.buttons
    await ford.gm("damage", target="foes", amount="20")
    assert "All foes are down." in ford.tracker.text
    assert "Only a GM" in await ford.ann.press_refused(ford.tracker, "End")
    assert "4 standing, 4 down" in await ford.gm.press(ford.tracker, "End")


async def test_an_npc_with_two_attacks_has_two_and_no_more(ford):
    assert "Only an NPC" in await ford.gm.refused("character set", character="Kira", values="Attacks 2")
    await ford.gm("character set", character="Goblin 1", values="Attacks 2")
    for _ in range(4):
        await ford.gm("encounter next")
    for name in ("Kira", "Borin"):
        assert f"Goblin 1 attacks {name}" in await ford.gm.pick(ford.tracker, "Goblin 1 attacks", name)
    assert "no attack action" in await ford.gm.refused("attack", character="Goblin 1", target="Mira")


async def test_where_actions_are_not_counted_a_second_attack_says_so(table):
    await hero(table.ann)
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Thug", life=99)
    await table.gm("encounter next")
    said = [(await table.ann("attack", target="Thug")).text for _ in range(2)]
    assert ["second attack this turn" in text for text in said] == [False, True]


async def test_the_panel_shows_only_what_can_be_used_now(table):
    await ambush(table)
    await table.gm("character set", character="Alrik", values="Iron Guard 1")
    await table.gm("damage", target="Goblin 1", amount="12")
    panel = (await table.ann.press(table.tracker, "Attack")).message
    assert options(panel, "Ability") == ["Attack with Fire Arrow (2/2)"]
    assert options(panel, "Weapon") == ["Bow", "Melee", "Bare hands · Melee"]
    assert options(panel, "Target") == ["Goblin 2", "Bea", "Goblin 1 · Unconscious"]
    await table.ann.press(panel, "Move")
    assert "Actions left: attack and defence" in panel.text and "Move" not in panel.buttons


async def test_waiting_attacks_can_be_told_apart_and_none_goes_unannounced(table):
    await hero(table.ann)
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Skeleton Warrior", count=2, life=9, attack=15)
    for number in (1, 1, 2, 2, 2, 1, 1, 1):
        await table.gm("attack", character=f"Skeleton Warrior {number}", target="Alrik", thrown="5")
    assert len(set(table.tracker.buttons)) == len(table.tracker.buttons)
    assert "3 more attacks wait" in table.tracker.text


async def test_join_offers_the_character_that_fits(table):
    await archer(table.ann)
    await hero(table.ann, "Rondra")
    await table.gm("encounter start")
    await table.gm("encounter add", name="Rat", life=5, system="bms")
    question = await table.ann.press(table.tracker, "Join")
    assert question.private and "Alrik joins" in await table.ann.press(question, "Join as Alrik")


async def test_the_menu_names_a_heros_weapon_and_no_npcs(table):
    await ambush(table)
    await table.gm("weapon set", character="Alrik", name="Longbow", damage="1d6")
    assert table.tracker.menu("Alrik")["placeholder"] == "Alrik attacks with Longbow, and ends the turn…"
    for _ in range(2):
        await table.gm("encounter next")
    assert table.tracker.menu("Goblin")["placeholder"] == "Goblin 1 attacks, and ends the turn…"


async def test_once_play_begins_its_buttons_lead_and_at_the_end_it_is_nobodys_turn(table):
    tracker = (await ambush(table)).message
    assert tracker.buttons == ["Attack", "Auto", "Next turn", "Undo", "Join", "Add party"] and "▶" in tracker.text
    await table.gm("encounter end")
    assert "Ended" in tracker.text and "▶" not in tracker.text


async def test_an_attack_left_open_is_named_when_the_round_settles_it(table):
    await ambush(table)
    await table.gm("attack", character="Goblin 2", target="Bea", thrown="6")
    for _ in range(4):
        turn = await table.gm("encounter next")
    assert "Bea left Goblin 2's attack open, and so defends as usual\nBea defends" in turn.public


async def test_a_quick_npc_is_not_said_to_fight_with_base_values(table):
    await hero(table.ann)
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Wolf", life=9)
    bite = await table.gm("attack", character="Wolf", target="Alrik")
    assert "Wolf attacks Alrik" in bite and "Base values" not in bite
