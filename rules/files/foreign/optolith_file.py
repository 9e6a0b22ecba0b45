"""The parts of an Optolith file that we read. It holds ids, and only the values that differ from the start."""

import msgspec
from msgspec import Raw, Struct, field

from rules.base.tables import table
from rules.files.base import json_text
from rules.files.base.json_text import Whole

ATTRIBUTES = {f"ATTR_{n}": key for n, key in enumerate(("MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK"), 1)}


def _by_id(file: str) -> dict[str, dict[str, str]]:
    return {row["optolith_id"]: row for row in table("rules.games.dsa5", file)}


TALENTS = _by_id("talents.tsv")
TECHNIQUES = _by_id("combat-techniques.tsv")
SPELLS = _by_id("spells.tsv")
"""And liturgies."""


class _Attribute(Struct):
    id: str
    value: Whole


class _Loss(Struct, frozen=True):
    lost: Whole = 0
    redeemed: Whole = 0

    @property
    def lasting(self) -> int:
        return self.lost - self.redeemed


class _Attributes(Struct):
    values: list[_Attribute | tuple[str, Whole, Whole]]
    """Version 1.0 writes lists."""
    lp: Whole = 0
    ae: Whole = 0
    kp: Whole = 0
    lost_life: _Loss = field(default=_Loss(), name="permanentLP")
    lost_astral: _Loss = field(default=_Loss(), name="permanentAE")
    lost_karma: _Loss = field(default=_Loss(), name="permanentKP")

    @property
    def raised(self) -> dict[str, int]:
        return dict((each.id, each.value) if isinstance(each, _Attribute) else each[:2] for each in self.values)


class _Tier(Struct):
    tier: Whole | None = None


class _Threshold(Struct):
    threshold: Whole | list[Whole] | None = None
    """A list has one for each primary attribute."""
    primary: str | list[str] | None = None
    """In place of the technique's. `ATTR_6_8` names two."""


class Item(Struct, rename="camel"):
    """One of a hero's belongings. `gr` is its group, `pro` its protection and `enc` its encumbrance."""

    name: str = ""
    gr: Whole | None = None
    combat_technique: str | None = None
    at: Whole | None = None
    pa: Whole | None = None
    damage_dice_number: Whole | None = None
    damage_dice_sides: Whole | None = None
    damage_flat: Whole | None = None
    primary_threshold: _Threshold | None = None
    pro: Whole | None = None
    enc: Whole | None = None
    amount: Whole | float | None = 1
    ammunition: str | None = None
    """The template of what it shoots."""
    imp: Whole | None = None
    """The group of weapons that an improvised one is used as."""
    is_two_handed_weapon: bool | None = None
    template: str | None = None
    for_armor_zone_only: bool | None = None


class ZoneArmour(Struct, rename="camel"):
    """Armour that is put together from pieces. Each zone names an item, or one of Optolith's templates."""

    name: str = ""
    head: str | None = None
    torso: str | None = None
    left_arm: str | None = None
    right_arm: str | None = None
    left_leg: str | None = None
    right_leg: str | None = None


class _Belongings(Struct, rename="camel"):
    items: dict[str, Item] = {}
    purse: dict[str, str | Whole | float | None] = {}
    armor_zones: dict[str, ZoneArmour] = {}


class _Rules(Struct, rename="camel"):
    higher_parade_values: Whole = 0


class Hero(Struct):
    name: str
    attr: _Attributes
    r: str | None = None
    activatable: dict[str, list[_Tier]] = {}
    talents: dict[str, Whole] = {}
    ct: dict[str, Whole] = {}
    spells: dict[str, Whole] = {}
    liturgies: dict[str, Whole] = {}
    belongings: _Belongings = field(default_factory=_Belongings)
    rules: _Rules = field(default_factory=_Rules)

    def level(self, id: str) -> int:
        """Returns the level of an advantage, a disadvantage or a special ability, or 0 if it is not taken."""
        return sum(entry.tier or 1 for entry in self.activatable.get(id, ()))


_Needed = msgspec.defstruct("_Needed", [(name, Raw, msgspec.UNSET) for name in Hero.__struct_fields__])


def decode(data: bytes) -> Hero:
    # The avatar is skipped, so that only what we use counts towards the limit.
    return json_text.decode(msgspec.json.encode(json_text.skim(data, _Needed)), Hero)
