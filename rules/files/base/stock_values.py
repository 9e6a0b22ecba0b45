"""Numbers that an import takes from a game's tables, as its file has none. What was typed in their place stays."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.characters.sheet_dice import fold_dice
from rules.files.base.omissions import Omission
from rules.games.dsa.names import ENCUMBRANCE
from rules.games.interface.combat import BARE_HANDS
from rules.sheets.links import spelled_as_in
from rules.sheets.sheet import Sheet


def yielding_to_typed(old: Sheet, new: Sheet, gaps: Sequence[Omission]) -> tuple[Sheet, list[Omission]]:
    """Keeps typed dice and armour from being replaced by the tables' numbers.

    Returns the new sheet without those numbers, and the gaps, which tell where the two differ.
    """
    told = []
    for gap in gaps:
        if gap.reason == "stock dice":
            held = {name: dice for name in gap.names if (dice := _dice_on(old, name))}
            if other := {name: new.weapons[name].damage for name in held if held[name] != new.weapons[name].damage}:
                told.append(Omission("typed dice", tuple(other), values=tuple(other.values())))
            new = replace(new, weapons=new.weapons | {name: replace(new.weapons[name], damage="") for name in held})
        elif gap.reason == "stock armour" and old.corrected and old.armour not in (0, new.armour):
            new = replace(new, armour=0, extras=new.extras | {ENCUMBRANCE: old.extras.get(ENCUMBRANCE, 0)})
            told.append(replace(gap, reason="typed armour"))
        else:
            told.append(gap)
    return new, told


def without_spare_hands(old: Sheet, new: Sheet) -> tuple[Sheet, Sheet]:
    """Returns both sheets, with bare hands giving way to a weapon. An import lists them only for want of one."""
    if new.readied == BARE_HANDS and old.weapons.keys() - new.weapons.keys():
        return old, replace(
            new, weapons={name: each for name, each in new.weapons.items() if name != BARE_HANDS}, readied=""
        )
    return (replace(old, readied="") if old.readied == BARE_HANDS else old), new


def _dice_on(sheet: Sheet, weapon: str) -> str:
    """A weapon's dice as the tables would write them, or nothing."""
    held = sheet.weapons.get(spelled_as_in(sheet, ("weapons",), weapon))
    return fold_dice(held.damage) if held else ""
