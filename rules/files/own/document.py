"""Threefold JSON: its schema, and writing it. A change that older readers would misread needs a new version."""

from collections.abc import Container
from functools import cache
from types import GenericAlias
from typing import Any, cast

import msgspec
from msgspec import NODEFAULT, field
from msgspec.structs import asdict

from rules.files.base.coverage import FIRST_KEYS
from rules.files.base.declared import FILED, FileValues, details_in_files, file_values
from rules.files.base.json_text import Part, Whole
from rules.games.registry import WITH_ABILITIES
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability, Bearer, Carrier, Recharge, Scales
from rules.sheets.fields import RecordsField, SheetField, given_values
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Condition, Sheet

FORMAT = "threefold-character"
SERVER_FORMAT = "threefold-server"
VERSION = 3
KEYS_BY_VERSION: dict[int, Container[str]] = {
    1: FIRST_KEYS,
    2: {*FIRST_KEYS, "extras", "attacks", "weapons", "readied", "counters", "spells", "conditions"},
    VERSION: FILED,
}
"""The fields that each version has. A released version's never change."""
_BOUNDED: dict[object, object] = {int: Whole, int | None: Whole | None, dict[str, int]: dict[str, Whole]}


class SkillDefinition(Part, frozen=True):
    name: str
    attributes: tuple[str, ...]


class AbilityDefinition(Part, frozen=True, omit_defaults=False):
    name: str
    description: str = ""
    roll: Carrier = "any"
    min_total: Whole = WITH_ABILITIES.usual_difficulty
    min_margin: Whole = 0
    scales: Scales = "none"
    recharge: Recharge = "never"
    requires: dict[str, Whole] = field(default_factory=dict)
    cost: Whole = 2
    damage: str = ""
    spreads: bool = False
    condition: str = ""
    penalty: Whole = 0
    on: Bearer | None = None
    healing: str = ""
    skill: str = ""
    npc: bool = False


class ConditionDefinition(Part, frozen=True):
    name: str
    penalty: Whole = 0
    attack: Whole = 0
    defence: Whole = 0
    damage: str = ""
    healing: str = ""
    armour: Whole = 0
    stuns: bool = False


class Definitions(Part, frozen=True):
    skills: tuple[SkillDefinition, ...] = ()
    abilities: tuple[AbilityDefinition, ...] = ()
    conditions: tuple[ConditionDefinition, ...] = ()


class Header(Part, frozen=True, kw_only=True):
    """What a document has beside the character's declared fields."""

    format: str
    version: Whole
    name: str
    definitions: Definitions | None = None


@cache
def schema(version: int) -> type[Header]:
    """The struct for a document of this version. Version 1 calls techniques weapons."""
    fields = [
        _in_schema(field, field.key in ("system", "attributes"))
        for field in FILED.values()
        if field.key in KEYS_BY_VERSION[version]
    ]
    rename = {"techniques": "weapons"} if version == 1 else None
    return cast(type[Header], msgspec.defstruct("Document", fields, bases=(Header,), kw_only=True, rename=rename))


def _in_schema(field: SheetField, required: bool) -> tuple[str, Any, Any]:
    """A field's key, type and default, as `defstruct` takes them."""
    kind: Any = _BOUNDED.get(field.type, field.type)
    if isinstance(field, RecordsField):
        # A skill that is defined somewhere needs no attributes, and version 2 has spells with no skill.
        details = [
            _in_schema(each, each.default is NODEFAULT and each.key not in ("attributes", "skill"))
            for each in details_in_files(field)
        ]
        kind = GenericAlias(list, msgspec.defstruct("Entry", [("name", str), *details], bases=(Part,), kw_only=True))
    return (field.key, kind, NODEFAULT) if required else (field.key, kind | None, None)


def file_values_of(document: Header) -> FileValues:
    """The declared fields that a document gives."""
    return {
        key: msgspec.to_builtins(value) for key, value in asdict(document).items() if key in FILED and value is not None
    }


def to_document(character: Character, library: Library) -> dict[str, object]:
    document = {"format": FORMAT, "version": VERSION, "name": character.name, **file_values(character)}
    definitions = _definitions(character.sheet, library)
    return {**document, "definitions": definitions} if definitions else document


def write_json(character: Character, library: Library) -> bytes:
    return msgspec.json.format(msgspec.json.encode(to_document(character, library)), indent=2) + b"\n"


def condition_definition(name: str, values: Condition) -> ConditionDefinition:
    return ConditionDefinition(name, **{field.name: value for field, value in given_values(values)})


def _definitions(sheet: Sheet, library: Library) -> Definitions | None:
    """The server's own definitions that the sheet uses, and those that they need in turn."""
    used = {fold(name) for name in sheet.skills}
    reached: dict[str, Ability] = {}
    waiting = list(sheet.abilities)
    while waiting:
        name = waiting.pop()
        used.add(fold(name))
        if (ability := library.abilities.get(name)) and ability.name not in reached:
            reached[ability.name] = ability
            used.add(fold(ability.skill))
            waiting += ability.requires
    put_on = {fold(spell.condition) for spell in sheet.spells.values()}
    put_on |= {fold(ability.effect) for ability in reached.values() if not ability.penalty}
    definitions = Definitions(
        tuple(
            SkillDefinition(s.name, s.attributes) for s in library.skills.get(sheet.system, ()) if fold(s.name) in used
        ),
        tuple(AbilityDefinition(**asdict(ability)) for ability in library.own_abilities if ability.name in reached),
        tuple(
            condition_definition(name, values) for name, values in library.conditions.items() if fold(name) in put_on
        ),
    )
    return None if definitions == Definitions() else definitions
