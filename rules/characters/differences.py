"""What changed between two sheets."""

from typing import Literal, NamedTuple

from rules.characters.life import max_life
from rules.games.interface.traits import Kind, value_of
from rules.games.registry import SYSTEMS
from rules.sheets.library import Library
from rules.sheets.sheet import Counter, Rating, Routine, Sheet, Technique, Weapon

Part = Kind | Literal["system", "points", "experience", "weapon", "readied", "routine"]
Fact = int | Rating | Technique | Weapon | Counter | Routine | str | None
"""A rating where a skill has attributes of its own, a game's key or a weapon's name, and None for no value."""


class Difference(NamedTuple):
    game: str
    kind: Part
    name: str
    """The game's name for it. Empty for a part that a sheet has just one of."""
    old: Fact
    new: Fact


def differences(old: Sheet, new: Sheet, library: Library) -> list[Difference]:
    before, after = _facts(old, library), _facts(new, library)
    return [
        Difference(new.system if key in after else old.system, *key, before.get(key), after.get(key))
        for key in {**after, **before}
        if before.get(key) != after.get(key)
    ]


def _facts(sheet: Sheet, library: Library) -> dict[tuple[Part, str], Fact]:
    """Every value that the sheet plays with, under its kind and name."""
    system = SYSTEMS[sheet.system]
    facts: dict[tuple[Part, str], Fact] = {("system", ""): sheet.system}
    for trait in system.index(sheet, library, "set").values:
        if trait.kind == "skill" and (rating := system.rating(sheet, trait, library)):
            usual = trait.skill is None or rating.attributes == trait.skill.attributes
            facts["skill", trait.name] = rating.value if usual else Rating(rating.value, rating.attributes)
        elif trait.kind not in ("technique", "life", "attack", "parry"):
            # An attribute goes by its full name, which games share though they abbreviate it differently.
            facts[trait.kind, trait.label.name] = value_of(sheet, trait)
    for name, technique in sheet.techniques.items():
        facts["technique", name] = Technique(technique.attack, technique.parry or 0)
    facts |= {("weapon", name): weapon for name, weapon in sheet.weapons.items()}
    facts |= {("counter", name): counter for name, counter in sheet.counters.items()}
    facts |= {("routine", name): routine for name, routine in sheet.routines.items()}
    facts["readied", ""] = sheet.readied or None
    # A template may leave out the attributes that life follows from.
    complete = all(attribute.key in sheet.attributes for attribute in system.attributes)
    facts["life", "Max life"] = max_life(sheet) if complete else sheet.life
    facts["points", ""] = sheet.points
    facts["experience", ""] = sheet.experience
    return {key: fact for key, fact in facts.items() if fact is not None}
