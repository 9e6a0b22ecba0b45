"""Fighting in DSA: initiative, dodging and missiles."""

from abc import abstractmethod
from collections.abc import Container, Mapping

from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.games.arkania.combat import ThreeD20Combat
from rules.games.dsa.names import DODGE, IMPROVED_DODGE
from rules.games.interface.combat import Initiative
from rules.games.interface.tests import Clash, Stance
from rules.sheets.sheet import Range, Sheet


class LaterCombat(ThreeD20Combat):
    """What the fights of both editions share."""

    confirmed = ("attack", "defence")
    ranges: Mapping[str, Range]
    """Of the game's techniques."""
    attack_only: Container[str]
    """The melee techniques that cannot parry."""

    shield = ""
    """The technique that parries missiles too."""

    @abstractmethod
    def base_initiative(self, values: dict[str, int]) -> int: ...

    @abstractmethod
    def initiative_change(self, sheet: Sheet) -> int:
        """What armour and special abilities add to the base initiative."""

    @abstractmethod
    def base_dodge(self, sheet: Sheet) -> int: ...

    def tiebreak(self, sheet: Sheet) -> int:
        base = self.base_initiative(sheet.attributes) if sheet.initiative is None else sheet.initiative
        return base + self.initiative_change(sheet)

    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative:
        (die,) = dice(1, 6)
        return Initiative(self.tiebreak(sheet) + die, die=die)

    def dodge(self, sheet: Sheet) -> int:
        """The value before encumbrance."""
        return sheet.extras[DODGE] if DODGE in sheet.extras else self.base_dodge(sheet)

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        values = super().fighting_values(sheet, stance)
        return values if stance == "attack" else {**values, DODGE: self.dodge(sheet)}

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        sheet = super().armed(sheet, attack, defence)
        if defence is None:
            return sheet
        extras = {name: value for name, value in sheet.extras.items() if name != IMPROVED_DODGE}
        return replace(sheet, extras=extras | {DODGE: max(0, defence + self.burden(sheet, DODGE, "defence"))})

    def untrained_skills(self, sheet: Sheet, reach: Range | None) -> list[str]:
        """A sheet that was given nothing but base values, as a quick NPC is, uses those with every weapon."""
        if sheet.techniques.keys() == {self.game.unarmed}:
            return []
        return [name for name, each in self.ranges.items() if name not in sheet.techniques and reach in (None, each)]

    def can_parry(self, sheet: Sheet, technique: str) -> bool:
        return self.range_of(sheet, technique) == "melee" and technique not in self.attack_only

    def may_use(self, skill: str, clash: Clash) -> bool:
        return clash.stance == "attack" or clash.against == "melee" or skill in (DODGE, self.shield)

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        return self.ranges.get(skill) or super().range_of(sheet, skill)


def technique_range(name: str, kind: str) -> Range:
    if kind == "melee":
        return "melee"
    return "thrown" if name.startswith(("Wurf", "Thrown", "Diskus", "Discus")) else "shot"
