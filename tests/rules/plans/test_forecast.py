"""The forecast against duels whose chances are worked out here, from the rules as docs/rules.md states them."""

import math
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from cogs.encounters.forecast_child import seeded_dice
from rules.base.errors import Refusal
from rules.games.registry import SYSTEMS
from rules.plans.forecast import Forecast, Tally, forecast_of, play
from rules.sheets.sheet import Character, Condition, Counter, Sheet, Status, Weapon
from tests.support.forecasts import planned, played, shipped, starting_party

FIGHTS = 3000
LIFE, DAMAGE = 20, 10
"""In every game the second hit ends the duel, or one that counts twice."""
D6 = range(1, 7)


class Duellist(NamedTuple):
    attack: int
    defence: int


def pool_blow(attacker, defender, _wounds):
    """Returns the chances of a plain hit and of a double one. Body is 3, and a pair counts twice."""

    def totals(level):
        return [
            3 + sum(faces) * (2 if level == 2 and faces[0] == faces[1] else 1) for faces in product(D6, repeat=level)
        ]

    throws = list(product(totals(attacker.attack), totals(defender.defence)))
    return Fraction(sum(attack >= 6 and defence < attack for attack, defence in throws), len(throws)), 0


def arkania_blow(attacker, defender, _wounds):
    return Fraction(attacker.attack, 20) * Fraction(20 - defender.defence, 20), 0


def dsa41_blow(attacker, defender, _wounds):
    """A 1 that is confirmed counts twice."""
    through, confirmed = Fraction(20 - defender.defence, 20), Fraction(attacker.attack, 400)
    return (Fraction(attacker.attack, 20) - confirmed) * through, confirmed * through


def dsa5_blow(attacker, defender, wounds):
    """Half one's life is two levels of pain, and a 1 also halves the defence."""
    attack, defence = attacker.attack - 2 * wounds[0], defender.defence - 2 * wounds[1]
    plain = Fraction(attack - 1, 20) * Fraction(20 - defence, 20)
    by_a_one = Fraction(1, 20) * Fraction(20 - math.ceil(defence / 2), 20)
    return plain + by_a_one * Fraction(20 - attack, 20), by_a_one * Fraction(attack, 20)


def exact_chance(blow, hero, foe, hero_first):
    @cache
    def wins(hero_wounds, foe_wounds):
        """Returns the hero's chance when the hero strikes next, and when the foe does."""
        if max(hero_wounds, foe_wounds) >= 2:
            return (int(foe_wounds >= 2),) * 2
        ours, theirs = blow(hero, foe, (hero_wounds, foe_wounds)), blow(foe, hero, (foe_wounds, hero_wounds))
        by_ours = sum(chance * wins(hero_wounds, foe_wounds + n)[1] for n, chance in enumerate(ours, 1))
        by_theirs = sum(chance * wins(hero_wounds + n, foe_wounds)[0] for n, chance in enumerate(theirs, 1))
        we_miss, they_miss = 1 - sum(ours), 1 - sum(theirs)
        striking = (by_ours + we_miss * by_theirs) / (1 - we_miss * they_miss)
        return striking, by_theirs + they_miss * striking

    first, second = wins(0, 0)
    return float(hero_first * first + (1 - hero_first) * second)


def fighter(system, values, *, npc=False, **changes):
    game = SYSTEMS[system]
    sheet = Sheet(system, weapons={"Club": Weapon(damage=str(DAMAGE))}, readied="Club")
    # A player character is down before its life is gone.
    life = LIFE + (0 if npc else game.vitality.down_at)
    sheet = replace(game.combat.armed(game.ordinary(sheet), *values), **{"life": life, **changes})
    return Character(1, 1, "Foe" if npc else "Hero", sheet, npc=npc)


@pytest.mark.parametrize(
    ("system", "blow", "hero", "foe", "hero_first"),
    [
        ("bms", pool_blow, Duellist(2, 1), Duellist(2, 2), Fraction(21, 36)),
        ("bms", pool_blow, Duellist(2, 1), Duellist(2, 1), Fraction(21, 36)),
        ("arkania", arkania_blow, Duellist(14, 8), Duellist(11, 10), 1),
        ("dsa41", dsa41_blow, Duellist(12, 9), Duellist(16, 7), Fraction(21, 36)),
        ("dsa5", dsa5_blow, Duellist(15, 9), Duellist(11, 7), Fraction(21, 36)),
    ],
)
def test_a_duel_comes_out_as_its_exact_chance(system, blow, hero, foe, hero_first):
    chance = exact_chance(blow, hero, foe, hero_first)
    result = played(planned([fighter(system, hero)], fighter(system, foe, npc=True)), FIGHTS)
    assert 0.1 < chance < 0.9
    assert abs(result.won / FIGHTS - chance) < 3 * math.sqrt(chance * (1 - chance) / FIGHTS)
    assert result.down == {"Hero": FIGHTS - result.won}


def test_rounds_are_counted_to_the_last_blow():
    """Neither can miss or fend off, so the hero's third blow ends it."""
    foe = fighter("bms", (8, 0), npc=True, life=30)
    assert played(planned([fighter("bms", (8, 0), life=99)], foe), 20) == Forecast(20, 20, 0, 3, {"Hero": 0})


@pytest.mark.parametrize(("life", "undecided", "rounds"), [(1000, 0, 100), (1001, 3, 0)])
def test_a_fight_is_undecided_after_100_rounds(life, undecided, rounds):
    foe = fighter("bms", (8, 0), npc=True, life=life)
    result = played(planned([fighter("bms", (8, 0), life=9999)], foe), 3)
    assert (result.won, result.undecided, result.rounds) == (3 - undecided, undecided, rounds)


def test_a_fight_in_which_nobody_can_act_is_undecided():
    stunned = Status(conditions={"Stunned": Condition(stuns=True)})
    hero, foe = (replace(fighter("bms", (2, 1), npc=npc), status=stunned) for npc in (False, True))
    assert played(planned([hero], foe), 2).undecided == 2


def test_a_hero_who_gets_up_again_has_gone_down():
    regenerating = Status(conditions={"Regenerating": Condition(healing="10")})
    hero = replace(fighter("bms", (8, 0), life=11), status=regenerating)
    friend = replace(fighter("bms", (8, 0), life=9999), id=2, name="Friend")
    result = played(planned([hero, friend], fighter("bms", (8, 0), npc=True, life=50), 2), 10)
    assert (result.won, result.down) == (10, {"Friend": 0, "Hero": 10})


def test_hidden_foes_fight_like_any_others():
    party, ogre = starting_party("bms"), shipped("bms", "Ogre")
    assert played(planned(party, ogre, 2, "hidden"), 30) == played(planned(party, ogre, 2), 30)


def test_ammunition_runs_out_in_each_fight_anew():
    bow = {"Club": Weapon(damage="10", ammunition="Stones")}
    hero = fighter("bms", (8, 0), life=9999, weapons=bow, counters={"Stones": Counter(2)})
    assert played(planned([hero], fighter("bms", (8, 0), npc=True, life=21)), 10).rounds == 3


def test_armour_that_stops_every_blow_is_named_and_armour_that_stops_most_is_not():
    hero = fighter("bms", (8, 0), life=9999, weapons={"Club": Weapon(damage="2d6")})
    with pytest.raises(Refusal, match="cannot hurt Foe"):
        played(planned([hero], fighter("bms", (1, 0), npc=True, armour=12)), 5)
    assert played(planned([hero], fighter("bms", (1, 0), npc=True, armour=11)), 5).undecided == 5


def test_batches_add_up_and_a_foe_that_one_of_them_hurt_can_be_hurt():
    setup = planned(starting_party("bms"), shipped("bms", "Troll"))
    first, second = (play(setup, seeded_dice(seed), lambda fights: fights >= 20) for seed in (0, 1))
    in_vain = Tally(second.endings, dict.fromkeys(setup.fight.side("foes"), 999))
    whole = forecast_of(setup, [first, in_vain])
    assert (whole.fights, whole.won) == (40, played(setup, 20, seed=0).won + played(setup, 20, seed=1).won)


@pytest.mark.parametrize(("won", "margin"), [(200, 0.0488), (328, 0.0406), (400, 0.0095), (0, 0.0095)])
def test_the_margin_reaches_the_far_end_of_wilsons_interval(won, margin):
    assert Forecast(400, won, 0, 1, {}).margin == pytest.approx(margin, abs=1e-4)
