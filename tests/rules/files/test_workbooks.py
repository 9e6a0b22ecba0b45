"""Workbooks with formulas that have no result, and with cells that lie far apart."""

import subprocess
import sys
import zipfile
from io import BytesIO

import pytest

from cogs.characters.omission_lines import line
from rules.base.errors import Refusal
from rules.files import read_characters
from rules.files.base import child_process
from rules.sheets.library import NO_DEFINITIONS
from tests.rules.files.workbook import ods, xlsx, zipped

ADA = [["Name", "Ada"], ["Body", 3], ["Mind", 4], ["Soul", 2]]


def read(data):
    return read_characters(data, None, NO_DEFINITIONS, "bms")


def xlsx_with(label, cell):
    return xlsx(ADA, further=f'<row r="5"><c r="A5" t="inlineStr"><is><t>{label}</t></is></c>{cell}</row>')


def ods_with(label, cell):
    name = f'<table:table-cell office:value-type="string"><text:p>{label}</text:p></table:table-cell>'
    return ods(ADA, further=f"<table:table-row>{name}{cell}</table:table-row>")


def edited(data, part, old, new):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


@pytest.mark.parametrize(
    ("data", "place"),
    [
        (xlsx_with("Bow", '<c r="B5"><f>B2-1</f></c>'), "Sheet 1!B5"),
        (xlsx_with("Bow", "<c><f>B2-1</f><v></v></c>"), "Sheet 1!B5"),
        (ods_with("Bow", '<table:table-cell table:formula="of:=[.B2]-1"/>'), "Party!B5"),
    ],
    ids=["no value", "empty value", "ods"],
)
def test_a_formula_with_no_result_is_listed(data, place):
    contents = read(data)
    assert contents.characters[0].sheet.skills == {}
    (listed,) = contents.left_out
    assert str(line(listed)).startswith(f"{place}: a formula with no stored result. Open the workbook")


@pytest.mark.parametrize(
    ("data", "levels"),
    [
        (xlsx_with("Bow", '<c r="B5"><f>B2-1</f><v>2</v></c>'), [2]),
        (xlsx_with("Bow", '<c r="B5" t="str"><f>""</f><v></v></c>'), []),
        (ods_with("Bow", '<table:table-cell table:formula="of:=2" office:value-type="float" office:value="2"/>'), [2]),
        (ods_with("Bow", '<table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>'), []),
    ],
    ids=["number", "empty text", "ods number", "ods empty text"],
)
def test_a_stored_result_counts_even_if_it_is_empty(data, levels):
    contents = read(data)
    assert [rating.value for rating in contents.characters[0].sheet.skills.values()] == levels
    assert contents.left_out == ()


def test_a_refusal_names_the_formula_that_may_have_caused_it():
    data = edited(xlsx(ADA), "xl/worksheets/sheet1.xml", "<v>2</v>", "<f>9-B2-B3</f>")
    with pytest.raises(Refusal, match=r"needs a value for Soul.*Sheet 1!B4: a formula with no stored result"):
        read(data)


def test_many_such_formulas_are_listed_by_the_first_few():
    (listed,) = read(xlsx_with("Bow", "<c><f>1</f></c>" * 400)).left_out
    assert listed.names == (*(f"Sheet 1!{column}5" for column in "BCDEF"), "…")


def test_a_hidden_worksheets_formulas_and_extent_do_not_count():
    data = xlsx(ADA, [["Notes"]])
    far = '<row r="20000"><c r="ALL20000"><f>1</f></c><c><v>1</v></c></row></sheetData>'
    data = edited(data, "xl/worksheets/sheet2.xml", "</sheetData>", far)
    contents = read(edited(data, "xl/workbook.xml", 'sheetId="2"', 'sheetId="2" state="hidden"'))
    assert [each.name for each in contents.characters] == ["Ada"] and contents.left_out == ()


def ods_gap(rows, columns, cell):
    down = f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell/></table:table-row>'
    across = f'<table:table-cell table:number-columns-repeated="{columns}"/>'
    return ods(ADA, further=f"{down}<table:table-row>{across}{cell}</table:table-row>")


ONE = '<table:table-cell office:value-type="float" office:value="1"/>'


@pytest.mark.parametrize(
    "data",
    [
        xlsx(ADA, further='<row r="20000"><c r="ALL20000"><v>1</v></c></row>'),
        xlsx(ADA, further='<row r="5"><c r="ALL5"><v>1</v></c></row><row r="20000"><c><v>1</v></c></row>'),
        ods_gap(19995, 999, ONE),
    ],
    ids=["one cell", "two cells", "ods"],
)
def test_a_vast_extent_is_refused_before_anything_reserves_memory_for_it(data, monkeypatch):
    monkeypatch.setattr(child_process, "run", lambda *_, **__: pytest.fail("the workbook was opened"))
    with pytest.raises(Refusal, match=r"too far apart.*ALL20000"):
        read(data)


@pytest.mark.parametrize(
    "data",
    [xlsx(ADA, further='<row r="20000"><c r="ALL20000" s="1"/></row>'), ods_gap(1048570, 1023, "")],
    ids=["xlsx", "ods"],
)
def test_empty_cells_that_are_only_formatted_do_not_count(data):
    assert read(data).characters[0].sheet.attributes == {"Body": 3, "Mind": 4, "Soul": 2}


@pytest.mark.parametrize(
    "data",
    [
        edited(xlsx(ADA), "xl/worksheets/sheet1.xml", "</sheetData>", ""),
        edited(xlsx(ADA), "xl/worksheets/sheet1.xml", 'r="B2"', 'r="2B"'),
        edited(xlsx(ADA), "xl/_rels/workbook.xml.rels", "sheet1", "sheet9"),
        edited(xlsx(ADA), "xl/workbook.xml", "<workbook", '<!DOCTYPE a [<!ENTITY b "c">]><workbook'),
        ods_gap("many", 1, ONE),
        zipped({"xl/workbook.bin": "?"}),
    ],
    ids=["unclosed", "address", "missing part", "entity", "repeat", "xlsb"],
)
def test_a_workbook_that_cannot_be_surveyed_is_not_opened(data):
    with pytest.raises(Refusal, match=r"damaged.*CSV UTF-8"):
        read(data)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the child's memory")
def test_the_childs_limit_counts_what_it_allocates_and_no_mapped_file(tmp_path, monkeypatch):
    with (tmp_path / "locale-archive").open("wb") as archive:
        archive.truncate(300 * 2**20)
    mapping = f"import mmap; file = open({archive.name!r}); kept = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)"
    (tmp_path / "sitecustomize.py").write_text(mapping)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert read("Name,Jörg\nBody,3\nMind,4\nSoul,2".encode("cp1252")).characters[0].name == "Jörg"

    greedy = f"import runpy; runpy.run_path({child_process.child.__file__!r})['_limit_memory'](); bytearray(300 << 20)"
    assert "MemoryError" in subprocess.run([sys.executable, "-c", greedy], capture_output=True, text=True).stderr
