"""The steps of a fight, on its facts: the order, attacks, defences, abilities, conditions and undo."""

import random

import pytest

from rules.base.errors import Refusal
from rules.encounters import actions, attacks, conditions, damage, defences, events, hits, recharge, roster, turns
from rules.encounters.abilities import Rider
from rules.encounters.attacks import Strike
from rules.games.interface.tests import Request
from rules.sheets.sheet import Counter, Rating, Weapon
from tests.support.skirmish import Skirmish, fighter, kinds, only

ADA, BEN, ORC, RAT = 1, 2, 3, 4


def skirmish(hidden=(), **adas_sheet):
    party = fighter(ADA, "Ada", **adas_sheet), fighter(BEN, "Ben", armour=2)
    return Skirmish(*party, fighter(ORC, "Orc", npc=True), fighter(RAT, "Rat", npc=True), hidden=hidden)


def strike(play, who, target, *dice, thrown=None, rider=Rider()):  # noqa: B008
    order = Strike(who, target, Request(thrown=thrown), rider)
    return play.play(attacks.attack, order, by=who if who in (ADA, BEN) else None, dice=dice)


def turns_of(play, count):
    return [(play.play(turns.next_turn), play.turn)[1] for _ in range(count)]


def test_turns_follow_the_initiative_and_wrap_into_the_next_round():
    play = skirmish()
    assert play.turn == (1, ADA)
    assert turns_of(play, 4) == [(1, BEN), (1, ORC), (1, RAT), (2, ADA)]


def test_the_hidden_and_the_unconscious_get_no_turn():
    play = skirmish(hidden=[RAT])
    play.play(damage.damage, [BEN], "20", False)
    assert turns_of(play, 2) == [(1, ORC), (2, ADA)]


def test_a_new_initiative_neither_repeats_nor_skips_a_turn():
    play = skirmish()
    turns_of(play, 1)
    play.play(roster.edit, "Ada", roster.Correction(initiative=1))
    play.play(roster.edit, "Rat", roster.Correction(initiative=99))
    assert turns_of(play, 3) == [(1, RAT), (1, ORC), (2, RAT)]


def test_removing_the_one_whose_turn_it_is_passes_it_on():
    play = skirmish()
    play.play(roster.remove, "Ada")
    assert play.turn == (1, BEN) and not play.fight.has(ADA)


def test_only_a_gm_or_the_one_whose_turn_it_is_passes_it():
    play = skirmish()
    with pytest.raises(Refusal):
        play.play(turns.next_turn, by=BEN)
    play.play(turns.next_turn, by=ADA)
    assert play.turn == (1, BEN)


def test_an_npc_defends_at_once_and_a_hit_deals_the_weapons_dice():
    play = skirmish()
    told = strike(play, ADA, ORC, 5, 6, 1, 4)
    assert [event.outcome.rank for event in told if isinstance(event, events.Threw)] == [14, 4]
    assert only(events.Dealt, told).points == 4 and play.life(ORC) == 16
    assert play.fight.encounter.attacks == ()


def test_an_attack_on_a_player_waits_and_a_better_defence_fends_it_off():
    play = skirmish()
    assert kinds(strike(play, ORC, ADA, 2, 3)) == ["Threw", "MayDefend"]
    (waiting,) = play.fight.open_attacks()
    with pytest.raises(Refusal):
        play.play(defences.answer, waiting.id, "defend", by=BEN)
    assert kinds(play.play(defences.answer, waiting.id, "defend", by=ADA, dice=[6])) == ["Threw", "FendedOff"]
    assert play.life(ADA) == 20 and play.fight.combatant(ADA).spent == ("defence",)


@pytest.mark.parametrize(("rolled", "life", "harmless"), [(5, 17, False), (2, 20, True)])
def test_armour_comes_off_a_hit_that_is_taken(rolled, life, harmless):
    play = skirmish()
    strike(play, ORC, BEN, 5, 6)
    told = play.play(defences.answer, play.fight.open_attacks()[0].id, "take", by=BEN, dice=[rolled])
    assert play.life(BEN) == life and only(events.Wounded, told).harmless is harmless
    assert play.fight.combatant(BEN).spent == ()


def test_a_second_attack_hits_once_the_defence_is_spent():
    play = skirmish()
    strike(play, ADA, ORC, 2, 3, 6)
    assert only(events.Hit, strike(play, BEN, ORC, 2, 3, 5)).defenceless and play.life(ORC) == 15


def test_dice_thrown_at_the_table_leave_the_damage_to_be_typed_once():
    play = skirmish()
    waiting = only(events.Hit, strike(play, ADA, ORC, 1, thrown="5 6")).attack_id
    play.play(hits.deal_typed, waiting, "7", by=ADA)
    with pytest.raises(Refusal):
        play.play(hits.deal_typed, waiting, "7", by=ADA)
    assert play.life(ORC) == 13


def test_a_hit_waits_for_its_damage_through_the_next_round():
    play = skirmish()
    strike(play, ADA, ORC, 1, thrown="5 6")
    turns_of(play, 7)
    assert len(play.fight.encounter.attacks) == 1
    assert "Lapsed" in kinds(play.play(turns.next_turn)) and play.fight.encounter.attacks == ()


def test_the_end_of_a_fight_lets_an_open_attack_lapse_as_undefended():
    play = skirmish()
    strike(play, ORC, ADA, 5, 6)
    assert only(events.Lapsed, play.play(turns.end)).undefended and play.life(ADA) == 20


def test_actions_come_back_with_the_round():
    play = skirmish()
    play.play(actions.move, ADA)
    assert play.fight.combatant(ADA).spent == ("move",)
    turns_of(play, 4)
    assert play.fight.combatant(ADA).spent == ()


def test_an_attack_shows_a_hidden_attacker_and_a_player_cannot_aim_at_one():
    play = skirmish(hidden=[RAT])
    with pytest.raises(Refusal):
        strike(play, ADA, RAT)
    strike(play, RAT, ADA, 1, 1)
    assert play.fight.known(gm=False) == [ADA, BEN, ORC, RAT]


def archers():
    skills = {"Bow": Rating(2, ("Body",)), "Elementary Magic": Rating(1, ("Mind",))}
    bow = {"weapons": {"Bow": Weapon("Bow", "1d6", ammunition="Arrows")}, "readied": "Bow"}
    return skirmish(skills=skills, abilities={"Fire Arrow": 1}, counters={"Arrows": Counter(5)}, **bow)


def test_an_ability_spends_its_use_and_adds_its_margin():
    play = archers()
    told = strike(play, ADA, ORC, 5, 6, 1, 4, rider=Rider("Fire Arrow", alpha=5, omega=2))
    assert only(events.AbilityTried, told).triggered and play.life(ORC) == 20 - 4 - 3
    assert play.fight.combatant(ADA).uses_left("Fire Arrow", 1) == 0
    assert only(events.Counted, told).tally.left == 4


def test_a_recharge_is_settled_as_the_round_ends():
    play = archers()
    strike(play, ADA, ORC, rider=Rider("Fire Arrow", alpha=5, omega=2))
    turns_of(play, 4)
    play.play(recharge.recharge, ADA, Rider("Fire Arrow", alpha=6, omega=1), by=ADA)
    turns_of(play, 3)
    assert only(events.RechargeSettled, play.play(turns.next_turn)).result == "recharged"
    assert play.fight.combatant(ADA).uses_left("Fire Arrow", 1) == 1


@pytest.mark.parametrize(("bearer", "ends_after"), [(BEN, 2), (ADA, 5)])
def test_a_round_of_a_condition_is_one_whole_turn_of_its_bearer(bearer, ends_after):
    play = skirmish()
    play.play(conditions.set_condition, [bearer], "Dazed", 2, 1)
    ended = ["ConditionEnded" in kinds(play.play(turns.next_turn)) for _ in range(5)]
    assert ended.index(True) + 1 == ends_after


def test_a_side_is_beaten_when_all_of_it_that_is_in_view_is_down():
    play = skirmish(hidden=[RAT])
    assert play.fight.beaten is None
    play.play(damage.damage, [ORC], "20", False)
    assert play.fight.beaten == "foes"


@pytest.mark.parametrize("seed", range(20))
def test_undo_takes_any_run_of_steps_back_to_each_earlier_state(seed):
    play, pick, earlier = archers(), random.Random(seed).choice, []
    everyone = [ADA, BEN, ORC, RAT]
    steps = [
        lambda: play.play(turns.next_turn),
        lambda: strike(play, pick([ADA, BEN]), pick([ORC, RAT]), rider=pick([Rider(), Rider("Fire Arrow")])),
        lambda: strike(play, pick([ORC, RAT]), pick([ADA, BEN])),
        lambda: play.play(defences.defend, None, Request(), Rider()),
        lambda: play.play(damage.damage, [pick(everyone)], "2d6", True),
        lambda: play.play(conditions.set_condition, [pick(everyone)], pick(["Burning", "Stunned", "Wet"]), None, 2),
    ]
    for _ in range(40):
        before = play.fight
        try:
            pick(steps)()
        except Refusal:
            continue
        earlier.append(before)
    assert len(earlier) > 10
    for before in reversed(earlier):
        play.undo()
        assert (play.fight.encounter, play.fight.characters) == (before.encounter, before.characters)
