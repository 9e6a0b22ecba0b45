"""What changed between two sheets."""

from typing import NamedTuple

from rules.characters.life import max_life
from rules.games.interface.traits import value_of
from rules.games.registry import SYSTEMS
from rules.sheets.library import Library
from rules.sheets.sheet import Sheet


class Difference(NamedTuple):
    name: str
    old: str
    new: str


def differences(old: Sheet, new: Sheet, library: Library) -> list[Difference]:
    before, after = _facts(old, library), _facts(new, library)
    return [
        Difference(key[1], before.get(key, "none"), after.get(key, "none"))
        for key in {**after, **before}
        if before.get(key) != after.get(key)
    ]


def _facts(sheet: Sheet, library: Library) -> dict[tuple[str, str], str]:
    """Every value that the sheet plays with, under its kind and name."""
    system = SYSTEMS[sheet.system]
    facts: dict[tuple[str, str], object] = {("sheet", "System"): system.title}
    for trait in system.index(sheet, library, "set").values:
        rating = system.rating(sheet, trait, library) if trait.kind == "skill" else None
        if trait.kind not in ("weapon", "life"):
            facts[trait.kind, trait.label] = rating.value if rating else value_of(sheet, trait)
        if rating and trait.skill and rating.attributes != trait.skill.attributes:
            facts["skill", trait.label] = f"{rating.value} ({'/'.join(rating.attributes)})"
    facts |= {("weapon", system.label(name)): f"{w.attack}/{w.parry or 0}" for name, w in sheet.weapons.items()}
    # A template may leave out the attributes that life follows from.
    complete = all(attribute.key in sheet.attributes for attribute in system.attributes)
    facts["sheet", "Max life"] = max_life(sheet) if complete else sheet.life
    facts["sheet", "Creation points"] = sheet.points
    facts["sheet", "Experience"] = sheet.experience
    return {key: str(value) for key, value in facts.items() if value is not None}
