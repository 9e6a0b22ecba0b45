"""What happens in an encounter. Events are stored in its log, so a new field needs a default.

Each kind declares its public form. One that declares none is the GM's alone.
"""

import operator
from functools import reduce
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from msgspec import Struct

from rules.characters.counters import Tally
from rules.characters.spell_costs import Cost
from rules.checks.check import Check
from rules.dice import Result
from rules.encounters.state import Action, FollowUpKind
from rules.games.interface.combat import Initiative
from rules.games.interface.outcomes import Outcome
from rules.sheets.abilities import AlphaOmega
from rules.sheets.life import Health, Life
from rules.sheets.sheet import Condition, Range, Spell, Who

Obstacle = Literal["other encounter", "other system", "name taken", "full"]


class Public(NamedTuple):
    """What the table learns of a kind of event. Of a player character's it learns everything."""

    fields: tuple[str, ...] | None = ()
    """The fields that it learns of an NPC's. With None, it does not learn of an NPC's event at all."""
    options: tuple[str, ...] = ()
    """The options of a command that give away no more of an NPC than those fields do."""


_PLAYERS_ONLY = Public(None)


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    """One thing that a step did."""

    public: ClassVar[Public | None] = None

    about: tuple[Who, ...] = ()
    """First the one whose sheet or dice it tells of, and then any other whom it concerns."""
    undone: bool = False
    """It is told again, as what an undo took back."""
    others: tuple[Who, ...] = ()
    """Those in view to whom the like happened, where one event stands for several."""

    @property
    def is_of_a_player(self) -> bool:
        return bool(self.about) and not self.about[0].npc

    @property
    def secret(self) -> bool:
        """Whether players get nothing of it."""
        if self.public is None or self.is_withheld() or any(who.hidden for who in self.about):
            return True
        return self.public.fields is None and not self.is_of_a_player

    def is_withheld(self) -> bool:
        """Whether this event is kept from the table, although its kind is public."""
        return False


class Note(Event, frozen=True):
    """Finished lines, from a release that stored those: the players', and the GM's."""

    public = Public(("text",))

    text: str
    for_gm: str | None = None
    gm_only: bool = False
    """It told of something hidden."""

    def is_withheld(self) -> bool:
        return self.gm_only


# The order of play


class RoundBegan(Event, frozen=True):
    public = Public(("number",))

    number: int


class TurnBegan(Event, frozen=True):
    public = Public()


class PassedOver(Event, frozen=True):
    """A turn went by, as its combatant is hidden or stunned."""

    public = Public(("stunned",))

    stunned: bool = False


class Ended(Event, frozen=True):
    public = Public(("name",))

    name: str


# The roster


class Joined(Event, frozen=True):
    public = Public(("initiative",))

    initiative: int | None
    """None where it is not rolled, and so is a number from the sheet."""
    how: Initiative | None = None


class StayedOut(Event, frozen=True):
    """A member of the party could not be added."""

    public = Public(("obstacle",))

    obstacle: Obstacle


class Left(Event, frozen=True):
    public = Public()


class Sighted(Event, frozen=True):
    """A GM hid a combatant, or showed it."""

    public = Public(("hidden", "was_hidden"))

    hidden: bool
    was_hidden: bool


class TookSides(Event, frozen=True):
    """A GM put an NPC on the players' side, or back among their foes."""

    public = Public(("ally",))

    ally: bool


class Renamed(Event, frozen=True):
    """A hidden copy took another name."""

    old: str


class InitiativeSet(Event, frozen=True):
    public = _PLAYERS_ONLY

    initiative: int


class Refreshed(Event, frozen=True):
    """A GM gave a combatant this round's actions back."""

    public = _PLAYERS_ONLY


# Actions


class Moved(Event, frozen=True):
    public = Public()


class Threw(Event, frozen=True):
    """A roll for an attack, a spell or a defence, or a check that a fate point changed.

    Its targets follow in `about`.
    """

    public = Public(
        ("act", "game", "skill", "outcome", "by_hand", "hostile", "range", "out_of_turn", "repeat"),
        options=("skill", "ability", "modifier", "difficulty", "hostile"),
    )

    act: Literal["attack", "spell", "defence", "check"]
    game: str
    skill: str
    outcome: Outcome
    by_hand: bool = False
    check: Check | None = None
    hostile: bool = False
    range: Range = "melee"
    out_of_turn: bool = False
    repeat: int = 0
    """Which attack of the round it is, where that is more than the attacker has."""
    roll: int = 0
    """The entry in the history that it replaces, after a fate point."""
    secretly: bool = False

    def is_withheld(self) -> bool:
        return self.secretly


class Missed(Event, frozen=True):
    public = Public()


class MayDefend(Event, frozen=True):
    """An attack waits for its target's answer."""

    public = Public(("attack_id",))

    attack_id: int = 0


class Unanswered(Event, frozen=True):
    """The round ended with the attack of the second in `about` still open."""

    public = Public()


class AlwaysDefends(Event, frozen=True):
    """A player turned Always defend on or off."""

    public = _PLAYERS_ONLY

    on: bool


class FendedOff(Event, frozen=True):
    public = Public()


class Hit(Event, frozen=True):
    public = Public(("attack_id", "defenceless"))

    attack_id: int = 0
    defenceless: bool = False


class Lapsed(Event, frozen=True):
    """An attack ended with no effect."""

    public = Public(("undefended",))

    undefended: bool = False
    """It still waited for its defence, and not for its damage."""


# Abilities


class Uses(NamedTuple):
    """How many of an ability's uses are left in this encounter."""

    left: int
    level: int


class Triggering(Struct, frozen=True, omit_defaults=True):
    """How Alpha and Omega decided an ability."""

    uses: Uses
    throw: AlphaOmega
    needed_total: int | None = None
    needed_margin: int | None = None
    strength: int | None = None
    rounds: int | None = None
    action: Action | None = None
    """The action that the ability took."""
    description: str = ""


class AbilityTried(Event, frozen=True):
    """Alpha and Omega were thrown for an ability."""

    public = Public(("ability", "triggered"))

    ability: str
    triggered: bool
    how: Triggering | None = None
    reserved: bool = False
    """The ability is for NPCs alone, so the table learns of it only when it triggers."""

    def is_withheld(self) -> bool:
        return self.reserved and not self.triggered and not self.is_of_a_player


class RechargeBegan(Event, frozen=True):
    public = Public()

    ability: str | None = None


class RechargeSettled(Event, frozen=True):
    public = _PLAYERS_ONLY

    ability: str
    result: Literal["recharged", "failed", "attacked", "unconscious"]
    throw: tuple[Uses, AlphaOmega] | None = None


class UsesSet(Event, frozen=True):
    public = _PLAYERS_ONLY

    ability: str
    uses: Uses


class AbilityLost(Event, frozen=True):
    """An ability was taken off a combatant, because the server no longer defines it."""

    public = _PLAYERS_ONLY

    ability: str


# Conditions, counters and life


class ConditionBegan(Event, frozen=True):
    public = Public(("name", "rounds"), options=("name", "rounds"))

    name: str
    rounds: int | None
    values: Condition | None = None


class ConditionNotPutOn(Event, frozen=True):
    """An ability or a spell left a condition as it was: the bearer has it for longer, or has no room for it."""

    public = _PLAYERS_ONLY

    name: str
    no_room: bool = False


class ConditionEnded(Event, frozen=True):
    public = Public(("name",), options=("name", "rounds"))

    name: str
    unseen: bool = False
    """It was on an NPC, and the table never saw it put on."""

    def is_withheld(self) -> bool:
        return self.unseen


class MayFollowUp(Event, frozen=True):
    """A follow-up was left open. Its targets follow in `about`."""

    public = Public(("kind",))

    kind: FollowUpKind


class Typed(Event, frozen=True):
    """Dice or a cost were typed in play. They were kept if the sheet had none, and otherwise count once."""

    public = _PLAYERS_ONLY

    name: str
    """The name of the weapon or the spell."""
    what: Literal["damage", "healing", "cost"]
    value: str | Cost
    """Empty if the sheet's dice were taken off."""
    usual: str | Cost = ""
    kept: bool = False


class SpellSet(Event, frozen=True):
    """A caster said what a spell does, which the sheet now holds."""

    public = _PLAYERS_ONLY

    name: str
    spell: Spell


class CastForFree(Event, frozen=True):
    """A caster with energy has cast a spell whose cost nobody has set."""

    public = _PLAYERS_ONLY

    name: str


class Readied(Event, frozen=True):
    public = Public()

    weapon: str | None = None
    is_spell: bool = False


class Counted(Event, frozen=True):
    """A counter or an item went up or down."""

    public = _PLAYERS_ONLY

    counter: str
    change: int
    tally: Tally
    dice: Result | None = None
    secretly: bool = False
    """It paid for a secret roll."""

    def is_withheld(self) -> bool:
        return self.secretly


class Gave(Event, frozen=True):
    """One player character handed items to another."""

    public = _PLAYERS_ONLY

    item: str
    amount: int
    givers: Tally
    receivers: Tally
    dice: Result | None = None


class HandedOut(Event, frozen=True):
    """Several player characters got an item: each the amount, or a share of it. What each got follows."""

    public = _PLAYERS_ONLY

    item: str
    amount: int
    shared: bool
    dice: Result | None = None


class Rested(Event, frozen=True):
    public = _PLAYERS_ONLY

    gained: int
    life: Life
    counters: dict[str, tuple[int, Tally]] = {}
    """Each with what it gained."""


class Blow(Struct, frozen=True, omit_defaults=True):
    """How the damage of a hit came about."""

    dice: Result | None = None
    ability: str = ""
    added: int = 0
    """The damage that the ability added."""
    doubled: bool = False


class Dealt(Event, frozen=True):
    """A hit's damage, before armour."""

    public = Public(("points",))

    points: int
    blow: Blow | None = None


class LifeChange(Struct, frozen=True, omit_defaults=True):
    """What damage or healing did to a character's life."""

    life: Life
    stopped: int = 0
    """The damage that armour stopped."""
    gained: int = 0
    """The life that was gained, which is negative for a loss."""
    dice: Result | None = None


class Wounded(Event, frozen=True):
    """What the damage that was just dealt did to its target."""

    public = Public(("health", "harmless"))

    health: Health
    change: LifeChange | None = None
    harmless: bool = False
    """Armour stopped all of it."""


class Damaged(Event, frozen=True):
    """Damage that came from no hit."""

    public = Public(("points", "health", "harmless", "against_armour"), options=("amount", "armour"))

    points: int
    health: Health
    change: LifeChange | None = None
    harmless: bool = False
    """Armour stopped all of it."""
    against_armour: bool = False


class Healed(Event, frozen=True):
    public = Public(("health",))

    health: Health
    change: LifeChange | None = None


class ConditionActed(Event, frozen=True):
    """A condition dealt its damage, or healed, as its bearer's turn came."""

    public = Public(("name", "harms", "health"))

    name: str
    harms: bool
    health: Health
    change: LifeChange | None = None
    unseen: bool = False
    """It is on an NPC, and the table never saw it put on."""

    def is_withheld(self) -> bool:
        return self.unseen


FOR_EACH_TARGET = (Damaged, Healed, ConditionBegan, ConditionEnded)
"""What one command can do to a list of targets."""

if TYPE_CHECKING:
    AnyEvent = Event
else:  # Decoding needs every kind by name.
    AnyEvent = reduce(operator.or_, Event.__subclasses__())
