"""What DSA 4.1 and DSA5 share: energies, dodging, missiles, and life below 0."""

from abc import abstractmethod
from collections.abc import Mapping

from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.games.arkania.combat import ThreeD20Combat
from rules.games.arkania.magic import ThreeD20Magic
from rules.games.arkania.system import ThreeD20, ThreeD20Vitality, read_attributes
from rules.games.interface.combat import Initiative
from rules.games.interface.tests import Clash, Stance
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Range, Sheet

ASTRAL, KARMA, FATE = "AsP", "KaP", "Fate points"
DODGE, ENCUMBRANCE = "Dodge", "Encumbrance"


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


class LaterVitality(ThreeD20Vitality):
    def lowest_life(self, sheet: Sheet) -> int:
        return -sheet.attributes["KO"]

    def life(self, character: Character) -> Life:
        life = super().life(character)
        return replace(life, dying=True) if life.now <= 0 and not character.npc else life


class LaterMagic(ThreeD20Magic):
    def energy(self, sheet: Sheet, spell: str) -> str | None:
        blessed = spell in sheet.skills and sheet.skills[spell].group == "liturgies"
        usual = KARMA if blessed else ASTRAL
        return usual if usual in sheet.counters else super().energy(sheet, spell)


class LaterEdition(ThreeD20):
    combat: LaterCombat
    attributes = read_attributes("later")
    extras: Mapping[str, tuple[str, ...]] = {
        DODGE: ("AW",),
        ENCUMBRANCE: ("Belastung", "Behinderung", "BE"),
    }
    evasions = (DODGE,)
    counters_without_rest = (FATE,)
    other_names = {  # noqa: RUF012
        ASTRAL: ("AE", "Astralenergie", "Astralpunkte", "Astral energy"),
        KARMA: ("KE", "KP", "Karmaenergie", "Karmapunkte", "Karma"),
        FATE: ("Schicksalspunkte", "Fate"),
    }

    def derived(self, sheet: Sheet) -> dict[str, int]:
        shown = {**super().derived(sheet), DODGE: self.combat.dodge(sheet), "Initiative": self.combat.tiebreak(sheet)}
        return shown | {name: value for name, value in sheet.extras.items() if value and name not in shown}


def technique_range(name: str, kind: str) -> Range:
    if kind == "melee":
        return "melee"
    return "thrown" if name.startswith(("Wurf", "Thrown", "Diskus", "Discus")) else "shot"
