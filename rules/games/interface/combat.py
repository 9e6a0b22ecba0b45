"""How a game's characters fight: what they attack and defend with, and who goes first."""

from abc import ABC, abstractmethod

from msgspec import Struct
from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.base.words import Term
from rules.games.interface.outcomes import Odds
from rules.games.interface.tests import Clash, Stance, Test
from rules.games.interface.traits import Glossary
from rules.sheets.sheet import Range, Sheet, Weapon


class Initiative(Struct, frozen=True, omit_defaults=True):
    """A combatant's place in the order, and how it came about."""

    total: int
    attribute: Term | None = None
    """The one that it starts from, if not from a base value."""
    die: int = 0
    by_hand: bool = False


class Combat(ABC):
    """One game's rules for a fight."""

    rolls_initiative = True
    counts_actions = False
    """Each combatant has one attack, one defence and one move a round."""

    def __init__(self, game: Glossary) -> None:
        self.game = game

    @abstractmethod
    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        """What a sheet can attack or defend with, and how well. Of equals, the first is preferred."""

    @abstractmethod
    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative: ...

    @abstractmethod
    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """The sheet with the fighting values that a GM typed."""

    def with_weapon(self, test: Test, bonus: int) -> Test:
        """The test with what a weapon adds to it."""
        return test

    def prowess(self, value: int, bonus: int) -> int:
        """For picking the best of several ways to fight."""
        return value + bonus

    def may_use(self, skill: str, clash: Clash) -> bool:
        """Whether a fighting skill is of use here. Every sheet must have one that is."""
        return True

    def needs_weapon(self, skill: str) -> bool:
        """Such a skill is not the usual defence of someone who carries weapons, and none for it."""
        return False

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        return "melee"

    def skill_for_weapon(self, *, shot: bool) -> str:
        """For a new weapon whose name holds no skill of the sheet's. Empty is the best."""
        return ""

    def showing(self, sheet: Sheet, attack: int | None, parry: int | None) -> Sheet:
        """The sheet whose usual attack and parry are these, in a game that has such values."""
        return sheet

    def tiebreak(self, sheet: Sheet) -> int:
        """Of two with the same initiative, the higher goes first."""
        return 0

    def initiative_odds(self, sheet: Sheet) -> Odds | None:
        """The totals of an initiative roll, where an ability can ride on it."""
        return None


def without_bonuses(weapons: dict[str, Weapon], attack: int | None, defence: int | None) -> dict[str, Weapon]:
    """Values that a GM types for an NPC are final, so its weapons add nothing to them."""
    return {
        name: replace(w, attack=w.attack if attack is None else 0, parry=w.parry if defence is None else 0)
        for name, w in weapons.items()
    }
