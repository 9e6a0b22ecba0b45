"""Creating characters: at once, or step by step in the guided builder."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from db.actions import characters, questions, races, templates
from db.actions.characters import Viewed
from db.engine.transaction import Transaction
from db.tables import pending
from rules.base.errors import Refusal
from rules.base.words import Text, msg, spaced
from rules.creation import orders
from rules.creation.builder import TAKE_BACK, Draft, Selection
from rules.creation.orders import Order, builder_for
from rules.sheets.access import require_gm
from rules.sheets.sheet import Sheet
from rules.visibility.names import SUGGESTIONS

_AGAIN = "/character create"


class Building(NamedTuple):
    """An unfinished character in the builder, with the menus for its next step."""

    id: int
    draft: Draft
    menus: list[Selection]
    taking_back: bool = False
    problem: Text = ""
    """Why the last step was not taken."""


def create(tx: Transaction, order: Order) -> Viewed | Building:
    wanted = order.wanted_template
    template = templates.find(tx, wanted, order.system) if wanted else None
    draft = orders.begin(order, template, races.known(tx, order.system), tx.context)
    if not orders.missing(draft):
        return _finish(tx, draft)
    characters.require_free_name(tx, draft.name)
    characters.require_room(tx, tx.actor)
    draft = builder_for(draft).opened(draft, tx.context.dice)
    return _building(tx, questions.ask(tx, draft), draft)


def get(tx: Transaction, id: int) -> Draft:
    draft = questions.asked(tx, id, Draft, _AGAIN, own=True)
    if draft.needs_gm:
        require_gm(
            tx.actor,
            msg("This character has what only a GM can give, and you no longer are one."),
            msg("Start again with /character create."),
        )
    return draft


def change_sheets(tx: Transaction, naming: str, change: Callable[[Sheet], Sheet]) -> None:
    """Changes the sheets in every member's drafts that hold this name, their templates too."""
    for id, draft in pending.drafts_holding(tx, naming).items():
        template = draft.template and replace(draft.template, sheet=change(draft.template.sheet))
        shelved = draft.shelved and change(draft.shelved)
        pending.update(tx, id, replace(draft, chosen=change(draft.chosen), template=template, shelved=shelved))


def choose(tx: Transaction, id: int, key: str, picks: list[str], step: int | None = None) -> Building:
    """Applies a pick or a press in the builder. A menu carries the `step` that it was made for."""
    draft = get(tx, id)
    if step not in (None, draft.step):
        stale = msg("That menu was out of date, so the pick did not count. Pick again below.")
        return _building(tx, id, draft)._replace(problem=stale)
    if key == "show":
        return _building(tx, id, draft)
    if key == TAKE_BACK[0]:
        return Building(id, draft, builder_for(draft).to_take_back(draft), taking_back=True)
    if key == "template":
        template = templates.find(tx, picks[0], draft.chosen.system)
        return _save(tx, id, builder_for(draft).with_template(draft, template))
    return _save(tx, id, orders.with_choice(draft, key, picks, tx.context))


def take_form(tx: Transaction, id: int, fields: dict[str, str]) -> Building:
    """What is refused changes no value, but is kept for the form to show again."""
    draft = get(tx, id)
    try:
        changed = orders.with_form(draft, fields, races.known(tx, draft.chosen.system), tx.context)
        if changed.name != draft.name:
            characters.require_free_name(tx, changed.name)
    except Refusal as refusal:
        draft = replace(draft, refused=fields)
        pending.update(tx, id, draft)
        kept = msg("Open the form again to correct it: your typing is still there.")
        return _building(tx, id, draft)._replace(problem=spaced(refusal.text, kept))
    return _save(tx, id, changed)


def finish(tx: Transaction, id: int) -> Viewed:
    draft = get(tx, id)
    characters.require_free_name(tx, draft.name, msg("Press Name and race to pick another."))
    created = _finish(tx, draft)
    pending.drop(tx, id)
    return created


def _finish(tx: Transaction, draft: Draft) -> Viewed:
    sheet = orders.finish(draft, tx.context)
    return Viewed(characters.add(tx, draft.name, sheet, draft.npc), tx.context.library)


def _save(tx: Transaction, id: int, draft: Draft) -> Building:
    draft = replace(orders.legal(draft), step=draft.step + 1, refused={})
    pending.update(tx, id, draft)
    return _building(tx, id, draft)


def _building(tx: Transaction, id: int, draft: Draft) -> Building:
    offered = templates.names(tx, draft.chosen.system).values[:SUGGESTIONS]
    options = {listed.name: listed.label for listed in offered}
    pick = [Selection("template", msg("Start from a template"), options)] if options else []
    return Building(id, draft, [*pick, *builder_for(draft).menus(draft, tx.context)])
