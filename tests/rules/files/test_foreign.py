"""Helden-Software and Optolith files, and files that are neither."""

import json
from pathlib import Path

import pytest

from cogs.characters import omission_lines
from rules.base.errors import Refusal
from rules.files import MAX_BYTES, Reading, read_characters, read_templates
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import BASE_VALUES, Rating, Technique

FIXTURES = Path(__file__).parents[2] / "fixtures"
HELDEN = (FIXTURES / "helden.xml").read_text(encoding="utf-8")
OPTOLITH = (FIXTURES / "optolith.json").read_text(encoding="utf-8")


def read(data: str | bytes, system: str | None = None) -> Reading:
    return read_characters(data.encode() if isinstance(data, str) else data, system, NO_DEFINITIONS, "arkania")


def optolith(**changes: object) -> str:
    return json.dumps(json.loads(OPTOLITH) | changes)


def test_helden_adds_each_mod_but_the_initiative_s_and_ignores_the_mule() -> None:
    (hero,) = read(HELDEN).characters
    assert (hero.name, hero.sheet.system, hero.sheet.imported) == ("Yäsmin Grünfeld", "dsa41", True)
    assert hero.sheet.attributes == {"MU": 13, "KL": 14, "IN": 13, "CH": 10, "FF": 11, "GE": 12, "KO": 12, "KK": 9}
    assert (hero.sheet.life, hero.sheet.initiative) == (12 + 5 + 12, 12)
    assert hero.sheet.techniques == {BASE_VALUES: Technique(7, 8), "Dolche": Technique(9, 8), "Bogen": Technique(12)}


def test_helden_talents_and_spells_roll_with_the_file_s_attributes() -> None:
    reading = read(HELDEN)
    assert reading.characters[0].sheet.skills == {
        "Dolche": Rating(3, ("GE", "GE", "KK"), "melee"),
        "Bogen": Rating(5, ("GE", "FF", "KK"), "ranged"),
        "Klettern": Rating(4, ("MU", "GE", "KK"), "physical"),
        "Schwimmen": Rating(-2, ("GE", "KO", "KK"), "physical"),
        "Sinnenschärfe": Rating(6, ("KL", "IN", "FF"), "physical"),
        "Sprachen kennen Garethi": Rating(12, ("KL", "IN", "CH"), "languages"),
        "Töpfern": Rating(1, ("KL", "FF", "FF"), "other"),
        "Balsam Salabunde": Rating(7, ("KL", "IN", "CH"), "spells"),
        "Flim Flam (Hexe)": Rating(2, ("KL", "KL", "FF"), "spells"),
        "Flim Flam (Elf)": Rating(5, ("KL", "KL", "FF"), "spells"),
        "Adlerschwinge (Eule)": Rating(4, ("MU", "IN", "GE"), "spells"),
        "Adlerschwinge (Luchs)": Rating(1, ("MU", "IN", "GE"), "spells"),
    }
    assert str(omission_lines.line(reading.characters[0].gaps[0], "Ada")).startswith(
        "Ritualkenntnis: Hexe and Attributo: the file gives no three"
    )
    assert reading.skills == ()


def test_helden_flaws_are_the_bad_traits_only() -> None:
    flaws = read(HELDEN).characters[0].sheet.flaws
    assert flaws == {"Irascibility": 6, "Arroganz": 5, "Angst vor Spinnen": 8, "Vorurteile gegen Zöllner": 7}


def test_a_spell_that_repeats_exactly_is_listed() -> None:
    reading = read(HELDEN.replace('"Luchs"', '"Eule"'))
    assert reading.characters[0].sheet.skills["Adlerschwinge"].value == 4
    assert str(omission_lines.line(reading.characters[0].gaps[1], "Ada")).startswith(
        "Adlerschwinge: the sheet already has that name"
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", [HELDEN, OPTOLITH], ids=["helden", "optolith"])
def test_encodings_and_line_ends_do_not_matter(text: str, encoding: str) -> None:
    assert read(("\n" + text).replace("\n", "\r\n").encode(encoding)) == read(text)


def test_helden_needs_no_declaration_or_version() -> None:
    assert read("<helden>" + HELDEN.partition('"5.5.3">')[2]) == read(HELDEN)


def test_optolith_fills_in_what_was_never_raised() -> None:
    reading = read(OPTOLITH)
    (hero,) = reading.characters
    assert (hero.name, reading.system, hero.sheet.life) == ("Thórgrim Eisenfuß", "dsa5", 8 + 30 + 2 + 3 - 1)
    assert hero.sheet.attributes == {"MU": 14, "KL": 8, "IN": 8, "CH": 8, "FF": 11, "GE": 8, "KO": 15, "KK": 17}
    assert (len(hero.sheet.skills), len(hero.sheet.techniques)) == (59 + 3, 21)
    assert hero.sheet.skills["Climbing"] == Rating(5, ("MU", "GE", "KK"), "physical")
    assert hero.sheet.skills["Flying"].value == 0
    weapons = [hero.sheet.techniques[name] for name in ("Swords", "Crossbows", "Chain Weapons", "Daggers")]
    assert weapons == [Technique(13, 9), Technique(11), Technique(10), Technique(8, 3)]
    assert [gap.reason for gap in hero.gaps] == ["unknown id", "not held"]


def test_optolith_low_life_and_ids_that_we_lack() -> None:
    reading = read(optolith(r="R_9", activatable={"DISADV_28": [{"tier": 2}]}, talents={"TAL_99": 1}))
    assert reading.characters[0].sheet.life == 5 + 30 + 2 - 2 - 1
    assert str(omission_lines.line(reading.characters[0].gaps[0], "Ada")).startswith(
        "TAL_99 (1) and SPELL_9999 (7): not in my tables"
    )
    assert "took a human's" in str(omission_lines.line(reading.characters[0].gaps[1], "Ada"))


def test_optolith_skips_a_large_avatar_and_pets() -> None:
    assert read(optolith(avatar="A" * 9_000_000, pets=[0] * 200_000)) == read(OPTOLITH)


REFUSED: dict[str, str | bytes] = {
    "is empty": " \n",
    "larger than 10 MiB": b" " * (MAX_BYTES + 1),
    "not text": b"PK\x03\x04\x14\x00\x00\x00",
    "found no attribute or skill": "Dear diary,\nwe met a troll.",
    "XML is cut off at line 14": HELDEN[: HELDEN.index("Sozialstatus")],
    r"XML is broken \(mismatched tag\) at line 3": "\n<helden>\n</held>",
    "starts with “html”": "<html><body/></html>",
    "holds no hero": "<helden/>",
    "XML is nested too deeply": "<helden>" + "<a>" * 100_000,
    "over 500,000 tags": "<helden>" + "<a/>" * 500_000,
    "tag too large": "<helden " + " ".join(f'a{n}=""' for n in range(30_000)) + "/>",
    "has a DOCTYPE": '<!DOCTYPE helden [<!ENTITY a "b">]><helden><held name="&a;"/></helden>',
    "can define entities": '<!DOCTYPE helden SYSTEM "missing.dtd"><helden/>',
    "undefined entity": '<helden><held name="&a;"/></helden>',
    "Grünfeld: A DSA 4.1 character needs a value for Courage": HELDEN.replace('"Mut"', '"Wut"'),
    "value of “Schwimmen” is “viel”": HELDEN.replace('value="-2"', 'value="viel"'),
    "Schwimmen must be from -99 to 99, not 200": HELDEN.replace('value="-2"', 'value="200"'),
    "JSON is cut off at line 5": OPTOLITH[: OPTOLITH.index("R_4")],
    r"JSON is broken \(trailing comma.* line 17": OPTOLITH.replace('"TAL_55": 10', ""),
    "JSON is nested too deeply": '{"a":' * 100_000,
    r"JSON is broken \(invalid character\) at line 1": "```json\n" + OPTOLITH,
    "is a list": "[1, 2]",
    "not a character from Threefold or Optolith": '{"format": 3, "name": []}',
    "at attr, values, entry 1, value: a whole number belongs there": OPTOLITH.replace("17", "1.5"),
    "“ATTR_9” is not an attribute": OPTOLITH.replace("ATTR_8", "ATTR_9"),
    "over 100,000 values": optolith(talents={str(n): 0 for n in range(100_001)}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause_and_place(cause: str) -> None:
    with pytest.raises(Refusal, match=cause):
        read(REFUSED[cause])


def test_a_system_must_agree_with_the_file() -> None:
    assert read(HELDEN, "dsa41").system == "dsa41"
    with pytest.raises(Refusal, match=r"is for DSA 4\.1, and you chose DSA5"):
        read(HELDEN, "dsa5")
    with pytest.raises(Refusal, match="is for DSA5, and you chose Realms of Arkania"):
        read(OPTOLITH, "arkania")


def test_hero_types_are_never_xml() -> None:
    with pytest.raises(Refusal, match="this is XML"):
        read_templates(HELDEN.encode(), None, NO_DEFINITIONS, "arkania")
