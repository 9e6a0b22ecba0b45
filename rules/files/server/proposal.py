"""What importing a server's file would add to this server, and what it would replace."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.conditions import Defined
from rules.creation import templates
from rules.files.base.coverage import Contents
from rules.files.plan import Arrival, arrival, require_replaceable
from rules.files.server import plans
from rules.files.server.document import rules_of
from rules.files.server.material import Incoming, Kind, Material
from rules.plans.plan import Plan
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability
from rules.sheets.access import Actor
from rules.sheets.sheet import Character, Skill, Template

T = TypeVar("T")


class Change(Struct, Generic[T], frozen=True):
    """One thing that is added, or that replaces `old`."""

    name: str
    new: T
    old: T | None


class Proposal(NamedTuple):
    """What an import changes. Whatever the server has just as the file does is no part of it."""

    skills: list[Change[tuple[str, Skill]]]
    abilities: list[Change[Ability]]
    conditions: list[Change[Defined]]
    templates: list[Change[Template]]
    npcs: list[Arrival]
    plans: list[Change[Plan]]
    unknown_foes: list[str]
    """What those plans name that will not be there. They cannot start until it is."""
    rules: list[Change[object]]
    rules_left: list[Change[object]]
    """Settings that differ and stay, as the importer may not change them."""

    @property
    def by_kind(self) -> dict[Kind, Sequence[Change[Any]]]:
        """Of an NPC it gives the sheet alone, as play goes on while the import waits."""
        return {
            "skills": self.skills,
            "abilities": self.abilities,
            "conditions": self.conditions,
            "templates": self.templates,
            "npcs": [Change(new.name, new.sheet, old.sheet if old else None) for new, old in self.npcs],
            "plans": self.plans,
        }

    @property
    def changes_something(self) -> bool:
        return bool(self.rules) or any(self.by_kind.values())

    @property
    def fingerprint(self) -> str:
        """Tells apart what a yes was for: the names, and all that would be lost."""
        lists = [*self.by_kind.values(), self.rules]
        return hashlib.sha256(msgspec.json.encode([[(c.name, c.old) for c in each] for each in lists])).hexdigest()


def propose(
    incoming: Incoming,
    held: Material,
    importer: Actor,
    may_change_settings: bool,
    character_called: Callable[[str], Character | None],
) -> Proposal:
    """Refuses what could not be stored. `character_called` also finds the players' characters."""
    ours, theirs, before = held.library, incoming.library, incoming.checked_against
    if (ours.skills, ours.own_abilities, ours.conditions) != (before.skills, before.own_abilities, before.conditions):
        raise Refusal(msg("A definition was changed while I read the file, so nothing was imported. Try again."))
    ruled = rules_of(held.settings)
    rules = [Change(name, value, ruled[name]) for name, value in incoming.rules.items() if value != ruled[name]]
    arriving = (npc.characters[0].name for npc in incoming.npcs)
    spellings = {fold(name): name for name in (*arriving, *(npc.name for npc in held.npcs))}
    planned = _changes(
        "plans",
        (plans.spelled(plan, spellings) for plan in incoming.plans),
        plans.as_compared(held.plans, held.npcs, spellings),
        lambda each: each.name,
    )
    proposal = Proposal(
        _changes("skills", theirs.own_skills.values, ours.own_skills.values, lambda each: each[1].name),
        _changes("abilities", theirs.own_abilities, ours.own_abilities, lambda each: each.name),
        _changes("conditions", theirs.conditions.items(), ours.conditions.items(), lambda each: each[0]),
        _changes("templates", incoming.templates, held.templates, lambda each: each.name),
        list(filter(_is_a_change, (_arrival(npc, importer, character_called) for npc in incoming.npcs))),
        planned,
        plans.unknown_foes((change.new for change in planned), spellings),
        *((rules, []) if may_change_settings else ([], rules)),
    )
    for change in proposal.templates:
        templates.require_replaceable(change.old, change.new)
    return proposal


def _changes(
    kind: limits.Counted, given: Iterable[T], held: Iterable[T], name_of: Callable[[T], str]
) -> list[Change[T]]:
    olds = {fold(name_of(each)): each for each in held}
    changes = [Change(name_of(new), new, olds.get(fold(name_of(new)))) for new in given]
    added = sum(change.old is None for change in changes)
    counts = msg("You have {held}, and this file adds {added}.", held=len(olds), added=added)
    limits.require_room_on_server(kind, len(olds) + added, counts)
    return [change for change in changes if change.new != change.old]


def _arrival(npc: Contents, importer: Actor, character_called: Callable[[str], Character | None]) -> Arrival:
    (new,) = npc.characters
    if old := character_called(new.name):
        require_replaceable(importer, old, new, npc=True, alone=False)
    return arrival(importer, npc, new, old, npc=True)


def _is_a_change(arriving: Arrival) -> bool:
    """The mark of an import is no difference."""
    new, old = arriving
    return old is None or (new.sheet, new.status) != (replace(old.sheet, imported=True), old.status)
