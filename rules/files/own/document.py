"""Threefold JSON: its schema, and writing it. A change that older readers would misread needs a new version."""

from collections.abc import Sequence

import msgspec
from msgspec import field
from msgspec.structs import asdict

from rules.files.base.gear import ConditionEntry, CounterEntry, SpellEntry, WeaponEntry, gear_of
from rules.files.base.json_text import Part, Whole
from rules.games.registry import WITH_ABILITIES
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability, Bearer, Carrier, Recharge, Scales
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Sheet

FORMAT = "threefold-character"
VERSION = 2


class SkillValue(Part, frozen=True):
    name: str
    value: Whole
    attributes: tuple[str, ...] = ()
    group: str = ""


class TechniqueValue(Part, frozen=True):
    name: str
    attack: Whole
    parry: Whole | None = None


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


class Definitions(Part, frozen=True):
    skills: tuple[SkillDefinition, ...] = ()
    abilities: tuple[AbilityDefinition, ...] = ()


class _EveryVersion(Part, frozen=True):
    format: str
    version: Whole
    name: str
    system: str
    attributes: dict[str, Whole]
    npc: bool = False
    race: str = ""
    hero_type: str = ""
    max_life: Whole | None = None
    damage: Whole = 0
    armour: Whole = 0
    initiative: Whole | None = None
    creation_points: Whole = 0
    experience: Whole = 0
    freeform: bool = False
    corrected: bool = False
    skills: list[SkillValue] = field(default_factory=list)
    flaws: dict[str, Whole] = field(default_factory=dict)
    abilities: dict[str, Whole] = field(default_factory=dict)


class Document(_EveryVersion, frozen=True):
    techniques: Sequence[TechniqueValue] = field(default_factory=list)
    extras: dict[str, Whole] = field(default_factory=dict)
    attacks: Whole = 1
    weapons: Sequence[WeaponEntry] = field(default_factory=list)
    readied: str = ""
    counters: Sequence[CounterEntry] = field(default_factory=list)
    spells: Sequence[SpellEntry] = field(default_factory=list)
    conditions: Sequence[ConditionEntry] = field(default_factory=list)
    definitions: Definitions | None = None


class FirstDocument(_EveryVersion, frozen=True):
    """Version 1, which calls techniques weapons."""

    techniques: Sequence[TechniqueValue] = field(default_factory=list, name="weapons")
    definitions: Definitions | None = None


def to_document(character: Character, library: Library) -> Document:
    sheet = character.sheet
    return Document(
        FORMAT,
        VERSION,
        character.name,
        sheet.system,
        sheet.attributes,
        npc=character.npc,
        race=sheet.race,
        hero_type=sheet.hero_type,
        max_life=sheet.life,
        damage=character.damage,
        armour=sheet.armour,
        initiative=sheet.initiative,
        creation_points=sheet.points,
        experience=sheet.experience,
        freeform=sheet.freeform,
        corrected=sheet.corrected,
        skills=[SkillValue(name, r.value, r.attributes, r.group) for name, r in sheet.skills.items()],
        flaws=sheet.flaws,
        techniques=[TechniqueValue(name, w.attack, w.parry) for name, w in sheet.techniques.items()],
        abilities=sheet.abilities,
        extras=sheet.extras,
        attacks=sheet.attacks,
        **gear_of(character)._asdict(),
        definitions=_definitions(sheet, library),
    )


def write_json(character: Character, library: Library) -> bytes:
    return msgspec.json.format(msgspec.json.encode(to_document(character, library)), indent=2) + b"\n"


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
            waiting += ability.requires
    skills = [s for s in library.skills.get(sheet.system, ()) if fold(s.name) in used]
    abilities = [ability for ability in library.own_abilities if ability.name in reached]
    if not skills and not abilities:
        return None
    return Definitions(
        tuple(SkillDefinition(skill.name, skill.attributes) for skill in skills),
        tuple(AbilityDefinition(**asdict(ability)) for ability in abilities),
    )
