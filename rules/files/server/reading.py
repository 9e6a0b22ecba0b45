"""Reading a server's file, which may have been edited by hand. Any fault refuses all of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.settings import Settings, checked
from rules.base.words import msg
from rules.characters.conditions import Defined, checked_condition
from rules.characters.definitions import define_ability, define_skill, replaced_by, with_known_abilities
from rules.creation.orders import as_template
from rules.files import adoption
from rules.files.base import entries, json_text
from rules.files.base.coverage import Contents
from rules.files.base.places import at, cited, in_field, some, unknown_line
from rules.files.own import threefold
from rules.files.own.document import SERVER_FORMAT, AbilityDefinition, ConditionDefinition
from rules.files.server.document import VERSION, Document, Rules, ServerPlan, ServerSkill
from rules.files.server.material import Incoming, Kind
from rules.plans import plan
from rules.plans.plan import Plan, Squad
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability
from rules.sheets.library import Library
from rules.sheets.sheet import Skill, Template

T = TypeVar("T")

_FOREIGN = msg(
    "This is not a server's file, which /data export server:True makes. Characters come in with /character import."
)


class _Format(Struct):
    format: Raw = Raw()


class _Named(Struct):
    name: str


def read(data: bytes, library: Library, most_npcs: int) -> Incoming:
    """Checks everything as the commands would, with the file's definitions laid over those of the server."""
    document = _document(data)
    with at(in_field("settings")):
        rules = _rules(document.settings)
    skills = _each("skills", document.skills, partial(_skill, library=library))
    every_skill = _by_system({fold(each[1].name): each for each in (*library.own_skills.values, *skills)}.values())
    conditions = dict(_each("conditions", document.conditions, partial(_condition, library=library)))
    future = Library(every_skill, library.own_abilities, conditions=library.conditions | conditions)
    abilities = _abilities(document.abilities, future)
    future = future.with_abilities(abilities)
    templates = _each("templates", document.templates, partial(_template, library=future))
    npcs = _each("npcs", document.npcs, partial(_sheet, library=future), most_npcs)
    defined = Library(_by_system(skills), abilities, conditions=conditions)
    return Incoming(rules, defined, templates, npcs, _each("plans", document.plans, _plan), library)


def _document(data: bytes) -> Document:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeError:
        raise Refusal(_FOREIGN, msg("If you have edited one, save it as UTF-8.")) from None
    data = text.encode()
    if (
        not text.lstrip().startswith("{")
        or bytes(json_text.skim(data, _Format).format) != f'"{SERVER_FORMAT}"'.encode()
    ):
        raise Refusal(_FOREIGN)
    threefold.version_of(data, VERSION, msg("Ask the bot's host to update."))
    return json_text.skim(data, Document)


def _each(
    kind: Kind, raw: Sequence[Raw], read: Callable[[bytes], T], most: int = limits.DEFINITIONS_PER_SERVER
) -> list[T]:
    """Reads one of the file's lists. A refusal says which entry it is about."""
    with at(in_field(kind)):
        limits.at_most(len(raw), most, msg("The limit is {limit} entries. Take some out."))
    names, values = [], []
    for number, entry in enumerate(map(bytes, raw), 1):
        with at(msg("In {field}, entry {number}", field=kind, number=number)):
            names.append(entries.name_of(json_text.skim(entry, _Named).name))
        with at(msg("In {field}, at {name}", field=kind, name=cited(names[-1]))):
            values.append(read(entry))
    with at(in_field(kind)):
        entries.require_distinct(names)
    return values


def _rules(given: Rules) -> dict[str, object]:
    rules = {name: value for name, value in asdict(given).items() if value is not None}
    if given.system is not None:
        rules["system"] = entries.system_named(given.system).key
    checked(Settings(**rules))
    return rules


def _skill(entry: bytes, library: Library) -> tuple[str, Skill]:
    given = json_text.decode(entry, ServerSkill)
    system, attributes = entries.system_named(given.system).key, entries.short("/".join(given.attributes))
    skill = define_skill(given.name, system, attributes, adoption.as_gm(library))
    replaced_by(skill, system, library)
    return system, skill


def _by_system(skills: Iterable[tuple[str, Skill]]) -> dict[str, list[Skill]]:
    grouped: dict[str, list[Skill]] = {}
    for system, skill in skills:
        grouped.setdefault(system, []).append(skill)
    return grouped


def _abilities(raw: Sequence[Raw], library: Library) -> tuple[Ability, ...]:
    drafts = _each("abilities", raw, lambda entry: threefold.ability_from(json_text.decode(entry, AbilityDefinition)))
    words, abilities = adoption.knowing_names_of(drafts, library), []
    for draft in drafts:
        with at(msg("In {field}, at {name}", field="abilities", name=cited(draft.name))):
            abilities.append(adoption.checked_ability(draft, words))
    with at(in_field("abilities")):
        entries.require_distinct(ability.name for ability in abilities)  # One may be the other's translation.
    # Only now that all are spelled alike can a circle of prerequisites be seen.
    together = adoption.as_gm(library.with_abilities(abilities))
    for ability in abilities:
        with at(msg("In {field}, at {name}", field="abilities", name=cited(ability.name))):
            define_ability(ability, None, together)
    return tuple(abilities)


def _condition(entry: bytes, library: Library) -> Defined:
    name, values = threefold.condition_from(json_text.decode(entry, ConditionDefinition))
    return next((held for held in library.conditions if fold(held) == fold(name)), name), checked_condition(values)


def _template(entry: bytes, library: Library) -> Template:
    (given,) = _sheet(entry, library, is_template=True).characters
    return Template(given.name, as_template(given.sheet), gm_only=given.npc)


def _sheet(entry: bytes, library: Library, *, is_template: bool = False) -> Contents:
    contents = threefold.read(entry, None, library, is_template=is_template)
    if contents.skills or contents.abilities or contents.conditions:
        raise Refusal(msg("It has definitions of its own. Move them to the file's lists, or take them out."))
    if contents.left_out:
        raise Refusal(unknown_line(contents.left_out[0]))
    (given,) = contents.characters
    sheet, unknown = with_known_abilities(given.sheet, library)
    if unknown:
        raise Refusal(msg("Neither the file nor this server defines {names}. Correct that.", names=some(unknown)))
    return replace(contents, characters=(replace(given, sheet=sheet),))


def _plan(entry: bytes) -> Plan:
    given = json_text.decode(entry, ServerPlan)
    squads = (Squad(entries.name_of(each.name), each.count, each.role) for each in given.squads)
    return Plan(entries.name_of(given.name), plan.checked(squads))
