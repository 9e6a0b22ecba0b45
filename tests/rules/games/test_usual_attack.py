"""What a character attacks with when nobody says."""

import pytest

from rules.characters.weapon_choice import usual_attack, weapon_of
from rules.games.interface.armament import Armament, armaments, named_armament
from rules.games.interface.combat import BARE_HANDS
from rules.games.registry import SYSTEMS
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Character, Condition, Counter, Rating, Sheet, Status, Technique, Weapon


def npc(system, **values):
    return Character(1, 1, "Scout", SYSTEMS[system].ordinary(Sheet(system, **values)), npc=True)


def levels(**skills):
    return {name: Rating(level, ("Body",)) for name, level in skills.items()}


@pytest.mark.parametrize(
    ("skills", "expected"),
    [
        (levels(Bow=2), "Bow"),
        (levels(Bow=3, Melee=1), "Bow"),
        (levels(Axes=2, Sneak=3), "Axes"),
        (levels(Melee=1, Juggling=3), "Melee"),
        ({"Elementary Magic": Rating(2, ("Mind",))}, "Elementary Magic"),
    ],
)
def test_an_npc_fights_with_the_skill_that_it_was_given(skills, expected):
    assert usual_attack(npc("bms", skills=skills)) == Armament(expected, "Weapon")


def test_a_typed_attack_goes_on_the_skill_that_an_npc_fights_with():
    sheet = SYSTEMS["bms"].combat.armed(
        npc("bms", skills=levels(Axes=3), weapons={"Axe": Weapon("Axes")}).sheet, 1, None
    )
    assert sheet.skills == levels(Axes=1, Melee=1)


@pytest.mark.parametrize("system", ["arkania", "dsa41", "dsa5"])
@pytest.mark.parametrize("value", [14, 5])
def test_an_archer_shoots_in_the_3d20_games(system, value):
    assert usual_attack(npc(system, techniques={"Bows": Technique(value)})).skill == "Bows"


def ranger(arrows, **skills):
    weapons = {"Longbow": Weapon("Bow", "1d6", ammunition="Arrows"), "Dagger": Weapon("Melee", "1d4")}
    sheet = npc(
        "bms", skills=levels(**skills), weapons=weapons, readied="Longbow", counters={"Arrows": Counter(9)}
    ).sheet
    return Character(1, 1, "Kira", sheet, status=Status({"Arrows": 9 - arrows}))


def test_what_is_readied_is_used_while_it_can_be():
    assert usual_attack(ranger(1, Bow=1, Melee=3)).weapon == "Longbow"
    assert usual_attack(ranger(0, Bow=3, Melee=1)).weapon == "Dagger"
    assert usual_attack(ranger(1, Melee=1)).weapon == "Dagger"


def test_with_no_hope_it_is_still_something_that_can_be_used():
    assert usual_attack(ranger(1, Sneak=1)).weapon == "Longbow"
    assert usual_attack(ranger(0, Bow=3)).weapon == "Dagger"


def test_conditions_count_towards_what_can_hit():
    weapons = {"Whip": Weapon("Whips", "1d6"), "Sword": Weapon("Swords", "1d6")}
    techniques = {"Whips": Technique(4), "Swords": Technique(12, 8)}
    sheet = npc("dsa5", techniques=techniques, weapons=weapons, readied="Whip").sheet
    for penalty, expected in ((3, "Whip"), (4, "Sword")):
        status = Status(conditions={"Dazed": Condition(penalty)})
        assert usual_attack(Character(1, 1, "Ada", sheet, status=status)).weapon == expected


@pytest.mark.parametrize(
    ("system", "skill", "dice"),
    [
        ("bms", "Melee", "1d3"),
        ("arkania", "Base values", "1d6"),
        ("dsa41", "Base values", "1d6"),
        ("dsa5", "Brawling", "1d6"),
    ],
)
def test_every_sheet_has_bare_hands_with_dice(system, skill, dice):
    combat, sheet = SYSTEMS[system].combat, npc(system).sheet
    assert armaments(combat, sheet, "attack")[-1] == Armament(skill, BARE_HANDS)
    for typed in ("bare hands", "unarmed", "Fäuste"):
        assert named_armament(combat, sheet, typed, "attack", NO_DEFINITIONS) == Armament(skill, BARE_HANDS)
    assert weapon_of(sheet, BARE_HANDS).damage == dice


def test_bare_hands_use_raufen_where_the_hero_has_it():
    sheet = npc("dsa41", techniques={"Raufen": Technique(11, 9)}).sheet
    assert armaments(SYSTEMS["dsa41"].combat, sheet, "attack")[-1] == Armament("Raufen", BARE_HANDS)
