"""Tables as spreadsheets save them."""

from pathlib import Path

import pytest

from cogs.characters import omission_lines
from rules.base.errors import Refusal
from rules.files import Reading, UnclearSpelling, read_characters, read_templates
from rules.files.base.omissions import Omission
from rules.sheets.library import NO_DEFINITIONS, Library
from rules.sheets.sheet import Counter, Rating, Skill

FIXTURES = Path(__file__).parents[2] / "fixtures"
PARTY = (FIXTURES / "party.csv").read_text(encoding="utf-8")
BMS = "Name,Ada\nBody,3\nMind,4\nSoul,2\nBow,2\n"
SEVEN = "Name,Ada\nMU,12\nKL,12\nIN,12\nCH,12\nFF,12\nGE,12\nKK,12\n"
EIGHT = SEVEN + "KO,12\n"


def read(text: str, system: str | None = None, default: str = "arkania", encoding: str = "utf-8") -> Reading:
    try:
        return read_characters(text.encode(encoding), system, NO_DEFINITIONS, default)
    except UnclearSpelling as unclear:
        assert encoding in unclear.spellings
        return read_characters(text.encode(encoding), system, NO_DEFINITIONS, default, encoding=encoding)


def test_each_column_is_a_character() -> None:
    reading = read(PARTY)
    first, second = reading.characters
    assert (reading.system, first.name, second.name) == ("arkania", "Jörg", "Ælfrun")
    assert first.sheet.attributes == {"CO": 12, "WI": 10, "IN": 11, "CH": 9, "DE": 10, "AG": 12, "ST": 13}
    assert {name: r.value for name, r in first.sheet.skills.items()} == {"Climbing": 3, "Sneaking": 3, "Jonglieren": 2}
    assert second.sheet.skills == {"Climbing": Rating(-5, ("CO", "AG", "ST"), "physical")}
    assert (first.sheet.flaws, second.sheet.flaws, first.sheet.imported) == ({"Irascibility": 6}, {}, True)
    assert reading.skills == (Skill("Jonglieren", ("CO", "DE", "AG")),)
    (omission,) = reading.left_out
    assert str(omission_lines.line(omission)).startswith(
        "“Reitn” (did you mean Riding?): unknown in Realms of Arkania."
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t", " ; "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_however_it_was_saved(encoding: str, delimiter: str, line_end: str) -> None:
    saved = PARTY.replace("−", "-").replace(";", delimiter).replace("\n", line_end)
    assert read(saved, encoding=encoding) == read(PARTY)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["Ä", "Jörg", "Größe", "Süß", "„Öl“", "×"])
def test_a_short_german_file_keeps_its_letters(name: str, encoding: str) -> None:
    reading = read_templates(f";{name}\nBetören;1".encode(encoding), "arkania", NO_DEFINITIONS, "bms")
    assert [(hero.name, list(hero.sheet.skills)) for hero in reading.characters] == [(name, ["Befool"])]


@pytest.mark.parametrize(
    "text",
    [
        "sep=,\n[Party]\nExported,2031,by me\n\n" + BMS,
        "Hunting\n" + BMS + "\n,,\nSkills\nName,Ada\n",
        "Party\n" + "".join(f",{line},,\n" for line in BMS.splitlines()),
        BMS.replace("Name", "").replace("2\n", '"2,0"\n').replace("Body", " BODY "),
        "System,bms\n" + BMS,
        BMS.replace("Name,Ada", "Hero type,Ada\n,-"),
    ],
)
def test_what_surrounds_the_table_is_skipped(text: str) -> None:
    assert read(text) == read(BMS)


def test_an_unknown_row_is_never_guessed_or_taken_for_the_header() -> None:
    reading = read(BMS.replace("Body", "Player,Kim\nSwim,2\nBody"))
    assert (reading.characters[0].name, list(reading.characters[0].sheet.skills)) == ("Ada", ["Bow"])
    assert "“Swim” (did you mean Swimming?)" in str(omission_lines.line(reading.left_out[0]))


def test_a_column_of_remarks_is_no_character() -> None:
    reading = read(BMS.replace("Ada", "Ada,Notes").replace("Bow,2", "Bow,2,from her aunt"))
    assert (reading.characters, reading.left_out) == (read(BMS).characters, (Omission("remarks", ("Notes",)),))


def test_attributes_may_follow_a_name_or_come_from_the_server() -> None:
    library = Library({"bms": [Skill("Juggling", ("Body",))]})
    reading = read_characters((BMS + "juggling,1\nPoetry (Soul),2").encode(), None, library, "bms")
    skills = reading.characters[0].sheet.skills
    assert (skills["Juggling"], skills["Poetry"]) == (Rating(1, ("Body",)), Rating(2, ("Soul",)))


@pytest.mark.parametrize(
    ("text", "default", "system"),
    [
        (BMS + "Charisma,2", "arkania", "bms"),
        (SEVEN + "Athletik,2", "dsa41", "arkania"),
        (EIGHT + "Klettern,2\nKraftakt,1", "dsa41", "dsa5"),
        (EIGHT + "Klettern,2\nAthletik,1", "dsa5", "dsa41"),
        (EIGHT + "Klettern,2", "dsa5", "dsa5"),
        (EIGHT + "System,DSA 4.1\nKraftakt,1", "dsa5", "dsa41"),
    ],
)
def test_the_rows_tell_the_system(text: str, default: str, system: str) -> None:
    assert read(text, default=default).system == system


def test_the_option_settles_a_tie_but_never_contradicts_the_rows() -> None:
    assert read(EIGHT, "dsa5").system == "dsa5"
    with pytest.raises(Refusal, match="attributes of Body/Mind/Soul, and you chose DSA5"):
        read(BMS, "dsa5")
    with pytest.raises(Refusal, match=r"is for DSA5, and you chose DSA 4\.1"):
        read(EIGHT + "System,dsa5", "dsa41")


def wide(columns: int) -> str:
    names = ",".join(f"Hero {n}" for n in range(columns))
    return f"Name,{names}\n" + "".join(f"{key}{',3' * columns}\n" for key in ("Body", "Mind", "Soul"))


def test_five_hundred_columns() -> None:
    assert len(read(wide(500)).characters) == 500


REFUSED = {
    r"Row 14, column C \(Jörg\): “3.5” is not a plain whole number": PARTY.replace("3.0", "3.5"),
    "“1.000” is not a plain whole number": BMS + "Experience,1.000",
    r"Row 6, column B \(Ada\): “bow” already has a value in row 5": BMS + "bow,1",
    r"column B \(Ada\): A Body/Mind/Soul character needs a value for Soul": BMS.replace("Soul,2", "Soul,"),
    r"column B \(Ada\): Bow must be from 0 to 20, not 21": BMS.replace("Bow,2", "Bow,21"),
    "Row 1, column C: The column has a value in row 6, but no name": BMS + "Sneak,1,2",
    "Row 1: “ADA” is there twice": BMS.replace("Ada", "Ada,ADA"),
    "no row above it holds names": BMS.partition("\n")[2],
    "Row 5 has a quotation mark": BMS.replace("Bow", '"Bow'),
    "Row 15: “CO/DE” is not what a test rolls": PARTY.replace("CO/DE/AG", "CO/DE"),
    "Row 6: A Body/Mind/Soul sheet has no flaws": BMS + "Flaw: Greed,5",
    "Row 6: A Body/Mind/Soul sheet has no weapon values": BMS + "Attack: Club,5",
    "Row 9: A Realms of Arkania sheet has no abilities": SEVEN + "Ability: Feint,1",
    "Club has a parry, but no attack": SEVEN + "Parry: Club,5",
    "“maybe” is neither yes nor no": BMS + "NPC,maybe",
    "“chess” is not a system": BMS + "System,chess",
    r"could be for DSA 4\.1 or DSA5. Say which with the system option": EIGHT,
    "at most 500 columns": wide(501),
    "over 2,000 rows": BMS + "Bow,1\n" * 2000,
    "At line 6, this file is too large": BMS + "," * 1_000_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause_and_place(cause: str) -> None:
    with pytest.raises(Refusal, match=cause):
        read(REFUSED[cause])


def test_hero_types_need_no_attributes() -> None:
    reading = read_templates((FIXTURES / "hero-types.csv").read_bytes(), None, NO_DEFINITIONS, "bms")
    juggler, artist = reading.characters
    assert (reading.system, juggler.name, artist.name) == ("arkania", "Juggler", "Artist")
    assert {name: r.value for name, r in artist.sheet.skills.items()} == {"Climbing": 0, "Sneaking": -1, "Haggling": 4}
    assert (juggler.sheet.attributes, juggler.sheet.imported) == ({}, False)


def test_a_hero_type_may_be_named_like_a_skill() -> None:
    reading = read_templates(b",Artist,Tailor,Unused\nBody,2,3\nSneak,1,2", None, NO_DEFINITIONS, "arkania")
    assert [(t.name, t.sheet.attributes) for t in reading.characters] == [
        ("Artist", {"Body": 2}),
        ("Tailor", {"Body": 3}),
    ]
    assert reading.left_out == (Omission("empty column", ("Unused",)),)


@pytest.mark.parametrize(
    ("system", "rows", "counters"),
    [
        (
            "dsa5",
            "AsP;;30\nKarma;;12\nSchips;;3",
            {"AsP": Counter(30), "KaP": Counter(12), "Fate points": Counter(3, False)},
        ),
        ("dsa41", "Astralenergie;;30\nKaP;;0", {"AsP": Counter(30)}),
        ("dsa5", "Mana;;8", {"Mana": Counter(8)}),
    ],
)
def test_a_row_named_like_a_counter_is_that_counter(system: str, rows: str, counters: dict[str, Counter]) -> None:
    reading = read(EIGHT.replace("Name,Ada", "Talent;Probe;Ada").replace(",", ";;") + rows, system)
    assert (reading.characters[0].sheet.counters, reading.left_out) == (counters, ())


def test_such_a_row_leaves_the_other_counters_of_a_sheet_alone() -> None:
    (old,) = read(BMS + "Counter: mana,5\nCounter: Gold,70").characters
    reading = read(BMS + "Mana,8")
    assert reading.merged(old.sheet, reading.characters[0]).sheet.counters == {
        "mana": Counter(8),
        "Gold": Counter(70, False),
    }
