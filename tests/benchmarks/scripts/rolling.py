"""Rolls, and the suggestions that lead to them."""

from tests.support.loopback import File

from .. import hero_files
from ..tables import TALENTS
from . import OTHER, ROLL, SUGGESTION


async def checks(table):
    player, hero = table.pick(table.players), table.pick(table.heroes)
    for row in ("/check, bms", "/check, bms, the same sheet again"):
        yield ROLL, row, player.slash("check", skill=table.pick(player.skills), difficulty=str(table.between(6, 18)))
    for row in ("/check, arkania", "/check, arkania, the same sheet again"):
        yield ROLL, row, hero.slash("check", skill=table.pick(TALENTS), modifier=table.between(-3, 6))


async def free_rolls(table):
    player = table.pick(table.players)
    yield ROLL, "/roll", player.slash("roll", dice=table.dice())
    yield ROLL, "/talent", player.slash("talent", virtues=table.numbers(3, 8, 16), tap=table.between(-5, 12))
    pool = {"attribute": table.between(1, 5), "level": table.between(1, 8), "difficulty": str(table.between(6, 24))}
    yield ROLL, "/pool", player.slash("pool", **pool)


async def suggestions(table):
    """A sheet's first keystroke finds the caches cold, and the later ones find them warm."""
    player, hero = table.pick(table.players), table.pick(table.heroes)
    for game, member, skill in ("bms", player, table.pick(player.skills)), ("arkania", hero, table.pick(TALENTS)):
        yield SUGGESTION, f"autocomplete skill, {game}, opened", member.autocomplete("check", "skill")
        typed = skill[: table.between(1, 4)].lower()
        yield SUGGESTION, f"autocomplete skill, {game}, typing", member.autocomplete("check", "skill", typed)
    typed = hero.name[: table.between(0, 3)]
    yield SUGGESTION, "autocomplete character, a player's own", hero.autocomplete("check", "character", typed)
    yield SUGGESTION, "autocomplete character, as GM", table.gm.autocomplete("check", "character", typed)
    yield SUGGESTION, "autocomplete difficulty", player.autocomplete("check", "difficulty", table.pick(("", "h", "1")))
    yield SUGGESTION, "autocomplete dice", player.autocomplete("roll", "dice", table.dice())
    yield SUGGESTION, "autocomplete skill, of the party", table.heroes_gm.autocomplete("group check", "skill", "s")


async def large_sheet(table):
    """A new one each time, so that no cache has seen it."""
    sage, lore = table.member(10, channel=3), [table.new_name() for _ in range(500)]
    await sage.slash("character import", file=File("sage.xml", hero_files.helden(sage.name, lore)))
    yield SUGGESTION, "autocomplete skill, 500 skills, opened", sage.autocomplete("check", "skill")
    typed = table.pick(lore)[: table.between(1, 6)].lower()
    yield SUGGESTION, "autocomplete skill, 500 skills, typing", sage.autocomplete("check", "skill", typed)
    yield ROLL, "/check, dsa41, 500 skills, after typing", sage.slash("check", skill=table.pick(lore))
    await sage.slash("character delete", character=sage.name)


async def around_rolls(table):
    (player, *_), (hero, rival) = table.players, table.random.sample(table.heroes, 2)
    rolled = await player.slash("roll", dice=table.dice())
    yield OTHER, "button Roll again", player.click(rolled.message, "Roll again")
    secret = yield ROLL, "/check, secret", hero.slash("check", skill=table.pick(TALENTS), secret=True)
    yield OTHER, "button Reveal", hero.click(secret.message, "Reveal")
    yield OTHER, "/odds, bms", player.slash("odds", skill=table.pick(player.skills))
    yield OTHER, "/odds, arkania", hero.slash("odds", skill=table.pick(TALENTS))
    yield OTHER, "/odds, a contest", hero.slash("odds", skill=table.pick(TALENTS), against=rival.name)


async def fate_points(table):
    """The dice are thrown by hand, so that each roll fails."""
    if table.first_time(fate_points):
        table.mage = table.member(11, channel=8)
        sheet = {"attributes": table.numbers(8, 11, 14), "skills": "Ignifaxius (MU/KL/CH) 4", "freeform": True}
        await table.mage.slash("character create", name=table.mage.name, system="dsa5", **sheet)
    mage = table.mage
    await mage.slash("counter set", name="Fate points", max=3, value=3)
    failed = await mage.slash("cast", skill="Ignifaxius", thrown="19/18/17")
    question = yield OTHER, "button Fate point, of a spell", mage.click(failed.message, "Fate point")
    reroll = question.message.buttons[-1]["label"]
    yield OTHER, "button Reroll, of a spell", mage.click(question.message, reroll)
    failed = await mage.slash("check", skill="Ignifaxius", thrown="19/18/17")
    question = yield OTHER, "button Fate point, of a check", mage.click(failed.message, "Fate point")
    yield OTHER, "button Reroll, of a check", mage.click(question.message, reroll)


async def history(table):
    hero = table.pick(table.heroes)
    if table.first_time(history):
        for _ in range(25):
            await table.pick(table.heroes).slash("check", skill=table.pick(TALENTS))
    page = yield OTHER, "/history", hero.slash("history")
    yield OTHER, "button Next, of /history", hero.click(page.message, "Next")


async def macros(table):
    player, name = table.pick(table.players), table.new_name()
    yield OTHER, "/macro save", player.slash("macro save", name=name, dice=table.dice())
    yield SUGGESTION, "autocomplete macro", player.autocomplete("roll", "dice", name[:3])
    rolled = yield ROLL, "/roll, a macro", player.slash("roll", dice=name)
    yield OTHER, "button Roll again, of a macro", player.click(rolled.message, "Roll again")
    yield OTHER, "/macro delete", player.slash("macro delete", name=name)
