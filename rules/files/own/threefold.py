"""Reading Threefold JSON, which may have been edited by hand."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.bounds import require_room_for
from rules.characters.values import Value
from rules.files.base import entries, json_text
from rules.files.base.coverage import LATER_PARTS, Contents
from rules.files.base.entries import Vocabulary
from rules.files.base.gear import Gear, damage_taken, equipped
from rules.files.base.places import at, cited, in_field, require_system, unknown_names
from rules.files.base.reading import Imported
from rules.files.own.document import VERSION, Definitions, Document, FirstDocument, SkillValue
from rules.games.interface.traits import Trait
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability
from rules.sheets.library import Library
from rules.sheets.sheet import Sheet, Skill


class _Version(Struct):
    version: json_text.Whole


def read(data: bytes, wanted: str | None, library: Library) -> Contents:
    document = _document(data)
    system = entries.system_named(document.system)
    require_system(system.key, wanted)
    words = Vocabulary(system, library)
    with at(in_field("definitions")):
        skills, abilities = _definitions(document.definitions or Definitions(), words)
    found, unknown = _values(document, words, {fold(skill.name): skill for skill in skills})
    with at(in_field("name")):
        name = entries.name_of(document.name)
    sheet = words.playable(words.sheet(found, _single_values(document, system.key)))
    gear = Gear(document.weapons, document.readied, document.counters, document.spells, document.conditions)
    sheet, status = equipped(sheet, gear, library)
    character = Imported(name, sheet, damage_taken(sheet, document.damage), document.npc, status=status)
    left_out = unknown_names("unknown skill", unknown, words.index, system)
    silent_on = LATER_PARTS if document.version == 1 else ()
    return Contents(system.key, (character,), skills, abilities, tuple(left_out), silent_on=silent_on)


def _document(data: bytes) -> Document:
    version = json_text.skim(data, _Version).version
    _require_version(version)
    if version == 1:
        return Document(**asdict(json_text.decode(data, FirstDocument)))
    return json_text.decode(data, Document)


def _require_version(version: int) -> None:
    if version > VERSION:
        raise Refusal(
            msg(
                "This file is from a newer Threefold: it has format version {version}, and I read "
                "{known}. Ask the bot's host to update, or export the character as CSV.",
                version=version,
                known=VERSION,
            )
        )
    if version < 1:
        raise Refusal(msg("There is no format version {version}. Export the file again.", version=version))


def _single_values(document: Document, system: str) -> Sheet:
    with at(in_field("race")):
        race = entries.race_text(document.race)
    with at(in_field("hero_type")):
        hero_type = entries.optional_name(document.hero_type)
    return Sheet(
        system,
        life=document.max_life,
        armour=document.armour,
        initiative=document.initiative,
        attacks=document.attacks,
        race=race,
        hero_type=hero_type,
        points=document.creation_points,
        experience=document.experience,
        freeform=document.freeform,
        corrected=document.corrected,
    )


def _values(document: Document, words: Vocabulary, defined: dict[str, Skill]) -> tuple[list[Value], list[str]]:
    found, unknown = [], []
    for part, trait_of, numbers in (
        ("attributes", words.attribute, document.attributes),
        ("flaws", words.flaw, document.flaws),
        ("abilities", words.ability, document.abilities),
        ("extras", words.extra, document.extras),
    ):
        with at(in_field(part)):
            found += [Value(trait_of(name), number) for name, number in numbers.items()]
    with at(in_field("weapons" if document.version == 1 else "techniques")):
        found += [Value(words.technique(w.name), w.attack, w.parry) for w in document.techniques]
    require_room_for("skills", len(document.skills))
    for skill in document.skills:
        with at(msg("In {field}, at {name}", field="skills", name=cited(skill.name))):
            if trait := _skill(skill, words, defined):
                found.append(Value(trait, skill.value))
            else:
                unknown.append(skill.name)
    return found, unknown


def _skill(skill: SkillValue, words: Vocabulary, defined: dict[str, Skill]) -> Trait | None:
    attributes = skill.attributes
    if not attributes:
        known = words.known(skill.name)
        definition = defined.get(fold(entries.short(skill.name))) or (known.skill if known else None)
        if not definition:
            return None
        attributes = definition.attributes
    return words.skill(skill.name, "/".join(attributes), skill.group)


def _definitions(carried: Definitions, words: Vocabulary) -> tuple[tuple[Skill, ...], tuple[Ability, ...]]:
    """Only their form is checked here. Whether the server can take them is settled on saving."""
    for count in (len(carried.skills), len(carried.abilities)):
        limits.at_most(count, limits.DEFINITIONS_PER_SERVER, msg("The limit is {limit} definitions. Leave some out."))
    skills, abilities = [], []
    for skill in carried.skills:
        with at(cited(skill.name)):
            keys = words.system.read_attributes(entries.short("/".join(skill.attributes)))
            skills.append(Skill(entries.name_of(skill.name), keys))
    for ability in carried.abilities:
        with at(cited(ability.name)):
            name = words.ability(ability.name).name
            limits.at_most(
                len(ability.requires),
                limits.VALUE,
                msg("The limit is {limit} prerequisites in a file. Leave some out."),
            )
            requires = {entries.name_of(needed): least for needed, least in ability.requires.items()}
            # One character too many is enough to have it turned down.
            description = ability.description[: limits.DESCRIPTION_LENGTH + 1]
            for text in (ability.damage, ability.condition):
                entries.short(text)
            abilities.append(replace(Ability(**asdict(ability)), name=name, requires=requires, description=description))
    entries.require_distinct([*(skill.name for skill in skills), *(ability.name for ability in abilities)])
    return tuple(skills), tuple(abilities)
