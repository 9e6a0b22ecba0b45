"""Fighting in DSA: initiative, dodging and missiles."""

from abc import abstractmethod
from collections.abc import Mapping

from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.games.arkania.combat import ThreeD20Combat
from rules.games.dsa.names import DODGE, ENCUMBRANCE
from rules.games.interface.combat import Initiative
from rules.games.interface.tests import Clash, Stance
from rules.sheets.sheet import Range, Sheet


class LaterCombat(ThreeD20Combat):
    ranges: Mapping[str, Range]
    """Of the game's techniques."""

    shield = ""
    """The technique that parries missiles too."""

    @abstractmethod
    def base_initiative(self, values: dict[str, int]) -> int: ...

    @abstractmethod
    def base_dodge(self, sheet: Sheet) -> int: ...

    def tiebreak(self, sheet: Sheet) -> int:
        base = self.base_initiative(sheet.attributes) if sheet.initiative is None else sheet.initiative
        return base - self.burden(sheet)

    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative:
        (die,) = dice(1, 6)
        return Initiative(self.tiebreak(sheet) + die, die=die)

    def dodge(self, sheet: Sheet) -> int:
        base = sheet.extras[DODGE] if DODGE in sheet.extras else self.base_dodge(sheet)
        return base - sheet.extras.get(ENCUMBRANCE, 0)

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        values = super().fighting_values(sheet, stance)
        return values if stance == "attack" else {**values, DODGE: self.dodge(sheet)}

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        sheet = super().armed(sheet, attack, defence)
        if defence is None:
            return sheet
        return replace(sheet, extras={**sheet.extras, DODGE: max(0, defence + sheet.extras.get(ENCUMBRANCE, 0))})

    def may_use(self, skill: str, clash: Clash) -> bool:
        return clash.stance == "attack" or clash.against == "melee" or skill in (DODGE, self.shield)

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        return self.ranges.get(skill) or super().range_of(sheet, skill)


def technique_range(name: str, kind: str) -> Range:
    if kind == "melee":
        return "melee"
    return "thrown" if name.startswith(("Wurf", "Thrown", "Diskus", "Discus")) else "shot"
