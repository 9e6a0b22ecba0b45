"""Tables as people keep them: turned, of one hero, and in workbooks."""

import re
from pathlib import Path

import pytest

from rules.base.errors import Refusal
from rules.characters.life import max_life
from rules.files import read_characters, read_templates
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Rating, Technique
from tests.rules.files.workbook import ods, xlsx, zipped

DOWN = [
    ["Name", "Attribute", "Ada", "Борис"],
    ["Body", "", 3, 4],
    ["Mind", "", 4, 2],
    ["Soul", "", 2, 3],
    ["Bow", "", 2, ""],
    ["Juggling", "Body", 1, 3],
    ["LE", "", 31, ""],
]
ACROSS = [list(row) for row in zip(*DOWN, strict=True)]
EIGHT = [[key, "", 12] for key in ("MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK")]
HEADER, CLIMBING = ["Talent", "Probe", "FW"], ["Klettern", "MU/GE/KK", 5]


def text(rows):
    return "\n".join(";".join(map(str, row)) for row in rows).encode()


def read(data, system=None, **options):
    return read_characters(data, system, NO_DEFINITIONS, "bms", **options)


@pytest.mark.parametrize("save", [text, xlsx, ods])
@pytest.mark.parametrize("rows", [DOWN, ACROSS])
@pytest.mark.parametrize("shift", [0, 1, 2])
def test_either_direction_with_the_names_anywhere(save, rows, shift):
    contents = read(save([["Our party"], [], *(row[shift:] + row[:shift] for row in rows)]))
    ada, boris = contents.characters
    assert (ada.name, ada.sheet.attributes, ada.sheet.life) == ("Ada", {"Body": 3, "Mind": 4, "Soul": 2}, 31)
    assert (boris.name, boris.sheet.skills, contents.left_out) == ("Борис", {"Juggling": Rating(3, ("Body",))}, ())


@pytest.mark.parametrize("turned", [False, True])
def test_a_total_is_no_character(turned):
    rows = [["Name", "Body", "Mind", "Soul"], ["Ada", "3E+00", 4, 2], ["Total", 3, 4, 2]]
    contents = read(text(zip(*rows, strict=True) if turned else rows))
    assert [(each.name, each.sheet.attributes["Body"]) for each in contents.characters] == [("Ada", 3)]
    assert contents.left_out[0].names == ("Total",)


def test_hero_types_in_rows():
    contents = read_templates(b"Hero type,Bow,Sneak\nScout,1,3\nGuard,2,0\nMonk,0,1", None, NO_DEFINITIONS, "bms")
    assert [(each.name, len(each.sheet.skills)) for each in contents.characters] == [
        ("Scout", 2),
        ("Guard", 1),
        ("Monk", 1),
    ]


@pytest.mark.parametrize(
    ("rows", "name"),
    [
        ([HEADER, *EIGHT, CLIMBING], "Alrik"),
        ([HEADER, ["Name", "", "Alrik"], *EIGHT, CLIMBING], None),
        ([["Name:", "Alrik"], *([key, value] for key, _, value in EIGHT), HEADER, CLIMBING], None),
    ],
)
def test_a_column_of_values_is_no_name(rows, name):
    (hero,) = read(text([*rows, ["Schwerter", "", "12/7"]]), "dsa5", name=name).characters
    assert (hero.name, hero.sheet.attributes["KO"]) == ("Alrik", 12)
    assert [rating.value for rating in hero.sheet.skills.values()] == [5]
    assert list(hero.sheet.techniques.values()) == [Technique(12, 7)]


def test_every_worksheet_with_a_table_counts():
    sheets = [["Read me"]], DOWN, [["Name", "Body", "Mind", "Soul"], ["Cy", 1, 2, 3]]
    assert [each.name for each in read(xlsx(*sheets)).characters] == ["Ada", "Борис", "Cy"]


REFUSED = {
    "“FW” names no character": text([HEADER, *EIGHT]),
    r"Row 3, column C \(Bo\): “x” is not": b"Name,Body,Mind,Soul\nAda,3,4,2\nBo,3,x,2",
    r"In row 2 \(Ada\): .* needs a value for Soul": b"Name,Body,Mind,Soul\nAda,3,4,",
    "Row 2: It has values, but no name": b"Name,Body,Mind,Soul\n,3,4,2",
    r"worksheet “Sheet 1”: Row 8, column C \(Ada\): “2.5”": xlsx([*DOWN, ["Sneak", "", 2.5]]),
    "Unpacked, this workbook is larger than 10 MiB": xlsx(DOWN, further=" " * 11 * 2**20),
    "too far apart": xlsx(DOWN, further='<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "damaged or cut off": xlsx(DOWN)[:300],
    "an archive, and no workbook": zipped({"party.csv": "Name,Ada"}),
    "no attribute or skill": xlsx([]),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause_and_place(cause):
    with pytest.raises(Refusal, match=cause):
        read(REFUSED[cause])


def test_the_manuals_samples_make_heroes_who_are_alive():
    manual = (Path(__file__).parents[3] / "docs" / "files.md").read_text(encoding="utf-8")
    samples = re.findall(r"```(?:csv|json)\n(.*?)```", manual, re.DOTALL)
    samples.remove((Path(__file__).parents[2] / "fixtures" / "threefold-server.json").read_text(encoding="utf-8"))
    assert [max_life(hero.sheet) for sample in samples for hero in read(sample.encode()).characters] == [6, 33, 33]
