"""The server's own skills and abilities."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from db.actions import changes, drafts
from db.engine.transaction import Transaction
from db.tables import characters, definitions, templates
from rules.base import limits
from rules.characters import definitions as defining
from rules.games.registry import WITH_ABILITIES
from rules.sheets.abilities import SHIPPED, Ability
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Sheet, Skill, Template


class DefinedSkill(NamedTuple):
    skill: Skill
    replaced: Skill | None
    sheets_changed: bool


def library(tx: Transaction) -> Library:
    return tx.context.library


def define_skill(tx: Transaction, name: str, system: str, attributes: str) -> DefinedSkill:
    skill = defining.define_skill(name, system, attributes, tx.context)
    replaced = defining.replaced_by(skill, system, tx.context.library)
    return DefinedSkill(skill, replaced, put_skills(tx, [(system, skill)]))


def put_skills(tx: Transaction, skills: Sequence[tuple[str, Skill]]) -> bool:
    """Adds or replaces skills, each with its system, and says whether a character changed.

    Every sheet that has one follows, also those that may yet come back: deleted ones, copies and drafts.
    """
    if not skills:
        return False
    for system, skill in skills:
        definitions.delete(tx, "skills", skill.name)
        add(tx, system, [skill], [])
    redefined = partial(defining.redefined, skills={(system, skill.name): skill for system, skill in skills})
    # One name narrows the search. For many, one pass over all sheets is quicker.
    sought = skills[0][1].name if len(skills) == 1 else None
    changed = False
    for old in characters.holding(tx, sought) if sought else characters.every(tx):
        changed |= changes.save(tx, old, replace(old, sheet=redefined(old.sheet))) != old
    for template in templates.holding(tx, sought) if sought else templates.every(tx):
        if (sheet := redefined(template.sheet)) != template.sheet:
            templates.put(tx, replace(template, sheet=sheet))
    for _, skill in skills:
        drafts.change_sheets(tx, skill.name, redefined)
    return changed


def define_ability(
    tx: Transaction, name: str, given: dict[str, Any], requires: str | None
) -> tuple[Ability, Ability | None, Library]:
    """Also gives the one that it replaces, of which only what is given changes."""
    existing = tx.context.library.abilities.get(name)
    draft = replace(existing or Ability(name), **given)
    ability = defining.define_ability(draft, requires, tx.context)
    put_abilities(tx, [ability])
    return ability, existing, tx.context.library


def put_abilities(tx: Transaction, abilities: Sequence[Ability]) -> None:
    """Adds or replaces them."""
    for ability in abilities:
        definitions.delete(tx, "abilities", ability.name)
    add(tx, WITH_ABILITIES.key, [], abilities)


def add(tx: Transaction, system: str, skills: Iterable[Skill], abilities: Iterable[Ability]) -> None:
    """Never replaces a definition."""
    for skill in skills:
        definitions.add_skill(tx, system, skill)
    for ability in abilities:
        definitions.add_ability(tx, ability)
    limits.require_room_on_server("skills", definitions.count(tx, "skills"))
    limits.require_room_on_server("abilities", definitions.count(tx, "abilities"))


def delete_skill(tx: Transaction, typed: str) -> str:
    system, skill = defining.skill_to_delete(typed, tx.context)
    _require_unused(tx, system, skill.name)
    definitions.delete(tx, "skills", skill.name)
    return skill.name


def delete_ability(tx: Transaction, typed: str) -> str:
    """One that replaced a shipped ability may be in use, as that takes its place again."""
    ability = defining.ability_to_delete(typed, tx.context)
    if all(shipped.name != ability.name for shipped in SHIPPED):
        _require_unused(tx, WITH_ABILITIES.key, ability.name)
    definitions.delete(tx, "abilities", ability.name)
    return ability.name


def _require_unused(tx: Transaction, system: str, name: str) -> None:
    users = _characters_with(tx, system, name)
    needing = defining.abilities_needing(name, tx.context.library) if system == WITH_ABILITIES.key else []
    defining.require_unused(name, users, _templates_with(tx, system, name), needing)


def _characters_with(tx: Transaction, system: str, name: str) -> list[Character]:
    found = characters.holding(tx, name, only_in_play=True)
    return [character for character in found if _holds(character.sheet, system, name)]


def _templates_with(tx: Transaction, system: str, name: str) -> list[Template]:
    return [template for template in templates.holding(tx, name) if _holds(template.sheet, system, name)]


def _holds(sheet: Sheet, system: str, name: str) -> bool:
    return sheet.system == system and (name in sheet.skills or name in sheet.abilities)
