"""What is stored of an encounter. Life stays on the characters."""

from typing import Literal, NamedTuple

from msgspec import Struct

from rules.checks.check import Check
from rules.sheets.abilities import AlphaOmega
from rules.sheets.sheet import Range

Action = Literal["attack", "defence", "move"]
ACTIONS: tuple[Action, ...] = ("attack", "defence", "move")


class Combatant(Struct, frozen=True, omit_defaults=True):
    """A character's place in an encounter, and what it has done in this round."""

    id: int
    """The character's id."""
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
    """How many defences it has made in this round, as `attacks_made` counts its attacks."""
    last_target: int | None = None
    struck_at: int = 0
    """The revision of its last attack, which tells a second press of one button from a second attack."""
    answered_at: int = 0
    """The revision of its last answer to an attack, which shows up a second press in the same way."""
    ally: bool = False
    """It is an NPC on the players' side."""

    def uses_left(self, ability: str, level: int) -> int:
        return max(0, level - self.used.get(ability, 0))


REFRESHED: dict[str, object] = {"spent": (), "recharging": {}, "attacks_made": 0, "defences_made": 0}
"""A combatant's fields with the whole round's actions still to come."""


class Extra(NamedTuple):
    """What an ability adds to a hit."""

    ability: str
    dice: str


class Attack(Struct, frozen=True, omit_defaults=True):
    """A successful attack that waits for its defence, or for its damage."""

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
    spell: str = ""
    """The name of the spell, if it is one."""
    dice: str = ""
    """Damage that was typed for this attack alone."""
    by_hand: bool = False
    """Its dice were thrown at the table, so its damage will be too."""
    extra: Extra | None = None
    critical: bool = False
    """Its damage counts twice."""
    quality: int = 0


class Casting(Struct, frozen=True, omit_defaults=True):
    """A spell that has been rolled, with all that it takes to let it take effect."""

    spell: str
    check: Check
    friends: tuple[int, ...] = ()
    foes: tuple[int, ...] = ()
    """The targets whom it attacks. It helps the friends."""
    dice: str = ""
    """Damage or healing that was typed for this cast alone."""
    is_attack: bool = False
    """The caster made it one, whatever the sheet says that it does."""
    counter: str = ""
    unpaid: int = 0
    """The half of its cost that a failure saved."""


FollowUpKind = Literal["heal", "spread", "fate", "purpose", "self"]
"""To type healing dice, hit others too, spend a fate point, say what a spell does, or take its effect oneself."""


class FollowUp(Struct, frozen=True, omit_defaults=True):
    """Something that the one who acted may still do with a button, or leave."""

    id: int
    kind: FollowUpKind
    actor: int
    name: str
    """The name of the spell or the ability."""
    targets: tuple[int, ...] = ()
    dice: str = ""
    round: int = 0
    casting: Casting | None = None
    quality: int = 0
    """The spell's quality level, which its healing dice may name."""
    roll: int = 0
    """For a fate point, the spell's entry in the history."""


class Encounter(Struct, frozen=True, omit_defaults=True):
    """The stored state of a fight."""

    name: str
    round: int = 0
    turn: int | None = None
    combatants: tuple[Combatant, ...] = ()
    """In turn order."""
    attacks: tuple[Attack, ...] = ()
    follow_ups: tuple[FollowUp, ...] = ()
    ended: bool = False
    turn_is_ending: bool = False
    """The turn passes as soon as its combatant has nothing left to answer."""
    round_waits: bool = False
    """Everyone has had their turn, and the round ends once no attack is open."""
    untold: tuple[int, ...] = ()
    """Players' steps in which something happened that only a GM may learn, and none has yet."""
