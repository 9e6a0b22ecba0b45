"""What each field of a condition does, how long it lasts, and which of two of one name stays."""

import pytest

from rules.base import limits
from rules.base.errors import Refusal
from rules.checks.preparing import prepare
from rules.encounters import actions, attacks, damage, turns
from rules.encounters.attacks import Strike
from rules.encounters.conditions import impose, set_condition
from rules.games.interface.tests import Clash, Request
from rules.sheets.sheet import Condition
from tests.rules.encounters.steps import (
    BORIN,
    GM,
    GOBLIN,
    MIRA,
    ORC,
    PLAYER,
    after_turns,
    borne,
    context,
    fight_with,
    lives,
    turns_left,
    wounded,
)


def typed(fight, who, name, penalty=None, rounds=None, actor=GM):
    return set_condition(fight, context(actor=actor), [who], name, penalty, rounds)


def test_attack_and_defence_count_on_those_rolls_alone_and_the_penalty_on_all():
    mira = impose(fight_with(), ORC, MIRA, "Netted", Condition(penalty=1, attack=2, defence=4)).characters[MIRA]
    rolls = (("Melee", Clash("attack")), ("Melee", Clash("defence")), ("Soul", None))
    penalties = [prepare(mira, Request(skill), context(), clash).penalties for skill, clash in rolls]
    assert penalties == [{"Netted": 3}, {"Netted": 5}, {"Netted": 1}]


def test_damage_is_thrown_anew_as_each_turn_begins_and_passes_armour():
    fight = typed(fight_with(armour=4), BORIN, "Burning", rounds=2)
    assert lives(fight) == [40, 40, 40, 40]
    fight = after_turns(fight, 1, 3)
    assert (lives(fight), turns_left(fight, BORIN)) == ([40, 37, 40, 40], {"Burning": 2})
    fight = after_turns(fight, 4, 6)
    assert (lives(fight), turns_left(fight, BORIN)) == ([40, 31, 40, 40], {"Burning": 1})
    fight = after_turns(fight, 4)
    assert (lives(fight), turns_left(fight, BORIN)) == ([40, 31, 40, 40], {})


def test_whoever_burns_down_as_their_turn_begins_loses_it():
    fight = after_turns(typed(wounded(fight_with(), ORC, 38), ORC, "Bleeding"), 2)
    assert (fight.life(ORC).now, fight.encounter.turn) == (0, GOBLIN)


def test_healing_stops_at_the_maximum_and_brings_the_unconscious_round():
    fight = wounded(wounded(fight_with(), BORIN, 31), ORC, 2)
    fight = after_turns(typed(typed(fight, BORIN, "Regenerating"), ORC, "Regenerating"), 1, 5)
    assert (fight.life(BORIN).now, fight.encounter.turn) == (14, BORIN)
    assert after_turns(fight, 1, 6).life(ORC).now == 40


@pytest.mark.parametrize(("armour", "life"), [(3, 34), (-1, 30), (-5, 29)])
def test_armour_is_added_to_the_bearers_and_never_adds_damage(armour, life):
    fight = impose(fight_with(armour=2), MIRA, ORC, "Spell", Condition(armour=armour))
    assert damage.damage(fight, context(), [ORC], "11", armour=True).life(ORC).now == life


def test_the_stunned_neither_act_nor_defend():
    fight = typed(fight_with(), BORIN, "Stunned", rounds=1)
    with pytest.raises(Refusal):
        actions.move(fight, context(), BORIN)
    with pytest.raises(Refusal):
        attacks.attack(fight, context(), Strike(BORIN, ORC, Request()))
    fight = attacks.attack(fight, context(3), Strike(ORC, BORIN, Request()))
    assert fight.life(BORIN).now == 35 and not fight.open_attacks()


def test_a_turn_that_is_passed_over_burns_and_counts():
    fight = typed(typed(fight_with(), BORIN, "Stunned", rounds=1), BORIN, "Bleeding", rounds=2)
    fight = after_turns(fight, 1)
    assert (fight.encounter.turn, fight.life(BORIN).now, turns_left(fight, BORIN)) == (ORC, 38, {"Bleeding": 1})
    assert after_turns(fight, 3).encounter.turn == BORIN


def test_when_everyone_is_stunned_each_step_goes_on_by_a_round():
    fight = set_condition(fight_with(), context(), [MIRA, BORIN, ORC, GOBLIN], "Stunned", None, 2)
    fight = after_turns(fight, 1)
    assert (fight.encounter.round, fight.encounter.turn) == (2, None)
    fight = after_turns(fight, 1)
    assert (fight.encounter.round, fight.encounter.turn) == (3, BORIN)


@pytest.mark.parametrize(
    "put_on",
    [
        lambda fight: typed(fight, MIRA, "Bleeding", rounds=1),
        lambda fight: typed(fight, MIRA, "Bleeding", rounds=1, actor=PLAYER),
        lambda fight: impose(fight, ORC, MIRA, "Bleeding", Condition(damage="2", rounds=1)),
    ],
    ids=["by a GM", "by its player", "by an effect"],
)
def test_a_turn_that_is_already_running_does_not_count(put_on):
    fight = after_turns(put_on(fight_with()), 1)
    assert (fight.life(MIRA).now, turns_left(fight, MIRA)) == (40, {"Bleeding": 1})
    fight = after_turns(fight, 4)
    assert (fight.life(MIRA).now, turns_left(fight, MIRA)) == (38, {})


@pytest.mark.parametrize("source", [None, MIRA, ORC], ids=["a GM's", "a hero's effect", "an NPC's effect"])
@pytest.mark.parametrize(("penalty", "rounds"), [(0, None), (None, 1), (None, 0)])
def test_a_players_note_does_not_weaken_what_was_put_on(source, penalty, rounds):
    fight = fight_with()
    if source is None:
        fight = typed(fight, BORIN, "Frightened", rounds=3)
    else:
        fight = impose(fight, source, BORIN, "Frightened", Condition(2, rounds=3))
    with pytest.raises(Refusal):
        typed(fight, BORIN, "frightened", penalty, rounds, actor=PLAYER)


def test_a_lasting_note_does_not_keep_an_effect_off():
    fight = typed(fight_with(), BORIN, "stunned", penalty=0, actor=PLAYER)
    fight = impose(fight, ORC, BORIN, "Stunned", Condition(stuns=True, rounds=1))
    assert not fight.can_act(BORIN) and turns_left(fight, BORIN) == {"Stunned": 1}


def test_an_effect_takes_the_place_of_a_note_when_there_is_no_room_but_not_of_a_gms():
    for actor, is_put_on in ((PLAYER, True), (GM, False)):
        fight = fight_with()
        for number in range(limits.CONDITIONS):
            fight = typed(fight, BORIN, f"Note {number}", actor=actor)
        held = borne(impose(fight, ORC, BORIN, "Stunned", Condition(stuns=True, rounds=1)), BORIN)
        assert (len(held), "Stunned" in held, "Note 0" in held) == (limits.CONDITIONS, is_put_on, not is_put_on)


@pytest.mark.parametrize(("held", "left"), [(1, 2), (3, 3), (None, None)])
def test_an_effect_never_shortens_another(held, left):
    fight = impose(typed(fight_with(), ORC, "Prone", rounds=held), MIRA, ORC, "Prone", Condition(attack=3, rounds=2))
    assert turns_left(fight, ORC) == {"Prone": left}


def test_a_heros_spell_does_not_swap_a_gms_condition_on_a_hero_for_a_milder_one():
    fight = typed(fight_with(), BORIN, "Frightened", penalty=6, rounds=2)
    (condition,) = borne(impose(fight, MIRA, BORIN, "Frightened", Condition(2, rounds=3)), BORIN).values()
    assert (condition.penalty, condition.rounds, condition.by_gm) == (6, 3, True)


def test_the_end_of_the_fight_takes_the_timed_ones_off():
    fight = typed(typed(fight_with(), MIRA, "Prone"), MIRA, "Burning", rounds=9)
    assert turns_left(turns.end(fight, context()), MIRA) == {"Prone": None}


def test_a_condition_comes_off_everyone_named_however_each_has_it_spelled():
    fight = typed(typed(fight_with(), MIRA, "Cursed"), BORIN, "cursed")
    fight = set_condition(fight, context(), [MIRA, BORIN], "cursed", None, 0)
    assert (borne(fight, MIRA), borne(fight, BORIN)) == ({}, {})
