"""Optolith's DSA5 heroes."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.bounds import checked
from rules.characters.values import Value
from rules.files.base import entries
from rules.files.base.entries import Vocabulary
from rules.files.base.omissions import Omission, omitted
from rules.files.base.places import at, cited, in_field
from rules.files.base.reading import Imported, Reading
from rules.files.foreign.optolith_armour import armoured
from rules.files.foreign.optolith_equipment import equipped
from rules.files.foreign.optolith_file import ATTRIBUTES, SPELLS, TALENTS, TECHNIQUES, Hero, decode
from rules.games.dsa.magic import from_attributes
from rules.games.dsa.names import ASTRAL, DODGE, FATE, IMPROVED_DODGE, INURED, KARMA, REGENERATION
from rules.games.dsa5.combat import UNTRAINED
from rules.games.dsa5.fate import Dsa5Fate
from rules.games.dsa5.life import TOUGH
from rules.games.dsa5.magic import SPIRIT, TOUGHNESS, resistances
from rules.games.dsa5.system import Dsa5
from rules.games.registry import SYSTEMS
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Counter, Sheet

SYSTEM = "dsa5"
_GAME = cast(Dsa5, SYSTEMS[SYSTEM])
_BASE_LIFE = {"R_1": 5, "R_2": 2, "R_3": 5, "R_4": 8}
_BASE_ENERGY = 20
_UNRAISED_ATTRIBUTE = 8

_SPELLCASTER, _BLESSED, _COMBAT_REFLEXES = "ADV_50", "ADV_12", "SA_51"
_LEVELS = {
    TOUGH: "ADV_49",
    IMPROVED_DODGE: "SA_64",
    INURED: "SA_41",
    REGENERATION[None]: "ADV_42",
    REGENERATION[ASTRAL]: "ADV_43",
    REGENERATION[KARMA]: "ADV_44",
}
"""The advantages and special abilities whose level a sheet holds."""
_SIX_POINTS_A_LEVEL = {ASTRAL: "SA_772", KARMA: "SA_563"}
_MORE_AND_LESS = {
    "life": ("ADV_25", "DISADV_28"),
    ASTRAL: ("ADV_23", "DISADV_26"),
    KARMA: ("ADV_24", "DISADV_27"),
    FATE: ("ADV_14", "DISADV_31"),
    SPIRIT: ("ADV_26", "DISADV_29"),
    TOUGHNESS: ("ADV_27", "DISADV_30"),
}
_UNLIKE_HUMANS = {
    "R_2": {SPIRIT: 1, TOUGHNESS: -1},
    "R_3": {SPIRIT: 1, TOUGHNESS: -1},
    "R_4": {SPIRIT: 1, TOUGHNESS: 1},
}
"""How the resistances of elves, half-elves and dwarves differ from a human's."""
# The numbers of the special abilities, under what each adds to the energy.
_TRADITIONS: dict[str, dict[str, tuple[int, ...]]] = {
    ASTRAL: {"KL": (70, 346, 681), "CH": (255, 676), "IN": (345, 726), "CH/2": (677,), "": (679, 680)},
    KARMA: {
        "MU": (682, 683, 689, 693, 696, 698),
        "KL": (86, 684, 688, 697, 1049),
        "IN": (685, 686, 691, 694),
        "CH": (687, 690, 692, 695),
    },
}


def read(data: bytes) -> Reading:
    hero = decode(data)
    words = Vocabulary(SYSTEMS[SYSTEM], NO_DEFINITIONS)
    attributes = _attributes(hero)
    start = Sheet(SYSTEM, attributes, life=_life(hero, attributes["KO"]), counters=_counters(hero, attributes))
    sheet = _with_special_abilities(words.sheet(list(_values(hero, start, words)), start), hero)
    sheet, unequipped = equipped(sheet, hero)
    sheet, unworn = armoured(sheet, hero)
    sheet = words.playable(checked(sheet))
    with at(in_field("name")):
        name = entries.name_of(hero.name)
    gaps = (*_gaps(hero), *unequipped, *unworn, Omission("not held"))
    return Reading(SYSTEM, (Imported(name, sheet, gaps=gaps),), whole=False)


def _attributes(hero: Hero) -> dict[str, int]:
    values = dict.fromkeys(ATTRIBUTES.values(), _UNRAISED_ATTRIBUTE)
    for id, value in hero.attr.raised.items():
        if id not in ATTRIBUTES:
            raise Refusal(msg("In attr: {id} is not an attribute. Export the hero again.", id=cited(id)))
        values[ATTRIBUTES[id]] = value
    return values


def _values(hero: Hero, sheet: Sheet, words: Vocabulary) -> Iterator[Value]:
    for id, row in TALENTS.items():
        yield Value(words.skill(row["name"], row["attributes"]), hero.talents.get(id, 0))
    for group, learned in (("spells", hero.spells), ("liturgies", hero.liturgies)):
        for id, value in learned.items():
            if spell := SPELLS.get(id):
                yield Value(words.skill(spell["german"], spell["attributes"], group), value)
    for id, row in TECHNIQUES.items():
        values = _GAME.combat.at_rating(sheet, row["name"], hero.ct.get(id, UNTRAINED))
        parry = None if values.parry is None else values.parry + hero.rules.higher_parade_values
        yield Value(words.technique(row["name"]), values.attack, parry)


def _life(hero: Hero, constitution: int) -> int:
    base = _BASE_LIFE.get(hero.r or "", _BASE_LIFE["R_1"])
    return base + 2 * constitution + hero.attr.lp + _advantage(hero, "life") - hero.attr.lost_life.lost


def _advantage(hero: Hero, value: str) -> int:
    more, less = _MORE_AND_LESS[value]
    return hero.level(more) - hero.level(less)


def _counters(hero: Hero, attributes: dict[str, int]) -> dict[str, Counter]:
    counters = {}
    for energy, bought in _energies(hero).items():
        formula = _tradition(hero, energy) or ""
        added = bought + 6 * hero.level(_SIX_POINTS_A_LEVEL[energy]) + _advantage(hero, energy)
        counters[energy] = Counter(_BASE_ENERGY + from_attributes(formula, attributes) + added, follows=formula)
    counters[FATE] = Counter(Dsa5Fate.starting_points + _advantage(hero, FATE), refills=False)
    return {name: counter for name, counter in counters.items() if counter.most > 0}


def _energies(hero: Hero) -> dict[str, int]:
    """Returns the hero's energies, each with the points that were bought less those that were lost."""
    energies = {}
    if hero.level(_SPELLCASTER):
        energies[ASTRAL] = hero.attr.ae - hero.attr.lost_astral.lasting
    if hero.level(_BLESSED):
        energies[KARMA] = hero.attr.kp - hero.attr.lost_karma.lasting
    return energies


def _tradition(hero: Hero, energy: str) -> str | None:
    """Returns what the hero's tradition adds to an energy, or None if we don't know the tradition."""
    for attribute, numbers in _TRADITIONS[energy].items():
        if any(hero.level(f"SA_{number}") for number in numbers):
            return attribute
    return None


def _with_special_abilities(sheet: Sheet, hero: Hero) -> Sheet:
    extras = {name: level for name, id in _LEVELS.items() if (level := hero.level(id))}
    for name, usual in resistances(sheet).items():
        extras[name] = usual + _UNLIKE_HUMANS.get(hero.r or "", {}).get(name, 0) + _advantage(hero, name)
    if reflexes := hero.level(_COMBAT_REFLEXES):
        sheet = replace(sheet, initiative=_GAME.combat.base_initiative(sheet.attributes) + reflexes)
    # Earlier releases stored Improved Dodge as part of the dodge, which a second import must put right.
    if hero.rules.higher_parade_values or IMPROVED_DODGE in extras:
        extras[DODGE] = _GAME.combat.base_dodge(sheet) + hero.rules.higher_parade_values
    return replace(sheet, extras=extras)


def _gaps(hero: Hero) -> list[Omission]:
    values = hero.talents | hero.ct | hero.spells | hero.liturgies
    known = TALENTS | TECHNIQUES | SPELLS
    gaps = omitted("unknown id", (f"{id} ({value})" for id, value in values.items() if id not in known))
    gaps += omitted("unknown tradition", (energy for energy in _energies(hero) if _tradition(hero, energy) is None))
    if hero.r not in _BASE_LIFE:
        gaps.append(Omission("unknown race"))
    return gaps
