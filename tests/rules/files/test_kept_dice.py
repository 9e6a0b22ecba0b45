"""What format 2 kept under a skill's name, as spells and weapons."""

import pytest

from rules.base import limits
from rules.files.base.kept_dice import converted

COST = {"cost": 2, "counter": "Mana"}


@pytest.mark.parametrize("dice", [{}, {"damage": "2d6", "ignores_armour": True}, {"healing": "1d6"}])
def test_dice_of_one_kind_and_a_cost_become_one_spell(dice):
    assert converted("Frost", dice | COST, (), ()) == {("spells", "Frost"): {"skill": "Frost", **dice, **COST}}


def test_dice_of_both_kinds_become_two_spells_with_the_same_cost():
    kept = {"damage": "2d6", "ignores_armour": True, "healing": "1d6", **COST}
    assert converted("Frost", kept, (), ()) == {
        ("spells", "Frost"): {"skill": "Frost", "damage": "2d6", "ignores_armour": True, **COST},
        ("spells", "Frost (healing)"): {"skill": "Frost", "healing": "1d6", **COST},
    }


def test_the_twin_of_the_longest_name_is_no_longer():
    names = [name for _, name in converted("x" * limits.NAME_LENGTH, {"damage": "1", "healing": "1"}, (), ())]
    assert [len(name) for name in set(names)] == [limits.NAME_LENGTH] * 2


@pytest.mark.parametrize("skill", ["Melee", "Swords"])
def test_a_fighting_skills_dice_become_a_weapon(skill):
    weapon = {"skill": skill, "damage": "1d6+2"}
    assert converted(skill, {"damage": "1d6+2", "cost": 0}, ["Swords"], ["Axe"]) == {("weapons", skill): weapon}


def test_a_weapon_of_that_name_is_not_overwritten():
    assert list(converted("Melee", {"damage": "1d6"}, (), ["Melee"])) == [("spells", "Melee")]
