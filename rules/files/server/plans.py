"""Plans between servers. A stored plan holds its NPCs by id, and one in a file by name."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.games.registry import SYSTEMS
from rules.plans.foes import shipped_foes
from rules.plans.plan import Plan, checked
from rules.reading.spelling import fold
from rules.sheets.sheet import Character


def by_names(plan: Plan, names: Mapping[int, str]) -> Plan:
    """The plan without ids, given what the server's NPCs are called now."""
    return Plan(plan.name, checked(replace(squad, npc=0) for squad in plan.with_names(names).squads))


def spelled(plan: Plan, spellings: Mapping[str, str]) -> Plan:
    """The plan with its NPCs spelled as they are stored, given their names by `fold`."""
    return Plan(
        plan.name, checked(replace(each, name=spellings.get(fold(each.name), each.name)) for each in plan.squads)
    )


def bound(plan: Plan, ids: Mapping[str, int]) -> Plan:
    """The plan as it is stored, given the NPCs' ids by name. Any other name is left to the shipped foes."""
    return replace(plan, squads=tuple(replace(squad, npc=ids.get(squad.name, 0)) for squad in plan.squads))


def as_compared(held: Iterable[Plan], npcs: Iterable[Character], spellings: Mapping[str, str]) -> list[Plan]:
    """A server's plans as a file would give them.

    One keeps its ids, and so differs from any file's, if it has lost an NPC whose name is or will be in use again.
    """
    names = {npc.id: npc.name for npc in npcs}

    def can_be_mended(plan: Plan) -> bool:
        return any(each.npc and each.npc not in names and fold(each.name) in spellings for each in plan.squads)

    return [plan if can_be_mended(plan) else spelled(by_names(plan, names), spellings) for plan in held]


def unknown_foes(plans: Iterable[Plan], spellings: Mapping[str, str]) -> list[str]:
    """The names in these plans that are neither a stored NPC's nor a shipped foe's."""
    shipped = {fold(name) for system in SYSTEMS for foe in shipped_foes(system) for name in foe.spellings}
    named = dict.fromkeys(squad.name for plan in plans for squad in plan.squads)
    return [name for name in named if fold(name) not in spellings and fold(name) not in shipped]
