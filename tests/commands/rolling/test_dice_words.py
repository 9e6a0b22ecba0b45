"""Words and other bots' notation never become a label under a total that ignores them."""

import pytest

from tests.support.heroes import ambush

# The notation that the refusal must offer, and what people type for it.
MEANT = {
    "2d20kh1+5": ["1d20+5 adv", "+d20+5", "1d20+5 attack with Advantage", "1W20+5 mit Vorteil", "adv d20", "d20adv"],
    "2d20kl1+5": ["-d20+5", "1d20+5 dis", "1d20 (disadvantage)", "1W20 Nachteil"],
    "1d6 + 4": ["1W6 plus 4", "1W6plus4", "1d6 fire minus one", "1W6 und 4", "1d20 plus dex", "1d6 plus 1d4"],
    "2d6 * 2": ["2d6 times 2", "2W6 mal zwei", "2d6 doubled", "8d6 half damage", "3W6 geteilt durch 2"],
    "4d6dl1": ["4d6 drop lowest", "4d6 drop the 2 lowest", "4d6 drop 1", "4W6 ohne den niedrigsten"],
    "2d20kh1": ["2d20 keep highest", "4d6 best 3", "2W20 HÖCHSTER zählt", "4W6 die besten drei", "4W6 behalte 3"],
    "6d10!t8": ["6d10 ie10 t8", "6d10ie10", "6d10 ie t8", "3d6 exploding", "3d6 explode on 6", "3W6 explodierend"],
    "2d6ro1": ["2d6 reroll 1s", "2d6 reroll ones", "2d6 ir1", "2W6 Einsen neu würfeln"],
    "4d6mi2": ["4d6 min 2", "4W6 mindestens 2"],
    "6d10t8": ["6d10 count 8s", "6W10 Erfolge ab 8", "6d10t8 f1"],
    "3#1d20": ["3xW20", "3 x 1d20+5", "3 mal W20", "1d20 3 times", "1d20 twice", "W20 dreimal"],
    "2d6": ["2 dice", "2 Würfel", "2 six-sided dice", "2 sixes", "3 gold"],
    "1d20": ["20 sided", "20-sided die", "20 seitig"],
    "1d20 + 2": [
        "1d20 modifier 2",
        "1d20+5 attack mod: 2",
        "1d20 bonus 2",
        "W20 erschwert um 2",
        "1d20 with 2 penalty",
    ],
    "1d20; 1d6": ["1d20,1d6", "1d20+5,1d6"],
    "2d6 fire": ["2d6 ! fire", "2d6+3! fire"],
    "2d6! fire": ["2d6 ! fire"],
}


def plain(text):
    return text.replace("\\", "")


async def test_the_refusal_offers_notation_that_rolls(table):
    for notation, attempts in MEANT.items():
        for typed in attempts:
            assert notation in plain(await table.ann.refused("roll", dice=typed)), typed
        await table.ann("roll", dice=notation)


async def test_the_offered_advantage_keeps_the_higher_die(table):
    table.dice.script(3, 18)
    answer = await table.ann("roll", dice="2d20kh1+5 advantage")
    assert "(~~3~~, 18) + 5" in answer and "23" in answer and "advantage" in answer


@pytest.mark.parametrize("typed", ["13/14/12", "13/14/12 +5", "13,14,12"])
async def test_three_virtues_are_sent_to_talent(table, typed):
    assert "/talent virtues:13/14/12 tap:5" in await table.ann.refused("roll", dice=typed)
    assert "5 kept" in await table.ann("talent", virtues="13/14/12", tap=5, thrown="2 3 4")


@pytest.mark.parametrize(
    "typed", ["2d6 secret", "2d6 secret:true", "1d20+3 stealth secretly", "W20 verdeckt", "d6 blind"]
)
async def test_asking_for_secrecy_in_words_rolls_nothing_in_public(table, typed):
    assert "secret:True" in await table.ann.refused("roll", dice=typed)


@pytest.mark.parametrize(
    "label", ["attack goblin 2", "find secret door", "spot hidden", "bonus attack 2", "roll the dice", "[secret]"]
)
async def test_labels_that_only_resemble_an_instruction_still_roll(table, label):
    table.dice.script(9)
    answer = await table.ann("roll", dice=f"1d20+5 {label}")
    assert "Total 14" in answer and label.strip("[]") in answer


async def test_a_number_keeps_its_label_where_no_dice_are_expected(table):
    await ambush(table)
    assert "53/60" in await table.gm("damage", amount="7 fire", target="Alrik")
    assert "2d6" in await table.gm.refused("damage", amount="2 dice", target="Alrik")
    assert "2d6" in await table.gm.refused("group roll", dice="2 sixes")
    assert "Total 25" in await table.ann("roll", dice="100/4 gold each")


async def test_other_words_stay_a_label(table):
    table.dice.script(9)
    answer = await table.ann("roll", dice="1d20+2 keep watch")
    assert "keep watch" in answer and "1d20 (9) + 2" in answer and "11" in answer


async def test_it_holds_wherever_dice_are_typed(table):
    await ambush(table)
    form = await table.ann.press(await table.ann("attack", target="Goblin 1", skill="Bow", thrown="6 6 6"), "Damage")
    before, typed = table.dump(), "1W6 plus 4"
    for refusal in (
        await table.ann.refused("macro save", name="sword", dice=typed),
        await table.gm.refused("damage", amount=typed, target="Alrik"),
        await table.gm.refused("heal", amount=typed, target="Alrik"),
        await table.gm.refused("group roll", dice=typed),
        await table.gm.refused("encounter add", name="Orc", life=9, damage=typed),
        await table.in_direct_messages().refused("roll", dice=typed),
        (await table.ann.submit(form, amount=typed)).text,
    ):
        assert "1d6 + 4" in refusal
    assert table.dump() == before


async def test_a_macro_that_was_saved_earlier_gets_the_same_refusal(table):
    await table.gm("macro save", name="sneak", dice="1d20+5")
    table.sql("UPDATE macros SET dice = '1d20+5 adv'")
    refusal = await table.gm.refused("roll", dice="1d20+5 adv")
    assert await table.gm.refused("roll", dice="sneak") == refusal
    assert await table.gm.refused("group roll", dice="sneak") == refusal
