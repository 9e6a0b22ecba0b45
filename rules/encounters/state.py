"""What is stored of an encounter. Life stays on the characters."""

from typing import Literal, NamedTuple

from msgspec import Struct

from rules.checks.check import Check
from rules.sheets.abilities import AlphaOmega
from rules.sheets.sheet import Range

Action = Literal["attack", "defence", "move"]
Aim = Literal["none", "harm", "help"]
ACTIONS: tuple[Action, ...] = ("attack", "defence", "move")


class Combatant(Struct, frozen=True, omit_defaults=True):
    id: int
    """The character's."""
    initiative: int
    tiebreak: int = 0
    hidden: bool = False
    unseen_as: str = ""
    """For a copy that players have never seen, the name of its kind."""
    had_turn: bool = False
    """Its turn came, or went by, in this round. This, not its place, keeps re-sorting from repeating a turn."""
    spent: tuple[Action, ...] = ()
    attacked: bool = False
    used: dict[str, int] = {}
    """Uses spent of each ability, so a level learned in the fight adds a use."""
    recharging: dict[str, AlphaOmega | None] = {}
    """Abilities to settle when the round ends, with the dice if they were typed."""
    attacks_made: int = 0
    defences_made: int = 0
    """In this round, as are the attacks."""
    last_target: int | None = None
    struck_at: int = 0
    """The revision of its last attack, which tells a second press of one button from a second attack."""

    def uses_left(self, ability: str, level: int) -> int:
        return max(0, level - self.used.get(ability, 0))


REFRESHED: dict[str, object] = {"spent": (), "recharging": {}, "attacks_made": 0, "defences_made": 0}
"""A combatant's fields with the whole round's actions still to come."""


class Extra(NamedTuple):
    """What an ability adds to a hit."""

    ability: str
    dice: str


class Attack(Struct, frozen=True, omit_defaults=True):
    id: int
    """Made from the revision, so never reused."""
    attacker: int
    target: int
    rank: int
    hit_in: int | None = None
    """The round in which it hit, and began to wait for damage. Until then it is open."""
    skill: str = ""
    weapon: str = ""
    range: Range = "melee"
    spell: bool = False
    by_hand: bool = False
    """Its dice were thrown at the table, so its damage will be too."""
    extra: Extra | None = None
    critical: bool = False
    """Its damage counts twice."""
    quality: int = 0


class Casting(Struct, frozen=True, omit_defaults=True):
    check: Check
    aim: Aim
    unpaid: int = 0
    """The half of its cost that a failure saved."""


class Offer(Struct, frozen=True, omit_defaults=True):
    """Something that the one who acted may still do, or leave: heal, hit others too, or spend a fate point."""

    id: int
    kind: Literal["heal", "spread", "fate"]
    actor: int
    target: int
    name: str
    """The spell's or the ability's."""
    dice: str = ""
    round: int = 0
    casting: Casting | None = None
    """What a fate point would change."""
    quality: int = 0
    """The spell's, for its healing dice."""


class Encounter(Struct, frozen=True, omit_defaults=True):
    name: str
    round: int = 0
    turn: int | None = None
    combatants: tuple[Combatant, ...] = ()
    """In turn order."""
    attacks: tuple[Attack, ...] = ()
    offers: tuple[Offer, ...] = ()
    ended: bool = False
    untold: tuple[int, ...] = ()
    """Players' steps in which something happened that only a GM may learn, and none has yet."""
