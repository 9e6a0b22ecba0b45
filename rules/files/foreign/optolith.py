"""Optolith's DSA5 heroes. The file holds ids, and only the values that differ from the start."""

import msgspec
from msgspec import Raw, Struct

from rules.base.errors import Refusal
from rules.base.tables import table
from rules.base.words import msg
from rules.characters.values import Value
from rules.files.base import entries, json_text
from rules.files.base.entries import Vocabulary
from rules.files.base.json_text import Whole
from rules.files.base.omissions import Omission, omitted
from rules.files.base.places import at, cited, in_field
from rules.files.base.reading import Imported, Reading
from rules.games.arkania.editions import half_up
from rules.games.registry import SYSTEMS
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Sheet

SYSTEM = "dsa5"
_ATTRIBUTES = {f"ATTR_{n}": key for n, key in enumerate(("MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK"), 1)}
_TALENTS = {row["optolith_id"]: row for row in table("rules.games.arkania", "dsa5-talents.tsv")}
_TECHNIQUES = {row["optolith_id"]: row for row in table("rules.games.arkania", "dsa5-combat-techniques.tsv")}
_BASE_LIFE = {"R_1": 5, "R_2": 2, "R_3": 5, "R_4": 8}
_UNRAISED_ATTRIBUTE = 8
_UNRAISED_TECHNIQUE = 6


class _Attribute(Struct):
    id: str
    value: Whole


class _Loss(Struct, frozen=True):
    lost: Whole = 0


class _Attributes(Struct):
    values: list[_Attribute]
    lp: Whole = 0
    permanent: _Loss = msgspec.field(default=_Loss(), name="permanentLP")


class _Tier(Struct):
    tier: Whole = 1


class _Advantages(Struct, frozen=True):
    more_life: tuple[_Tier, ...] = msgspec.field(default=(), name="ADV_25")
    less_life: tuple[_Tier, ...] = msgspec.field(default=(), name="DISADV_28")


class _Hero(Struct):
    name: str
    attr: _Attributes
    r: str | None = None
    activatable: _Advantages = _Advantages()
    talents: dict[str, Whole] = {}
    ct: dict[str, Whole] = {}
    spells: dict[str, Raw] = {}
    liturgies: dict[str, Raw] = {}


_Needed = msgspec.defstruct("_Needed", [(name, Raw, msgspec.UNSET) for name in _Hero.__struct_fields__])


def read(data: bytes) -> Reading:
    # The avatar and the belongings are skipped, so that only what we use counts towards the limit.
    hero = json_text.decode(msgspec.json.encode(json_text.skim(data, _Needed)), _Hero)
    words = Vocabulary(SYSTEMS[SYSTEM], NO_DEFINITIONS)
    attributes = _attributes(hero)
    found = [Value(words.attribute(key), value) for key, value in attributes.items()]
    for key, row in _TALENTS.items():
        found.append(Value(words.skill(row["name"], row["attributes"]), hero.talents.get(key, 0)))
    for key, row in _TECHNIQUES.items():
        rating = hero.ct.get(key, _UNRAISED_TECHNIQUE)
        found.append(Value(words.technique(row["name"]), *_attack_and_parry(row, rating, attributes)))
    sheet = words.playable(words.sheet(found, Sheet(SYSTEM, life=_life(hero, attributes["KO"]))))
    with at(in_field("name")):
        name = entries.name_of(hero.name)
    return Reading(SYSTEM, (Imported(name, sheet, gaps=_gaps(hero)),), whole=False)


def _attributes(hero: _Hero) -> dict[str, int]:
    values = dict.fromkeys(_ATTRIBUTES.values(), _UNRAISED_ATTRIBUTE)
    for attribute in hero.attr.values:
        if attribute.id not in _ATTRIBUTES:
            raise Refusal(msg("In attr: {id} is not an attribute. Export the hero again.", id=cited(attribute.id)))
        values[_ATTRIBUTES[attribute.id]] = attribute.value
    return values


def _attack_and_parry(row: dict[str, str], rating: int, attributes: dict[str, int]) -> tuple[int, int | None]:
    def bonus(*keys: str) -> int:
        return max(0, (max(attributes[key] for key in keys) - 8) // 3)

    primary = bonus(*row["primary"].split("/"))
    attack = rating + (primary if row["kind"] == "ranged" else bonus("MU"))
    return attack, half_up(rating, 2) + primary if row["parries"] == "yes" else None


def _life(hero: _Hero, constitution: int) -> int:
    more = sum(entry.tier for entry in hero.activatable.more_life)
    less = sum(entry.tier for entry in hero.activatable.less_life)
    base = _BASE_LIFE.get(hero.r or "", _BASE_LIFE["R_1"])
    return base + 2 * constitution + hero.attr.lp + more - less - hero.attr.permanent.lost


def _gaps(hero: _Hero) -> tuple[Omission, ...]:
    gaps = []
    if hero.spells or hero.liturgies:
        gaps.append(Omission("nameless magic", spells=len(hero.spells), liturgies=len(hero.liturgies)))
    unknown = [key for key in (*hero.talents, *hero.ct) if key not in _TALENTS and key not in _TECHNIQUES]
    gaps += omitted("unknown id", unknown)
    if hero.r not in _BASE_LIFE:
        gaps.append(Omission("unknown race"))
    return (*gaps, Omission("not held"))
