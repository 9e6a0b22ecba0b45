"""Changing a finished sheet: corrections, experience, raises and learning."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.access import require_gm
from rules.bms.abilities import Ability
from rules.errors import Refusal
from rules.library import Context, Library
from rules.life import max_life
from rules.names import plain_names
from rules.sheet import Character, Sheet
from rules.systems import SYSTEMS, system_of
from rules.text import listed
from rules.traits import Trait, value_of
from rules.values import Value, assign, checked, read_values


class Difference(NamedTuple):
    name: str
    old: str
    new: str


def differences(old: Sheet, new: Sheet, library: Library) -> list[Difference]:
    before, after = _facts(old, library), _facts(new, library)
    return [
        Difference(key[1], before.get(key, "–"), after.get(key, "–"))
        for key in {**before, **after}
        if before.get(key) != after.get(key)
    ]


def correct(character: Character, context: Context, typed: str) -> Character:
    if removal := re.fullmatch(r"\s*remove\s+(.+)", typed, re.IGNORECASE):
        return _without_skill(character, removal[1])
    values = read_values(typed, character.sheet, context.library)
    if not values:
        raise Refusal("Name at least one value, like Climbing 4 or Max life 34.")
    if any(value.trait.kind == "ability" for value in values):
        require_gm(context.actor, "grant abilities. Players learn them with /ability learn")
    sheet = assign(character.sheet, values)
    return character if sheet == character.sheet else replace(character, sheet=replace(sheet, corrected=True))


def award(character: Character, context: Context, amount: int) -> Character:
    require_gm(context.actor, "give experience")
    experience = character.sheet.experience + amount
    if experience < 0:
        raise Refusal(f"{character.name} has only {character.sheet.experience} experience to take back.")
    return replace(character, sheet=checked(replace(character.sheet, experience=experience)))


def raise_value(character: Character, context: Context, name: str) -> Character:
    """Buys +1, with a creation point while a talent can have one, else with experience."""
    system, sheet = system_of(character), character.sheet
    if system.has_abilities and context.library.abilities.get(name):
        return learn(character, context, name)
    trait = system.index(sheet, context.library, "raise").find(name, f"{system.skill_noun} or attribute")
    rating = system.rating(sheet, trait, context.library)
    now = rating.value if rating else sheet.attributes.get(trait.name, -1)
    raised = assign(sheet, [Value(trait, now + 1)])
    if system.has_abilities and sheet.life is not None and not character.npc:
        # A corrected maximum still grows with the skills.
        raised = replace(raised, life=sheet.life + system.usual_life(raised) - system.usual_life(sheet))
    if trait.kind == "skill" and sheet.points:
        return replace(character, sheet=replace(raised, points=sheet.points - 1))
    rate = context.settings.xp_skill if trait.kind == "skill" else context.settings.xp_attribute
    cost = rate * max(1, now + 1)
    if cost > sheet.experience:
        raise Refusal(
            f"{trait.label} {now + 1} costs {cost} experience, and {character.name} has {sheet.experience}. "
            "A GM gives experience with /xp."
        )
    return replace(character, sheet=replace(raised, experience=sheet.experience - cost))


def learn(character: Character, context: Context, name: str) -> Character:
    system, sheet = system_of(character), character.sheet
    if not system.has_abilities:
        raise Refusal(f"Abilities belong to Body/Mind/Soul, and {character.name} plays {system.title}.")
    ability = context.library.abilities.find(name, "ability", "/ability list shows them all.")
    level = limits.within("An ability's level", sheet.abilities.get(ability.name, 0) + 1, 1, limits.POOL_LEVEL)
    cost = ability.cost * level
    lacking = _unmet(ability, sheet, context.library)
    if cost > sheet.experience:
        lacking.append(f"{cost} experience (has {sheet.experience})")
    if lacking:
        raise Refusal(f"For {ability.name} {level}, {character.name} still needs {listed(lacking, most=30)}.")
    learned = assign(sheet, [Value(Trait("ability", ability.name, ability.name), level)])
    return replace(character, sheet=replace(learned, experience=sheet.experience - cost))


def _without_skill(character: Character, typed: str) -> Character:
    """In the 3d20 games 0 is a value like any other, so taking a talent off needs a word."""
    sheet, system = character.sheet, system_of(character)
    name = plain_names(sheet.skills).find(typed, f"{system.skill_noun} on this sheet")
    skills = {other: rating for other, rating in sheet.skills.items() if other != name}
    return replace(character, sheet=replace(sheet, skills=skills, corrected=True))


def _unmet(ability: Ability, sheet: Sheet, library: Library) -> list[str]:
    index = SYSTEMS[sheet.system].index(sheet, library, "set")
    unmet = []
    for name, least in ability.requires.items():
        trait = index.get(name)
        if (has := (trait and value_of(sheet, trait)) or 0) < least:
            unmet.append(f"{name} {least} (has {has})")
    return unmet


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
    facts["sheet", "Max life"] = max_life(sheet)
    facts["sheet", "Creation points"] = sheet.points
    facts["sheet", "Experience"] = sheet.experience
    return {key: str(value) for key, value in facts.items() if value is not None}
