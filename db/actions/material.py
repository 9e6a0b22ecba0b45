"""Handing over a server's own material, and storing another's: all of it, or nothing."""

from functools import partial
from typing import NamedTuple

from msgspec import Struct

from db.actions import conditions, definitions, imports, questions, settings, templates
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import characters, plans
from db.tables import templates as stored_templates
from rules.base import limits
from rules.base.words import msg
from rules.files.server.material import Incoming, Material
from rules.files.server.plans import bound
from rules.files.server.proposal import Proposal, propose
from rules.sheets.access import require_gm
from rules.sheets.library import Library

_AGAIN = "/data import"
_ONLY_A_GM = msg("Only a GM can import a server's file.")


class Waiting(Struct, frozen=True, tag="server-import"):
    """A packed file that waits for its importer's yes, and is then checked anew."""

    file: bytes
    fingerprint: str


class Target(NamedTuple):
    """What a file is checked against."""

    library: Library
    most_npcs: int


class Question(NamedTuple):
    """What an import would do, for its importer to agree to."""

    id: int
    proposal: Proposal


class Done(NamedTuple):
    """An import that has been stored, or that had nothing to change."""

    proposal: Proposal
    scenes: list[Scene]
    """The encounters whose trackers show a replaced sheet."""


def gather(tx: Transaction) -> Material:
    require_gm(tx.actor, msg("Only a GM can export the server's material."), msg("/data export alone gives your own."))
    prepared = stored_templates.every(tx), characters.stored_npcs(tx), plans.every(tx)
    return Material(tx.context.settings, tx.context.library, *prepared)


def target(tx: Transaction) -> Target:
    require_gm(tx.actor, _ONLY_A_GM, msg("Your characters come in with /character import."))
    return Target(tx.context.library, len(characters.listed(tx, with_npcs=True)) + limits.CHARACTERS_PER_GM)


def ask(tx: Transaction, incoming: Incoming, packed: bytes) -> Question | Done:
    """A file that changes nothing needs no yes."""
    return _question(tx, _proposal(tx, incoming), packed)


def waiting(tx: Transaction, id: int) -> tuple[bytes, Target]:
    return questions.asked(tx, id, Waiting, _AGAIN, own=True).file, target(tx)


def confirm(tx: Transaction, id: int, incoming: Incoming) -> Question | Done:
    """Asks again if the import would no longer do what the question showed."""
    agreed, proposal = questions.take(tx, id, Waiting, _AGAIN), _proposal(tx, incoming)
    if proposal.fingerprint != agreed.fingerprint:
        return _question(tx, proposal, agreed.file)
    return _apply(tx, proposal)


def cancel(tx: Transaction, id: int) -> None:
    questions.take(tx, id, Waiting, _AGAIN)


def _proposal(tx: Transaction, incoming: Incoming) -> Proposal:
    require_gm(tx.actor, _ONLY_A_GM)
    proposal = propose(incoming, gather(tx), tx.actor, tx.caller.manages_server, partial(characters.by_name, tx))
    if newcomers := sum(old is None for _, old in proposal.npcs):
        imports.require_room(tx, tx.actor, newcomers, npc=True)
    return proposal


def _question(tx: Transaction, proposal: Proposal, packed: bytes) -> Question | Done:
    if not proposal.changes_something:
        return Done(proposal, [])
    return Question(questions.ask(tx, Waiting(packed, proposal.fingerprint)), proposal)


def _apply(tx: Transaction, proposal: Proposal) -> Done:
    if proposal.rules:
        settings.change(tx, {change.name: change.new for change in proposal.rules})
    definitions.put_skills(tx, [change.new for change in proposal.skills])
    definitions.put_abilities(tx, [change.new for change in proposal.abilities])
    conditions.add(tx, dict(change.new for change in proposal.conditions))
    templates.put(tx, [change.new for change in proposal.templates])
    npcs = imports.save_arrivals(tx, tx.actor, proposal.npcs)
    ids = {who.name: who.id for who in characters.listed(tx, with_npcs=True) if who.npc}
    for change in proposal.plans:
        plans.put(tx, bound(change.new, ids))
    return Done(proposal, imports.scenes_with(tx, npcs))
