"""DSA 4.1 and DSA5 at the table."""

import pytest

from tests.support.heroes import damage


async def duel(table, system="dsa5", skills="Swords 14/9", values=None):
    """Alrik, with 14 in everything, 32 life and a sword, against an Orc with attack 12, defence 8 and 40 life."""
    await table.ann("character create", name="Alrik", system=system, attributes="14 " * 8, skills=skills, life=32)
    await table.ann("weapon set", name="Sword", skill="Swords", damage="1d6+4")
    if values:
        await table.ann("character set", values=values)
    await table.gm("encounter start")
    await table.ann("encounter join", initiative=20)
    await table.gm("encounter add", name="Orc", life=40, attack=12, defence=8, initiative=1)
    await table.gm("encounter next")


async def defence(table, thrown="5", **options):
    await table.gm("attack", character="Orc", target="Alrik", thrown=thrown)
    return await table.ann("defend", thrown="19", **options)


async def test_unarmed_is_brawling_and_the_best_defence_may_be_the_dodge(table):
    made = await table.ann("character create", name="Al", system="dsa5", attributes="14 " * 8, skills="Klettern 1")
    assert "Attack 8 · Parry 5 · Dodge 7 · Initiative 14" in made
    assert "7 against Dodge 7" in await table.ann("check", skill="ausweichen", thrown="7")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Orc", life=9, attack=12)
    assert "Bare hands" in await table.ann("attack", target="Orc", thrown="9")
    await table.gm("attack", character="Orc", target="Al", thrown="5")
    assert "7 against Dodge 7" in await table.ann("defend", thrown="7")


@pytest.mark.parametrize(
    ("system", "shown"),
    [
        ("dsa5", "Attack 12 · Parry 7 · Dodge 5 · Initiative 12"),
        ("dsa41", "Attack 14 · Parry 9 · Dodge 6 · Initiative 9"),
    ],
)
async def test_encumbrance(table, system, shown):
    await duel(table, system, values="BE 2")
    assert shown in await table.ann("character show")


@pytest.mark.parametrize(
    ("life", "usual", "tough"), [(25, 0, 0), (24, 1, 0), (17, 1, 0), (16, 2, 1), (8, 3, 2), (6, 3, 2), (5, 4, 4)]
)
async def test_pain_follows_life(table, life, usual, tough):
    await duel(table)
    await table.ann("damage", amount=str(32 - life))
    for values, level in (("Zäher Hund 0", usual), ("Zäher Hund 1", tough)):
        await table.gm("character set", character="Alrik", values=values)
        check = await table.ann("check", skill="MU", thrown="10")
        assert (f"{4 - level} to spare" in check) and (f"Pain {level}" in check) == bool(level)
        assert ("cannot act" in check) == ("cannot act" in table.tracker.text) == (level == 4)
    await table.ann("heal", amount="full")
    assert "Pain" not in table.tracker.text


async def test_pain_cannot_be_taken_off_and_all_conditions_make_at_most_5(table):
    await duel(table)
    await table.ann("damage", amount="24")
    assert "follows life" in await table.gm.refused("condition", target="Alrik", name="pain", rounds=0)
    await table.gm("condition", target="Alrik", name="Fear", penalty=4)
    assert "Success · 0 to spare" in await table.ann("check", skill="MU", thrown="9")


async def test_an_npcs_pain_counts_and_is_not_shown(table):
    await duel(table)
    await table.gm("damage", target="Orc", amount="20")
    assert "Failure · 1 short" in await table.gm("attack", character="Orc", target="Alrik", thrown="11")
    assert "Pain" not in table.ann.seen and "Pain 2" in await table.gm("encounter show")


async def test_each_further_defence_in_a_round_is_3_harder(table):
    await duel(table)
    assert "19 against Parry 9 · " in await defence(table)
    assert "makes 6" in await defence(table) and "makes 3" in await defence(table)
    for _ in range(2):
        await table.gm("encounter next")
    assert "19 against Parry 9 · " in await defence(table)


@pytest.mark.parametrize(("range", "dodge", "shield"), [("shot", 3, 8), ("thrown", 5, 10)])
async def test_only_a_dodge_or_a_shield_stops_a_missile(table, range, dodge, shield):
    await duel(table, skills="Swords 14/12, Shields 10/8")
    await table.gm("weapon set", character="Orc", name="Missile", range=range)
    await table.gm("attack", character="Orc", target="Alrik", thrown="5")
    assert "of no use" in await table.ann.refused("defend", skill="Sword")
    assert f"Dodge 7 · {dodge - 7} harder makes {dodge}" in await table.ann("defend", thrown="19")
    await table.gm("weapon set", character="Alrik", name="Holzschild", parry=2)
    for _ in "12":
        await table.gm("encounter next")
    assert f"makes {shield}" in await defence(table)


async def test_in_dsa41_no_weapon_parries_a_missile(table):
    await duel(table, "dsa41")
    await table.gm("weapon set", character="Orc", name="Kurzbogen")
    assert "19 against Dodge 8 · " in await defence(table)


@pytest.mark.parametrize(("second", "verdict", "points"), [(14, "Critical success", 14), (15, "Automatic success", 7)])
async def test_an_attacks_1_halves_the_defence_and_if_confirmed_doubles_the_damage(table, second, verdict, points):
    await duel(table)
    table.dice.script(1, second, 5, 3)
    blow = await table.ann("attack", target="Orc")
    assert verdict in blow and "Failure · 1 short" in blow and f"Alrik deals {points} damage" in blow


async def test_half_a_defence_rounds_up(table):
    await duel(table)
    assert "halved by the attack's 1 makes 5" in await defence(table, thrown="1 20")


async def test_in_dsa41_a_confirmed_1_doubles_typed_damage_and_halves_nothing(table):
    await duel(table, "dsa41")
    table.dice.script(8)
    assert "fends off" in await table.ann("attack", target="Orc", thrown="1 3")
    table.dice.script(9)
    assert "Alrik deals 10 damage" in await damage(
        table.ann, await table.ann("attack", target="Orc", thrown="1 3"), "5"
    )


@pytest.mark.parametrize("system", ["dsa5", "dsa41"])
async def test_a_20_is_a_botch_if_the_second_throw_fails_and_nothing_is_applied(table, system):
    await duel(table, system)
    for second, verdict in ((15, "Botch"), (14, "Automatic failure")):
        table.dice.script(20, second)
        assert verdict in await table.ann("attack", target="Orc")
    assert "Life 32/32" in table.tracker.text


@pytest.mark.parametrize("system", ["dsa5", "dsa41"])
async def test_life_goes_down_to_minus_ko_and_healing_starts_there(table, system):
    await duel(table, system)
    assert "Life 0/32 · Dying" in await table.gm("damage", target="Alrik", amount="32")
    assert "Life -14/32 · Dying" in await table.gm("damage", target="Alrik", amount="99")
    assert "Life -4/32" in await table.gm("heal", target="Alrik", amount="10")
    assert "Life 32/32" in await table.gm("heal", target="Alrik", amount="full")


async def weary(table, system):
    await table.ann("character create", name="Al", system=system, attributes="14 " * 8, skills="Klettern 1", life=32)
    await table.ann("damage", amount="7")
    for name in ("astralenergie", "KaP", "Schips"):
        await table.ann("counter set", name=name, max=30, value=1)


async def test_a_dsa5_rest(table):
    await weary(table, "dsa5")
    table.dice.script(5, 3, 1)
    assert "Life 28/32 (+3) · AsP 2/30 (+1) · KaP 1/30 (+0)" in await table.ann("rest", modifier=-2)
    assert "Fate points 1/30" in await table.ann("character show")


async def test_a_dsa41_rest(table):
    await weary(table, "dsa41")
    table.dice.script(3, 14, 3, 15)
    assert "Life 29/32 (+4) · AsP 4/30 (+3) · KaP 2/30 (+1)" in await table.ann("rest")


async def test_a_dsa41_npc_has_the_basic_talents(table):
    await table.ann("character create", name="Al", system="dsa41", attributes="14 " * 8, skills="Schleichen 5")
    await table.gm("character create", name="Guard", system="dsa41", npc=True)
    table.dice.script(2, 3, 4, 12, 3, 4)
    assert "Al wins" in await table.ann("contest", skill="Schleichen", against="Guard", their_skill="Sinnenschärfe")
    assert "has not learned" in await table.gm.refused("check", character="Guard", skill="Reiten")


async def mage(table):
    spells = "Ignifaxius (MU/KL/CH) 6"
    await table.ann("character create", name="Mira", system="dsa5", attributes="12 " * 8, skills=spells)
    await table.ann("counter set", name="AsP", max=30)
    await table.ann("counter set", name="Schips", max=2, value=2)


async def test_a_fate_point_turns_a_failed_spell_into_a_hit_and_undo_takes_both_back(table):
    await mage(table)
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Orc", life=30)
    table.dice.script(19, 3, 4)
    failed = await table.ann("cast", skill="Igni", target="Orc", cost="7", dice="2d6")
    assert "AsP 26/30" in failed and "another player" in await table.bo.press_refused(failed, "Fate point")
    first, second = [await table.ann.press(failed, "Fate point") for _ in range(2)]
    table.dice.script(5, 3, 4)
    again = await table.ann.press(first, first.message.buttons[0])
    assert "Mira deals 7 damage" in again.public and "Fate points 1/2 · AsP 23/30" in table.tracker.text
    assert "only one" in await table.ann.press_refused(second, second.message.buttons[0])
    assert "Undone: Mira spends a fate point" in await table.gm("encounter undo")
    assert "Fate points 2/2 · AsP 26/30" in table.tracker.text and "unhurt" in table.tracker.text


async def test_outside_a_fight_a_spell_that_succeeded_can_only_gain_a_level(table):
    await mage(table)
    cast = await table.ann("cast", skill="Igni", cost="8", thrown="2 3 4")
    question = await table.ann.press(cast, "Fate point")
    assert question.message.buttons == ["Raise to quality 3"]
    raised = await table.ann.press(question, "Raise to quality 3")
    assert "quality 3" in raised.public and "Fate point" not in raised.message.buttons
    assert "AsP 22/30" in await table.ann("character show") and "Fate points 1/2" in raised


async def test_a_liturgy_costs_karma(table):
    await mage(table)
    await table.ann("counter set", name="KaP", max=20)
    table.sql("""UPDATE characters SET sheet = json_set(sheet, '$.skills.Ignifaxius[2]', 'liturgies')""")
    assert "KaP 16/20" in await table.ann("cast", skill="Igni", cost="4", thrown="2 3 4")
