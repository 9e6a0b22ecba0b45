"""What an Optolith hero wears."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.files.base.omissions import Omission, omitted
from rules.files.foreign.optolith_file import Hero, Item, ZoneArmour
from rules.games.dsa.names import ENCUMBRANCE, INURED
from rules.sheets.sheet import Sheet

_ARMOUR = 4
_ZONES = {"head": 1, "torso": 5, "left_arm": 2, "right_arm": 2, "left_leg": 2, "right_leg": 2}
"""How much each zone weighs in the whole."""
_ENCUMBRANCE_OF_ZONES = (0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8)
"""For each total of protection."""


class _Armour(NamedTuple):
    name: str
    protection: int
    encumbrance: int


def armoured(sheet: Sheet, hero: Hero) -> tuple[Sheet, list[Omission]]:
    """The sheet in the hero's best armour, as the file does not say which is worn."""
    items = hero.belongings.items
    pieces = {item.template or "": item for item in items.values()} | items
    zoned = [(each.name, _from_zones(each, pieces)) for each in hero.belongings.armor_zones.values()]
    whole = [item for item in items.values() if item.gr == _ARMOUR and not item.for_armor_zone_only]
    known = [
        *(_Armour(item.name, item.pro or 0, item.enc or 0) for item in whole),
        *(each for _, each in zoned if each),
    ]
    gaps = omitted("no armour", (name for name, each in zoned if each is None))
    armours = {armour for armour in known if armour.protection > 0}
    if not armours:
        return sheet, gaps
    best = max(armours, key=lambda armour: (armour.protection, -armour.encumbrance, armour.name))
    extras = {**sheet.extras, ENCUMBRANCE: max(0, best.encumbrance - sheet.extras.get(INURED, 0))}
    gaps += omitted("best armour", [best.name] if len(armours) > 1 else [])
    return replace(sheet, armour=best.protection, extras=extras), gaps


def _from_zones(armour: ZoneArmour, pieces: dict[str, Item]) -> _Armour | None:
    """Works out an armour from its zones. Returns None if a zone names a template that is not in the file."""
    worn = [(piece, weight) for zone, weight in _ZONES.items() if (piece := getattr(armour, zone))]
    if any(piece not in pieces for piece, _ in worn):
        return None
    total = sum(max(0, pieces[piece].pro or 0) * weight for piece, weight in worn)
    protection = -(-total // sum(_ZONES.values()))
    return _Armour(armour.name, protection, _ENCUMBRANCE_OF_ZONES[min(protection, len(_ENCUMBRANCE_OF_ZONES) - 1)])
