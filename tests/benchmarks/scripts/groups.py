"""Group rolls and contests."""

from ..tables import TALENTS
from . import ACTION, OTHER


async def group_check(table):
    gm, skill = table.gm, table.pick(("Melee", "Bow", "Dodge"))
    board = (yield OTHER, "/group check", gm.slash("group check", skill=skill)).message
    *early, last = table.players
    for player in early:
        await player.click(board, "Roll")
    yield ACTION, "button Roll, group check, 5th entry", last.click(board, "Roll")


async def crowd(table):
    if table.first_time(crowd):
        table.crowd = [table.member(seat, channel=4) for seat in range(100, 200)]
        for member in table.crowd:
            await table.create_hero(member)
    board = (await table.crowd[0].slash("group check", skill=table.pick(TALENTS))).message
    for member in table.crowd[:92]:
        await member.click(board, "Roll")
    presses = [member.click(board, "Roll") for member in table.crowd[92:]]
    yield ACTION, "button Roll, group check, entries 93 to 100", presses


async def group_modes(table):
    gm, hero, skill = table.heroes_gm, table.pick(table.heroes), table.pick(TALENTS)
    yield OTHER, "/group check, now", gm.slash("group check", skill=skill, mode="now")
    yield OTHER, "/group check, secret", gm.slash("group check", skill=skill, mode="secret")
    ambush = {"skill": "Dodge", "against": table.npc, "their_skill": "Bow", "mode": "now"}
    yield OTHER, "/group check, now, against an NPC", table.gm.slash("group check", **ambush)
    board = (yield OTHER, "/group check, blind", gm.slash("group check", skill=skill, mode="blind")).message
    await hero.click(board, "Roll")
    yield OTHER, "button Results", gm.click(board, "Results")
    yield OTHER, "button Roll the rest", gm.click(board, "Roll the rest")
    board = (yield OTHER, "/group check, cumulative", gm.slash("group check", skill=skill, goal=999, tries=7)).message
    for _ in range(6):
        await hero.click(board, "Roll")
    yield ACTION, "button Roll, cumulative check, 7th try", hero.click(board, "Roll")
    board = (yield OTHER, "/group roll", gm.slash("group roll", dice=f"{table.between(1, 4)}d20")).message
    yield ACTION, "button Roll, group roll, 1st entry", hero.click(board, "Roll")
    yield OTHER, "button Close", gm.click(board, "Close")


async def contests(table):
    hero, rival = table.random.sample(table.heroes, 2)
    contest = {"skill": table.pick(TALENTS), "against": rival.name}
    challenge = yield OTHER, "/contest, a player", hero.slash("contest", **contest)
    yield OTHER, "button Roll, contest", rival.click(challenge.message, "Roll")
    challenge = await hero.slash("contest", **contest)
    yield OTHER, "button Decline, contest", rival.click(challenge.message, "Decline")
    yield OTHER, "/contest, an NPC", table.pick(table.players).slash("contest", skill="Melee", against=table.npc)
