"""The character store. Every change to a sheet goes through `change`."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from db.actions import lookup, parties, scenes
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import characters as rows
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters import advancement
from rules.characters.definitions import with_known_abilities
from rules.characters.differences import Difference, differences
from rules.reading.names import Names
from rules.reading.spelling import clean_name, fold
from rules.sheets.access import controls, require_control, require_editable, require_gm
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Sheet, Who

Rule = Callable[[Character, Context], Character]

DELETED_PER_MEMBER = limits.CHARACTERS_PER_MEMBER
DELETED_NPCS_PER_GM = limits.CHARACTERS_PER_GM


class Viewed(NamedTuple):
    """A character that the caller may see, with what it takes to show it."""

    character: Character
    library: Library


class Changed(NamedTuple):
    old: Character
    new: Character
    differences: list[Difference]
    scene: Scene | None
    """The encounter that it is in, whose tracker shows the sheet."""


class Deleted(NamedTuple):
    character: Character
    returning: list[Character]
    """The owner's earlier characters, who are back in the parties that it leaves."""
    erased: str | None
    """The longest deleted, which had to make room and can no longer be restored."""


class Restored(NamedTuple):
    character: Character
    old_name: str
    lost_abilities: list[str]
    """Those that were deleted meanwhile, and so come off the sheet."""
    seated_instead: Character | None


def view(tx: Transaction, named: str | int | None) -> Viewed:
    character = rows.existing(tx, named) if isinstance(named, int) else lookup.controlled(tx, named)
    require_control(tx.actor, character)
    return Viewed(character, tx.context.library)


def owned(tx: Transaction) -> tuple[list[Who], int | None]:
    """The caller's characters, for a GM with the server's NPCs, and which one they play here."""
    clause = "(owner_id = ?2 OR npc)" if tx.actor.gm else "owner_id = ?2 AND NOT npc"
    found = tx.run(
        f"SELECT id, owner_id, name, npc FROM characters c WHERE guild_id = ?1 AND {clause} AND {rows.STORED}"
        " ORDER BY npc, name_key",
        *(tx.guild, tx.member),
    )
    playing = lookup.default(tx, npc_on_turn=False)
    return [Who(id, owner, name, npc == 1) for id, owner, name, npc in found], playing.id if playing else None


def add(tx: Transaction, name: str, sheet: Sheet, npc: bool, damage: int = 0) -> Character:
    rows.require_free_name(tx, name)
    rows.require_room(tx, tx.member)
    character = rows.insert(tx, Character(0, tx.member, name, sheet, npc, damage))
    activate(tx, character)
    return character


def change(tx: Transaction, typed: str | None, rule: Rule) -> Changed:
    old = lookup.controlled(tx, typed)
    new = apply(tx, old, rule)
    scene = scenes.by_id(tx, old.fight) if old.fight else None
    return Changed(old, new, differences(old.sheet, new.sheet, tx.context.library), scene)


def apply(tx: Transaction, old: Character, rule: Rule) -> Character:
    require_editable(tx.actor, old)
    new = rule(old, tx.context)
    rows.save(tx, old, new)
    return new


def award(tx: Transaction, typed: str | None, amount: int) -> list[Character]:
    require_gm(tx.actor, msg("Only a GM can give experience."))
    earners = parties.members(tx) if typed is None else [lookup.controlled(tx, typed)]
    if not earners:
        raise Refusal(msg("This channel has no party. Name a character, or have the players use /party join."))
    return [apply(tx, old, partial(advancement.award, amount=amount)) for old in earners]


def rename(tx: Transaction, typed: str | None, new_name: str) -> Changed:
    name = clean_name(new_name)

    def renamed(character: Character, _: Context) -> Character:
        if fold(name) != fold(character.name):
            rows.require_free_name(tx, name)
            if tx.one("SELECT 1 FROM characters WHERE fight_id = ? AND name_key = ?", character.fight, fold(name)):
                raise Refusal(msg("The name {name} is taken in this encounter. Pick another name.", name=name))
        return replace(character, name=name)

    return change(tx, typed, renamed)


def use(tx: Transaction, typed: str) -> Character:
    character = lookup.controlled(tx, typed)
    if character.npc or character.owner != tx.member:
        raise Refusal(
            msg(
                "{character} is not your player character. Roll for them with /check character:{character}",
                character=character.name,
            )
        )
    activate(tx, character)
    return character


def activate(tx: Transaction, character: Character) -> None:
    tx.run(
        "UPDATE characters SET used = 1 + (SELECT max(used) FROM characters WHERE guild_id = ? AND owner_id = ?)"
        " WHERE id = ?",
        *(tx.guild, character.owner, character.id),
    )
    parties.seat(tx, character)


def delete(tx: Transaction, typed: str) -> Deleted:
    character = lookup.by_whole_name(tx, typed)
    if character.copy:
        raise Refusal(
            msg(
                "{character} is a copy, which goes when it leaves the encounter: /encounter remove.",
                character=character.name,
            )
        )
    if character.fight is not None:
        raise Refusal(
            msg(
                "{character} is in an encounter. A GM must /encounter remove them, or end it, first.",
                character=character.name,
            )
        )
    erased = _make_room_among_the_deleted(tx, character)
    tx.run("UPDATE characters SET deleted_at = ? WHERE id = ?", tx.caller.now, character.id)
    return Deleted(character, parties.vacate(tx, character), erased)


def _make_room_among_the_deleted(tx: Transaction, character: Character) -> str | None:
    kept = tx.run(
        "SELECT id, name FROM characters WHERE guild_id = ? AND owner_id = ? AND npc = ? AND +deleted_at NOTNULL"
        " ORDER BY deleted_at, id",
        *(tx.guild, character.owner, character.npc),
    ).fetchall()
    if len(kept) < (DELETED_NPCS_PER_GM if character.npc else DELETED_PER_MEMBER):
        return None
    id, name = kept[0]
    tx.run("DELETE FROM characters WHERE id = ?", id)
    return str(name)


def restorable(tx: Transaction) -> Names[Who]:
    """The newest first, so that of two with one name the last deleted comes back."""
    mine = "" if tx.actor.gm else "AND owner_id = ?3"
    found = tx.run(
        f"SELECT id, owner_id, name, npc FROM characters WHERE guild_id = ?1 AND +deleted_at > ?2 {mine}"
        " ORDER BY owner_id = ?3 DESC, deleted_at DESC, id DESC",
        *(tx.guild, tx.caller.now - limits.KEEP_DELETED, tx.member),
    )
    deleted = (Who(id, owner, name, npc == 1) for id, owner, name, npc in found)
    return Names((who, (who.name,)) for who in deleted if controls(tx.actor, who))


def restore(tx: Transaction, typed: str) -> Restored:
    who = restorable(tx).find(
        typed, msg("There is no deleted character called {typed}."), msg("Deleted characters are kept for 30 days.")
    )
    rows.require_room(tx, who.owner)
    name = _free_name(tx, who.name)
    tx.run("UPDATE characters SET deleted_at = NULL, name = ?, name_key = ? WHERE id = ?", name, fold(name), who.id)
    character = rows.existing(tx, who.id)
    sheet, lost = with_known_abilities(character.sheet, tx.context.library)
    rows.save(tx, character, replace(character, sheet=sheet))
    parties.reseat(tx, character)
    seated = None if character.npc else parties.seated(tx, character.owner)
    return Restored(character, who.name, lost, seated if seated and seated.id != character.id else None)


def _free_name(tx: Transaction, name: str) -> str:
    """Numbered if it has been taken meanwhile, perhaps by a character that the caller cannot rename."""
    stem = name[: limits.NAME_LENGTH - 6].rstrip()
    numbers = itertools.count(2)
    while rows.by_name(tx, name):
        name = f"{stem} {next(numbers)}"
    return name
