"""What a Helden-Software hero wears."""

from fractions import Fraction
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from rules.files.base.omissions import Omission, omitted, shortened
from rules.files.foreign.helden_elements import levels, listed, number, part_of, place_of
from rules.games.arkania.editions import half_up
from rules.games.dsa.names import ENCUMBRANCE
from rules.games.dsa41 import stock
from rules.games.dsa41.stock import StockArmour
from rules.sheets.sheet import Sheet

NATURAL_ARMOUR = "Natürlicher Rüstungsschutz"
_NAME = "ruestungsname"
_EDITED = ("rs", "gesbe", "teile")
"""The elements that hold an edited piece's numbers, in the order of `StockArmour`."""


def armoured(sheet: Sheet, hero: Element) -> tuple[Sheet, list[Omission]]:
    """The sheet with the armour and encumbrance of the hero's first set of equipment."""
    entries = listed(hero, "heldenausruestung")
    first_set = min((entry.get("set", "0") for entry in entries), default="0")
    items = {place_of(item, "name"): item for item in listed(hero, "gegenstand")}
    worn = [
        (entry.attrib[_NAME], _piece(entry.attrib[_NAME], items.get(place_of(entry, _NAME))))
        for entry in entries
        if entry.get(_NAME) and entry.get("set", "0") == first_set
    ]
    known = [(name, piece) for name, piece in worn if piece]
    gaps = omitted("no armour", (name for name, piece in worn if not piece))
    armour = _sum([Fraction(piece.armour, piece.pieces) for _, piece in known])
    armour += levels(hero).get(NATURAL_ARMOUR, 0)
    if not known:
        return replace(sheet, armour=armour), gaps
    names = [name for name, _ in known]
    burden = max(0, _sum([Fraction(piece.encumbrance, piece.pieces) for _, piece in known]) - _relief(hero, names))
    gaps.append(Omission("stock armour", shortened(names), values=(str(armour), str(burden))))
    return replace(sheet, armour=armour, extras={**sheet.extras, ENCUMBRANCE: burden}), gaps


def _piece(name: str, item: Element | None) -> StockArmour | None:
    """Returns a piece of armour from the tables, with the file's edits. It is None if neither has its numbers."""
    usual, numbers = stock.armour(name), part_of(item, "Rüstung", "Ruestung")
    if usual is None and any(numbers.find(tag) is None for tag in _EDITED[:2]):
        return None
    given = zip(_EDITED, usual or StockArmour(0, 0, 1), strict=True)
    armour, encumbrance, pieces = (number(part_of(numbers, tag), default=str(default)) for tag, default in given)
    return StockArmour(armour, encumbrance, max(1, pieces))


def _sum(shares: list[Fraction]) -> int:
    return half_up(*sum(shares, Fraction()).as_integer_ratio())


def _relief(hero: Element, worn: list[str]) -> int:
    """What Rüstungsgewöhnung takes off. Its first level holds for one kind of armour."""
    gifts = levels(hero)
    if "Rüstungsgewöhnung III" in gifts:
        return 2
    first_level = [each for each in listed(hero, "sonderfertigkeit") if each.get("name") == "Rüstungsgewöhnung I"]
    used_to = {item.get("name") for each in first_level for item in each}
    return int("Rüstungsgewöhnung II" in gifts or not used_to.isdisjoint(worn))
