"""What changed between two sheets, or in a character's status."""

from typing import Any, NamedTuple

from rules.characters.counters import tallies
from rules.characters.life import max_life
from rules.characters.races import race_of
from rules.games.registry import SYSTEMS
from rules.sheets.fields import MarkField, NamedField, values_of
from rules.sheets.library import Library
from rules.sheets.sheet import SHEET_FIELDS, Character, Rating, Sheet, Status, Technique

Facts = dict[tuple[str, str], Any]
"""Values under their field and their name."""


class Difference(NamedTuple):
    """One value that changed. None stands for no value."""

    game: str
    part: str
    """The field of `Sheet` or `Status`."""
    name: str
    """Empty for a field that has just one value."""
    old: Any
    new: Any


def differences(old: Sheet, new: Sheet, library: Library) -> list[Difference]:
    found = _compared(old.system, _sheet_facts(old, library), new.system, _sheet_facts(new, library))
    return [each for each in found if not (each.new and isinstance(SHEET_FIELDS[each.part], MarkField))]


def status_differences(old: Character, new: Character) -> list[Difference]:
    """Lists what changed in a character's status. What was spent of a counter is given as the counter's `Tally`."""
    before, after = (
        _facts(each.status) | {("spent", name): tally for name, tally in tallies(each).items()} for each in (old, new)
    )
    found = _compared(old.sheet.system, before, new.sheet.system, after)
    return [each for each in found if each.part != "spent" or each.name in new.sheet.counters]


def _compared(old_game: str, before: Facts, new_game: str, after: Facts) -> list[Difference]:
    return [
        Difference(new_game if key in after else old_game, *key, before.get(key), after.get(key))
        for key in {**after, **before}
        if before.get(key) != after.get(key)
    ]


def _facts(holder: Sheet | Status, **instead: object) -> Facts:
    facts: Facts = {}
    for field, stored in values_of(holder):
        value: Any = instead.get(field.name, stored)
        if isinstance(field, NamedField):
            facts |= {(field.name, name): each for name, each in value.items()}
        elif value not in (None, ""):
            facts[field.name, ""] = value
    return facts


def _sheet_facts(sheet: Sheet, library: Library) -> Facts:
    """Every value as the sheet plays with it, which for a few fields is not as it is stored."""
    system = SYSTEMS[sheet.system]
    # A template may leave out the attributes that life follows from.
    complete = all(attribute.key in sheet.attributes for attribute in system.attributes)
    return _facts(
        sheet,
        # An attribute goes by its full name, which games share though they abbreviate it differently.
        attributes={each.name: sheet.attributes.get(each.key) for each in system.attributes},
        skills=_skills(sheet, library),
        techniques={name: Technique(each.attack, each.parry or 0) for name, each in sheet.techniques.items()},
        life=max_life(sheet) if complete else sheet.life,
        race=race_of(sheet) if sheet.race else None,
    )


def _skills(sheet: Sheet, library: Library) -> dict[str, int | Rating]:
    """Every skill that the sheet can roll, as a rating where it has attributes of its own."""
    system = SYSTEMS[sheet.system]
    skills: dict[str, int | Rating] = {}
    for trait in system.index(sheet, library, "set").values:
        if trait.kind == "skill" and (rating := system.rating(sheet, trait, library)):
            usual = trait.skill is None or rating.attributes == trait.skill.attributes
            skills[trait.name] = rating.value if usual else Rating(rating.value, rating.attributes)
    return skills
