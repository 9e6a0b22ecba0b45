"""Fights of ten, and one at the limit."""

from rules.base import limits
from tests.support.heroes import VIRTUES

from . import ACTION, FILE, OTHER, SUGGESTION

AUTO_ROWS = {count: f"encounter button Auto, growth, {count} foes" for count in (7, limits.COMBATANTS - 1)}
CAST_ROWS = {count: f"encounter /cast, growth, at {count} of 10 foes" for count in (1, 10)}


def foes(table):
    return [f"{table.npc} {number}" for number in range(1, 6)]


async def fight(table):
    """Five unarmed players against five NPCs, from the start to the end, by commands and the panel."""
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
    # A number, as dice would be kept on the sheet and the next fight would not ask.
    yield ACTION, "encounter form Damage", bo.submit(form, {"amount": table.between(2, 12)})
    panel = yield ACTION, "encounter button Attack", cy.click(tracker, "Attack")
    panel = yield ACTION, "encounter menu Target", cy.select(panel.message, "pick:target", second)
    yield ACTION, "encounter button Roll attack", cy.click(panel.message, "Roll attack")
    yield ACTION, "encounter button Move", cy.click(panel.message, "Move")
    yield ACTION, "encounter /cast", di.slash("cast", skill="Elementary Magic", target=third, hostile=True)
    panel = await ed.click(tracker, "Attack")
    panel = await ed.select(panel.message, "pick:target", last)
    whom = yield ACTION, "encounter button Cast", ed.click(panel.message, "Cast")
    panel = yield ACTION, "encounter button Back", ed.click(whom.message, "Back")
    whom = await ed.click(panel.message, "Cast")
    yield ACTION, "encounter menu On whom", ed.select(whom.message, "cast-at", last)

    yield ACTION, "encounter /attack, NPC", gm.slash("attack", character=first, target=ann.name)
    yield ACTION, "encounter /defend", ann.slash("defend")
    threat = await gm.slash("attack", character=second, target=bo.name)
    yield ACTION, "encounter button Defend", bo.click(threat.message, "Defend")
    threat = await gm.slash("attack", character=fourth, target=di.name)
    yield ACTION, "encounter menu Defend with an ability", di.select(threat.message, 0, "Iron Guard")
    threat = await gm.slash("attack", character=third, target=cy.name)
    yield ACTION, "encounter button Take it", cy.click(threat.message, "Take it")
    threat = await gm.slash("attack", character=last, target=cy.name)
    yield ACTION, "encounter button Always defend", cy.click(threat.message, "Always defend")
    panel = await cy.click(tracker, "Attack")
    yield ACTION, "encounter button Stop always defending", cy.click(panel.message, "Stop always defending")
    yield ACTION, "encounter /move, NPC", gm.slash("move", character=first)
    wound = yield ACTION, "encounter /damage, NPC", gm.slash("damage", amount="1d6", target=second)
    yield OTHER, "encounter button GM details", gm.click(wound.message, "GM details")
    yield ACTION, "encounter /heal, player", cy.slash("heal", amount="20")
    yield ACTION, "encounter /condition", ann.slash("condition", target=ann.name, name="Stunned", penalty=1, rounds=2)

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
    await gm.slash("heal", amount="full", target="party")


async def armed_fight(table):
    """Four champions against six goblins, with weapons, counters, spells and abilities that act."""
    gm, (ann, bo, cy, di) = await champions(table)
    if table.first_time(armed_fight):
        await bo.slash("counter set", name="Arrows", max=20, rest=True)
        await bo.slash("weapon set", name="Longbow", skill="Bow", damage="1d6+Body", ammunition="Arrows")
        await gm.slash("character set", character=bo.name, values="Fire Arrow 2, Rain of Fire 1")
        await cy.slash("counter set", name="Mana", max=30)
        await cy.slash("spell set", name="Mend", healing="1d6", cost="2")
        di.other = table.new_name()
        await di.slash("character create", name=di.other, system="arkania", template="Thief", attributes=VIRTUES)
    await ann.slash("weapon set", name="Sword", skill="Melee", damage="1d6+2")
    tracker = (await gm.slash("encounter start")).message
    await gm.slash("encounter add", name="Goblin", count=6, life=90, defence=1, initiative=1)
    for place, player in enumerate((ann, bo, cy)):
        await player.slash("encounter join", initiative=90 - place)
    await di.slash("character use", character=di.other)
    offer = await di.click(tracker, "Join")
    await di.slash("character use", character=di.name)
    yield ACTION, "encounter button Join as", di.click(offer.message, offer.message.buttons[0]["label"])
    tracker = (await gm.slash("encounter next")).message

    tracker = (
        yield ACTION, "encounter menu of the tracker, with damage", ann.select(tracker, "hit", "Goblin 1")
    ).message
    panel = await bo.select((await bo.click(tracker, "Attack")).message, "pick:target", "Goblin 2")
    yield ACTION, "encounter menu Ability or spell", bo.select(panel.message, "deed", "skilled:Fire Arrow")
    await gm.slash("encounter undo")
    rain = await bo.slash("attack", target="Goblin 2", ability="Rain of Fire", alpha=6, omega=1)
    others = ["Goblin 3", "Goblin 4", "Goblin 5"]
    yield ACTION, "encounter menu Who else is hit, 3", bo.select(rain.message, "spread", others)
    spell = cy.slash("cast", skill="Mend", target=ann.name, thrown="4 5 6")
    cast = yield ACTION, "encounter /cast, on a friend, with a cost", spell
    form = yield ACTION, "encounter button Heal", cy.click(cast.message, "Heal")
    yield ACTION, "encounter form Heal", cy.submit(form, {"amount": "5"})
    yield ACTION, "encounter /weapon ready", bo.slash("weapon ready", name="Longbow")
    yield ACTION, "encounter /counter spend", bo.slash("counter spend", name="Arrows", amount="1d4")
    yield ACTION, "encounter /counter add", bo.slash("counter add", name="Arrows", amount="1")
    yield ACTION, "encounter /condition, 6 foes", gm.slash("condition", target="foes", name="Dazed", rounds=1)
    yield ACTION, "encounter /heal, a party of 4", gm.slash("heal", amount="full", target="party")
    yield ACTION, "encounter /damage, 6 foes", gm.slash("damage", amount="200", target="foes", armour=True)
    tracker = (await gm.slash("encounter show")).message
    yield OTHER, "encounter button End", gm.click(tracker, "End")
    await gm.slash("rest")


async def battle(table):
    """As many combatants as an encounter holds."""
    gm, (ann, *_) = await champions(table)
    crowd = limits.COMBATANTS - 1
    await ann.slash("weapon set", name="Sword", skill="Melee", damage="1d6+2")
    await gm.slash("encounter start")
    await ann.slash("encounter join", initiative=90)
    await gm.slash("encounter add", name="Goblin", count=crowd, life=90, defence=1, initiative=1)
    tracker = (await gm.slash("encounter next")).message
    picked = yield OTHER, f"encounter menu of the tracker, {crowd} foes", ann.select(tracker, "hit", "Goblin 1")
    played = yield (
        FILE,
        f"encounter button Auto, {crowd} foes, with the defences left open",
        gm.click(picked.message, "Auto"),
    )
    yield FILE, f"encounter button Defend, on the tracker, {crowd} attacks", ann.click(played.message, "Defend")
    await gm.slash("heal", amount="full", target="party")
    dazed = gm.slash("condition", target="foes", name="Dazed", penalty=1, rounds=2)
    yield OTHER, f"encounter /condition, {crowd} foes", dazed
    yield OTHER, f"encounter /damage, {crowd} foes", gm.slash("damage", amount="2d6", target="foes", armour=True)
    yield OTHER, f"encounter /heal, {crowd} foes", gm.slash("heal", amount="full", target="foes")
    await gm.slash("encounter end")


async def horde(table):
    """Auto for a pack and for as many foes as an encounter holds, against one hero who always defends."""
    gm, (_, bo, *_) = await champions(table)
    await gm.slash("character set", character=bo.name, values="Max life 900")
    for count, row in AUTO_ROWS.items():
        await gm.slash("encounter start")
        await bo.slash("encounter join", initiative=1)
        await gm.slash("encounter add", name="Wolf", count=count, life=20, attack=3, initiative=5)
        if table.first_time(horde):
            await always_defend(gm, bo, "Wolf 1")
        tracker = (await gm.slash("encounter next")).message
        yield FILE, row, gm.click(tracker, "Auto")
        await gm.slash("encounter end")
        await gm.slash("heal", amount="full", target="party")


async def always_defend(gm, player, foe):
    """Turns that on for the player's character, and gives both their actions back. The foe must not miss."""
    threat = await gm.slash("attack", character=foe, target=player.name)
    await player.click(threat.message, "Always defend")
    for target in (foe, player.name):
        await gm.slash("encounter edit", target=target, refresh=True)


async def spellfight(table):
    """One caster against ten goblins, with a spell that burns."""
    gm, (_, _, cy, _) = await champions(table)
    await cy.slash("spell set", name="Firestorm", damage="1d6", condition="Burning", rounds="2", targets=10, cost="0")
    await gm.slash("encounter start")
    await cy.slash("encounter join", initiative=90)
    await gm.slash("encounter add", name="Goblin", count=10, life=90, defence=1, initiative=1)
    await gm.slash("encounter next")
    for count, row in CAST_ROWS.items():
        targets = ", ".join(f"Goblin {number}" for number in range(1, count + 1))
        yield OTHER, row, cy.slash("cast", skill="Firestorm", target=targets)
        await gm.slash("encounter undo")
    await gm.slash("encounter end")


async def champions(table):
    """A GM and four players in a channel of their own. No goblin's defence can stop their hits."""
    if table.first_time(champions):
        gm, players = table.member(0, channel=6, manage=True), [table.member(seat, channel=6) for seat in range(30, 34)]
        table.champions = gm, players
        for player in players:
            skills = "Melee 8, Bow 8, Dodge 2, Elementary Magic 3"
            sheet = {"attributes": "5/4/3", "skills": skills, "freeform": True}
            await player.slash("character create", name=player.name, system="bms", **sheet)
    return table.champions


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
        await gm.slash("heal", target="party, foes", amount="full")
    assert f"Round {last_round}" in turn.text, turn


async def volley(table):
    """In a running fight, which it leaves as it was."""
    gm, pairs = table.gm, list(zip(table.players, foes(table), strict=True))
    await gm.slash("encounter show")
    yield ACTION, "/attack, player", [player.slash("attack", target=foe) for player, foe in pairs]
    yield ACTION, "/attack, NPC", [gm.slash("attack", character=foe, target=player.name) for player, foe in pairs]
    yield ACTION, "/encounter next", [gm.slash("encounter next") for _ in pairs]
    yield ACTION, "/encounter undo", [gm.slash("encounter undo") for _ in range(3 * len(pairs))]
