"""Characters and their sheets. These values are stored, so a new field needs a default."""

from typing import Literal

from msgspec import Struct, field

from rules.base.words import Term

Range = Literal["melee", "thrown", "shot"]


class Attribute(Struct, frozen=True):
    key: str
    """What sheets and talents call it: `CO`, `MU`, `Body`."""
    name: str
    aliases: tuple[str, ...] = ()


class Skill(Struct, frozen=True, omit_defaults=True):
    """A skill or talent as a game or a server defines it."""

    name: str
    attributes: tuple[str, ...]
    group: str = ""
    aliases: tuple[str, ...] = ()


class Rating(Struct, frozen=True, array_like=True, gc=False):
    """A skill on a sheet. It carries its attributes, so a sheet can be rolled on any server."""

    value: int
    attributes: tuple[str, ...]
    group: str = ""


class Technique(Struct, frozen=True, array_like=True, gc=False):
    """A 3d20 sheet's values for one kind of weapon."""

    attack: int
    parry: int | None = None


BASE_VALUES = "Base values"
"""The technique that stands for fighting with no weapon skill."""


USUAL_WEAPON = "Weapon"
"""What an NPC fights with until it is given something."""


class Weapon(Struct, frozen=True, omit_defaults=True):
    skill: str = ""
    """Empty for the best that the sheet has."""
    damage: str = ""
    """Dice, which may name attributes."""
    attack: int = 0
    parry: int = 0
    """Added to the skill's values, as is `attack`."""
    range: Range | None = None
    """None follows the skill."""
    ammunition: str = ""
    """The counter that each attack spends one of."""


class Counter(Struct, frozen=True, omit_defaults=True):
    most: int
    refills: bool = True
    """With a rest."""


class Routine(Struct, frozen=True, omit_defaults=True):
    """What was typed once for a spell, or for a skill that is used with no weapon."""

    damage: str = ""
    ignores_armour: bool = False
    healing: str = ""
    cost: int = 0
    counter: str = ""


class Sheet(Struct, frozen=True, omit_defaults=True):
    system: str
    attributes: dict[str, int] = {}
    skills: dict[str, Rating] = {}
    flaws: dict[str, int] = {}
    techniques: dict[str, Technique] = field(default_factory=dict, name="weapons")
    abilities: dict[str, int] = {}
    life: int | None = None
    """The maximum, where it was typed or imported. Otherwise the system works it out."""
    armour: int = 0
    initiative: int | None = None
    """The base, where it was typed or imported."""
    race: str = ""
    hero_type: str = ""
    points: int = 0
    """Unspent creation points."""
    experience: int = 0
    freeform: bool = False
    imported: bool = False
    corrected: bool = False
    weapons: dict[str, Weapon] = field(default_factory=dict, name="gear")
    readied: str = ""
    counters: dict[str, Counter] = {}
    routines: dict[str, Routine] = {}
    attacks: int = 1
    """An NPC's, in each round."""
    extras: dict[str, int] = {}
    """Values that only some games have, such as encumbrance, where they were typed or imported."""


class Condition(Struct, frozen=True, omit_defaults=True):
    penalty: int = 0
    rounds: int | None = None
    """The bearer's turns that are left. None lasts until it is removed."""
    fresh: bool = False
    """It came too late in the bearer's present turn for that one to count."""
    by_gm: bool = False
    public: bool = False
    """The table saw it put on, so players know of it even on an NPC."""


class Status(Struct, frozen=True, omit_defaults=True):
    """What play has done to a character, damage aside. No template has it. An import changes what its file names."""

    spent: dict[str, int] = {}
    """Of each counter."""
    conditions: dict[str, Condition] = {}


class Template(Struct, frozen=True):
    name: str
    sheet: Sheet
    gm_only: bool = False


class Who(Struct, frozen=True, array_like=True, gc=False):
    """A character without its sheet, as rolls, events and lists remember it."""

    id: int
    owner: int
    name: str
    npc: bool = False
    hidden: bool = False


class Character(Struct, frozen=True):
    id: int
    owner: int
    name: str
    sheet: Sheet
    npc: bool = False
    damage: int = 0
    fight: int | None = None
    """The running encounter that it is in."""
    hidden: bool = False
    """It lies hidden in a running encounter."""
    copy: bool = False
    """It was made for one encounter, and goes with it."""
    status: Status = Status()

    @property
    def who(self) -> Who:
        """An NPC belongs to whoever is GM, so it names no owner."""
        return Who(self.id, 0 if self.npc else self.owner, self.name, self.npc, self.hidden)


def weapon_term(name: str) -> Term:
    return Term("weapons", name)


def counter_term(name: str) -> Term:
    return Term("counters", name)
