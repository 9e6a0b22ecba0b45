"""What is readied after an undo, after a removal, and on an NPC's copy."""

from msgspec.structs import replace

from rules.characters.spells import remove_spell
from rules.characters.weapons import remove_weapon
from rules.encounters.npcs import Reinforcements, bring_in
from rules.encounters.readying import ready
from rules.encounters.undo import change_between, take_back
from rules.encounters.usual_turn import readied_spell
from rules.sheets.sheet import Character, Sheet, Spell, Weapon
from tests.rules.encounters.steps import MIRA, ORC, context, fight_with

BOLT = {"Bolt": Spell("Elementary Magic", "1d6")}


def guard(**sheet):
    weapons = {"Buckler": Weapon("Shields"), "Pavise": Weapon("Shields"), "Sword": Weapon("Swords", "1d6+4")}
    return Character(1, 1, "Guard", Sheet("dsa5", weapons=weapons | {"Axe": Weapon("Impact Weapons")}, **sheet))


def test_undo_goes_back_to_nothing_readied():
    before = fight_with(readied="")
    after = ready(before, context(), MIRA, "Sling")
    undone = take_back(after, context(), change_between(before, after, ()))
    assert undone.characters[MIRA].sheet.readied == ""


def test_undo_does_not_bring_back_a_shield_that_has_left_the_sheet():
    before = fight_with(shield="Sling")
    after = ready(before, context(), MIRA, "No shield")
    later = after.with_character(remove_weapon(after.characters[MIRA], context(), "Sling"))
    undone = take_back(later, context(), change_between(before, after, ()))
    assert undone.characters[MIRA].sheet.shield == ""


def test_no_shield_takes_the_place_of_a_removed_spell():
    caster = guard(spells=BOLT, readied="Bolt", shield="Buckler")
    assert remove_spell(caster, context(), "Bolt").sheet.readied == "Sword"


def test_no_spare_shield_takes_the_place_of_a_removed_weapon():
    assert remove_weapon(guard(readied="Axe", shield="Buckler"), context(), "Axe").sheet.readied == "Sword"


def test_damage_for_copies_of_a_caster_goes_to_the_readied_spell():
    fight = fight_with(spells=BOLT, readied="Bolt")
    order = Reinforcements("Orc", initiative=1, damage="2d6")
    copy = bring_in(fight, context(), fight.characters[ORC], order, lambda copy, _: replace(copy, id=5)).characters[5]
    assert (readied_spell(copy), copy.sheet.spells["Bolt"].damage) == ("Bolt", "2d6")
    assert list(copy.sheet.weapons) == ["Club", "Sling"]
