"""Single cells: numbers as spreadsheets write them, and text that must not run as a formula."""

import re

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base.places import cited

ATTRIBUTE_HEADINGS = ("virtues", "virtue", "attribute", "attributes", "probe", "eigenschaften")
GROUP_HEADINGS = ("group", "gruppe")
NAME_HEADINGS = ("name", "character", "character name", "hero", "charakter", "held", "heldenname")
VALUE_HEADINGS = ("value", "rating", "level", "score", "wert", "fw", "taw", "zfw", "talentwert", "fertigkeitswert")
NUMBERING_HEADINGS = ("#", "id", "no", "no.", "nr", "nr.", "index")
SUM_HEADINGS = ("total", "totals", "sum", "average", "summe", "gesamt", "durchschnitt")
NOTE_HEADINGS = ("note", "notes", "remarks", "comment", "comments", "notizen", "bemerkung", "kommentar")

_BLANKS = ("", "-", "–", "—")
_YES, _NO = ("yes", "true", "ja", "wahr", "x"), ("no", "false", "nein", "falsch")
# Three zeros would be a thousand in half the world.
_NUMBER = re.compile(r"'?(?:\+|([-−–—‑‒－]))?\s?(\d{1,9})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"-?\d(?:[.,]\d{1,9})?[eE]\+?0?\d")
_FORMULA = r"""['"\s]*[=+\-@＝＋－＠]"""
_RESERVED = rf"'*(?:{'|'.join(filter(None, ATTRIBUTE_HEADINGS + GROUP_HEADINGS + NOTE_HEADINGS + _BLANKS))})$"
# A spreadsheet set to German starts a new cell at a semicolon, quoted or not.
_TO_GUARD = re.compile(rf"(?:^|(?<=;))(?={_FORMULA})|^(?={_RESERVED})", re.IGNORECASE)
_GUARDS = re.compile(rf"(?:^|(?<=;))'(?={_FORMULA})|^'(?={_RESERVED})", re.IGNORECASE)


def whole_number(cell: str) -> int | None:
    if _SCIENTIFIC.fullmatch(cell):
        value = float(cell.replace(",", "."))
        return int(value) if value.is_integer() else None
    match = _NUMBER.fullmatch(cell.strip())
    if not match:
        return None
    return -int(match[2]) if match[1] else int(match[2])


def number(cell: str) -> int:
    if (found := whole_number(cell)) is None:
        raise Refusal(
            msg("{cell} is not a plain whole number. Write it like 12 or -3, or leave it empty.", cell=cited(cell))
        )
    return found


def attack_and_parry(cell: str) -> tuple[int, int] | None:
    """Reads a cell like `12/7` as an attack and a parry. Returns None for any other cell."""
    attack, _, parry = cell.partition("/")
    first, second = whole_number(attack), whole_number(parry)
    return None if first is None or second is None else (first, second)


def is_yes(cell: str) -> bool:
    return cell.lower() in _YES


def answer(cell: str) -> bool:
    if is_yes(cell) or whole_number(cell) == 1:
        return True
    if cell.lower() in _NO or whole_number(cell) == 0:
        return False
    raise Refusal(msg("{cell} is neither yes nor no.", cell=cited(cell)))


def is_blank(cell: str) -> bool:
    """Whether a cell holds no value, counting the dash that people put for none."""
    return cell in _BLANKS


def guard(text: str) -> str:
    """Puts an apostrophe before text that would run as a formula, or be read back as a heading or a blank."""
    return _TO_GUARD.sub("'", text)


def unguard(cell: str) -> str:
    return _GUARDS.sub("", cell)


def column_letters(column: int) -> str:
    """Returns a column's letters in a spreadsheet: 0 is A, and 26 is AA."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
