import pytest

from tests.support.heroes import archer, hero


async def test_the_befool_example(table):
    await hero(table.ann)
    answer = await table.ann("check", skill="betören", thrown="10/9/10")
    assert not answer.private
    for part in (
        "Failure · 2 short",
        "🔴 10 against IN 12",
        "🔵 9 against CH 10",
        "🟡 10",
        "Chance 14.9%",
        "entered by hand",
    ):
        assert part in answer


async def test_dice_are_never_sorted(table):
    await hero(table.ann)
    table.dice.script(12, 13, 14)
    answer = await table.ann("check", skill="climb", modifier=-2)
    assert "Success · 2 kept" in answer and "🟡 14 against ST 11 · 3 over" in answer and "-2 easier" in answer
    assert "entered by hand" not in answer


async def test_a_talent_that_the_sheet_lacks_is_the_citizens(table):
    await hero(table.ann)
    assert "Success · 3 kept" in await table.ann("check", skill="Feilschen", thrown="2 3 4")


async def test_virtue_and_flaw(table):
    await hero(table.ann, skills="Goldgier 6")
    assert "Failure · 1 short" in await table.ann("check", skill="mut", modifier=3, thrown="10")
    answer = await table.ann("check", skill="Greed", thrown="6")
    assert "The flaw takes over" in answer and "Chance to give in 30.0%" in answer
    assert "does not have the flaw Curiosity" in await table.ann.refused("check", skill="Curiosity")


async def test_pool_checks_from_a_sheet(table):
    await archer(table.ann)
    answer = await table.ann("check", skill="bow", difficulty="hard", modifier=1, thrown="4 4 2")
    assert "Success · total 22 against 13\n" in answer and "Enough for a task rated “improbable”" in answer
    assert "Body 3 + 2 + (4+4)×2 +1 easier = 22" in answer
    untrained = await table.ann("check", skill="Magictheory")
    assert "Failure · total 4 against 6\n" in untrained and "untrained" in untrained and "Chance 0.0%" in untrained
    assert "Failure · total 5 against 6\n" in await table.ann("check", skill="Soul", thrown="3")


async def test_talent_and_pool_need_no_sheet(table):
    assert "Success · 0 kept" in await table.ann("talent", virtues="12/10/10", tap=-5, thrown="10/8/9")
    assert "Failure" in await table.ann("talent", virtues="IN 12 CH 10 CH 10", tap=-5, thrown="10/8/9", system="dsa41")
    await table.gm("settings", system="dsa5", triples="all")
    assert "quality 2" in await table.ann("talent", virtues="12 10 10", tap=5, thrown="2 3 4")
    assert "total 27 against 6" in await table.ann("pool", attribute=3, level=3, thrown="4,4,4")
    assert "Critical failure" in await table.ann("pool", attribute=1, level=2, thrown="1 1")


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("check", {"skill": "Climbng"}, "Did you mean Climbing"),
        ("check", {"skill": "Tr"}, "could be"),
        ("check", {"skill": "Climbing", "thrown": "1 2"}, "takes 3 dice, and you typed 2"),
        ("check", {"skill": "Climbing", "thrown": "1 2 21"}, "from 1 to 20, not 21"),
        ("check", {"skill": "Climbing", "difficulty": "hard"}, "no difficulty"),
        ("check", {"skill": "Climbing", "modifier": 10**9}, "from -99 to 99"),
        ("talent", {"virtues": "12/10", "tap": 1}, "three virtues"),
        ("talent", {"virtues": "12/10/10", "tap": -1, "system": "dsa5"}, "from 0 to 99"),
        ("pool", {"attribute": 3, "level": 21}, "from 0 to 20"),
        ("pool", {"attribute": 3, "level": 0, "thrown": "4"}, "no dice"),
        ("roll", {"dice": "1d20 1d6"}, "^"),
    ],
)
async def test_refusals_name_the_cause_and_store_nothing(table, command, options, cause):
    await hero(table.ann)
    assert cause in await table.ann.refused(command, **options)
    assert table.sql("SELECT count(*) FROM rolls") == [(0,)]


async def test_no_character_and_anothers_character(table):
    assert "/character create" in await table.bo.refused("check", skill="Climbing")
    await hero(table.ann)
    assert "belongs to another player" in await table.bo.refused("check", skill="Climbing", character="alrik")
    assert "Alrik · Climbing" in await table.gm("check", skill="Climbing", character="alr")


async def test_own_dice_can_be_turned_off_for_players(table):
    await table.gm("settings", own_dice=False)
    assert "turned off" in await table.ann.refused("pool", attribute=3, level=1, thrown="6")
    assert "total 9" in await table.gm("pool", attribute=3, level=1, thrown="6")


async def test_roll_again_after_a_restart(table):
    table.dice.script(6, 1, 4, 3, 2, 2, 2, 2)
    first = await table.ann("roll", dice="4d6kh3+1 strength")
    assert "Total 14" in first
    await table.restart()
    assert "someone else's roll" in await table.bo.press_refused(first, "Roll again")
    assert "Total 7" in await table.ann.press(first, "Roll again")


@pytest.mark.parametrize("dice", ["20#50d1000000 " + "*_" * 100, "1000d6", "; ".join(["1d20 >= 10 " + "_" * 12] * 20)])
async def test_the_largest_rolls_fit(table, dice):
    assert "Total" in await table.ann("roll", dice=dice.replace("*_", "_"))
    assert "Total" in await table.ann("history")


async def test_direct_messages(table):
    stranger = table.in_direct_messages()
    table.dice.script(5, 6)
    answer = await stranger("roll", dice="W20")
    assert "Total 5" in answer and "Total 6" in await stranger.press(answer, "Roll again")
    assert "total 24" in await stranger("pool", attribute=3, level=4, thrown="3 4 4 2")
    assert (await stranger("talent", virtues="12/10/10", tap=3, secret=True)).private
    assert "five commands" in await stranger("help")
    assert set(stranger.actor.available_commands()) == {"roll", "talent", "pool", "help"}


async def test_macros(table):
    await table.ann("macro save", name="Schwert", dice="1d6+4")
    await table.ann("macro save", name="schwert", dice="1d6+5")
    table.dice.script(3)
    assert "Total 8" in await table.ann("roll", dice="SCHW")
    assert "Did you mean schwert" in await table.ann.refused("roll", dice="schwret")
    assert await table.ann.suggest("roll", "dice", "sch") == ["schwert"]
    assert await table.ann.suggest("roll", "dice", "2d6") == ["2d6"]
    assert "schwert · 1d6+5" in await table.ann("macro list")
    await table.bo.refused("roll", dice="schwert")
    assert "reads as dice" in await table.ann.refused("macro save", name="d20", dice="1d6")
    await table.ann.refused("macro save", name="broken", dice="1d6+")
    await table.ann("macro delete", name="schwert")
    assert "None yet" in await table.ann("macro list")


async def test_the_macro_limit_and_paging(table):
    for number in range(100):
        await table.ann("macro save", name=f"spell {number:03}", dice="1d6")
    assert "100 macros" in await table.ann.refused("macro save", name="one more", dice="1d6")
    assert "spell 020" in await table.ann.press(await table.ann("macro list"), "Next")


async def test_odds(table):
    await hero(table.ann)
    await hero(table.bo, "Bea")
    answer = await table.ann("odds", skill="Befool")
    assert answer.private and "Chance 14.9%" in answer and "+0 █········· " in answer
    kept = await table.ann("odds", skill="Singing", against="Bea")
    assert "≥6 ██········  15.4%" in kept and "Win 34.0%" in kept and "Lose 34.0%" in kept and "No winner 28.2%" in kept


async def test_odds_to_trigger(table):
    await archer(table.ann)
    await table.gm("character set", character="Alrik", values="Fire Arrow 1, First Strike 1")
    answer = await table.ann("odds", skill="Bow", difficulty="13")
    assert "Chance 73.1%" in answer and "Fire Arrow 58.3%" in answer and "First Strike (on initiative) 38.9%" in answer


async def test_suggestions(table):
    await hero(table.ann)
    await archer(table.ann, "Zora")
    assert (await table.ann.suggest("check", "skill"))[:3] == ["Athletics", "Bow", "Cooking"]
    assert await table.ann.suggest("check", "skill", "klett", character="Alrik") == ["Climbing"]
    assert await table.ann.suggest("check", "character", "") == ["Alrik", "Zora"]
    assert await table.ann.suggest("check", "difficulty", "imp") == ["18", "24", "4", "5"]
    assert await table.bo.suggest("check", "skill", "klett", character="Alrik") == []


async def test_thrown_dice_may_be_named_in_their_order(table):
    await hero(table.ann)
    for thrown in ("IN:10, CH: 9, CH: 10", "red 10 blue 9 yellow 10", "10, 9 and 10"):
        assert "Failure · 2 short" in await table.ann("check", skill="Befool", thrown=thrown)
    await table.ann.refused("check", skill="Befool", thrown="CH 9, IN 10, CH 10")


async def test_thrown_dice_may_be_named_as_any_card_shows_them(table):
    table.speak(members="de", server="de")
    await hero(table.ann)
    card = await table.ann("check", skill="Klettern", thrown="10 9 10")
    assert all(f"gegen {name}" in card for name in ("MU", "GE", "KK"))
    for thrown in ("MU 10 GE 9 KK 10", "rot 10 blau 9 gelb 10", "Mut 10, AG 9 und Körperkraft 10", "🔴 10 🔵 9 🟡 10"):
        assert (await table.ann("check", skill="Klettern", thrown=thrown)).text == card.text
    for thrown in ("GE 9 MU 10 KK 10", "blau 9 rot 10 gelb 10"):
        assert "MU, GE und KK" in await table.ann.refused("check", skill="Klettern", thrown=thrown)
    assert (await table.ann("check", skill="MU", thrown="MU 9")).text == (
        await table.ann("check", skill="MU", thrown="9")
    ).text


async def test_arkania_has_no_constitution(table):
    assert "no attribute “KO”" in await table.ann.refused("talent", virtues="MU 12 KO 10 KK 10", tap=5)


async def test_macros_work_wherever_dice_do(table):
    await archer(table.ann)
    await table.ann("macro save", name="potion", dice="2d6+1")
    table.dice.script(3, 4)
    assert "Life 52/60" in await table.ann("damage", amount="potion")
    assert "2d6+1" in await table.ann("group roll", dice="pot")
