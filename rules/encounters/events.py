"""What happens in an encounter. These are stored in its log, so a new field needs a default.

`detail` holds what comes from the sheet or the dice of the first in `about`. Players do not get an NPC's.
"""

import operator
from functools import reduce
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct

from rules.characters.counters import Tally
from rules.checks.check import Check
from rules.dice import Result
from rules.encounters.state import Action, Attack, Offer
from rules.games.interface.combat import Initiative
from rules.games.interface.outcomes import Outcome
from rules.sheets.abilities import AlphaOmega
from rules.sheets.life import Health, Life
from rules.sheets.sheet import Range, Who

Obstacle = Literal["other encounter", "other system", "name taken", "full"]

_is_hidden = operator.attrgetter("hidden")


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    about: tuple[Who, ...] = ()
    gm_only: bool = False
    undone: bool = False
    """It is told again, as what an undo took back."""
    others: tuple[Who, ...] = ()
    """Those in view to whom the like happened, where one event stands for several."""

    @property
    def secret(self) -> bool:
        """Players get nothing of it."""
        return self.gm_only or any(map(_is_hidden, self.about))


class Note(Event, frozen=True):
    """Finished lines, from a release that stored those: the players', and the GM's."""

    text: str
    detail: str | None = None


# The order of play


class RoundBegan(Event, frozen=True):
    number: int


class TurnBegan(Event, frozen=True):
    pass


class PassedOver(Event, frozen=True):
    pass


class Ended(Event, frozen=True):
    name: str


# The roster


class Joined(Event, frozen=True):
    initiative: int | None
    """None where it is not rolled, and so is a number from the sheet."""
    detail: Initiative | None = None


class StayedOut(Event, frozen=True):
    obstacle: Obstacle


class Left(Event, frozen=True):
    pass


class Sighted(Event, frozen=True):
    hidden: bool
    was_hidden: bool


class Renamed(Event, frozen=True):
    old: str


class InitiativeSet(Event, frozen=True):
    initiative: int


class Refreshed(Event, frozen=True):
    pass


# Actions


class Moved(Event, frozen=True):
    pass


class Threw(Event, frozen=True):
    """A second in `about` is its target."""

    act: Literal["attack", "spell", "defence"]
    game: str
    skill: str
    outcome: Outcome
    by_hand: bool = False
    detail: Check | None = None
    hostile: bool = False
    range: Range = "melee"
    out_of_turn: bool = False
    repeat: int = 0
    """Which attack of the round it is, where that is more than the attacker has."""


class Missed(Event, frozen=True):
    pass


class MayDefend(Event, frozen=True):
    attack: Attack


class Unanswered(Event, frozen=True):
    """The round ended with the attack of the second in `about` still open."""


class FendedOff(Event, frozen=True):
    pass


class Hit(Event, frozen=True):
    attack: Attack
    defenceless: bool = False


class Lapsed(Event, frozen=True):
    pass


# Abilities


class Uses(NamedTuple):
    left: int
    level: int


class Triggering(Struct, frozen=True, omit_defaults=True):
    uses: Uses
    throw: AlphaOmega
    needed_total: int | None = None
    needed_margin: int | None = None
    strength: int | None = None
    rounds: int | None = None
    action: Action | None = None
    """The one that it took."""
    description: str = ""


class AbilityTried(Event, frozen=True):
    ability: str
    triggered: bool
    detail: Triggering | None = None


class RechargeBegan(Event, frozen=True):
    detail: str | None = None
    """The ability."""


class RechargeSettled(Event, frozen=True):
    ability: str
    result: Literal["recharged", "failed", "attacked", "unconscious"]
    detail: tuple[Uses, AlphaOmega] | None = None


class UsesSet(Event, frozen=True):
    ability: str
    uses: Uses


class AbilityLost(Event, frozen=True):
    ability: str


# Conditions, counters and life


class ConditionBegan(Event, frozen=True):
    name: str
    rounds: int | None
    detail: int | None = None
    """The penalty."""


class ConditionEnded(Event, frozen=True):
    name: str


class Offered(Event, frozen=True):
    offer: Offer


class Readied(Event, frozen=True):
    detail: str | None = None
    """The weapon."""


class Counted(Event, frozen=True):
    """An NPC's is for the GM only."""

    counter: str
    change: int
    tally: Tally
    dice: Result | None = None


class Rested(Event, frozen=True):
    gained: int
    life: Life
    counters: dict[str, tuple[int, Tally]] = {}
    """Each with what it gained."""


class Blow(Struct, frozen=True, omit_defaults=True):
    dice: Result | None = None
    ability: str = ""
    added: int = 0
    """By the ability."""
    doubled: bool = False


class Dealt(Event, frozen=True):
    points: int
    detail: Blow | None = None


class Wound(Struct, frozen=True, omit_defaults=True):
    life: Life
    stopped: int = 0
    """By armour."""
    gained: int = 0
    dice: Result | None = None


class Wounded(Event, frozen=True):
    """By the hit that was just dealt."""

    health: Health
    detail: Wound | None = None


class Damaged(Event, frozen=True):
    points: int
    health: Health
    detail: Wound | None = None


class Healed(Event, frozen=True):
    health: Health
    detail: Wound | None = None


FOR_EACH_TARGET = (Damaged, Healed, ConditionBegan, ConditionEnded)
"""What one command can do to a list of targets."""

if TYPE_CHECKING:
    AnyEvent = Event
else:  # Decoding needs every kind by name.
    AnyEvent = reduce(operator.or_, Event.__subclasses__())
