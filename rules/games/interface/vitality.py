"""How much life a game's characters have, what losing it does, and how it comes back."""

from abc import ABC, abstractmethod

from rules.base.randomness import Dice
from rules.games.interface.traits import Glossary
from rules.sheets.life import Life
from rules.sheets.sheet import Character, Sheet


class Vitality(ABC):
    """One game's rules for life and rest."""

    down_at = 0
    """A player character with this much life, or less, is unconscious."""

    def __init__(self, game: Glossary) -> None:
        self.game = game

    @abstractmethod
    def usual_life(self, sheet: Sheet) -> int:
        """The maximum life of a sheet that names none."""

    def life(self, character: Character) -> Life:
        most = self.max_life(character.sheet)
        now = max(self.lowest_life(character.sheet), most - character.damage)
        return Life(now, most, now <= (0 if character.npc else self.down_at))

    def max_life(self, sheet: Sheet) -> int:
        return self.usual_life(sheet) if sheet.life is None else sheet.life

    def lowest_life(self, sheet: Sheet) -> int:
        return 0

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        """Returns what a rest gives back of a counter, or of life if `counter` is None. None means all of it."""
        return None

    def require_removable(self, character: Character, condition: str) -> None:
        """Refuses to take off a condition that follows from the character's life."""
        return
