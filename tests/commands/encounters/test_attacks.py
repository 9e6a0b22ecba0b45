from tests.support.heroes import ambush, archer, damage, hero


async def test_from_roll_to_defence_to_damage_to_unconsciousness(table):
    await ambush(table)
    await table.gm("character set", character="Alrik", values="Armour 2")
    attack = await table.gm("attack", character="Goblin 1", target="alr", thrown="6")
    assert attack.pinged == [table.ann.id] and attack.message.buttons == [
        "Defend",
        "Always defend",
        "Take it",
        "GM details",
    ]
    assert "another player" in await table.bo.press_refused(attack, "Defend")
    table.dice.script(2, 3)
    assert "Failure · total 8 against 9" in await table.ann.press(attack, "Defend")
    assert "belongs to the GM" in await table.ann.press_refused(attack, "Damage")
    assert "armour stops 2 · Life 10/60 · Unconscious" in await damage(table.gm, attack, "52")
    assert attack.message.buttons == ["GM details"] and "Life 10/60 · Unconscious" in table.tracker.text


async def test_a_defence_that_reaches_the_total_stops_the_attack(table):
    await ambush(table)
    attack = await table.gm("attack", character="Goblin 1", target="Alrik", thrown="6")
    assert "fends off" in await table.ann("defend", thrown="2 4")
    assert attack.message.buttons == ["GM details"]
    assert "No attack is waiting" in await table.ann.refused("defend")
    assert "no defence left" in await table.gm("attack", character="Goblin 2", target="Alrik", thrown="3")


async def test_an_attack_below_its_difficulty_misses(table):
    await ambush(table)
    missed = await table.ann("attack", target="Bea", difficulty="hard", thrown="1 3 5")
    assert "Alrik misses Bea" in missed and missed.message.buttons == []
    assert "no attack action" in await table.ann.refused("attack", target="Bea")


async def test_a_second_open_attack_hits_once_the_defence_is_spent(table):
    await ambush(table)
    for goblin, face in (("Goblin 1", "3"), ("Goblin 2", "6")):
        await table.gm("attack", character=goblin, target="Alrik", thrown=face)
    answer = await table.ann("defend", thrown="1 2")
    assert "Success · total 6 against 6" in answer and "Goblin 2 hits Alrik · no defence left" in answer


async def test_an_attack_that_is_open_when_the_round_ends_meets_the_usual_defence(table):
    await ambush(table)
    for goblin, target in (("Goblin 1", "Alrik"), ("Goblin 2", "Bea")):
        await table.gm("attack", character=goblin, target=target, thrown="6")
    table.dice.script(1, 2, 6, 5)
    for _ in range(4):
        answer = await table.gm("encounter next")
    assert "Alrik defends · Dodge · Failure · total 6 against 9" in answer and "Goblin 1 hits Alrik" in answer
    assert "Bea fends off the attack" in answer and "Bea · 15 · ⚔️🛡️👣" in answer
    await damage(table.gm, table.tracker, "7")
    assert "Life 53/60" in table.tracker.text and "Damage" not in table.tracker.buttons


async def test_a_hit_whose_damage_is_never_rolled_is_said_to_lapse(table):
    await ambush(table)
    await table.ann("attack", target="Goblin 1", thrown="6 6 6")
    turns = [await table.gm("encounter next") for _ in range(8)]
    assert ["Alrik's attack on Goblin 1 lapses" in turn.public for turn in turns] == [False] * 7 + [True]
    await table.ann("attack", target="Goblin 2", thrown="6 6 6")
    assert "Alrik's attack on Goblin 2 lapses" in (await table.gm("encounter end")).public


async def test_everyone_fights_with_the_best_on_their_sheet(table):
    await hero(table.ann, skills="Daggers 9/8, Swords 14/12, Bow 13/0")
    await hero(table.gm, "Guard", skills="Axes 13/11", npc=True)
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Guard")
    await table.gm("encounter add", name="Guard", attack=5, defence=4)
    attack = await table.gm("attack", character="Guard", target="Alrik", thrown="13")
    table.dice.script(10)
    assert "10 against Parry 12" in await table.ann.press(attack, "Defend")
    panel = await table.ann.press(table.tracker, "Attack")
    await table.ann.pick(panel, "Target", "Guard")
    table.dice.script(14, 11)
    swing = await table.ann.press(panel, "Roll attack")
    assert "14 against Attack 14" in swing and "Chance 70.0%, before the defence" in swing
    assert "Guard defends · Axes · Success · 0 to spare" in swing
    assert "Failure · 1 short" in await table.gm("attack", character="Guard 2", target="Alrik", thrown="6")
    assert "Attack 14 · Parry 12" in await table.ann("character show")


async def test_a_ranger_starts_on_the_bow(table):
    await table.ann("character create", name="Kira", system="bms", template="Ranger")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Rat", life=5)
    assert "Kira attacks Rat · Bow" in await table.ann.press(
        await table.ann.press(table.tracker, "Attack"), "Roll attack"
    )


async def test_damage_offers_the_last_dice_and_is_never_negative(table):
    await ambush(table)
    await table.gm("character set", character="Bea", values="Armour 5")
    attack = await table.ann("attack", target="Bea", skill="Bow", thrown="1 2 3")
    await table.bo.press(attack, "Take it")
    table.dice.script(1, 2)
    assert "Life 60/60" in await damage(table.ann, attack, "2d6")
    await table.gm("encounter edit", target="Alrik", refresh=True)
    attack = await table.ann("attack", target="Bea", thrown="1 2 3")
    assert "Alrik attacks Bea · Bow" in attack
    await table.bo.press(attack, "Take it")
    table.dice.script(6, 6)
    assert "Life 53/60" in await damage(table.ann, attack)


async def test_a_form_submitted_twice_deals_damage_once(table):
    await ambush(table)
    attack = await table.ann("attack", target="Goblin 1", thrown="6 6 1")
    first, second = await table.ann.press(attack, "Damage"), await table.gm.press(attack, "Damage")
    assert "wounded" in await table.ann.submit(first, amount="5")
    assert "has had its damage" in await table.gm.submit(second, amount="5")
    assert "Life 7/12" in await table.gm("encounter show")


async def test_a_refused_action_spends_nothing(table):
    await ambush(table)
    await table.ann("party join")
    before = table.dump()
    for options, cause in (
        ({"target": "Alrik"}, "own target"),
        ({"target": "Gob"}, "could be Goblin 1 or Goblin 2"),
        ({"target": "Bea", "thrown": "1"}, "takes 3 dice"),
        ({"target": "Bea", "ability": "Feint"}, "has not learned Feint"),
        ({"target": "Bea", "ability": "Fire Arrow", "alpha": 3}, "Type both"),
        ({"target": "Bea", "ability": "Fire Arrow", "alpha": 7, "omega": 1}, "from 1 to 6"),
        ({"target": "Bea", "character": "Goblin 1"}, "belongs to the GM"),
    ):
        assert cause in await table.ann.refused("attack", **options)
    assert table.dump() == before


async def test_own_dice_off_covers_initiative_alpha_and_omega(table):
    await ambush(table)
    await table.gm("settings", own_dice=False)
    await archer(table.ann, "Cy")
    assert "turned off" in await table.ann.refused("encounter join", character="Cy", initiative=30)
    assert "turned off" in await table.ann.refused("attack", target="Bea", ability="Fire", alpha=6, omega=1)


async def test_a_turn_by_buttons_and_menus_alone(table):
    await ambush(table)
    await table.gm("character set", character="Bea", values="Iron Guard 1")
    panel, unused = [await table.ann.press(table.tracker, "Attack") for _ in range(2)]
    assert panel.private and "Pick a target" in await table.ann.press_refused(panel, "Roll attack")
    for prompt, label in (("Target", "Goblin 2"), ("Target", "Bea"), ("Weapon", "Bow")):
        await table.ann.pick(panel, prompt, label)
    table.dice.script(6, 5, 4, 4, 1, 1, 2, 3, 1)
    attack = await table.ann.pick(panel, "Ability", "Attack with Fire Arrow")
    assert "Alrik attacks Bea · Bow" in attack.public and "Fire Arrow triggered · margin 3" in attack
    assert "took the move action" in attack and panel.first.buttons == ["Cast", "Always defend", "End turn"]
    assert "already been used" in await table.ann.press_refused(unused, "Roll attack")
    assert "Iron Guard triggered · margin 2" in await table.bo.pick(attack, "Defend with", "Iron Guard")
    assert "Bea's turn" in await table.ann.press(panel, "End turn")
    for _ in range(3):
        await table.gm("encounter next")
    assert "another round" in await table.ann.press_refused(unused, "Move")
    assert "Fire Arrow, settled" in await table.ann.press(await table.ann.press(table.tracker, "Attack"), "Recharge")


async def test_join_offers_an_ability_that_rides_on_initiative(table):
    await archer(table.ann)
    await table.gm("character set", character="Alrik", values="First Strike 1")
    await table.gm("encounter start")
    table.dice.script(3, 2, 2)
    assert "First Strike triggered" in await table.ann.pick(
        await table.ann.press(table.tracker, "Join"), "Join with", "First"
    )


async def test_arkania_heroes_attack_and_parry(table):
    await hero(table.ann, skills="Swords 12/9")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Thug", life=10, attack=10, defence=6)
    assert "▶ Alrik · 12" in await table.gm("encounter next")
    assert "Failure · 1 short" in await table.ann("attack", target="Thug", skill="base", thrown="8")
    assert await table.ann.suggest("attack", "skill") == ["Swords", "Bare hands"]
    table.dice.script(7)
    assert "Alrik hits Thug" in await table.ann("attack", target="Thug", skill="sw", modifier=2, thrown="10")
    await table.gm("encounter next")
    for face, verdict in (("9", "fends off"), ("10", "Thug hits Alrik")):
        await table.gm("attack", target="Alrik", thrown="10")
        assert verdict in await table.ann("defend", thrown=face)


async def test_later_editions_roll_initiative(table):
    for system, initiative in (("dsa41", "base 11 + d6 (4)"), ("dsa5", "base 14 + d6 (4)")):
        await table.ann(
            "character create", name=system, system=system, attributes="14 12 12 10 11 13 12 13", skills="Klettern 5"
        )
        await table.gm("encounter start")
        table.dice.script(4)
        assert initiative in await table.ann("encounter join")
        await table.gm("encounter add", name="Wolf", life=9)
        assert "hits Wolf" in await table.ann("cast", skill="Klettern", target="Wolf", hostile=True, thrown="2 3 4")
        await table.gm("encounter end")


async def test_five_rounds_with_a_restart_in_the_middle(table):
    await ambush(table)
    for number in range(1, 6):
        assert f"Round {number}" in table.tracker.text
        panel = await table.ann.press(table.tracker, "Attack")
        await table.ann.pick(panel, "Target", "Goblin 1" if number < 4 else "Goblin 2")
        table.dice.script(5, 6, 1)
        attack = await table.ann.press(panel, "Roll attack")
        if number == 3:
            await table.restart()
        await damage(table.ann, attack, "4")
        await table.ann.press(panel, "End turn")
        await table.bo("move")
        await table.bo.press(table.tracker, "Next turn")
        while "▶ Goblin" in table.tracker.text:
            attack = await table.gm("attack", target="Bea", thrown="5")
            await table.bo.press(attack, "Take it")
            await damage(table.gm, attack, "3")
            await table.gm.press(table.tracker, "Next turn")
    ended = await table.gm("encounter end")
    for part in (
        "Bea · Life 39/60",
        "Goblin 1 · Life 0/12 · Unconscious",
        "Goblin 2 · Life 4/12",
        "3 standing, 1 down",
    ):
        assert part in ended


async def test_a_weapon_cannot_be_cast(table):
    await ambush(table)
    assert "Bow is no spell" in await table.ann.refused("cast", skill="Bow", target="Bea")
    assert "decide an ability" in await table.ann.refused("attack", target="Bea", alpha=6, omega=1)


async def test_a_gm_plays_an_absent_players_turn(table):
    await ambush(table)
    assert "Alrik moves" in await table.gm.press(await table.gm.press(table.tracker, "Attack"), "Move")


async def test_a_blow_that_armour_stops_is_not_headed_as_damage(table):
    await ambush(table)
    for name in ("Bea", "Goblin 1"):
        await table.gm("character set", character=name, values="Armour 3")
    titles = [
        (await table.gm("damage", target=target, amount=amount, armour=True)).message.handle.embeds[0].title
        for target in ("Bea", "Goblin 1")
        for amount in ("2", "5")
    ]
    stopped = "'s armour stops the blow"
    assert titles == [f"Bea{stopped}", "Bea takes 2 damage", f"Goblin 1{stopped}", "Goblin 1 is hit for 5 damage"]
    await table.gm("weapon set", character="Alrik", name="Sling", skill="Bow", damage="1d2")
    table.dice.script(6, 6, 6, 1, 2)
    assert (await table.ann("attack", target="Goblin 1")).message.handle.embeds[0].title == "Armour stops the blow"


async def test_an_attack_that_the_end_cuts_short_says_why(table):
    await ambush(table)
    await table.gm("attack", character="Goblin 1", target="Bea", thrown="6")
    assert "on Bea lapses, as the fight ended before its defence" in await table.gm("encounter end")


async def test_gm_details_has_an_npcs_penalties(table):
    await ambush(table)
    await table.gm("condition", target="Goblin 1", name="Dazed", penalty=2)
    attack = await table.gm("attack", character="Goblin 1", target="Bea")
    assert "Includes Dazed 2 harder" in await table.gm.press(attack, "GM details") and "harder" not in attack.public
