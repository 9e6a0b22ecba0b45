"""What is done most, in a form that 2.0.0 can play too. Steps with one name add up to a row."""

from ..tables import TALENTS
from . import Kind
from .fights import always_defend, champions

TURN, ROUND = "An ordinary turn", "A round of 4 against 7"
ROLL, THIRD, OTHER = Kind(1.1), Kind(0.333), Kind(None)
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
    tracker = await _round_one(table, name="Goblin", count=4)
    picked = yield OTHER, TURN, player.select(tracker, "hit", "Goblin 1")
    if not _has(tracker, "Auto"):
        yield OTHER, TURN, player.click(picked.message, "Next turn")
    assert "damage" in picked.text, f"the turn dealt no damage: {picked}"
    await gm.slash("encounter end")


async def whole_round(table):
    """Four heroes and seven wolves attack once each, with as few presses as the commit allows. No attack misses."""
    gm, players = await champions(table)
    tracker = await _round_one(table, name="Wolf", count=7, attack=3)
    if _has(tracker, "Auto"):
        for player in players if table.first_time(whole_round) else ():
            await always_defend(gm, player, "Wolf 1")
        tracker = table.stage.current(tracker)
        for number, player in enumerate(players, 1):
            tracker = (yield THIRD, ROUND, player.select(tracker, "hit", f"Wolf {number}")).message
        tracker = (yield THIRD, ROUND, gm.click(tracker, "Auto")).message
    else:
        attacks = [(player, f"Wolf {number}", None) for number, player in enumerate(players, 1)]
        attacks += [(gm, player.name, player) for player in (players * 2)[:7]]
        for attacker, target, defender in attacks:
            picked = yield THIRD, ROUND, attacker.select(tracker, "hit", target)
            if defender and _has(picked.followups[0], "Defend"):
                yield THIRD, ROUND, defender.click(picked.followups[0], "Defend")
            tracker = _posted((yield THIRD, ROUND, attacker.click(picked.message, "Next turn")))
    assert "Round 2" in tracker.text, tracker.text
    await gm.slash("encounter end")
    await gm.slash("heal", amount="full", target="party")


async def _round_one(table, **foes):
    """Four heroes with swords, who go first, against these foes. Returns the tracker."""
    gm, players = await champions(table)
    for player in players if table.first_time(_round_one) else ():
        await player.slash("weapon set", name="Sword", skill="Melee", damage="1d6+2")
    await gm.slash("encounter start")
    for place, player in enumerate(players):
        await player.slash("encounter join", initiative=20 - place)
    await gm.slash("encounter add", life=30, defence=1, initiative=1, **foes)
    return (await gm.slash("encounter next")).message


def _has(message, label):
    return any(button["label"] == label for button in message.buttons)


def _posted(answer):
    return next(message for message in (answer.message, *answer.followups) if _has(message, "Next turn"))
