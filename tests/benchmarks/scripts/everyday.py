"""What is done most, in a form that 2.0.0 can play too. Steps with one name add up to a row."""

from ..tables import TALENTS
from . import Kind
from .fights import champions

TURN = "An ordinary turn"
ROLL, OTHER = Kind(1.1), Kind(None)
"""The targets here are multiples of what the earlier commit costs."""


async def rolls(table):
    player, hero = table.pick(table.players), table.pick(table.heroes)
    check = player.slash("check", skill=table.pick(player.skills), difficulty=str(table.between(6, 18)))
    yield ROLL, "/check, bms", check
    check = hero.slash("check", skill=table.pick(TALENTS), modifier=table.between(-3, 6))
    yield ROLL, "/check, arkania", check
    yield ROLL, "/roll", player.slash("roll", dice=table.dice())
    yield OTHER, "/damage", player.slash("damage", amount=f"1d6+{table.between(1, 6)}")
    await player.slash("heal", amount="12")


async def turn(table):
    """A pick in the tracker's menu attacks, the goblin defends and takes damage, and the turn passes."""
    gm, (player, *_) = await champions(table)
    if table.first_time(turn):
        await player.slash("weapon set", name="Sword", skill="Melee", damage="1d6+2")
    tracker = await _round_one(table)
    picked = yield OTHER, TURN, player.select(tracker, "hit", "Goblin 1")
    if not passes_the_turn(picked):
        yield OTHER, TURN, player.click(picked.message, "Next turn")
    assert "damage" in picked.text, f"the turn dealt no damage: {picked}"
    await gm.slash("encounter end")


def passes_the_turn(picked):
    """In 2.0.0 a pick changed the tracker in place, and Next turn was a press of its own."""
    return not picked.updated


async def _round_one(table):
    """Four heroes against four goblins. Returns the tracker."""
    gm, players = await champions(table)
    await gm.slash("encounter start")
    for place, player in enumerate(players):
        await player.slash("encounter join", initiative=20 - place)
    await gm.slash("encounter add", name="Goblin", count=4, life=30, defence=1, initiative=1)
    return (await gm.slash("encounter next")).message
