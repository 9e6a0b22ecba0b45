"""Fights of ten."""

from . import ACTION, OTHER, SUGGESTION


def foes(table):
    return [f"{table.npc} {number}" for number in range(1, 6)]


async def fight(table):
    """Five players against five NPCs, from the start to the end, with every kind of action once."""
    gm, (ann, bo, cy, di, ed) = table.gm, table.players
    tracker = (yield OTHER, "/encounter start", gm.slash("encounter start", name=table.new_name())).message
    yield OTHER, "/encounter add, 5 NPCs", gm.slash("encounter add", name=table.npc, count=5, damage="1d6+1")
    yield ACTION, "/encounter join", ann.slash("encounter join")
    yield ACTION, "encounter button Join", bo.click(tracker, "Join")
    offer = await ed.click(tracker, "Join")
    yield ACTION, "encounter menu Join with an ability", ed.select(offer.message, 0, "First Strike")
    await gm.slash("encounter undo")
    yield ACTION, "encounter button Join without", ed.click(offer.message, "Join without")
    yield OTHER, "encounter button Add party", gm.click(tracker, "Add party")
    tracker = (await gm.slash("encounter next")).message
    first, second, third, fourth, last = foes(table)

    yield SUGGESTION, "autocomplete target, encounter", ann.autocomplete("attack", "target", first[:2])
    yield SUGGESTION, "autocomplete ability, encounter", bo.autocomplete("attack", "ability")
    yield ACTION, "encounter /attack, player", ann.slash("attack", target=first)
    yield ACTION, "encounter /move, player", ann.slash("move")
    shot = bo.slash("attack", target=first, skill="Bow", ability="Fire Arrow")
    hit = yield ACTION, "encounter /attack, player, with an ability", shot
    form = yield ACTION, "encounter button Damage", bo.click(hit.message, "Damage")
    yield ACTION, "encounter form Damage, player", bo.submit(form, {"amount": f"1d6+{table.between(1, 6)}"})
    panel = yield ACTION, "encounter button Attack", cy.click(tracker, "Attack")
    panel = yield ACTION, "encounter menu Target", cy.select(panel.message, "pick:target", second)
    yield ACTION, "encounter button Roll attack", cy.click(panel.message, "Roll attack")
    yield ACTION, "encounter button Move", cy.click(panel.message, "Move")
    yield ACTION, "encounter /cast", di.slash("cast", skill="Elementary Magic", target=third)
    panel = await ed.click(tracker, "Attack")
    panel = await ed.select(panel.message, "pick:target", last)
    yield ACTION, "encounter button Cast", ed.click(panel.message, "Cast")

    yield ACTION, "encounter /attack, NPC", gm.slash("attack", character=first, target=ann.name)
    yield ACTION, "encounter /defend", ann.slash("defend")
    threat = await gm.slash("attack", character=second, target=bo.name)
    yield ACTION, "encounter button Defend", bo.click(threat.message, "Defend")
    threat = await gm.slash("attack", character=fourth, target=di.name)
    yield ACTION, "encounter menu Defend with an ability", di.select(threat.message, 0, "Iron Guard")
    threat = await gm.slash("attack", character=third, target=cy.name)
    hit = yield ACTION, "encounter button Take it", cy.click(threat.message, "Take it")
    form = await gm.click(hit.message, "Damage")
    yield ACTION, "encounter form Damage, NPC", gm.submit(form, {})
    yield ACTION, "encounter /move, NPC", gm.slash("move", character=first)
    wound = yield ACTION, "encounter /damage, NPC", gm.slash("damage", amount="1d6", target=second)
    yield OTHER, "encounter button GM details", gm.click(wound.message, "GM details")
    yield ACTION, "encounter /heal, player", cy.slash("heal", amount="20")
    yield ACTION, "/encounter effect", ann.slash("encounter effect", target=ann.name, name="Stunned", rounds=2)

    drained = {"ability": "Fire Arrow", "uses": 0, "refresh": True}
    yield ACTION, "/encounter edit", gm.slash("encounter edit", target=ed.name, **drained)
    yield ACTION, "encounter /recharge", ed.slash("recharge", ability="Fire Arrow")
    await gm.slash("encounter undo")
    panel = await ed.click(tracker, "Attack")
    yield ACTION, "encounter button Recharge", ed.click(panel.message, "Recharge")
    yield OTHER, "/encounter show, player", ann.slash("encounter show")
    tracker = (yield OTHER, "/encounter show, GM", gm.slash("encounter show")).message
    tracker = (yield ACTION, "encounter button Next turn", gm.click(tracker, "Next turn")).message
    yield ACTION, "encounter button Undo", gm.click(tracker, "Undo")
    yield ACTION, "/encounter next", gm.slash("encounter next")
    yield ACTION, "/encounter undo", gm.slash("encounter undo")
    yield ACTION, "/encounter remove", gm.slash("encounter remove", target=last)
    yield OTHER, "/encounter end", gm.slash("encounter end")


async def brawl(table):
    """Four Arkania heroes against six quick NPCs."""
    gm, hero = table.heroes_gm, table.pick(table.heroes)
    tracker = (await gm.slash("encounter start")).message
    await gm.click(tracker, "Add party")
    await gm.slash("encounter add", name="Thug", count=6, life=table.between(20, 40))
    await gm.slash("encounter next")
    yield ACTION, "encounter /attack, arkania, player", hero.slash("attack", target="Thug 1")
    yield ACTION, "encounter /attack, arkania, NPC", gm.slash("attack", character="Thug 2", target=hero.name)
    await gm.slash("encounter end")


async def fight_until(table, last_round):
    """Leaves a fight at the start of that round, after an attack from each side in every earlier one."""
    gm = table.gm
    tracker = (await gm.slash("encounter start")).message
    await gm.click(tracker, "Add party")
    await gm.slash("encounter add", name=table.npc, count=5)
    turn = await gm.slash("encounter next")
    for _ in range(last_round - 1):
        player, foe = table.pick(table.players), table.pick(foes(table))
        await player.slash("attack", target=foe)
        await gm.slash("attack", character=foe, target=player.name)
        for _ in range(10):
            turn = await gm.slash("encounter next")
    assert f"Round {last_round}" in turn.text, turn


async def volley(table):
    """In a running fight, which it leaves as it was."""
    gm, pairs = table.gm, list(zip(table.players, foes(table), strict=True))
    await gm.slash("encounter show")
    yield ACTION, "/attack, player", [player.slash("attack", target=foe) for player, foe in pairs]
    yield ACTION, "/attack, NPC", [gm.slash("attack", character=foe, target=player.name) for player, foe in pairs]
    yield ACTION, "/encounter next", [gm.slash("encounter next") for _ in pairs]
    yield ACTION, "/encounter undo", [gm.slash("encounter undo") for _ in range(3 * len(pairs))]
