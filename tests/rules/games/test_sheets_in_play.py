"""What the games make of a sheet's own names."""

from rules.games.interface.tests import Clash
from rules.games.registry import SYSTEMS
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Character, Condition, Rating, Sheet, Status
from rules.visibility.names import suggest_spells

DSA5 = SYSTEMS["dsa5"]


def sheet_with(**groups):
    return DSA5.ordinary(
        Sheet("dsa5", skills={name: Rating(5, ("KL", "IN", "CH"), group) for name, group in groups.items()})
    )


def spells(sheet, typed=""):
    return [trait.name for trait in suggest_spells(sheet, NO_DEFINITIONS, typed)]


def test_spells_are_suggested_before_other_skills():
    sheet = sheet_with(Bosparano="languages", Balsam="spells", Blessing="liturgies", Blitz="", Bal="languages")
    assert spells(sheet)[:4] == ["Balsam", "Blessing", "Blitz", "Bosparano"]
    assert spells(sheet, "bal")[:2] == ["Bal", "Balsam"]
    assert "MU" not in spells(sheet, "Courage") and "Brawling" not in spells(sheet, "Brawling")
    assert spells(Sheet("bms"))[:2] == ["Elementary Magic", "First aid"]


def test_a_condition_named_like_a_rule_adds_to_it():
    status = Status(conditions={"Further defence": Condition(1), "Against a shot": Condition(2)})
    character = Character(1, 1, "Ada", sheet_with(), status=status)
    assert DSA5.penalties(character, Clash("defence", "shot", earlier=1)) == {"Further defence": 4, "Against a shot": 6}


def test_an_own_skill_that_is_shown_translated_can_be_typed_so():
    (german,) = DSA5.term("spells").other_spellings()
    assert DSA5.index(sheet_with(spells=""), NO_DEFINITIONS, "roll").get(german).name == "spells"
