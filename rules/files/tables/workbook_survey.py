"""Surveying a workbook's XML for two things that calamine does not tell.

It reserves memory for every cell up to the farthest one before that can be asked for, and it reads a formula with no
stored result as an empty cell.
"""

import posixpath
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.sax import SAXException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl
from zipfile import BadZipFile, ZipFile

from defusedxml import sax

from rules.files.base.cells import column_letters

_ADDRESS = re.compile(r"([A-Z]{1,3})(\d{1,7})")
# A missing part, a bad number or entity, bad XML, and a part that is damaged, encrypted or packed in an unknown way.
_FAULTS = (LookupError, ValueError, SAXException, BadZipFile, zlib.error, EOFError, OSError, RuntimeError)

Parse = Callable[[str, ContentHandler], None]
"""Feeds the part of that name to a handler."""


@dataclass
class Survey:
    """What one worksheet holds. Rows and columns count from 1."""

    name: str
    rows: int = 0
    columns: int = 0
    """The last column that holds a value, as `rows` is the last such row."""
    without_result: list[tuple[int, int]] = field(default_factory=list)
    """The row and column of each formula with no stored result."""

    def reach(self, row: int, column: int) -> None:
        self.rows, self.columns = max(self.rows, row), max(self.columns, column)


def address(row: int, column: int) -> str:
    return f"{column_letters(column - 1)}{row}"


def survey(archive: ZipFile) -> list[Survey] | None:
    """Surveys each worksheet that calamine would load. Returns None if it is damaged or of another format."""
    parts = {name.lower(): name for name in archive.namelist()}

    def parse(part: str, handler: ContentHandler) -> None:
        with archive.open(parts[part.lower()]) as stream:
            sax.parse(stream, handler)

    try:
        return _survey_xlsx(parse) if any(name.startswith("xl/") for name in parts) else _survey_ods(parse)
    except _FAULTS:
        return None


def _survey_xlsx(parse: Parse) -> list[Survey]:
    sheets, relations = _Elements("sheet"), _Elements("Relationship")
    parse("xl/workbook.xml", sheets)
    parse("xl/_rels/workbook.xml.rels", relations)
    parts = {relation["Id"]: posixpath.join("/xl", relation["Target"]) for relation in relations.found}
    visible = {sheet["id"]: sheet["name"] for sheet in sheets.found if sheet.get("state", "visible") == "visible"}
    by_part = {posixpath.normpath(parts[id]).lstrip("/"): Survey(name) for id, name in visible.items()}
    for part, each in by_part.items():
        parse(part, _XlsxCells(each))
    return list(by_part.values())


def _survey_ods(parse: Parse) -> list[Survey]:
    cells = _OdsCells()
    parse("content.xml", cells)
    return cells.surveys


def _without_prefix(name: str) -> str:
    return name.rpartition(":")[2]


class _Elements(ContentHandler):
    """Collects the attributes of every element with one tag."""

    def __init__(self, tag: str) -> None:
        super().__init__()
        self._tag = tag
        self.found: list[dict[str, str]] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if _without_prefix(name) == self._tag:
            self.found.append({_without_prefix(key): value for key, value in attrs.items()})


class _XlsxCells(ContentHandler):
    """Follows one worksheet's cells. A row or cell that gives no address comes after the one before it."""

    def __init__(self, survey: Survey) -> None:
        super().__init__()
        self._survey = survey
        self._row = self._column = 0
        self._is_text = self._in_value = self._has_formula = self._has_value = False

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        match _without_prefix(name):
            case "row":
                self._row, self._column = int(attrs.get("r") or self._row + 1), 0
            case "c":
                self._row, self._column = _place(attrs["r"]) if "r" in attrs else (self._row, self._column + 1)
                self._is_text, self._has_formula, self._has_value = attrs.get("t") == "str", False, False
            case "f":
                self._has_formula = True
            case "is":
                self._has_value = True
            case "v":
                # An empty value is a result only where the formula gives text.
                self._in_value, self._has_value = True, self._is_text

    def characters(self, content: str) -> None:
        self._has_value = self._has_value or self._in_value

    def endElement(self, name: str) -> None:
        self._in_value = False
        if _without_prefix(name) != "c":
            return
        if self._has_value:
            self._survey.reach(self._row, self._column)
        elif self._has_formula:
            self._survey.without_result.append((self._row, self._column))


def _place(address: str) -> tuple[int, int]:
    """Returns the row and column of an address such as B5."""
    if not (found := _ADDRESS.fullmatch(address.upper())):
        raise ValueError(address)
    column = 0
    for letter in found[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(found[2]), column


class _OdsCells(ContentHandler):
    """Follows the cells of all worksheets, hidden ones too. One element can stand for many rows or columns."""

    def __init__(self) -> None:
        super().__init__()
        self.surveys: list[Survey] = []
        self._row = self._column = 0
        self._lacks_result = False

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        match name:
            case "table:table":
                self.surveys.append(Survey(attrs.get("table:name", "")))
                self._row = 0
            case "table:table-row":
                self._row += max(1, int(attrs.get("table:number-rows-repeated", "1")))
                self._column = 0
            case "table:table-cell" | "table:covered-table-cell":
                self._column += max(1, int(attrs.get("table:number-columns-repeated", "1")))
                has_value = any(key.startswith("office:") for key in attrs.getNames())
                self._lacks_result = "table:formula" in attrs and not has_value
                if has_value or self._lacks_result:
                    self.surveys[-1].reach(self._row, self._column)
            case "text:p":  # An empty text is stored as no more than this.
                self._lacks_result = False

    def endElement(self, name: str) -> None:
        if self._lacks_result and name.endswith("table-cell"):
            self.surveys[-1].without_result.append((self._row, self._column))
