"""The purse and equipment of another program's hero."""

from msgspec.structs import replace

from rules.files import read_characters
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Counter
from tests.support.foreign_heroes import helden, item, melee_talent, optolith, tag, wielded

BOW = item("Kurzbogen", "CT_2", 4, gr=2, ammunition="ITEMTPL_75")
ARROWS = {"name": "Pfeil", "gr": 3, "amount": 20, "template": "ITEMTPL_75"}


def read(data):
    return read_characters(data, None, NO_DEFINITIONS, "arkania")


def hero(data):
    return read(data).characters[0]


def carrying(*items, **purse):
    return optolith(belongings={"items": {f"ITEM_{n}": each for n, each in enumerate(items)}, "purse": purse})


def with_purse(data, **coins):
    purse = "".join(f'<muenze name="{name}" anzahl="{amount}"/>' for name, amount in coins.items())
    return data.replace(b"</held>", f"<geldboerse>{purse}</geldboerse></held>".encode())


def named(hero, reason):
    return [name for gap in hero.gaps if gap.reason == reason for name in gap.names]


def test_optolith_brings_the_purse_then_ammunition_then_the_rest():
    rope, knives = {"name": "Seil", "gr": 7, "amount": 1}, item("Wurfdolch", "CT_14", gr=2, amount=3)
    sheet = hero(carrying(rope, BOW, knives, {**rope, "name": "seil"}, ARROWS, d="12", s="", h="0", k=7)).sheet
    assert list(sheet.items.items()) == [("Dukaten", 12), ("Kreuzer", 7), ("Pfeil", 20), ("Seil", 2), ("Wurfdolch", 3)]
    assert sheet.weapons["Kurzbogen"].ammunition == "Pfeil"


def test_a_bow_whose_arrows_the_file_lacks_spends_none():
    assert hero(carrying(BOW)).sheet.weapons["Kurzbogen"].ammunition == ""
    assert hero(carrying(BOW, {**ARROWS, "amount": 0})).sheet.weapons["Kurzbogen"].ammunition == ""


def test_an_amount_that_is_no_count_is_named():
    arrived = hero(
        carrying({"name": "Schulden", "amount": -3}, {"name": "Mehl", "amount": 1.5}, d="viele", s="2000000")
    )
    assert arrived.sheet.items == {} and named(arrived, "no amount") == ["Dukaten", "Silbertaler", "Schulden", "Mehl"]


def test_helden_software_brings_the_purse_and_what_is_not_wielded():
    data = helden(
        melee_talent("Säbel", 11, 9),
        wielded("nkwaffe1", "Khunchomer", talent="Säbel"),
        tag("gegenstand", "Khunchomer", anzahl=1, slot=0),
        tag("gegenstand", "Fackel", anzahl=2, slot=0),
        tag("gegenstand", "Fackel", anzahl=1, slot=1),
        tag("gegenstand", "Jagdpfeil", anzahl=12, slot=0),
    )
    items = hero(with_purse(data, Dukat=3, Heller=0)).sheet.items
    assert list(items.items()) == [("Dukat", 3), ("Jagdpfeil", 12), ("Fackel", 3)]


def test_with_too_many_the_purse_and_ammunition_stay_and_the_rest_is_named():
    names = [f"Tand {number}" for number in range(200)]
    elements = [*(tag("gegenstand", name, anzahl=1) for name in names), tag("gegenstand", "Pfeil", anzahl=20)]
    for data in (
        carrying(*({"name": name} for name in names), ARROWS, s="2"),
        with_purse(helden(*elements), Silbertaler=2),
    ):
        arrived = hero(data)
        assert list(arrived.sheet.items) == ["Silbertaler", "Pfeil", *names[:198]]
        assert named(arrived, "too many items") == names[198:]


def test_a_second_import_updates_its_own_items_and_leaves_the_others():
    reading = read(carrying(BOW, ARROWS, {"name": "Seil"}, d="12"))
    found = {f"Fund {number}": 1 for number in range(199)}
    here = replace(hero(carrying()).sheet, items={"dukaten": 3, **found}, counters={"pfeil": Counter(30, False)})
    merged = reading.merged(here, reading.characters[0])
    assert merged.sheet.items == {"dukaten": 12, **found} and merged.sheet.weapons["Kurzbogen"].ammunition == "pfeil"
    assert named(merged, "too many items") == ["Seil"] and named(merged, "counter already") == ["Pfeil"]
