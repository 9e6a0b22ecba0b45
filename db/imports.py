"""Storing what a file held: all of it, or nothing."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from db import character_rows as rows
from db import characters, definitions, pending, templates
from db.transaction import Transaction
from rules import files
from rules.access import require_editable, require_gm
from rules.differences import Difference, differences
from rules.errors import Refusal
from rules.files import Imported, Reading
from rules.library import Context
from rules.sheet import Character, Template

_AGAIN = "/character import"


class Waiting(Struct, frozen=True, tag="import"):
    reading: Reading
    npc: bool
    replaces: tuple[int, ...]


class Done(NamedTuple):
    characters: list[Character]
    reading: Reading


class Question(NamedTuple):
    """Would replace characters, and so waits for a yes."""

    id: int
    changes: list[tuple[str, list[Difference]]]


def context(tx: Transaction, gm_to: str | None = None) -> Context:
    """What reading a file needs. Rights are checked early too, so that a refused file is not even fetched."""
    if gm_to:
        require_gm(tx.actor, gm_to)
    return tx.context


def store(tx: Transaction, reading: Reading, npc: bool) -> Done | Question:
    adopted = _adopt(tx, reading, npc)
    replaced = [(old, new) for new in adopted.characters if (old := _replaceable(tx, new, npc))]
    if not replaced:
        return _apply(tx, adopted, npc)
    library = tx.context.library
    changes = [(old.name, differences(old.sheet, adopted.over(old.sheet, new.sheet), library)) for old, new in replaced]
    waiting = Waiting(reading, npc, tuple(old.id for old, _ in replaced))
    return Question(pending.put(tx, waiting, [old.who for old, _ in replaced]), changes)


def confirm(tx: Transaction, id: int) -> Done:
    waiting = pending.get(tx, id, Waiting, _AGAIN, own=True)
    adopted = _adopt(tx, waiting.reading, waiting.npc)
    if any(
        (old := _replaceable(tx, new, waiting.npc)) and old.id not in waiting.replaces for new in adopted.characters
    ):
        raise Refusal(f"Your characters have changed since I asked. Start again with {_AGAIN}.")
    pending.drop(tx, id)
    return _apply(tx, adopted, waiting.npc)


def cancel(tx: Transaction, id: int) -> None:
    pending.get(tx, id, Waiting, _AGAIN, own=True)
    pending.drop(tx, id)


def store_templates(tx: Transaction, reading: Reading) -> Reading:
    require_gm(tx.actor, "import templates")
    adopted = files.adopt(reading, tx.context.library, True)
    definitions.add(tx, adopted.system, adopted.skills, adopted.abilities)
    templates.put(tx, [Template(column.name, column.sheet) for column in adopted.characters])
    return adopted


def _adopt(tx: Transaction, reading: Reading, npc: bool) -> Reading:
    if npc:
        require_gm(tx.actor, "import an NPC")
    return files.adopt(reading, tx.context.library, tx.actor.gm)


def _replaceable(tx: Transaction, new: Imported, npc: bool) -> Character | None:
    old = rows.by_name(tx, new.name)
    if old is None:
        return None
    if not (tx.actor.gm if old.npc else old.owner == tx.member):
        raise Refusal(
            f"The name {new.name} is taken on this server, and not by you. Give another with the name option."
        )
    require_editable(tx.actor, old)
    if old.fight is not None and old.sheet.system != new.sheet.system:
        raise Refusal(f"{old.name} is in an encounter, and cannot change system until it ends.")
    if npc and not old.npc:
        raise Refusal(f"{old.name} is your player character. Rename or delete it before importing an NPC of that name.")
    return old


def _apply(tx: Transaction, reading: Reading, npc: bool) -> Done:
    if reading.skills or reading.abilities:
        definitions.add(tx, reading.system, reading.skills, reading.abilities)
    stored = []
    for new in reading.characters:
        if old := _replaceable(tx, new, npc):
            character = replace(old, sheet=reading.over(old.sheet, new.sheet))
            rows.save(tx, old, character)
            characters.activate(tx, character)
        else:
            character = characters.add(tx, new.name, new.sheet, npc or (new.npc and tx.actor.gm), new.damage)
        stored.append(character)
    return Done(stored, reading)
