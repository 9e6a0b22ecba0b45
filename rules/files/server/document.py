"""A server's file: its schema, and writing it. A change that older readers would misread needs a new version."""

import msgspec
from msgspec import Raw
from msgspec.structs import asdict, replace

from rules.base.errors import Refusal
from rules.base.settings import Settings, Triples
from rules.base.words import msg
from rules.files.base.content import MAX_BYTES
from rules.files.base.json_text import Part, Whole
from rules.files.own.document import (
    SERVER_FORMAT,
    AbilityDefinition,
    SkillDefinition,
    condition_definition,
    to_document,
)
from rules.files.server import packing, plans
from rules.files.server.material import Material
from rules.games.registry import default_system
from rules.plans.plan import Plan, Role
from rules.sheets.library import NO_DEFINITIONS
from rules.sheets.sheet import Character, Template

VERSION = 1
_NAME = "threefold-server.json"


class Rules(Part, frozen=True):
    """The settings that decide how the game is played. One that a file leaves out stays as the server has it."""

    system: str | None = None
    triples: Triples | None = None
    alpha_omega_die: Whole | None = None
    xp_skill: Whole | None = None
    xp_attribute: Whole | None = None
    own_dice: bool | None = None


class ServerSkill(SkillDefinition, frozen=True):
    system: str


class PlannedSquad(Part, frozen=True, omit_defaults=False):
    name: str
    count: Whole = 1
    role: Role = "foes"


class ServerPlan(Part, frozen=True):
    name: str
    squads: tuple[PlannedSquad, ...]


class Document(Part, frozen=True, omit_defaults=False):
    """The file. Its entries are decoded one by one, as that would otherwise stall the bot, and to say which is wrong.

    Templates and NPCs are Threefold JSON, each with a version of its own.
    """

    format: str
    version: Whole
    settings: Rules = Rules()
    skills: tuple[Raw, ...] = ()
    abilities: tuple[Raw, ...] = ()
    conditions: tuple[Raw, ...] = ()
    templates: tuple[Raw, ...] = ()
    npcs: tuple[Raw, ...] = ()
    plans: tuple[Raw, ...] = ()


def rules_of(settings: Settings) -> dict[str, object]:
    played = replace(settings, system=default_system(settings).key)
    return {name: getattr(played, name) for name in Rules.__struct_fields__}


def write(material: Material, largest: int) -> tuple[str, bytes]:
    """The file's name and its JSON, which is packed if it would be too large to send or to import."""
    data, largest = msgspec.json.encode(_document(material)), min(largest, MAX_BYTES)
    if len(data) < largest and len(readable := msgspec.json.format(data) + b"\n") <= largest:
        return _NAME, readable
    if packing.is_within_limits(data) and len(packed := packing.packed(data)) <= min(largest, packing.MOST_PACKED):
        return f"{_NAME}.gz", packed
    raise Refusal(
        msg("This server holds more than fits into one file. Delete the NPCs and templates that you no longer need.")
    )


def _document(material: Material) -> Document:
    library, names = material.library, {npc.id: npc.name for npc in material.npcs}
    lists = {
        "skills": (ServerSkill(skill.name, skill.attributes, system) for system, skill in library.own_skills.values),
        "abilities": (AbilityDefinition(**asdict(ability)) for ability in library.own_abilities),
        "conditions": (condition_definition(name, values) for name, values in library.conditions.items()),
        "templates": map(_template, material.templates),
        "npcs": (to_document(npc, NO_DEFINITIONS) for npc in material.npcs),
        "plans": (_plan(plans.by_names(plan, names)) for plan in material.plans),
    }
    encoded = {kind: tuple(Raw(msgspec.json.encode(entry)) for entry in entries) for kind, entries in lists.items()}
    return Document(SERVER_FORMAT, VERSION, msgspec.convert(rules_of(material.settings), Rules), **encoded)


def _template(template: Template) -> dict[str, object]:
    """As in a table of hero types, the NPC mark keeps it for GMs. The schema wants attributes, even empty ones."""
    character = Character(0, 0, template.name, template.sheet, npc=template.gm_only)
    return to_document(character, NO_DEFINITIONS) | {"attributes": template.sheet.attributes}


def _plan(plan: Plan) -> ServerPlan:
    return ServerPlan(plan.name, tuple(PlannedSquad(each.name, each.count, each.role) for each in plan.squads))
