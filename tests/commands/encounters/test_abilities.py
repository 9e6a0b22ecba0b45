"""One test for each sentence of the rule text's paragraph on abilities, in its order."""

import pytest

from tests.support.heroes import ambush, archer


@pytest.fixture
async def fight(table):
    await ambush(table)
    return table


async def shoot(table, alpha=5, omega=2, **options):
    options = {"target": "Goblin 1", "skill": "Bow", "ability": "Fire Arrow", "thrown": "6 5 4", **options}
    return await table.ann.attempt("attack", alpha=alpha, omega=omega, **options)


async def next_round(table):
    for _ in range(4):
        answer = await table.gm("encounter next")
    return answer


async def test_using_an_ability_takes_one_action(fight):
    await fight.ann("move")
    await shoot(fight)
    assert "Alrik · 20\n" in fight.tracker.text
    await next_round(fight)
    await fight.ann("move")
    await fight.gm("attack", character="Goblin 1", target="Alrik", thrown="6")
    await fight.ann("defend")
    assert "no action left for Fire Arrow" in await shoot(fight)
    assert "Alrik · 20 · ⚔️\n" in fight.tracker.text


async def test_unlike_a_spell_an_ability_can_replace_the_move(fight):
    await shoot(fight)
    assert "no move action" in await fight.ann.refused("move")
    await fight.bo("cast", skill="Elementary Magic")
    await fight.bo("cast", skill="Elementary Magic")
    assert "no attack or defence action left for a spell" in await fight.bo.refused("cast", skill="Elementary Magic")
    await fight.bo("move")


async def test_abilities_deploy_quickly_beside_an_attack_and_a_defence(fight):
    await shoot(fight)
    await fight.gm("attack", character="Goblin 1", target="Alrik", thrown="6")
    assert "Alrik fends off the attack" in await fight.ann("defend", thrown="6 5")


async def test_abilities_are_acquired_by_spending_experience(table):
    await archer(table.ann)
    assert "2 experience (has 0)" in await table.ann.refused("ability learn", name="Fire Arrow")
    assert "Only a GM" in await table.ann.refused("character set", values="Fire Arrow 1")
    await table.gm("xp", amount=7)
    assert "Experience 7 → 5" in await table.ann("ability learn", name="Fire Arrow")
    assert "Experience 5 → 1" in await table.ann("ability learn", name="Fire Arrow")


async def test_experience_in_abilities_does_not_increase_life(table):
    await archer(table.ann)
    await table.gm("xp", amount=7)
    await table.ann("ability learn", name="Fire Arrow")
    assert "Life 60/60" in await table.ann("character show")


async def test_no_separate_roll_decides_the_activation(fight):
    fight.dice.script(6, 5, 4, 5, 2, 1, 3)
    answer = await fight.ann("attack", target="Goblin 1", skill="Bow", ability="fire")
    assert "total 18 against 6" in answer and "Fire Arrow triggered · margin 3 · 1 of 2 uses left" in answer
    assert "total 4 against 18" in answer and fight.dice.queued == [3]


async def test_abilities_ride_on_the_attack_initiative_and_defence_rolls(table):
    await archer(table.ann)
    await table.gm("character set", character="Alrik", values="Battle Cry 3, Fire Arrow 1")
    await table.gm("encounter start")
    assert "rides on the attack roll" in await table.ann.refused("encounter join", ability="Fire Arrow")
    assert "Battle Cry triggered" in await table.ann("encounter join", ability="Battle", initiative=9, alpha=1, omega=1)
    await table.gm("encounter add", name="Rat", life=5, initiative=1)
    await table.gm("encounter next")
    assert "no move action" in await table.ann.refused("move")
    await table.gm("attack", character="Rat", target="Alrik", thrown="6")
    assert "1 of 3 uses left" in await table.ann("defend", ability="Battle Cry", thrown="1 2", alpha=2, omega=1)
    await table.gm("encounter edit", target="Alrik", refresh=True)
    assert "0 of 3 uses left" in await table.ann(
        "attack", target="Rat", skill="Melee", ability="Battle Cry", thrown="1 2", alpha=2, omega=1
    )


async def test_abilities_cannot_be_triggered_while_casting(fight):
    await fight.gm("ability define", name="Fire Arrow", skill="none")
    assert "a spell cannot carry an ability" in await shoot(fight, skill="Elementary Magic", thrown="6")
    panel = await fight.ann.press(fight.tracker, "Attack")
    await fight.ann.pick(panel, "Weapon", "Bow")
    assert "Elementary Magic" not in str(panel.message.menu("Weapon"))


async def test_each_ability_has_a_minimum_success_level(fight):
    await fight.gm("character set", character="Alrik", values="Rain of Fire 1")
    for thrown, alpha, verdict in (
        ("1 3 5", 6, "did not trigger"),
        ("1 3 6", 2, "did not trigger"),
        ("1 3 6", 3, "triggered"),
    ):
        assert f"Rain of Fire {verdict}" in await shoot(fight, alpha, 1, ability="Rain of Fire", thrown=thrown)
        await fight.gm("encounter undo")


async def test_alpha_lower_than_omega_does_not_trigger_but_a_tie_does(fight):
    assert "Fire Arrow did not trigger · 2 of 2 uses left" in await shoot(fight, 3, 4)
    await fight.ann.refused("move")
    await next_round(fight)
    assert "Fire Arrow triggered · margin 0 · 1 of 2 uses left" in await shoot(fight, 4, 4)


async def test_the_difference_sets_effectiveness_or_duration(fight):
    await fight.gm("character set", character="Alrik", values="Battle Cry 1")
    assert "strength 4" in await shoot(fight, 6, 2)
    await next_round(fight)
    assert "lasts 2 rounds" in await shoot(fight, 3, 1, ability="Battle Cry")
    assert "Battle Cry (2 turns)" in await next_round(fight)
    assert "Battle Cry (1 turn)" in await next_round(fight)
    assert "Battle Cry ends on Alrik" in await fight.gm("encounter next")


async def test_each_level_grants_one_use_per_encounter(fight):
    for left in (1, 0):
        assert f"{left} of 2 uses left" in await shoot(fight)
        await next_round(fight)
    await fight.restart()
    assert "no uses of Fire Arrow left" in await shoot(fight)
    await fight.gm("encounter end")
    await fight.gm("encounter start")
    await fight.ann("encounter join")
    assert "Fire Arrow 2/2" in fight.tracker.text


async def test_only_some_abilities_can_be_recharged(fight):
    await fight.gm("character set", character="Alrik", values="Battle Cry 1")
    await fight.gm("encounter edit", target="Alrik", ability="Battle Cry", uses=0)
    assert "cannot be recharged" in await fight.ann.refused("recharge", ability="Battle Cry")
    assert "nothing to recharge" in await fight.ann.refused("recharge", ability="Fire Arrow")


async def test_recharging_takes_all_three_actions(fight):
    await shoot(fight)
    assert "takes all three actions" in await fight.ann.refused("recharge", ability="Fire Arrow")
    await next_round(fight)
    await fight.ann("recharge", ability="Fire Arrow")
    assert "recharging" in fight.tracker.text
    for command, options in (("move", {}), ("attack", {"target": "Goblin 1"}), ("cast", {"skill": "Elementary Magic"})):
        assert "busy recharging" in await fight.ann.refused(command, **options)
    assert "hits Alrik · no defence left" in await fight.gm("attack", character="Goblin 1", target="Alrik", thrown="6")


async def test_recharging_usually_but_not_always_takes_the_round(fight):
    await fight.gm("character set", character="Alrik", values="Feint 1")
    await fight.gm("encounter edit", target="Alrik", ability="Feint", uses=0)
    await fight.ann("recharge", ability="Feint", alpha=2, omega=1)
    await fight.ann("attack", target="Goblin 1")
    assert "Feint recharged" in await next_round(fight)


async def test_the_dice_decide_a_recharge_when_the_round_ends(fight):
    await fight.gm("encounter edit", target="Alrik", uses=0)
    await fight.ann("recharge", ability="Fire Arrow")
    assert "Fire Arrow 0/2" in fight.tracker.text
    fight.dice.script(6, 1)
    assert "Fire Arrow recharged\n1 of 2 uses left · Alpha 6, Omega 1" in await next_round(fight)


@pytest.mark.parametrize(("alpha", "verdict"), [(4, "recharged"), (3, "did not recharge"), (2, "did not recharge")])
async def test_alpha_must_be_higher_than_omega_to_recharge_so_a_tie_fails(fight, alpha, verdict):
    await fight.gm("encounter edit", target="Alrik", uses=0)
    await fight.ann("recharge", ability="Fire Arrow", alpha=alpha, omega=3)
    assert f"Fire Arrow {verdict}" in await next_round(fight)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("attack", {"character": "Goblin 1", "thrown": "1"}),
        ("cast", {"character": "Goblin 1", "skill": "Law"}),
        ("damage", {"amount": "1"}),
    ],
)
async def test_being_attacked_fails_a_recharge_with_no_roll(fight, command, options):
    await fight.gm("encounter edit", target="Alrik", uses=0)
    await fight.ann("recharge", ability="Fire Arrow")
    await fight.gm(command, target="Alrik", **options)
    fight.dice.script(6, 1)
    assert "Fire Arrow did not recharge" in await next_round(fight) and fight.dice.queued == [6, 1]
    await fight.gm("attack", character="Goblin 1", target="Alrik", thrown="1")
    assert "was attacked this round" in await fight.ann.refused("recharge", ability="Fire Arrow")
    await fight.ann("move")


async def test_abilities_require_attributes_skills_and_other_abilities(table):
    await archer(table.ann)
    await table.gm("ability define", name="Inferno", requires="Soul 3, Law 1, Fire Arrow 1", cost=0)
    assert "Soul 3 (has 2), Law 1 (has 0) and Fire Arrow 1 (has 0)" in await table.ann.refused(
        "ability learn", name="Inferno"
    )
    await table.gm("character set", character="Alrik", values="Soul 3, Law 1, Fire Arrow 1")
    assert "Inferno none → 1" in await table.ann("ability learn", name="Inferno")


async def test_fire_arrow_requires_bow_2_and_elementary_magic_1(table):
    await table.ann("character create", name="Alrik", system="bms", template="Soldier")
    await table.gm("xp", amount=20)
    assert "Bow 2 (has 1) and Elementary Magic 1 (has 0)" in await table.ann.refused("ability learn", name="Fire Arrow")
    await table.ann("character raise", name="Bow")
    await table.ann("character raise", name="Elementary")
    assert "Fire Arrow none → 1" in await table.ann("ability learn", name="Fire Arrow")
