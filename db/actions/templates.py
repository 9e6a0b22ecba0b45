"""Hero types: the server's own, over those that Threefold ships."""

from typing import NamedTuple

from msgspec.structs import replace

from db.actions import lookup
from db.engine.transaction import Transaction
from db.tables import templates
from rules.base import limits
from rules.base.words import msg
from rules.characters.differences import Difference, differences
from rules.creation.orders import as_template
from rules.creation.templates import Listed, available, require_replaceable, to_delete
from rules.games.registry import SYSTEMS
from rules.reading.names import Names
from rules.reading.spelling import clean_name, fold
from rules.sheets.access import require_gm
from rules.sheets.sheet import Template


class Saved(NamedTuple):
    """A template that was stored, and how it differs from the one that it replaced."""

    template: Template
    replaced: str | None
    """The name of the template whose place it took, be that the server's or a shipped one."""
    differences: list[Difference]


def names(tx: Transaction, system: str | None = None) -> Names[Listed]:
    return available(templates.listed(tx), tx.actor, system)


def find(tx: Transaction, typed: str, system: str) -> Template:
    unknown = msg("There is no {system} template called {typed}.", system=SYSTEMS[system].title)
    listed = names(tx, system).find(typed, unknown, msg("/template list shows them."))
    own = templates.by_name(tx, listed.name) if listed.own else None
    return own or next(template for template in SYSTEMS[system].templates if template.name == listed.name)


def save(tx: Transaction, name: str, character: str, share: bool) -> Saved:
    """One made from an NPC would show that NPC's sheet to players, so it stays the GM's unless shared."""
    require_gm(tx.actor, msg("Only a GM can save templates."))
    model = lookup.controlled(tx, character)
    template = Template(clean_name(name), as_template(model.sheet), gm_only=model.npc and not share)
    system = template.sheet.system
    taken = names(tx, system).get(template.name)
    old = find(tx, taken.name, system) if taken else None
    if taken and fold(taken.name) != fold(template.name):  # It was typed in another language.
        template = replace(template, name=taken.name)
    put(tx, [template])
    if old is None:
        return Saved(template, None, [])
    return Saved(template, old.name, differences(old.sheet, template.sheet, tx.context.library))


def put(tx: Transaction, new: list[Template]) -> None:
    for template in new:
        require_replaceable(templates.by_name(tx, template.name), template)
        templates.put(tx, template)
    limits.require_room_on_server("templates", templates.count(tx))


def delete(tx: Transaction, typed: str) -> str:
    require_gm(tx.actor, msg("Only a GM can delete templates."))
    name = to_delete(typed, names(tx)).name
    templates.delete(tx, name)
    return name
