from tests.support.heroes import ambush, archer, hero


async def test_a_counter_is_spent_and_refilled_within_its_range(table):
    await archer(table.ann)
    assert "Arrows 20/20" in await table.ann("counter set", name="Arrows", max=20)
    assert "Arrows 17/20" in await table.ann("counter spend", name="arr", amount="3")
    assert "has 17 left" in await table.ann.refused("counter spend", name="Arrows", amount="18")
    assert "cannot be negative" in await table.ann.refused("counter spend", name="Arrows", amount="-2")
    table.dice.script(6)
    assert "Alrik gains 3" in await table.ann("counter add", name="Arrows", amount="1d6")
    assert "Arrows 4/20" in await table.ann("counter set", name="arrows", max=20, value=4)
    assert "Arrows 4/30" in await table.ann("counter set", name="Arrows", max=30)
    assert "Arrows 4/30" in await table.ann("character show")
    await table.ann("counter remove", name="Arrows")
    assert "Arrows 5/5" in await table.ann("counter set", name="Arrows", max=5)


async def test_an_owner_spends_in_a_fight_and_undo_gives_it_back(table):
    await ambush(table)
    await table.gm("counter set", character="Alrik", name="Arrows", max=20)
    await table.ann("counter spend", name="Arrows", amount="3")
    assert "Arrows 17/20" in table.tracker.text
    await table.gm("encounter undo")
    assert "Arrows 20/20" in table.tracker.text


async def test_a_cost_is_kept_a_failure_costs_half_and_too_little_is_refused_before_the_roll(table):
    await archer(table.ann)
    assert "/counter set name:Mana" in await table.ann.refused("cast", skill="Elem", cost="5")
    await table.ann("counter set", name="Mana", max=12)
    assert "Mana 7/12" in await table.ann("cast", skill="Elem", cost="5", thrown="6")
    assert "Mana 4/12" in await table.ann("cast", skill="Elem", thrown="1")
    table.dice.script(6)
    assert "That takes 5 of Mana" in await table.ann.refused("cast", skill="Elem")
    assert table.dice.queued == [6]


async def test_a_cost_does_not_come_off_the_arrows_unless_they_are_named(table):
    await archer(table.ann)
    await table.ann("counter set", name="Arrows", max=12, rest=False)
    assert "put its name after the cost" in await table.ann.refused("cast", skill="Elem", cost="2")
    assert "Arrows 10/12" in await table.ann("cast", skill="Elem", cost="2 arrows", thrown="6")


async def test_a_spell_on_a_friend_is_no_attack_and_its_healing_dice_are_kept(table):
    await ambush(table)
    await table.gm("damage", target="Bea", amount="9")
    table.dice.script(6)
    aid = await table.ann("cast", skill="First aid", target="Bea", difficulty="1")
    assert "hits" not in aid and aid.message.buttons == ["Heal"] and aid.pinged == []
    assert "another player" in await table.bo.press_refused(aid, "Heal")
    table.dice.queued[:] = [4]
    assert "Bea heals 6" in await table.ann.submit(await table.ann.press(aid, "Heal"), amount="1d6+2")
    table.dice.script(5)
    assert "Bea heals 3" in await table.ann("cast", skill="First aid", target="Bea", difficulty="1")


async def test_healing_by_spell_works_outside_a_fight_and_once(table):
    await archer(table.ann)
    await archer(table.bo, "Bea")
    await table.bo("damage", amount="9")
    aid = await table.ann("cast", skill="Elem", target="Bea", dice="1d6", thrown="6")
    first, second = [await table.ann.press(aid, "Heal") for _ in range(2)]
    assert "Life 55/60" in await table.ann.submit(first, amount="4")
    assert "done already" in await table.ann.submit(second, amount="4")


async def test_hostile_makes_it_an_attack_and_the_form_keeps_that_armour_does_not_count(table):
    await ambush(table)
    await table.gm("character set", character="Bea", values="Armour 5")
    bolt = await table.ann("cast", skill="Elem", target="Bea", hostile=True, thrown="6")
    await table.bo.press(bolt, "Take it")
    table.dice.script(4)
    form = await table.ann.press(bolt, "Damage")
    assert "Life 56/60" in await table.ann.submit(form, amount="1d6", armour=["ignored"])
    table.dice.script(6, 3)
    bolt = await table.ann("cast", skill="Elem", target="Bea", hostile=True)
    assert "Life 53/60" in await table.bo.press(bolt, "Take it")


async def test_a_friends_spell_does_not_spoil_a_recharge(table):
    await ambush(table)
    await table.gm("encounter edit", target="Alrik", uses=0)
    await table.ann("recharge", ability="Fire Arrow", alpha=5, omega=1)
    await table.bo("cast", skill="Elem", target="Alrik", thrown="6")
    for _ in range(4):
        answer = await table.gm("encounter next")
    assert "Fire Arrow recharged" in answer


async def test_a_player_heals_the_party_and_is_told_what_was_really_gained(table):
    await ambush(table)
    await table.gm("damage", target="party", amount="4")
    assert "Bea heals 4" in await table.ann("heal", target="Bea", amount="10")
    assert "Alrik heals 4" in await table.bo("heal", target="party", amount="full")
    assert "belongs to the GM" in await table.ann.refused("heal", target="Goblin 1", amount="1")


async def test_a_rest_refills_body_mind_and_soul_but_not_the_gold(table):
    await ambush(table)
    await table.gm("damage", target="party", amount="30")
    assert "once it has ended" in await table.gm.refused("rest")
    await table.gm("encounter end")
    await table.ann("counter set", name="Mana", max=10, value=1)
    await table.ann("counter set", name="Gold", max=100, value=7, rest=False)
    assert "⚠️" in await table.ann.refused("rest", target="Bea")
    await table.gm("character create", name="Party", system="bms", npc=True)
    night = await table.gm("rest")
    assert night.text.count("Life 60/60 (+30)") == 2 and "Mana 10/10 (+9)" in night
    assert "Gold 7/100" in await table.ann("character show")


async def test_a_rest_in_arkania_regains_a_die_of_each(table):
    await hero(table.ann)
    await table.ann("damage", amount="20")
    await table.ann("counter set", name="Astral", max=30, value=0)
    table.dice.script(4, 1)
    assert "Life 12/30 (+2) · Astral 0/30 (+0)" in await table.ann("rest", modifier=-2)


async def test_an_npc_outside_a_fight_stays_with_the_gm(table):
    await table.gm("character create", name="Lich", system="bms", npc=True)
    await table.gm("counter set", character="Lich", name="Mana", max=9)
    for command, options in (
        ("damage", {"target": "Lich", "amount": "1"}),
        ("condition", {"target": "Lich", "name": "Bound"}),
        ("rest", {"target": "Lich"}),
        ("counter spend", {"character": "Lich", "name": "Mana", "amount": "1"}),
        ("cast", {"character": "Lich", "skill": "Elem"}),
    ):
        assert (await table.gm(command, **options)).private
    assert "Lich" not in await table.ann("history")


async def test_a_spells_dice_need_a_target_and_can_be_cleared(table):
    await table.ann("character create", name="Mira", system="bms", template="Scholar")
    assert "Name a target" in await table.ann.refused("cast", skill="Elem", dice="2d6")
    assert "as a cost" in await table.ann.refused("cast", skill="Elem", cost="1d6")
    aid = {"skill": "First aid", "target": "Mira"}
    assert "First aid had no healing, so 2d6 is kept" in await table.ann("cast", dice="2d6", **aid)
    assert "First aid · heals 2d6" in await table.ann("character show")
    assert "The dice of First aid are taken off the sheet" in await table.ann("cast", dice="none", **aid)
    assert "heals" not in await table.ann("character show")
    await table.ann("damage", amount="100")
    assert "unconscious" in await table.ann.refused("cast", **aid)
