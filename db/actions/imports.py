"""Storing what a file held: all of it, or nothing.

Replacing a character waits for the importer's yes. After that, what a player could not grant waits for a GM's.
"""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from db.actions import changes, characters, conditions, definitions, questions, scenes, templates
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import pending
from db.tables.characters import by_name, count_owned
from rules import files
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files import Contents
from rules.files.adoption import Adopted
from rules.files.base.omissions import Told, most_urgent
from rules.files.plan import Arrival, Plan, arrival, require_replaceable
from rules.sheets.access import Actor, require_gm
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Template

_AGAIN = "/character import"
_NO_NPC = msg("Only a GM can import an NPC.")
_NO_TEMPLATES = msg("Only a GM can import templates.")


class Upload(Struct, frozen=True, tag="upload"):
    """A file with its command's options. It is stored while its sender is asked how it spells."""

    data: bytes
    system: str | None
    npc: bool = False
    name: str | None = None
    as_templates: bool = False


class Unconfirmed(Struct, frozen=True, tag="import"):
    """An import that would replace characters, and waits for its importer to agree."""

    reading: Contents
    npc: bool
    fingerprint: str = ""


class Requested(Struct, frozen=True, tag="import-request"):
    """A player's import that holds what only a GM can grant, and waits for a GM to approve."""

    reading: Contents
    importer: int
    fingerprint: str


class LeftOut(Struct, frozen=True, tag="left-out"):
    """All that an import left out, kept for the button under its reply."""

    omissions: list[Told]
    of_several: bool


class Done(NamedTuple):
    """An import that has been stored."""

    characters: list[Character]
    reading: Adopted
    scenes: list[Scene]
    """The encounters whose trackers show a replaced sheet."""
    left_out: int | None
    """The id of the kept list of omissions, if the reply does not show them all."""


class Question(NamedTuple):
    """What the importer is asked before characters are replaced."""

    id: int
    plan: Plan
    library: Library


class AwaitingApproval(NamedTuple):
    """What a GM is asked to approve."""

    id: int
    plan: Plan
    gm: int | None
    """The member whom the settings name."""


ImportOutcome = Done | Question | AwaitingApproval


def context(tx: Transaction, npc: bool, as_templates: bool) -> Context:
    """What reading a file needs. Rights are checked early too, so that a refused file is not even fetched."""
    if npc:
        require_gm(tx.actor, _NO_NPC)
    if as_templates:
        require_gm(tx.actor, _NO_TEMPLATES)
    return tx.context


def ask_spelling(tx: Transaction, upload: Upload) -> int:
    return questions.ask(tx, upload)


def take_upload(tx: Transaction, id: int) -> tuple[Upload, Context]:
    upload = questions.take(tx, id, Upload, _AGAIN)
    return upload, context(tx, upload.npc, upload.as_templates)


def store(tx: Transaction, reading: Contents, npc: bool, agreed: str | None = None) -> ImportOutcome:
    """Stores the characters, or asks first. `agreed` is the fingerprint of a plan that the importer said yes to."""
    if npc:
        require_gm(tx.actor, _NO_NPC)
    plan = _plan(tx, tx.actor, reading, npc)
    replaced = [old.who for old, _ in plan.replacements]
    if replaced and agreed != (fingerprint := plan.fingerprint):
        return Question(questions.ask(tx, Unconfirmed(reading, npc, fingerprint), replaced), plan, tx.context.library)
    if not tx.actor.gm and plan.grants:
        id = questions.ask(tx, Requested(plan.reading, tx.member, plan.fingerprint), replaced)
        return AwaitingApproval(id, plan, tx.context.settings.gm_member)
    return _apply(tx, tx.actor, plan)


def confirm(tx: Transaction, id: int) -> ImportOutcome:
    """Asks again if the sheets are no longer those that the question showed."""
    waiting = questions.take(tx, id, Unconfirmed, _AGAIN)
    return store(tx, waiting.reading, waiting.npc, waiting.fingerprint)


def cancel(tx: Transaction, id: int) -> None:
    questions.take(tx, id, Unconfirmed, _AGAIN)


def approve(tx: Transaction, id: int) -> Done:
    """Stores a player's import as theirs, and with no more than a player's rights."""
    require_gm(tx.actor, msg("Only a GM can approve an import."))
    request = _request(tx, id)
    importer = Actor(request.importer, gm=False)
    try:
        plan = _plan(tx, importer, request.reading, npc=False)
    except Refusal as refusal:
        # Its way out is the player's, and would change the GM's own characters.
        raise Refusal(
            msg("This import cannot go ahead now. Its player would be told: “{refusal}”", refusal=refusal.text)
        ) from None
    if plan.fingerprint != request.fingerprint:
        raise Refusal(
            msg("A sheet has changed since this was asked. Press Decline, and have the player import it again.")
        )
    pending.drop(tx, id)
    return _apply(tx, importer, plan)


def decline(tx: Transaction, id: int) -> None:
    if _request(tx, id).importer != tx.member:
        require_gm(tx.actor, msg("Only a GM can decline someone else's import."))
    pending.drop(tx, id)


def store_templates(tx: Transaction, reading: Contents) -> tuple[Adopted, list[str]]:
    """A column marked as an NPC stays the GM's, as does a template saved from one. Also names those replaced."""
    require_gm(tx.actor, _NO_TEMPLATES)
    adopted = files.adopt(reading, tx.context.library, True)
    definitions.add(tx, adopted.system, adopted.skills, adopted.abilities)
    known = templates.names(tx, adopted.system)
    replaced = [old.name for column in adopted.characters if (old := known.get(column.name))]
    templates.put(tx, [Template(column.name, column.sheet, gm_only=column.npc) for column in adopted.characters])
    return adopted, replaced


def _request(tx: Transaction, id: int) -> Requested:
    request = pending.find(tx, id, Requested)
    if request is None:
        raise Refusal(msg("This has already been answered, or has expired. Its player can import the file again."))
    return request


def _plan(tx: Transaction, importer: Actor, reading: Contents, npc: bool) -> Plan:
    """Makes every check, so that nothing waits that could not be stored."""
    olds = [by_name(tx, new.name) for new in reading.characters]
    for new, old in zip(reading.characters, olds, strict=True):
        if old:
            require_replaceable(importer, old, new, npc=npc, alone=len(olds) == 1)
    if newcomers := olds.count(None):
        require_room(tx, importer, newcomers, npc)
    adopted = files.adopt(reading, tx.context.library, importer.gm, [old.sheet for old in olds if old])
    pairs = zip(adopted.characters, olds, strict=True)
    return Plan(adopted, [arrival(importer, adopted, new, old, npc=npc) for new, old in pairs])


def require_room(tx: Transaction, importer: Actor, newcomers: int, npc: bool) -> None:
    """Refuses more characters than the importer may have, and says how many that would be."""
    try:
        characters.require_room(tx, importer, newcomers, npc=npc)
    except Refusal as refusal:
        held = count_owned(tx, importer.id, with_npcs=importer.gm)
        counts = msg("You have {held}, and this file adds {added}.", held=held, added=newcomers)
        raise Refusal(counts, refusal.text) from None


def save_arrivals(tx: Transaction, importer: Actor, arrivals: Iterable[Arrival]) -> list[Character]:
    stored = []
    for new, old in arrivals:
        if old:
            character = changes.save(tx, old, replace(old, sheet=new.sheet, status=new.status))
            characters.activate(tx, character)
        else:
            character = characters.add(tx, new.name, new.sheet, new.npc, new.damage, importer)
            if new.status != character.status:
                character = changes.save(tx, character, replace(character, status=new.status))
        stored.append(character)
    return stored


def scenes_with(tx: Transaction, stored: Iterable[Character]) -> list[Scene]:
    """The running encounters that any of these characters is in."""
    fights = {character.fight for character in stored if character.fight}
    return [scene for id in fights if (scene := scenes.by_id(tx, id))]


def _apply(tx: Transaction, importer: Actor, plan: Plan) -> Done:
    reading = plan.reading
    if reading.skills or reading.abilities:
        definitions.add(tx, reading.system, reading.skills, reading.abilities)
    if reading.conditions:
        conditions.add(tx, reading.conditions)
    stored = save_arrivals(tx, importer, plan.arrivals)
    arrived = replace(reading, characters=tuple(new for new, _ in plan.arrivals))
    omissions, kept = arrived.omissions(), None
    if len(most_urgent(omissions)) < len(omissions):
        listed = LeftOut(omissions, len(stored) > 1)
        kept = questions.ask(tx, listed, [character.who for character in stored])
    return Done(stored, arrived, scenes_with(tx, stored), kept)


def left_out(tx: Transaction, id: int) -> LeftOut:
    return questions.asked(tx, id, LeftOut, _AGAIN)
