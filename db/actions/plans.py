"""A GM's plans: saving, showing, starting and deleting them, and what their forecasts start from."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from db.actions import encounters, foes, parties, roster, scenes
from db.actions.games import game_here
from db.actions.scenes import Scene
from db.actions.suggestions import Options, Suggestions, plain, typed_first
from db.engine.transaction import Transaction
from db.tables import characters, plans
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, all_of, msg
from rules.encounters import turns
from rules.encounters.fight import Fight
from rules.games.interface.system import System
from rules.plans.foes import shipped_foes
from rules.plans.forecast import Setup, setup_of
from rules.plans.lineup import Lineup, muster, on_paper
from rules.plans.plan import Plan, Role, Squad, checked, read_list, usual_names
from rules.reading.names import plain_names
from rules.reading.spelling import clean_name
from rules.sheets.access import require_gm
from rules.sheets.library import Context
from rules.sheets.sheet import Character


class Planned(NamedTuple):
    """A plan as its card shows it."""

    plan: Plan
    setup: Setup | Refusal
    """What its forecast starts from, or why it could not start here."""
    replaced: Plan | None = None


def save(tx: Transaction, typed_name: str | None, lists: Mapping[Role, str]) -> Planned:
    """A plan of that name keeps the lists that are left out."""
    _require_gm(tx)
    name = None if typed_name is None else clean_name(typed_name)
    old = _with_present_names(tx, found) if name and (found := plans.by_name(tx, name)) else None
    kept = [squad for squad in old.squads if squad.role not in lists] if old else []
    squads = checked([*kept, *(squad for role, typed in lists.items() for squad in _read(tx, typed, role))])
    if name is None:
        name = next(each for each in usual_names(squads) if _is_free(tx, each, squads))
    plan = plans.by_name(tx, name)
    if plan is None or plan.squads != squads:
        plan = plans.put(tx, Plan(name, squads))
        limits.require_room_on_server("plans", plans.count(tx))
    return _planned(tx, plan)._replace(replaced=old if old and old.squads != squads else None)


def first_fight(tx: Transaction) -> Planned | Scene:
    """Plans a goblin for each hero. A game that ships no foes gets an empty encounter, which says how to add some."""
    if not shipped_foes(game_here(tx).key):
        return encounters.start(tx, None)
    return save(tx, None, {"foes": f"Goblin {len(parties.members(tx)) or 1}"})


def look(tx: Transaction, typed: str) -> Planned:
    _require_gm(tx)
    unknown = msg("There is no plan called {typed}.")
    name = plain_names(plans.names(tx)).find(typed, unknown, msg("Add foes to make it, like Goblin 3, Ogre."))
    return _planned(tx, _existing(plans.by_name(tx, name)))


def listed(tx: Transaction) -> tuple[list[Plan], Text]:
    """Returns the server's plans, and a line on the foes that there are to plan with."""
    _require_gm(tx)
    names = {who.id: who.name for who in characters.listed(tx, with_npcs=True) if who.npc}
    return [plan.with_names(names) for plan in plans.every(tx)], _foes_on_offer(game_here(tx))


def delete(tx: Transaction, id: int) -> Plan:
    _require_gm(tx)
    plan = _existing(plans.by_id(tx, id))
    plans.delete(tx, id)
    return _with_present_names(tx, plan)


def start(tx: Transaction, id: int) -> Scene:
    _require_gm(tx)
    return _start(tx, _existing(plans.by_id(tx, id)))


def start_named(tx: Transaction, name: str | None) -> Scene:
    """/encounter start. Only its whole name means a plan, and any other begins an empty encounter."""
    plan = None if name is None else plans.by_name(tx, name)
    return _start(tx, plan) if plan else encounters.start(tx, name)


def setup_of_fight(tx: Transaction, id: int) -> Setup:
    """What the forecast of a running encounter starts from."""
    require_gm(tx.actor, msg("Only a GM can see a forecast."))
    return setup_of(scenes.running(tx, id).fight, tx.context)


def suggest(tx: Transaction, typed: str, _: Options) -> Suggestions:
    """What was typed comes first, as it may be a new name. Players get nothing."""
    if not tx.actor.gm:
        return []
    names = plain_names(plans.names(tx))
    return plain(typed_first(typed, names.get(typed), list(names.matching(typed))))


def _start(tx: Transaction, plan: Plan) -> Scene:
    def step(fight: Fight, context: Context) -> Fight:
        return turns.next_turn(muster(fight, context, _lineup(tx, plan), roster.store_copies(tx, fight)), context)

    return encounters.act(tx, step, encounters.start(tx, plan.name).fight.id)


def _planned(tx: Transaction, plan: Plan) -> Planned:
    setup: Setup | Refusal
    try:
        setup = setup_of(on_paper(_lineup(tx, plan), tx.context), tx.context, rolls_initiative=True)
    except Refusal as refusal:
        setup = refusal
    return Planned(_with_present_names(tx, plan), setup)


def _lineup(tx: Transaction, plan: Plan) -> Lineup:
    system = game_here(tx)
    squads = [(each, _stored(tx, each) if each.npc else foes.exactly(tx, each.name, system)) for each in plan.squads]
    return Lineup(parties.members(tx), system, squads)


def _read(tx: Transaction, typed: str, role: Role) -> list[Squad]:
    system = game_here(tx)

    def whole_name(text: str) -> str | None:
        return found.name if (found := foes.exactly(tx, text, system)) else None

    def looked_up(squad: Squad) -> Squad:
        npc = foes.find(tx, squad.name, system, _foes_on_offer(system))
        return replace(squad, name=npc.name, npc=npc.id)

    return list(map(looked_up, read_list(typed, role, whole_name)))


def _foes_on_offer(system: System) -> Text:
    shipped = all_of(foe.label for foe in shipped_foes(system.key))
    if not shipped:
        return msg("{system} comes with no foes. Make NPCs with /character create and npc:True.", system=system.title)
    return msg("Plan with your own NPCs, or with {foes}.", foes=shipped)


def _is_free(tx: Transaction, name: str, squads: tuple[Squad, ...]) -> bool:
    """Whether saving under this name would lose nothing."""
    taken = plans.by_name(tx, name)
    return taken is None or taken.squads == squads


def _stored(tx: Transaction, squad: Squad) -> Character | None:
    found = characters.by_id(tx, squad.npc)
    return found if found and found.npc else None


def _with_present_names(tx: Transaction, plan: Plan) -> Plan:
    return plan.with_names({npc.id: npc.name for each in plan.squads if each.npc and (npc := _stored(tx, each))})


def _existing(plan: Plan | None) -> Plan:
    if plan is None:
        raise Refusal(msg("That plan has been changed or deleted. /encounter plan lists those that there are."))
    return plan


def _require_gm(tx: Transaction) -> None:
    require_gm(tx.actor, msg("Only a GM can plan encounters."))
