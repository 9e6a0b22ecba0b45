"""Abilities that poison, heal, stun and shield, and those that ride on one skill."""

import pytest

from rules.base.errors import Refusal
from rules.encounters import abilities, attacks, defences
from rules.encounters.abilities import Rider
from rules.encounters.attacks import Strike
from rules.games.interface.tests import Clash, Request
from rules.sheets.abilities import Ability
from rules.sheets.sheet import Condition
from tests.rules.encounters.steps import MIRA, ORC, after_turns, borne, context, fight_with, lives, turns_left, wounded


def striking(fight, ability, *faces, skill=""):
    """Mira attacks the Orc, and the ability triggers with a margin of 3."""
    around = context(*faces, abilities=[ability], conditions={"Poisoned": Condition(1, damage="2")})
    after = attacks.attack(fight, around, Strike(MIRA, ORC, Request(skill), Rider(ability.name, 4, 1)))
    assert not around.dice.queued
    return after


def test_poison_brings_its_values_and_lasts_the_margin():
    venom = Ability("Venom", roll="attack", condition="Poisoned", scales="duration")
    fight = striking(fight_with(abilities={"Venom": 1}), venom, 4, 4)
    assert (lives(fight), turns_left(fight, ORC)) == ([40, 40, 35, 40], {"Poisoned": 3})
    assert after_turns(fight, 16).life(ORC).now == 35 - 3 * 2


def test_with_a_penalty_of_its_own_that_is_all_that_the_condition_does():
    fight = striking(fight_with(abilities={"Daze": 1}), Ability("Daze", condition="Stunned", penalty=1), 4, 6)
    assert borne(fight, ORC)["Stunned"].values == Condition(1)


def test_healing_is_for_its_user():
    fight = wounded(fight_with(abilities={"Second Wind": 1}), MIRA, 20)
    fight = striking(fight, Ability("Second Wind", healing="1d6+margin"), 4, 2, 6)
    assert lives(fight) == [25, 40, 40, 40]


def test_a_stun_costs_the_foe_its_defence_and_its_turn():
    fight = striking(fight_with(abilities={"Bash": 1}), Ability("Bash", condition="Stunned"), 4)
    assert lives(fight) == [40, 40, 35, 40] and after_turns(fight, 2).encounter.turn != ORC


def test_armour_goes_on_its_user_before_the_hit_lands():
    brace = Ability("Brace", roll="defence", condition="Shielded")
    fight = attacks.attack(fight_with(abilities={"Brace": 1}), context(6), Strike(ORC, MIRA, Request()))
    fight = defences.defend(fight, context(3, abilities=[brace]), "Mira", Request(), Rider("Brace", 4, 1))
    assert (fight.life(MIRA).now, turns_left(fight, MIRA)) == (40 - 5 + 3, {"Shielded": 1})


@pytest.mark.parametrize("name", ["Fire Arrow", "Rain of Fire"])
def test_the_archers_abilities_bring_the_bow_along_and_refuse_another_skill(name):
    fight, rider = fight_with(abilities={name: 1}), Rider(name, 4, 1)
    shot = attacks.attack(fight, context(6, 1), Strike(MIRA, ORC, Request(modifier=9), rider))
    assert shot.life(ORC).now == 40 - 2 - 3
    with pytest.raises(Refusal):
        attacks.attack(fight, context(), Strike(MIRA, ORC, Request("Club"), rider))


@pytest.mark.parametrize(("readied", "added"), [("Club", None), ("Sling", "Fire Arrow")])
def test_automatic_play_adds_an_ability_only_to_its_skill(readied, added):
    fight = fight_with(abilities={"Fire Arrow": 1}, readied=readied)
    assert abilities.automatic(fight, ORC, Clash("attack"), context().library).ability == added
