"""A spell does what is set, and nothing else."""

import pytest

from rules.base import limits
from rules.base.errors import Refusal
from rules.characters.counters import tally
from rules.characters.spells import SpellOrder, set_spell
from rules.encounters import defences
from rules.encounters.spells import CastOrder, cast, say_purpose
from rules.games.interface.tests import Request
from rules.sheets.sheet import Rating, Spell
from tests.rules.encounters.steps import BORIN, GOBLIN, MIRA, ORC, context, fight_with, lives, turns_left, wounded


def knowing(armour=0, **spell):
    return fight_with(armour=armour, spells={"Spell": Spell("Elementary Magic", cost=5, counter="Mana", **spell)})


def casting(fight, targets, *faces, caster=MIRA, **typed):
    """Every face must be used."""
    around = context(*faces)
    after = cast(fight, around, CastOrder(caster, targets, Request("Spell"), **typed))
    assert not around.dice.queued
    return after


def mana(fight):
    return tally(fight.characters[MIRA], "Mana").left


def test_several_targets_cost_one_roll_and_each_defends_alone():
    fight = casting(knowing(damage="1d6", condition="Burning", rounds="2", targets=2), [ORC, GOBLIN], 4, 6, 1, 3)
    assert (lives(fight), mana(fight)) == ([40, 40, 40, 37], 15)
    assert (turns_left(fight, ORC), turns_left(fight, GOBLIN)) == ({}, {"Burning": 2})


def test_each_hit_rolls_its_own_damage_and_one_roll_heals_all():
    assert lives(casting(knowing(damage="1d6", targets=2), [ORC, GOBLIN], 6, 1, 2, 1, 5)) == [40, 40, 38, 35]
    hurt = wounded(wounded(knowing(healing="1d6+Mind", targets=2), MIRA, 10), BORIN, 2)
    assert lives(casting(hurt, [MIRA, BORIN], 6, 4)) == [37, 40, 40, 40]


def test_a_failure_costs_half_and_does_nothing():
    fight = casting(knowing(damage="9", condition="Burning", targets=2), [ORC, GOBLIN], 1)
    assert (lives(fight), mana(fight), turns_left(fight, ORC)) == ([40] * 4, 17, {})


@pytest.mark.parametrize(("ignores_armour", "life"), [(False, 35), (True, 31)])
def test_armour_counts_unless_the_spell_passes_it(ignores_armour, life):
    assert casting(knowing(4, damage="9", ignores_armour=ignores_armour), [ORC], 6, 1).life(ORC).now == life


@pytest.mark.parametrize(("condition", "target", "faces"), [("Shielded", BORIN, [6]), ("Stunned", ORC, [6, 1])])
def test_a_condition_alone_leaves_no_damage_or_healing_to_type(condition, target, faces):
    fight = casting(knowing(condition=condition), [target], *faces)
    assert (lives(fight), turns_left(fight, target)) == ([40] * 4, {condition: 1})
    assert fight.encounter.attacks == fight.encounter.follow_ups == ()


def test_with_damage_and_healing_a_spell_harms_foes_and_heals_friends():
    fight = wounded(knowing(damage="7", healing="3", condition="Frightened", targets=2), BORIN, 5)
    fight = casting(fight, [BORIN, ORC], 6, 1)
    assert (lives(fight), turns_left(fight, BORIN), turns_left(fight, ORC)) == ([40, 38, 33, 40], {}, {"Frightened": 1})


@pytest.mark.parametrize(("face", "follow_ups"), [(6, ["purpose"]), (1, [])])
def test_with_nothing_set_it_rolls_and_pays_and_only_a_success_asks(face, follow_ups):
    fight = casting(knowing(), [ORC], face)
    assert [each.kind for each in fight.encounter.follow_ups] == follow_ups
    assert lives(fight) == [40] * 4 and not fight.encounter.attacks and mana(fight) < 20


def test_a_typed_cost_and_typed_dice_count_once():
    fight = casting(knowing(damage="7"), [ORC], 6, 1, 2, cost="9", dice="1d4")
    assert (fight.life(ORC).now, mana(fight)) == (38, 11)
    assert fight.characters[MIRA].sheet == knowing(damage="7").characters[MIRA].sheet


def test_hostile_turns_a_spell_on_a_friend_and_its_absence_on_a_foe():
    fight = casting(knowing(damage="7"), [BORIN], 6, hostile=True)
    assert [attack.target for attack in fight.open_attacks()] == [BORIN]
    assert casting(wounded(knowing(healing="3"), ORC, 5), [ORC], 6, hostile=False).life(ORC).now == 38


def test_an_allys_spell_helps_the_heroes_and_attacks_the_foes():
    fight = wounded(knowing(damage="7", healing="3", targets=2), MIRA, 5).with_combatant(ORC, ally=True)
    assert lives(casting(fight, [MIRA, GOBLIN], 6, 1, caster=ORC)) == [38, 40, 40, 33]


def test_rounds_are_thrown_and_are_at_least_one():
    assert turns_left(casting(knowing(condition="Shielded", rounds="1d6"), [BORIN], 6, 4), BORIN) == {"Shielded": 4}
    assert turns_left(casting(knowing(condition="Shielded", rounds="1d6-3"), [BORIN], 6, 2), BORIN) == {"Shielded": 1}


def test_rounds_that_cannot_be_worked_out_do_not_refuse_the_defenders_answer():
    fight = casting(knowing(condition="Prone", rounds="6/(1d2-1)"), [BORIN], 6, caster=ORC)
    fight = defences.answer(fight, context(1), fight.open_attacks()[0].id, "take")
    assert turns_left(fight, BORIN) == {"Prone": 1}


def test_dice_and_rounds_take_the_quality():
    spell = Spell("Frost", damage="QL*2", condition="Prone", rounds="QL", cost=0)
    attributes = dict.fromkeys(("MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK"), 14)
    skills = {"Frost": Rating(8, ("MU", "KL", "CH"))}
    fight = fight_with(system="dsa5", attributes=attributes, skills=skills, weapons={}, spells={"Spell": spell})
    fight = casting(fight, [ORC], 2, 3, 4)
    assert (fight.life(ORC).now, turns_left(fight, ORC)) == (34, {"Prone": 3})


def test_a_spell_and_a_weapon_do_not_share_a_name():
    with pytest.raises(Refusal):
        set_spell(fight_with().characters[MIRA], context(), SpellOrder("club"))


def test_saying_what_a_spell_does_keeps_the_sheet_within_its_limit():
    full = fight_with(spells={f"Spell {number}": Spell("Melee") for number in range(limits.SPELLS_PER_SHEET)})
    fight = cast(full, context(6), CastOrder(MIRA, [BORIN], Request("Elementary Magic")))
    (purpose,) = fight.encounter.follow_ups
    with pytest.raises(Refusal, match="spells on a sheet"):
        say_purpose(fight, context(), purpose.id, SpellOrder("", healing="2"))
