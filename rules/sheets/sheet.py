"""Characters and their sheets.

These values are stored, so a new field needs a default. Its annotation declares the rest: see `fields.py`.
"""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.derived import derived
from rules.base.words import Term, msg
from rules.sheets.fields import (
    ChoiceField,
    DiceField,
    FlagField,
    LinkField,
    MarkField,
    NameField,
    NumberField,
    NumbersField,
    RecordsField,
    SheetField,
    SkillField,
    fields_of,
)

Range = Literal["melee", "thrown", "shot"]

_SIGNED = (-limits.VALUE, limits.VALUE)
_RANGES = {"melee": msg("melee"), "thrown": msg("thrown"), "shot": msg("shot")}
_NO_COUNTER = msg("The file has no counter called {name}. Add it, or name another.")
_NO_WEAPON = msg("{name} is readied, but is not among the weapons. Add it, or ready another.")

_MOST_SKILLS = limits.SKILLS_PER_SHEET, msg("The limit is {limit} skills on a sheet. Leave some out.")
_MOST_FLAWS = limits.FLAWS_PER_SHEET, msg("The limit is {limit} flaws on a sheet. Leave some out.")
_MOST_TECHNIQUES = limits.TECHNIQUES_PER_SHEET, msg("The limit is {limit} weapon skills on a sheet. Leave some out.")
_MOST_ABILITIES = limits.ABILITIES_PER_SHEET, msg("The limit is {limit} abilities on a sheet. Leave some out.")
_MOST_WEAPONS = limits.WEAPONS_PER_SHEET, msg("The limit is {limit} weapons on a sheet. Take some off.")
_MOST_COUNTERS = limits.COUNTERS_PER_SHEET, msg("The limit is {limit} counters on a sheet. Take some off.")
_MOST_SPELLS = limits.SPELLS_PER_SHEET, msg("The limit is {limit} spells on a sheet. Take some off.")
_MOST_ITEMS = limits.ITEMS_PER_SHEET, msg("The limit is {limit} items on a sheet. Take some off.")
_MOST_CONDITIONS = limits.CONDITIONS, msg("The limit is {limit} conditions on one character. Leave some out.")


class Attribute(Struct, frozen=True):
    """One of a game's attributes, with the names that it goes by."""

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

    value: Annotated[int, SheetField()]
    """Its bounds are the game's."""
    attributes: Annotated[tuple[str, ...], SheetField()]
    group: Annotated[str, SheetField()] = ""


class Technique(Struct, frozen=True, array_like=True, gc=False):
    """A 3d20 sheet's values for one kind of weapon."""

    attack: Annotated[int, NumberField(bounds=_SIGNED)]
    parry: Annotated[int | None, NumberField(bounds=_SIGNED)] = None


BASE_VALUES = "Base values"
"""The technique that stands for fighting with no weapon skill."""


USUAL_WEAPON = "Weapon"
"""What an NPC fights with until it is given something."""


class Weapon(Struct, frozen=True, omit_defaults=True):
    """A weapon on a sheet: the skill that it is used with, and what it adds."""

    skill: Annotated[str, SkillField()] = ""
    """Empty for the best that the sheet has."""
    damage: Annotated[str, DiceField(rows=("Weapon",), otherwise=msg("no damage dice"))] = ""
    attack: Annotated[int, NumberField(msg("attack {value:+}"), bounds=_SIGNED)] = 0
    parry: Annotated[int, NumberField(msg("parry {value:+}"), bounds=_SIGNED)] = 0
    """Added to the skill's values, as is `attack`."""
    range: Annotated[Range | None, ChoiceField(choices=_RANGES, stays=True)] = None
    """None follows the skill."""
    ammunition: Annotated[
        str, LinkField(msg("spends {value}"), to=("counters", "items"), missing=_NO_COUNTER, stays=True)
    ] = ""
    """The counter or item that each attack spends one of."""
    two_handed: Annotated[bool, FlagField(msg("two-handed"))] = False
    """It goes without a shield, whatever its skill."""


class Counter(Struct, frozen=True, omit_defaults=True):
    """Something that is spent and regained, such as energy. What is gone of it is in `Status.spent`."""

    most: Annotated[int, NumberField(msg("up to {value}"), bounds=(1, limits.COUNTER), key="max", rows=("Counter",))]
    refills: Annotated[bool, FlagField(msg("refilled by rest"), otherwise=msg("not refilled by rest"), stays=True)] = (
        True
    )
    follows: Annotated[str, NameField(msg("follows {value}"), context="counters")] = ""
    """The part of its maximum that attributes give, like `KL` or `CH/2`, where the game does not say."""


class Share(Struct, frozen=True, omit_defaults=True):
    """How much of a sheet's encumbrance counts against one talent: so many times, less so much."""

    times: Annotated[int, NumberField(msg("BE × {value}"), bounds=(0, 9), otherwise=msg("BE × 0"))] = 0
    less: Annotated[int, NumberField(msg("less {value}"), bounds=(0, 9))] = 0


class Spell(Struct, frozen=True, omit_defaults=True):
    """A spell on a sheet: what it rolls, costs and does. Its dice and its rounds may name the roll's quality."""

    skill: Annotated[str, SkillField()]
    damage: Annotated[str, DiceField(msg("damage {value}"))] = ""
    ignores_armour: Annotated[bool, FlagField(msg("ignores armour"))] = False
    healing: Annotated[str, DiceField(msg("heals {value}"))] = ""
    condition: Annotated[str, NameField(msg("puts on {value}"), context="abilities")] = ""
    rounds: Annotated[str, DiceField(msg("turns: {value}"))] = ""
    targets: Annotated[int, NumberField(msg("up to {value} targets"), bounds=(1, limits.SPELL_TARGETS))] = 1
    cost: Annotated[int | None, NumberField(msg("costs {value} {counter}"), bounds=(0, limits.COUNTER))] = None
    """None leaves it to the game, and 0 is free."""
    counter: Annotated[str, LinkField(to=("counters",), missing=_NO_COUNTER, shown=False)] = ""

    @property
    def does_something(self) -> bool:
        return bool(self.damage or self.healing or self.condition)


def healing_twin(spell: str) -> str:
    """The name of the healing half of a skill that had dice of both kinds."""
    suffix = " (healing)"
    return spell[: limits.NAME_LENGTH - len(suffix)] + suffix


class Sheet(Struct, frozen=True, omit_defaults=True, dict=True):
    """Everything that a character is and has, in one game."""

    system: Annotated[str, SheetField(msg("System"))]
    attributes: Annotated[dict[str, int], NumbersField(kind="attribute", bounds=(1, limits.VALUE))] = {}
    skills: Annotated[dict[str, Rating], RecordsField(kind="skill", most=_MOST_SKILLS)] = {}
    flaws: Annotated[
        dict[str, int], NumbersField(kind="flaw", rows=("Flaw",), bounds=(1, limits.VALUE), most=_MOST_FLAWS)
    ] = {}
    techniques: Annotated[dict[str, Technique], RecordsField(kind="technique", most=_MOST_TECHNIQUES)] = {}
    abilities: Annotated[
        dict[str, int],
        NumbersField(
            kind="ability", context="abilities", rows=("Ability",), bounds=(1, limits.POOL_LEVEL), most=_MOST_ABILITIES
        ),
    ] = {}
    life: Annotated[
        int | None,
        NumberField(
            msg("Max life"),
            bounds=(1, limits.LIFE),
            key="max_life",
            aliases=("Maximum life", "LeP", "LE", "LP", "Lebensenergie"),
            rows=("Max life", "Maximum life", "Life", "Life points", "Lebensenergie", "LeP", "LE"),
        ),
    ] = None
    """The maximum, where it was typed or imported. Otherwise the system works it out."""
    armour: Annotated[int, NumberField(msg("Armour"), bounds=(0, limits.VALUE), aliases=("Armor", "Rüstung"))] = 0
    initiative: Annotated[int | None, NumberField(msg("Initiative"), bounds=_SIGNED, aliases=("INI",))] = None
    """The base, where it was typed or imported."""
    race: Annotated[str, SheetField(msg("Race"), rows=("Race", "Rasse", "Spezies"), stays=True)] = ""
    hero_type: Annotated[str, SheetField(msg("Hero type"), rows=("Hero type", "Type", "Typus"), personal=True)] = ""
    points: Annotated[
        int,
        NumberField(
            msg("Creation points"), bounds=(0, limits.VALUE), key="creation_points", typed=False, personal=True
        ),
    ] = 0
    """Those that are not spent yet."""
    experience: Annotated[
        int,
        NumberField(
            msg("Experience"), bounds=(0, limits.EXPERIENCE), rows=("Experience", "XP"), typed=False, personal=True
        ),
    ] = 0
    freeform: Annotated[bool, MarkField(msg("freeform"), rows=("Freeform",), personal=True)] = False
    imported: Annotated[bool, MarkField(msg("imported"), personal=True)] = False
    corrected: Annotated[bool, MarkField(msg("corrected"), rows=("Corrected",), personal=True)] = False
    weapons: Annotated[
        dict[str, Weapon], RecordsField(context="weapons", rows=("Weapon",), main="damage", most=_MOST_WEAPONS)
    ] = {}
    readied: Annotated[str, LinkField(msg("Readied"), to=("weapons", "spells"), missing=_NO_WEAPON, stays=True)] = ""
    counters: Annotated[
        dict[str, Counter], RecordsField(context="counters", rows=("Counter",), main="most", most=_MOST_COUNTERS)
    ] = {}
    spells: Annotated[
        dict[str, Spell], RecordsField(msg("Spell book"), rows=("Spell",), main="skill", most=_MOST_SPELLS)
    ] = {}
    attacks: Annotated[int, NumberField(msg("Attacks"), bounds=(1, limits.ATTACKS))] = 1
    """An NPC's, in each round."""
    extras: Annotated[dict[str, int], NumbersField(kind="extra", bounds=_SIGNED)] = {}
    """Values that only some games have, such as encumbrance, where they were typed or imported."""
    items: Annotated[
        dict[str, int], NumbersField(context="counters", rows=("Item",), bounds=(0, limits.COUNTER), most=_MOST_ITEMS)
    ] = {}
    """Counters with no maximum, so what is left is all that there is to them. One at 0 stays only as ammunition."""
    shield: Annotated[str, LinkField(msg("Shield"), to=("weapons",), missing=_NO_WEAPON, stays=True)] = ""
    """The weapon that is readied beside the other, in a game that has shields."""
    shares: Annotated[
        dict[str, Share],
        RecordsField(msg("Effective encumbrance"), rows=("Effective encumbrance",), main="times", most=_MOST_SKILLS),
    ] = {}
    """For the talents on which encumbrance counts differently from the game's table."""


class Condition(Struct, frozen=True, omit_defaults=True):
    """A condition as one character bears it."""

    penalty: Annotated[
        int, NumberField(msg("penalty {value}"), bounds=_SIGNED, rows=("Condition",), otherwise=msg("no penalty"))
    ] = 0
    rounds: Annotated[int | None, NumberField(msg("turns left: {value}"), bounds=(1, limits.ROUNDS))] = None
    """The bearer's turns that are left. None lasts until it is removed."""
    fresh: Annotated[bool, FlagField(msg("this turn does not count"))] = False
    """It came too late in the bearer's present turn for that one to count."""
    by_gm: Annotated[bool, FlagField(msg("put on by a GM"), rows=("Condition by GM",))] = False
    public: Annotated[bool, FlagField(msg("known to the players"))] = False
    """The table saw it put on, so players know of it even on an NPC."""
    by_effect: Annotated[bool, FlagField(msg("put on by an ability or a spell"))] = False
    attack: Annotated[int, NumberField(msg("penalty {value} on attacks"), bounds=_SIGNED)] = 0
    defence: Annotated[int, NumberField(msg("penalty {value} on defences"), bounds=_SIGNED)] = 0
    damage: Annotated[str, DiceField(msg("{value} damage a turn"))] = ""
    healing: Annotated[str, DiceField(msg("heals {value} a turn"))] = ""
    armour: Annotated[int, NumberField(msg("armour {value:+}"), bounds=_SIGNED)] = 0
    stuns: Annotated[bool, FlagField(msg("no turns or defences"))] = False

    def penalty_on(self, roll: Literal["attack", "defence"] | None) -> int:
        """How much harder it makes an attack, a defence, or with None any other test."""
        return self.penalty + (self.attack if roll == "attack" else self.defence if roll == "defence" else 0)

    @property
    def values(self) -> "Condition":
        """What it does, without how and for how long it is borne. A definition holds no more than this."""
        return replace(self, rounds=None, fresh=False, by_gm=False, public=False, by_effect=False)

    @property
    def is_imposed(self) -> bool:
        """It is more than a player's own note."""
        return self.by_gm or self.by_effect

    @property
    def hinders(self) -> bool:
        return max(self.penalty, self.attack, self.defence, -self.armour) > 0 or bool(self.damage) or self.stuns

    @property
    def helps(self) -> bool:
        return min(self.penalty, self.attack, self.defence, -self.armour) < 0 or bool(self.healing)


class Status(Struct, frozen=True, omit_defaults=True):
    """What play has done to a character, damage aside. No template has it. An import changes what its file names."""

    spent: Annotated[dict[str, int], NumbersField(context="counters", bounds=(0, limits.COUNTER))] = {}
    """Of each counter."""
    conditions: Annotated[
        dict[str, Condition],
        RecordsField(context="abilities", rows=("Condition",), main="penalty", most=_MOST_CONDITIONS),
    ] = {}
    always_defends: Annotated[bool, FlagField(msg("Always defend"), rows=("Always defend",))] = False
    """Attacks meet the usual defence at once, and do not wait for the player."""


class Template(Struct, frozen=True):
    """A sheet that new characters start from."""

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


class Character(Struct, frozen=True, dict=True):
    """A player character or an NPC: its sheet, and what play has done to it."""

    id: int
    owner: int
    name: str
    sheet: Sheet
    npc: Annotated[bool, FlagField(msg("NPC"))] = False
    damage: Annotated[int, NumberField(msg("Damage"), bounds=(0, limits.LIFE), typed=False)] = 0
    fight: int | None = None
    """The running encounter that it is in."""
    hidden: bool = False
    """It lies hidden in a running encounter."""
    copy: bool = False
    """It was made for one encounter, and goes with it."""
    status: Status = Status()

    @property
    @derived
    def who(self) -> Who:
        """An NPC belongs to whoever is GM, so it names no owner."""
        return Who(self.id, 0 if self.npc else self.owner, self.name, self.npc, self.hidden)


SHEET_FIELDS, STATUS_FIELDS = fields_of(Sheet), fields_of(Status)
TYPED_NUMBERS = {
    each.label.english: each for each in SHEET_FIELDS.values() if isinstance(each, NumberField) and each.typed
}
"""The sheet's single numbers that members set by name, under that name."""


def weapon_term(name: str) -> Term:
    return Term("weapons", name)


def counter_term(name: str) -> Term:
    return Term("counters", name)
