"""Importing another program's hero again."""

from msgspec.structs import replace

from rules.files import read_characters
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Counter, Rating, Spell, Weapon
from tests.support.foreign_heroes import helden, item, melee_talent, optolith, tag, wielded


def read(data):
    return read_characters(data, None, NO_DEFINITIONS, "arkania")


def again(first, second, **changed_here):
    reading = read(second)
    return reading.merged(replace(read(first).characters[0].sheet, **changed_here), reading.characters[0])


def test_what_was_typed_for_stock_equipment_stays_and_is_not_asked_for_again():
    data = helden(
        melee_talent("Säbel", 11, 9),
        wielded("nkwaffe1", "Khunchomer", talent="Säbel"),
        tag("heldenausruestung", "ruestung1", ruestungsname="Krötenhaut"),
    )
    weapons = {"Khunchomer": Weapon("Säbel", "1d6+4", 1, -1), "Stein": Weapon(damage="1d6", range="thrown")}
    hero = again(data, data, weapons=weapons, readied="Stein", armour=3, extras={"Encumbrance": 2})
    assert (hero.sheet.weapons, hero.sheet.readied) == (weapons, "Stein")
    assert (hero.sheet.armour, hero.sheet.extras) == (3, {"Encumbrance": 2})
    assert [gap.reason for gap in hero.gaps] == ["stock armour", "not held"]


def test_typed_numbers_that_differ_from_the_tables_stay_and_are_named():
    data = helden(
        melee_talent("Säbel", 11, 9),
        wielded("nkwaffe1", "Khunchomer", talent="Säbel"),
        tag("heldenausruestung", "ruestung1", ruestungsname="Krötenhaut"),
    )
    typed = {"weapons": {"Khunchomer": Weapon("Säbel", "1W6+6")}, "armour": 4, "extras": {}, "corrected": True}
    hero = again(data, data, **typed)
    assert (hero.sheet.weapons, hero.sheet.armour, hero.sheet.extras) == (typed["weapons"], 4, {"Encumbrance": 0})
    assert [(gap.reason, gap.values) for gap in hero.gaps[:2]] == [
        ("typed dice", ("1d6+4",)),
        ("typed armour", ("3", "2")),
    ]


def test_a_second_import_brings_what_the_first_lacked():
    data = helden(melee_talent("Säbel", 11, 9), wielded("nkwaffe1", "Khunchomer", talent="Säbel"))
    assert again(data, data, weapons={"Khunchomer": Weapon("Säbel")}).sheet.weapons["Khunchomer"].damage == "1d6+4"
    assert again(helden(), data).sheet.readied == "Khunchomer"
    assert list(again(data, helden()).sheet.weapons) == ["Khunchomer"]


def test_the_file_s_numbers_are_updated_and_the_rest_stays():
    mage = {"ADV_50": 1, "SA_70": 1}
    first = optolith(tiers=mage, items=[{"name": "Leder", "gr": 4, "pro": 3, "enc": 1}])
    items = [item("Kurzbogen", "CT_2", 5, gr=2), {"name": "Kette", "gr": 4, "pro": 4, "enc": 2}]
    sheet = again(
        first,
        optolith(tiers=mage, attr={"ae": 3}, items=items, spells={"SPELL_3": 7}),
        weapons={"kurzbogen": Weapon("Bows", "1d6+4", 1, ammunition="Pfeile")},
        counters={"AsP": Counter(40), "Pfeile": Counter(20, refills=False)},
        skills={"armatrutz": Rating(6, ("KL", "IN", "FF"))},
        spells={"armatrutz": Spell("armatrutz", cost=4, counter="AsP")},
    ).sheet
    assert (sheet.weapons, sheet.readied) == ({"kurzbogen": Weapon("Bows", "1d6+5", ammunition="Pfeile")}, "kurzbogen")
    assert sheet.counters == {
        "AsP": Counter(37, follows="KL"),
        "Pfeile": Counter(20, False),
        "Fate points": Counter(3, False),
    }
    assert (sheet.armour, sheet.extras["Encumbrance"], sheet.skills["Armatrutz"].value) == (4, 2, 7)
    assert sheet.spells == {"Armatrutz": Spell("Armatrutz", cost=4, counter="AsP")}


def test_an_energy_that_was_corrected_for_its_tradition_stays():
    data = optolith(tiers={"ADV_50": 1})
    assert again(data, data, counters={"AsP": Counter(34)}).sheet.counters["AsP"].most == 34


def test_a_full_sheet_loses_nothing_and_what_finds_no_room_is_named():
    weapons = {f"Stein {n}": Weapon(damage="1d6") for n in range(20)}
    counters = {f"Beutel {n}": Counter(5) for n in range(10)}
    hero = again(optolith(), optolith(items=[item("Dolch", "CT_3")]), weapons=weapons, counters=counters)
    assert (hero.sheet.weapons, hero.sheet.counters) == (weapons, counters)
    named = [(gap.reason, gap.names) for gap in hero.gaps[:2]]
    assert named == [("too many weapons", ("Dolch",)), ("too many counters", ("Fate points",))]
