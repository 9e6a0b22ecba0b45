"""What is done most, in a form that the first release can play too. Steps with one name add up to a row."""

from ..tables import TALENTS
from .fights import champions

TURN = "An ordinary turn"
ROLL_TO_EARLIER, TURN_TO_EARLIER = 0.85, 0.5
"""The targets here are shares of what the earlier commit costs."""


async def rolls(table):
    player, hero = table.pick(table.players), table.pick(table.heroes)
    check = player.slash("check", skill=table.pick(player.skills), difficulty=str(table.between(6, 18)))
    yield ROLL_TO_EARLIER, "/check, bms", check
    check = hero.slash("check", skill=table.pick(TALENTS), modifier=table.between(-3, 6))
    yield ROLL_TO_EARLIER, "/check, arkania", check
    yield ROLL_TO_EARLIER, "/roll", player.slash("roll", dice=table.dice())
    yield ROLL_TO_EARLIER, "/damage", player.slash("damage", amount=f"1d6+{table.between(1, 6)}")
    await player.slash("heal", amount="12")


async def turn(table):
    """A pick in the tracker's menu attacks, the goblin defends and takes damage, and Next turn: 3 taps."""
    gm, (player, *_) = await champions(table)
    if table.first_time(turn):
        await player.slash("weapon set", name="Sword", skill="Melee", damage="1d6+2")
    tracker = await _round_one(table)
    picked = yield TURN_TO_EARLIER, TURN, player.select(tracker, "hit", "Goblin 1")
    yield TURN_TO_EARLIER, TURN, player.click(picked.message, "Next turn")
    await _end(gm, picked)


async def turn_by_form(table):
    """The same turn as the first release plays it, by the panel and the damage form: 7 taps."""
    gm, (player, *_) = await champions(table)
    tracker = await _round_one(table)
    panel = yield TURN_TO_EARLIER, TURN, player.click(tracker, "Attack")
    panel = yield TURN_TO_EARLIER, TURN, player.select(panel.message, "pick:target", "Goblin 1")
    hit = yield TURN_TO_EARLIER, TURN, player.click(panel.message, "Roll attack")
    form = yield TURN_TO_EARLIER, TURN, player.click(hit.message, "Damage")
    dealt = yield TURN_TO_EARLIER, TURN, player.submit(form, {"amount": "1d6+2"})
    yield TURN_TO_EARLIER, TURN, player.click(table.stage.current(tracker), "Next turn")
    await _end(gm, dealt)


async def _round_one(table):
    """Four heroes against four goblins. Returns the tracker."""
    gm, players = await champions(table)
    await gm.slash("encounter start")
    for place, player in enumerate(players):
        await player.slash("encounter join", initiative=20 - place)
    await gm.slash("encounter add", name="Goblin", count=4, life=30, defence=1, initiative=1)
    return (await gm.slash("encounter next")).message


async def _end(gm, blow):
    assert "damage" in blow.text, f"the turn dealt no damage: {blow}"
    await gm.slash("encounter end")
