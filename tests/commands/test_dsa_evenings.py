"""An evening of each later edition, from the heroes' files to the night's rest, with nothing kept on paper."""

from tests.support.foreign_heroes import helden, item, melee_talent, optolith, tag, wielded

LEATHER = {"name": "Lederrüstung", "gr": 4, "pro": 3, "enc": 1}
MIRHIBAN = optolith("Mirhiban", tiers={"ADV_50": 1, "SA_70": 1}, spells={"SPELL_5": 8, "SPELL_21": 10})
FENJA = optolith(
    "Fenja",
    tiers={"SA_51": 2},
    items=[item("Dolch", "CT_3", 1), item("Kurzbogen", "CT_2", 4, gr=2), LEATHER],
    ct={"CT_2": 12},
)
RAKORIUM = helden(
    tag("vorteil", "Vollzauberer"),
    tag("eigenschaft", "Astralenergie", mod=12, value=0),
    tag("zauber", "Balsam Salabunde", probe="(KL/IN/CH)", value=7),
    tag("zauber", "Fulminictus Donnerkeil", probe="(IN/GE/KO)", value=9),
    name="Rakorium",
)
TSAIANE = helden(
    tag("sonderfertigkeit", "Kampfreflexe"),
    tag("sonderfertigkeit", "Ausweichen I"),
    tag("talent", "Bogen", probe="(GE/FF/KK)", value=9),
    melee_talent("Dolche", 9, 8),
    wielded("nkwaffe1", "Dolch", talent="Dolche"),
    wielded("fkwaffe1", "Langbogen", talent="Bogen"),
    tag("heldenausruestung", "ruestung1", ruestungsname="Krötenhaut"),
    name="Tsaiane",
)


def shows(answer, *facts):
    assert [fact for fact in facts if fact not in answer.text] == [], answer.text


async def attack(table, player, target, *dice):
    table.dice.script(*dice)
    return await player.pick(table.tracker, "", target)


async def cast(table, player, spell, target, *dice):
    panel = await player.press(table.tracker, "Attack")
    await player.pick(panel, "Target", target)
    table.dice.script(*dice)
    return await player.pick(panel, "Ability or spell", f"Cast {spell}")


async def test_an_evening_of_dsa5(table):
    gm, ann, bo, dice = table.gm, table.ann, table.bo, table.dice
    await ann("character import", file=("mage.json", MIRHIBAN))
    shows(await bo("character import", file=("archer.json", FENJA)), "Armour 3 · Encumbrance 1")
    shows(await ann("character show"), "Life 33/33", "AsP 34/34 · Fate points 3/3")
    shows(await bo("character show"), "Attack 14", "Dodge 6", "Initiative 14", "Armour 3", "Kurzbogen · 1d6+4")
    await bo("counter set", name="Pfeile", max=20, rest=False)
    await bo("weapon set", name="Kurzbogen", ammunition="Pfeile")
    shows(await bo("counter spend", name="Schips", amount="1"), "Fate points 2/3")

    await gm("encounter start", name="Hohlweg")
    dice.script(1, 6)
    shows(await gm.press(table.tracker, "Add party"), "Fenja · 20", "Mirhiban · 15")
    await gm("encounter add", name="Ork", life=24, attack=12, defence=6, damage="1W6+6", initiative=5)
    await gm.press(table.tracker, "Next turn")
    # A dodge of 6 is 2 against a shot, so the 3 fails.
    shows(await attack(table, bo, "Ork", 13, 3, 4), "13 against Attack 14", "Pfeile 19/20", "Fenja deals 8 damage")
    dice.script(5, 6, 7, 2, 5)
    flame = await ann("cast", skill="ignif", target="ork", cost="8", dice="2W6")
    shows(flame, "AsP 26/34", "Mirhiban deals 7 damage")
    await ann.press(table.tracker, "Next turn")
    await attack(table, gm, "Fenja", 5)
    dice.script(7, 6)
    shows(await bo.press(table.tracker, "Defend"), "7 against Dodge 7 · -1 harder makes 6", "Life 24/33", "Pain")

    shows(await attack(table, bo, "Ork", 14), "Failure", "Pain 1 harder", "Pfeile 18/20")
    shows(await cast(table, ann, "Ignifaxius", "Ork", 5, 6, 7, 4, 5), "AsP 18/34", "deals 9 damage")
    shows(table.tracker, "All foes are down.")
    shows(await gm.press(table.tracker, "End"), "Fenja · Life 24/33")

    dice.script(19, 19, 19)
    shows(await ann("cast", skill="balsam", target="fenja", cost="4", dice="1W6"), "Failure", "AsP 16/34")
    dice.script(3, 3, 3, 4)
    shows(await ann("cast", skill="balsam", target="fenja"), "AsP 12/34", "Life 28/33")
    dice.script(3, 3, 3)
    await gm("rest", modifier=1)
    shows(await ann("character show"), "AsP 16/34")
    shows(await bo("character show"), "Life 32/33", "Fate points 2/3 · Pfeile 18/20")

    improved = FENJA.replace(b'"CT_2": 12', b'"CT_2": 13')
    await bo.press(await bo("character import", file=("archer.json", improved)), "Replace")
    shows(await bo("character show"), "Attack 15", "Life 32/33", "Fate points 2/3 · Pfeile 18/20", "spends Pfeile")


async def test_an_evening_of_dsa41(table):
    gm, ann, bo, dice = table.gm, table.ann, table.bo, table.dice
    await ann("character import", file=("mage.xml", RAKORIUM))
    shows(await bo("character import", file=("archer.xml", TSAIANE)), "Dolch 1d6+1", "Armour 3 · Encumbrance 2")
    await bo("counter set", name="Pfeile", max=12, rest=False)
    await bo("weapon set", name="Langbogen", ammunition="Pfeile")
    await bo("weapon ready", name="Langbogen")
    shows(await ann("character show"), "Life 28/28", "AsP 30/30")
    shows(await bo("character show"), "Attack 16", "Parry 6", "Dodge 8", "Initiative 12", "Armour 3")

    await gm("encounter start", name="Furt")
    dice.script(2, 3)
    shows(await gm.press(table.tracker, "Add party"), "Tsaiane · 15", "Rakorium · 12")
    await gm("encounter add", name="Oger", life=40, attack=12, defence=6, damage="2W6+4", initiative=5)
    await gm.press(table.tracker, "Next turn")
    # A 1 that the 16 confirms doubles the damage.
    shows(await attack(table, bo, "Oger", 1, 16, 18, 4), "Pfeile 11/12", "Tsaiane deals 20 damage")
    dice.script(5, 6, 7, 3, 3)
    bolt = await ann("cast", skill="fulmi", target="oger", cost="7", dice="2W6")
    shows(bolt, "AsP 23/30", "Rakorium deals 6 damage")
    await ann.press(table.tracker, "Next turn")
    await attack(table, gm, "Tsaiane", 5)
    dice.script(10, 6, 5)
    shows(await bo.press(table.tracker, "Defend"), "10 against Dodge 10 · +2 harder makes 8", "Life 16/28")

    shows(await attack(table, bo, "Oger", 16, 18, 2), "Pfeile 10/12", "Tsaiane deals 8 damage")
    shows(await cast(table, ann, "Fulminictus", "Oger", 5, 6, 7, 2, 4), "AsP 16/30", "deals 6 damage")
    shows(await gm.press(table.tracker, "End"), "Tsaiane · Life 16/28")

    dice.script(3, 3, 3, 5)
    shows(await ann("cast", skill="balsam", target="tsaiane", cost="5", dice="1W6"), "AsP 11/30", "Life 21/28")
    # Each d6 comes with a test, whose success adds 1.
    dice.script(4, 12)
    shows(await bo("rest"), "Life 26/28")
    dice.script(4, 13, 4, 13)
    shows(await ann("rest"), "AsP 15/30")

    await bo.press(await bo("character import", file=("archer.xml", TSAIANE)), "Replace")
    shows(await bo("character show"), "Life 26/28", "Pfeile 10/12", "Dodge 8", "Armour 3", "⚔️ Langbogen · 1d6+6")


async def test_the_commands_that_an_import_suggests_work_as_printed(table):
    ann = table.ann
    shield = tag("heldenausruestung", "schild1", schildname="Fassdeckel")
    reply = await ann("character import", file=("ada.xml", helden(shield)))
    shows(reply, "/weapon set character:Ada name:Fassdeckel skill:Schilde attack:-1 parry:3")
    await ann("weapon set", character="Ada", name="Fassdeckel", skill="Schilde", attack=-1, parry=3)
    shows(await ann("character show"), "Attack 6 · Parry 10")

    reply = await ann("character import", file=("bea.json", optolith("Bea", tiers={"ADV_50": 1}, spells={"X": 7})))
    shows(reply, "/counter set character:Bea name:AsP max:34", "/character set character:Bea values:Name (KL/IN/FF) 7")
    await ann("counter set", character="Bea", name="AsP", max=34)
    await ann("character set", character="Bea", values="Balsam (KL/IN/FF) 7")
    shows(await ann("cast", skill="Balsam", cost="4", thrown="3 3 3"), "7 kept", "AsP 30/34")
