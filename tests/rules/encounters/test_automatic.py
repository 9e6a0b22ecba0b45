"""The pick, automatic play and the answers to attacks, as pure steps."""

import pytest

from rules.base import limits
from rules.base.errors import Refusal
from rules.encounters import attacks, automatic, defences, events, hits, turns, usual_turn
from rules.encounters.attacks import Strike
from rules.games.interface.tests import Request
from rules.sheets.sheet import Rating, Spell, Weapon
from rules.visibility.events import see_events
from tests.support.skirmish import Skirmish, fighter, kinds, only

ADA, BEN, CY, ORC, IMP, RAT = range(1, 7)
WEAK = {"Body": 1, "Mind": 3, "Soul": 3}
MISS, STRONG = (1, 2), (5, 6)
"""Throws of an attack with that Body: 4 against the 6 that it needs, and 12, which no dodge reaches."""
SURE = {"Melee": Rating(3, ("Body",)), "Dodge": Rating(1, ("Body",))}
"""With three dice, an attack cannot miss."""


def hero(id, **fields):
    return fighter(id, f"Hero {id}", attributes=WEAK, **fields)


def foe(id, **fields):
    return fighter(id, f"Foe {id}", npc=True, attributes=WEAK, **fields)


def pick(play, *targets, dice=(), by=None):
    return play.play(usual_turn.pick, play.turn[1], targets, play.fight.revision, by=by, dice=dice)


def strike(play, who, target, dice):
    return play.play(attacks.attack, Strike(who, target, Request()), dice=dice)


def blows(told):
    """Who attacked whom."""
    thrown = [event for event in told if isinstance(event, events.Threw) and event.act != "defence"]
    return [tuple(who.id for who in event.about) for event in thrown]


def test_a_pick_attacks_and_passes_the_turn_and_one_undo_takes_back_both():
    play = Skirmish(hero(ADA), hero(BEN), foe(ORC))
    told = pick(play, ORC, by=ADA, dice=(*STRONG, 1, 4))
    assert kinds(told) == ["Threw", "Threw", "Hit", "Dealt", "Wounded", "TurnBegan"]
    assert (play.turn, play.life(ORC)) == ((1, BEN), 16)
    play.undo()
    assert (play.turn, play.life(ORC), play.fight.combatant(ADA).spent) == ((1, ADA), 20, ())


def test_a_typed_attack_keeps_the_turn():
    play = Skirmish(hero(ADA), foe(ORC))
    strike(play, ADA, ORC, MISS)
    assert play.turn == (1, ADA)


def test_the_turn_stays_for_damage_to_type_and_passes_with_it():
    play = Skirmish(hero(ADA, weapons={"Sword": Weapon("Melee")}), foe(ORC))
    hit = only(events.Hit, pick(play, ORC, dice=(*STRONG, 1)))
    assert play.turn == (1, ADA)
    with pytest.raises(Refusal, match="waits for its damage"):
        play.play(automatic.play)
    play.play(turns.then_finish(lambda fight, context: hits.deal_typed(fight, context, hit.attack_id, "7")))
    assert (play.turn, play.life(ORC)) == ((1, ORC), 13)


def test_the_turn_stays_for_a_second_attack():
    play = Skirmish(foe(ORC, attacks=2), hero(ADA))
    pick(play, ADA, dice=MISS)
    assert play.turn == (1, ORC)
    pick(play, ADA, dice=MISS)
    assert play.turn == (1, ADA)


def test_a_menu_is_good_for_one_attack():
    play = Skirmish(foe(ORC, attacks=2), hero(ADA))
    shown_at = play.fight.revision
    pick(play, ADA, dice=MISS)
    with pytest.raises(Refusal, match="already been used"):
        play.play(usual_turn.pick, ORC, [ADA], shown_at)


def test_turns_pass_while_an_attack_is_open_and_the_last_answer_ends_the_round():
    play = Skirmish(foe(ORC), foe(IMP), hero(ADA), hero(BEN))
    first, second = (only(events.MayDefend, pick(play, who, dice=STRONG)).attack_id for who in (ADA, BEN))
    for _ in range(2):
        pick(play, ORC, dice=MISS)
    assert play.turn == (1, None) and play.fight.encounter.round_waits
    play.play(defences.answer, second, "take", by=BEN, dice=[3])
    assert play.turn == (1, None)
    told = play.play(defences.answer, first, "defend", by=ADA, dice=(1, 2))
    assert kinds(told)[-2:] == ["RoundBegan", "TurnBegan"]
    assert (play.turn, play.life(ADA), play.life(BEN)) == ((2, ORC), 18, 17)


def test_only_a_gm_ends_a_round_that_waits_and_the_open_attack_meets_the_usual_defence():
    play = Skirmish(hero(ADA), foe(ORC))
    pick(play, ORC, dice=MISS)
    pick(play, ADA, dice=(2, 3))
    with pytest.raises(Refusal, match="once every attack is answered"):
        play.play(turns.next_turn, by=ADA)
    told = play.play(turns.next_turn, dice=[6])
    assert kinds(told) == ["Unanswered", "Threw", "FendedOff", "RoundBegan", "TurnBegan"] and play.turn == (2, ADA)


def test_always_defend_answers_open_and_later_attacks_and_spends_no_use():
    play = Skirmish(hero(ADA, abilities={"Iron Guard": 1}), foe(ORC))
    pick(play, ORC, dice=MISS)
    waiting = only(events.MayDefend, pick(play, ADA, dice=(2, 3)))
    assert "FendedOff" in kinds(play.play(defences.answer, waiting.attack_id, "always", by=ADA, dice=[6]))
    pick(play, ORC, dice=MISS)
    told = pick(play, ADA, dice=(2, 3, 6))
    assert kinds(told) == ["Threw", "Threw", "FendedOff", "RoundBegan", "TurnBegan"]
    assert play.fight.combatant(ADA).used == {}


def test_auto_plays_every_npc_up_to_a_players_turn_as_one_undo():
    play = Skirmish(foe(ORC), foe(IMP), hero(ADA), foe(RAT))
    assert blows(play.play(automatic.play, dice=MISS * 2)) == [(ORC, ADA), (IMP, ADA)]
    assert play.turn == (1, ADA)
    play.undo()
    assert play.turn == (1, ORC) and play.fight.combatant(IMP).spent == ()


def test_auto_goes_on_into_the_next_round_unless_that_must_wait():
    play = Skirmish(foe(ORC), hero(ADA), foe(IMP))
    play.play(automatic.play, dice=MISS)
    pick(play, ORC, dice=MISS)
    assert blows(play.play(automatic.play, dice=MISS * 2)) == [(IMP, ADA), (ORC, ADA)] and play.turn == (2, ADA)
    pick(play, ORC, dice=MISS)
    assert blows(play.play(automatic.play, dice=STRONG)) == [(IMP, ADA)] and play.turn == (2, None)


@pytest.mark.parametrize("by", [ADA, None])
def test_auto_on_a_players_turn_plays_that_one_turn(by):
    play = Skirmish(hero(ADA), foe(ORC), hero(BEN))
    assert blows(play.play(automatic.play, by=by, dice=MISS)) == [(ADA, ORC)] and play.turn == (1, ORC)


@pytest.mark.parametrize("first", [hero(BEN), foe(IMP)])
def test_a_player_cannot_play_anothers_turn(first):
    play = Skirmish(first, hero(ADA), foe(ORC))
    with pytest.raises(Refusal):
        play.play(automatic.play, by=ADA)


def test_auto_spreads_the_attackers_evenly_and_dice_settle_a_tie():
    play = Skirmish(foe(ORC), foe(IMP), foe(RAT), hero(ADA), hero(BEN), hero(CY))
    told = play.play(automatic.play, dice=(3, *MISS, 1, *MISS, *MISS))
    assert blows(told) == [(ORC, CY), (IMP, ADA), (RAT, BEN)]


def test_auto_keeps_its_target_while_that_stands():
    play = Skirmish(hero(ADA), hero(BEN), foe(ORC, life=5), foe(IMP))
    for _ in range(2):
        pick(play, ORC, dice=MISS)
    play.play(automatic.play, dice=(1, *MISS, *MISS))
    assert blows(play.play(automatic.play, dice=(*STRONG, 1, 5))) == [(ADA, ORC)] and play.life(ORC) == 0
    assert blows(play.play(automatic.play, dice=MISS)) == [(BEN, IMP)]


def test_auto_neither_plays_nor_attacks_the_hidden():
    play = Skirmish(hero(ADA), foe(ORC), foe(IMP), foe(RAT), hidden=[IMP])
    told = play.play(automatic.play, dice=(2, *MISS)) + play.play(automatic.play, dice=MISS * 2)
    assert blows(told) == [(ADA, RAT), (ORC, ADA), (RAT, ADA)] and play.fight.combatant(IMP).hidden
    assert IMP not in {who.id for event in see_events(told, gm=False) for who in event.about}


def test_auto_stops_when_nobody_is_left_to_fight():
    play = Skirmish(foe(ORC), foe(IMP), foe(RAT), hero(ADA, life=12))
    play.play(lambda fight, context: defences.set_always_defend(fight, context, ADA, on=True))
    assert blows(play.play(automatic.play, dice=(*STRONG, 1, 6))) == [(ORC, ADA)]
    assert (play.fight.beaten, play.turn) == ("party", (1, ORC))


def test_auto_adds_an_ability_only_if_the_move_pays_for_it():
    archer = {"skills": {"Bow": Rating(2, ("Body",))}, "weapons": {"Bow": Weapon("Bow", "1d6")}, "readied": "Bow"}
    play = Skirmish(foe(ORC, abilities={"Fire Arrow": 1}, **archer), hero(ADA))
    assert only(events.AbilityTried, play.play(automatic.play)).ability == "Fire Arrow"
    assert play.fight.combatant(ORC).spent == ("attack", "move")
    play.undo()
    play.fight = play.fight.with_combatant(ORC, spent=("move",))
    assert "AbilityTried" not in kinds(play.play(automatic.play))
    play.undo()
    play.fight = play.fight.with_combatant(ORC, spent=(), used={"Fire Arrow": 1})
    assert "AbilityTried" not in kinds(play.play(automatic.play))


def test_an_npc_adds_an_ability_to_its_defence():
    play = Skirmish(hero(ADA), foe(ORC, abilities={"Iron Guard": 1}))
    assert only(events.AbilityTried, pick(play, ORC, dice=STRONG)).ability == "Iron Guard"
    assert play.fight.combatant(ORC).spent == ("defence", "move")


def test_auto_casts_a_readied_spell_at_as_many_as_it_takes():
    caster = {"skills": {"Elementary Magic": Rating(2, ("Mind",))}, "readied": "Blast"}
    spells = {"Blast": Spell("Elementary Magic", damage="1d6", targets=2)}
    play = Skirmish(hero(ADA, spells=spells, **caster), foe(ORC), foe(IMP))
    assert blows(play.play(automatic.play, dice=(*STRONG, 1, 2, 1, 3))) == [(ADA, ORC, IMP)]
    assert (play.life(ORC), play.life(IMP), play.turn) == (18, 17, (1, ORC))


def test_auto_stops_short_of_the_limit_on_open_attacks():
    count = limits.WAITING_ATTACKS // 10
    play = Skirmish(*(foe(10 + number, attacks=10, skills=SURE) for number in range(count + 1)), hero(ADA))
    play.play(automatic.play)
    assert (len(play.fight.open_attacks()), play.turn) == (limits.WAITING_ATTACKS, (1, 10 + count))
    with pytest.raises(Refusal, match="Answer some"):
        play.play(automatic.play)


def test_the_trackers_buttons_answer_the_pressers_oldest_attack_once():
    play = Skirmish(foe(ORC), foe(IMP), foe(RAT), hero(ADA), hero(BEN))
    for target in (BEN, ADA, ADA):
        pick(play, target, dice=STRONG)
    shown_at = play.fight.revision
    told = play.play(defences.answer_oldest, "take", shown_at, by=ADA, dice=[2])
    assert [who.id for who in only(events.Hit, told).about] == [IMP, ADA]
    with pytest.raises(Refusal, match="already settled"):
        play.play(defences.answer_oldest, "take", shown_at, by=ADA)
    play.play(defences.answer_oldest, "take", shown_at, by=BEN, dice=[5])
    assert (play.life(ADA), play.life(BEN), [each.attacker for each in play.fight.open_attacks()]) == (18, 15, [RAT])


def test_auto_passes_the_turn_of_one_whose_attack_is_spent():
    play = Skirmish(hero(ADA), foe(ORC))
    strike(play, ADA, ORC, MISS)
    assert kinds(play.play(automatic.play)) == ["TurnBegan"] and play.turn == (1, ORC)
