"""A test as it is asked for, and as a game sets it up."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.words import Percent, msg
from rules.games.interface.outcomes import Odds, Outcome
from rules.sheets.sheet import Range

Stance = Literal["attack", "defence"]

_MODIFIER = msg("A modifier")


class Clash(Struct, frozen=True):
    """What makes a test an attack or a defence."""

    stance: Stance
    against: Range = "melee"
    """For a defence, the attack's range."""
    rank: int = 0
    """For a defence, what the attack reached."""
    earlier: int = 0
    """For a defence, how many the defender has made in this round."""


class Request(Struct, frozen=True, omit_defaults=True):
    """The options that a member gave for a check. `thrown` has the faces of dice thrown at the table."""

    skill: str = ""
    modifier: int = 0
    difficulty: str | None = None
    thrown: str | None = None

    def __post_init__(self) -> None:
        limits.within(_MODIFIER, self.modifier, -limits.VALUE, limits.VALUE)

    def modified_by(self, points: int) -> "Request":
        """Returns it with these points added to its modifier, which stops at its bounds."""
        return replace(self, modifier=max(-limits.VALUE, min(limits.VALUE, self.modifier + points)))


class Test(Struct, frozen=True, omit_defaults=True):
    """All that it takes to judge a throw. It is stored with the faces, so each kind has a tag of its own."""

    @property
    def dice(self) -> tuple[int, int]:
        """Returns how many dice are thrown, and how many sides they have."""
        raise NotImplementedError

    @property
    def die_names(self) -> Sequence[str]:
        """What a player may call the dice that they threw, in order."""
        return ()

    @property
    def is_temptation(self) -> bool:
        """Whether a success is bad for the one who rolls, as it is for a flaw."""
        return False

    def is_thrown_again(self, faces: Sequence[int]) -> bool:
        """Whether a second throw must confirm this one. Its faces then follow the first's."""
        return False

    def judge(self, faces: Sequence[int]) -> Outcome:
        raise NotImplementedError

    def odds(self) -> Odds:
        raise NotImplementedError

    def chance(self) -> Percent:
        """Returns the chance of success. Every result shows it, so a test may count it without its other odds."""
        odds = self.odds()
        return Percent(odds.successes, odds.total)

    def judge_for_roller(self, faces: Sequence[int]) -> Outcome:
        """Judges a throw so that success means what is good for the one who rolls."""
        return self.judge(faces)

    def odds_for_roller(self) -> Odds:
        return self.odds()
