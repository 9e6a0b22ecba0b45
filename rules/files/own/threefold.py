"""Reading Threefold JSON, which may have been edited by hand."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, msg
from rules.characters.bounds import require_room_in
from rules.characters.conditions import Defined
from rules.characters.values import Value
from rules.files.base import entries, json_text
from rules.files.base.coverage import Contents, silent_on
from rules.files.base.declared import FileValues, read_character, with_old_refills
from rules.files.base.entries import Vocabulary
from rules.files.base.places import at, cited, in_field, require_system, unknown_names
from rules.files.own.document import (
    KEYS_BY_VERSION,
    VERSION,
    AbilityDefinition,
    ConditionDefinition,
    Definitions,
    file_values_of,
    schema,
)
from rules.games.interface.traits import Trait
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability
from rules.sheets.library import Library
from rules.sheets.sheet import SHEET_FIELDS, Condition, Skill


class _Version(Struct):
    version: json_text.Whole


def read(data: bytes, wanted: str | None, library: Library, *, is_template: bool = False) -> Contents:
    """Reads one character from Threefold JSON. A template may lack attributes."""
    version = version_of(data, VERSION, msg("Ask the bot's host to update, or export the character as CSV."))
    document = json_text.decode(data, schema(version))
    values = file_values_of(document)
    system = entries.system_named(values["system"])
    require_system(system.key, wanted)
    words = Vocabulary(system, library)
    with at(in_field("definitions")):
        skills, abilities, conditions = _definitions(document.definitions or Definitions(), words)
    found, unknown = _traits(values, version, words, {fold(skill.name): skill for skill in skills})
    with at(in_field("name")):
        name = entries.name_of(document.name)
    if version == 2:
        values = with_old_refills(values, words)
    sheet = words.sheet(found)
    character = read_character(name, sheet if is_template else words.playable(sheet), values, words)
    left_out = tuple(unknown_names("unknown skill", unknown, words.index, system))
    silent = silent_on(KEYS_BY_VERSION[version])
    return Contents(system.key, (character,), skills, abilities, left_out, conditions=conditions, silent_on=silent)


def version_of(data: bytes, newest: int, way_out: Text) -> int:
    """Returns a file's format version. One that is newer than we know is refused, with `way_out` as the advice."""
    version = json_text.skim(data, _Version).version
    if version > newest:
        newer = msg("This file is from a newer Threefold: it has format version {version}, and I read {known}.")
        raise Refusal(newer.given(version=version, known=newest), way_out)
    if version < 1:
        raise Refusal(msg("There is no format version {version}. Export the file again.", version=version))
    return version


def _traits(
    values: FileValues, version: int, words: Vocabulary, defined: dict[str, Skill]
) -> tuple[list[Value], list[str]]:
    """The values whose names the game has a say in, and the skills that nothing defines."""
    found, unknown = [], []
    for part, trait_of in (
        ("attributes", words.attribute),
        ("flaws", words.flaw),
        ("abilities", words.ability),
        ("extras", words.extra),
    ):
        with at(in_field(part)):
            found += [Value(trait_of(name), number) for name, number in values.get(part, {}).items()]
    with at(in_field("weapons" if version == 1 else "techniques")):
        for each in values.get("techniques", ()):
            found.append(Value(words.technique(each["name"]), each["attack"], each.get("parry")))
    require_room_in(SHEET_FIELDS["skills"], len(values.get("skills", ())))
    for skill in values.get("skills", ()):
        with at(msg("In {field}, at {name}", field="skills", name=cited(skill["name"]))):
            if trait := _skill(skill, words, defined):
                found.append(Value(trait, skill["value"]))
            else:
                unknown.append(skill["name"])
    return found, unknown


def _skill(skill: FileValues, words: Vocabulary, defined: dict[str, Skill]) -> Trait | None:
    name, attributes = skill["name"], skill.get("attributes")
    if not attributes:
        known = words.known(name)
        definition = defined.get(fold(entries.short(name))) or (known.skill if known else None)
        if not definition:
            return None
        attributes = definition.attributes
    return words.skill(name, "/".join(attributes), skill.get("group", ""))


def _definitions(
    carried: Definitions, words: Vocabulary
) -> tuple[tuple[Skill, ...], tuple[Ability, ...], dict[str, Condition]]:
    """Reads a file's definitions, checking only their form. Whether the server can take them is settled on saving."""
    for count in (len(carried.skills), len(carried.abilities), len(carried.conditions)):
        limits.at_most(count, limits.DEFINITIONS_PER_SERVER, msg("The limit is {limit} definitions. Leave some out."))
    skills, abilities, conditions = [], [], []
    for skill in carried.skills:
        with at(cited(skill.name)):
            keys = words.system.read_attributes(entries.short("/".join(skill.attributes)))
            skills.append(Skill(entries.name_of(skill.name), keys))
    for ability in carried.abilities:
        with at(cited(ability.name)):
            words.ability(ability.name)
            abilities.append(ability_from(ability))
    for condition in carried.conditions:
        with at(cited(condition.name)):
            conditions.append(condition_from(condition))
    entries.require_distinct([*(skill.name for skill in skills), *(ability.name for ability in abilities)])
    return tuple(skills), tuple(abilities), entries.distinct(conditions)


def ability_from(given: AbilityDefinition) -> Ability:
    """Turns a file's definition into an ability, checking only that nothing in it is too long to be judged."""
    too_many = msg("The limit is {limit} prerequisites in a file. Leave some out.")
    limits.at_most(len(given.requires), limits.VALUE, too_many)
    requires = {entries.name_of(needed): least for needed, least in given.requires.items()}
    # One character too many is enough to have it turned down.
    description = given.description[: limits.DESCRIPTION_LENGTH + 1]
    for text in (given.damage, given.healing, given.condition, given.skill):
        entries.short(text)
    ability = Ability(**asdict(given))
    return replace(ability, name=entries.name_of(given.name), requires=requires, description=description)


def condition_from(given: ConditionDefinition) -> Defined:
    """Turns a file's definition into a named condition, checking only that its text is not too long."""
    values = asdict(given)
    for dice in (given.damage, given.healing):
        entries.short(dice)
    return entries.name_of(values.pop("name")), Condition(**values)
