"""The numbers of DSA 4.1 and DSA5, on sheets that are typed."""

import pytest
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.characters.values import assign, read_values
from rules.checks.preparing import prepare
from rules.games.interface.tests import Clash, Request
from rules.games.registry import SYSTEMS
from rules.sheets.library import NO_DEFINITIONS, Context
from rules.sheets.sheet import Character, Condition, Counter, Sheet, Status, Weapon

CONTEXT = Context(None, Settings(), NO_DEFINITIONS, None)
ATTACK, DEFENCE = Clash("attack"), Clash("defence")


def typed(sheet, values):
    return assign(sheet, read_values(values, sheet, NO_DEFINITIONS))


def hero(system, values="", **fields):
    """With 14 in every attribute."""
    sheet = Sheet(system, {attribute.key: 14 for attribute in SYSTEMS[system].attributes}, **fields)
    return typed(sheet, values)


def prepared(sheet, skill, clash=None, damage=0, **conditions):
    status = Status(conditions={name: Condition(penalty) for name, penalty in conditions.items()})
    return prepare(Character(1, 1, "Ada", sheet, damage=damage, status=status), Request(skill), CONTEXT, clash)


def shown(sheet, *names):
    return [SYSTEMS[sheet.system].derived(sheet)[name] for name in names]


def test_dsa5_encumbrance_makes_the_marked_talents_harder():
    sheet = hero("dsa5", "Encumbrance 1")
    climbing = prepared(sheet, "Klettern")
    outcome = climbing.test.judge((14, 14, 14))
    assert (outcome.success, outcome.points, climbing.penalties) == (False, 3, {"Encumbrance": 1})
    assert (
        prepared(sheet, "Singen").penalties
        == prepared(sheet, "Rechnen").penalties
        == prepared(sheet, "MU").penalties
        == {}
    )


def test_dsa5_encumbrance_spares_ranged_attacks():
    sheet = hero("dsa5", "Encumbrance 2, Swords 14/9, Bows 13/0")
    tests = [("Swords", ATTACK), ("Swords", DEFENCE), ("Dodge", DEFENCE), ("Dodge", None), ("Bows", ATTACK)]
    assert [prepared(sheet, *each).test.target for each in tests] == [12, 7, 5, 5, 13]


def test_dsa5_encumbrance_counts_towards_the_limit_on_conditions():
    penalties = prepared(hero("dsa5", "Encumbrance 3"), "Klettern", Fear=4).penalties
    assert penalties == {"Encumbrance": 3, "Fear": 4, "Limit on conditions": -2}


@pytest.mark.parametrize(
    ("values", "initiative"),
    [
        ("Armour 1", 13),
        ("Armour 2", 14),
        ("Armour 3, Inured 1", 13),
        ("Armour 3, Inured 2", 14),
        ("Armour 5, BE 2", 11),
    ],
)
def test_dsa5_odd_armour_slows(values, initiative):
    assert shown(hero("dsa5", values), "Initiative") == [initiative]


def test_dsa5_improved_dodge_needs_no_armour():
    sheet = hero("dsa5", "Improved Dodge 2")
    assert shown(sheet, "Dodge") + shown(replace(sheet, armour=2), "Dodge") == [9, 7]


@pytest.mark.parametrize("name", ["Pain", "schmerz"])
def test_dsa5_typed_pain_adds_to_that_of_wounds(name):
    sheet = hero("dsa5", "Max life 32")
    assert prepared(sheet, "MU", damage=8, **{name: 2}).penalties == {"Pain": 3}
    assert prepared(sheet, "MU", damage=16, **{name: 2}).overcome
    assert prepared(typed(sheet, "Tough 1"), "MU", damage=8, **{name: 2}).penalties == {"Pain": 2}


def test_dsa41_effective_encumbrance():
    sheet = hero("dsa41", "BE 5, Schwerter 14/12, Bogen 16/0")
    assert [prepared(sheet, "Schwerter", clash).test.target for clash in (ATTACK, DEFENCE)] == [13, 10]
    assert prepared(sheet, "Bogen", ATTACK).test.target == 14
    talents = ("Klettern", "Schleichen", "Singen", "Sinnenschärfe", "Rechnen")
    assert [prepared(sheet, talent).test.modifier for talent in talents] == [10, 5, 2, 0, 0]
    assert prepared(sheet, "Klettern").penalties == {"Effective encumbrance": 10}
    assert prepared(hero("dsa41", "BE 1"), "Singen").penalties == {}


@pytest.mark.parametrize("skill", ["Schwerter", "Dodge"])
def test_dsa41_throws_a_defences_1_or_20_again(skill):
    test = prepared(hero("dsa41", "Schwerter 14/12"), skill, DEFENCE).test
    assert [test.is_thrown_again([face]) for face in (1, 2, 20)] == [True, False, True]


@pytest.mark.parametrize("system", ["dsa41", "dsa5"])
def test_values_that_a_gm_types_for_an_npc_are_final(system):
    sheet = SYSTEMS[system].combat.armed(hero(system, "BE 4, Swords 10/8"), 12, 9)
    assert shown(sheet, "Attack", "Parry", "Dodge") == [12, 9, 9]


@pytest.mark.parametrize(("system", "regained"), [("dsa5", [3 + 2, 3 + 1, 3]), ("dsa41", [4 + 2, 4 + 1, 1])])
def test_regeneration_adds_to_a_rest(system, regained):
    sheet, vitality = hero(system, "Life regeneration 2, AsP regeneration 1"), SYSTEMS[system].vitality
    assert [vitality.recovery(sheet, each, 0, lambda *_: [3]) for each in (None, "AsP", "KaP")] == regained


def test_dsa5_stored_values_follow_the_attributes():
    old = hero("dsa5", "Max life 40, Initiative 16, Dodge 9, Swords 14/9, Daggers 12/7, Bows 13/0")
    new = typed(old, "MU 17, KO 15, KK 17, GE 15")
    assert (new.life, new.initiative, new.extras["Dodge"]) == (42, 18, 10)
    assert [(each.attack, each.parry) for each in new.techniques.values()] == [(15, 10), (13, 7), (13, None)]
    assert typed(new, "MU 14, KO 14, KK 14, GE 14") == old


def test_dsa41_stored_values_follow_the_attributes():
    old = hero("dsa41", "Max life 40, Initiative 13, Dodge 11, Base values 8/8, Schwerter 14/12, Bogen 16/0")
    new = typed(old, "KK 15, MU 16")
    assert (new.life, new.initiative, new.extras["Dodge"]) == (41, 13 + 1, 12)
    assert [(each.attack, each.parry) for each in new.techniques.values()] == [(9, 9), (15, 13), (17, None)]


def test_a_value_that_is_typed_beside_an_attribute_is_final():
    new = typed(hero("dsa5", "Max life 40, Swords 14/9"), "Max life 40, KO 16, MU 17, Swords 14/9")
    assert (new.life, new.techniques["Swords"].attack) == (40, 14)


def test_nothing_follows_an_attribute_in_arkania():
    old = hero("arkania", "Max life 40, Swords 14/9")
    assert replace(typed(old, "CO 20, ST 20"), attributes=old.attributes) == old


def with_shield(system, weapon, shield, values, **more):
    weapons = {"Weapon in hand": weapon, "Board": shield}
    return hero(system, values, **{"weapons": weapons, "readied": "Weapon in hand", "shield": "Board", **more})


def test_dsa5_a_shields_bonus_counts_once_with_the_weapon_and_twice_alone():
    sheet = with_shield("dsa5", Weapon("Swords", parry=-1), Weapon("Shields", attack=-4, parry=2), "Swords 14/9")
    assert [prepared(sheet, typed, DEFENCE).test.target for typed in ("", "Board")] == [9 - 1 + 2, 5 + 2 * 2]
    assert prepared(sheet, "", ATTACK).test.target == 14
    assert prepared(sheet, "", Clash("defence", "shot")).weapon == "Board"


@pytest.mark.parametrize("weapon", [Weapon("Bows"), Weapon("Two-Handed Swords"), Weapon("Pole arms", two_handed=True)])
def test_a_two_handed_or_ranged_weapon_goes_without_the_shield(weapon):
    sheet = with_shield("dsa5", weapon, Weapon("Shields", parry=3), "")
    assert shown(sheet, "Parry") == [5] and prepared(sheet, "", Clash("defence", "shot")).skill == "Dodge"


def test_dsa41_a_shield_parries_by_itself_and_hinders_the_attack():
    sheet = with_shield("dsa41", Weapon("Schwerter"), Weapon("Schilde", attack=-1, parry=3), "Schwerter 14/9")
    attack, parry = prepared(sheet, "", ATTACK), prepared(sheet, "", DEFENCE)
    assert (attack.test.target, attack.penalties) == (13, {"Shield": 1})
    assert (parry.weapon, parry.test.target) == ("Board", 8 + 3)
    assert shown(replace(sheet, shield=""), "Attack", "Parry") == [14, 9]


def test_the_weapon_in_hand_parries_and_no_other():
    weapons = {"Dolch": Weapon("Dolche"), "Säbel": Weapon("Säbel"), "Bogen": Weapon("Bogen")}
    sheet = hero("dsa41", "Dolche 9/9, Säbel 9/12, Raufen 9/11", weapons=weapons, readied="Dolch")
    assert shown(sheet, "Parry") + shown(replace(sheet, readied="Bogen"), "Parry") == [9, 12]


def test_energies_and_resistances_follow_their_attributes():
    counters = {"AsP": Counter(34, follows="KL"), "KaP": Counter(20)}
    new = typed(hero("dsa5", "SK 3, ZK -1", counters=counters), "KL 17, KO 16")
    assert [each.most for each in new.counters.values()] + shown(new, "Spirit", "Toughness") == [37, 20, 4, 0]
    assert typed(hero("dsa41", "AsP 30"), "MU 16").counters["AsP"].most == 31


def test_only_some_values_can_be_negative():
    with pytest.raises(Refusal):
        hero("dsa5", "Encumbrance -1")


def test_dsa5_the_highest_resistance_counts():
    magic, targets = SYSTEMS["dsa5"].magic, [hero("dsa5"), hero("dsa5", "SK 3, ZK -1")]
    assert magic.resistance("Bannbaladin", targets) == {"Spirit": 3}
    assert magic.resistance("Paralysis", targets) == {"Toughness": 2}
    assert magic.resistance("Ignifaxius", targets) == {}
