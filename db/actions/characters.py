"""Adding, changing, deleting and restoring characters."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from db.actions import changes, lookup, parties, scenes
from db.actions.scenes import Scene
from db.engine.transaction import Transaction
from db.tables import characters
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, msg
from rules.characters import advancement, ownership
from rules.characters.definitions import with_known_abilities
from rules.characters.differences import Difference, differences
from rules.reading.names import Names
from rules.reading.spelling import clean_name, first_free, fold
from rules.sheets.access import Actor, controls, require_control, require_editable, require_gm
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Sheet, Who

Rule = Callable[[Character, Context], Character]


class Viewed(NamedTuple):
    """A character that the caller may see, with what it takes to show it."""

    character: Character
    library: Library


class Changed(NamedTuple):
    """A character before and after a change, with what differs."""

    old: Character
    new: Character
    differences: list[Difference]
    scene: Scene | None
    """The encounter that it is in, whose tracker shows the sheet."""


class Deleted(NamedTuple):
    """A character that was deleted, and what that did to others."""

    character: Character
    returning: list[Character]
    """The owner's earlier characters, who are back in the parties that it leaves."""
    erased: str | None
    """The longest deleted, which had to make room and can no longer be restored."""


class Restored(NamedTuple):
    """A character that is back, with the name that it had and what it could not take up again."""

    character: Character
    old_name: str
    lost_abilities: list[str]
    """Those that were deleted meanwhile, and so come off the sheet."""
    seated_instead: Character | None


def view(tx: Transaction, named: str | int | None) -> Viewed:
    character = lookup.existing(tx, named) if isinstance(named, int) else lookup.controlled(tx, named)
    require_control(tx.actor, character)
    return Viewed(character, tx.context.library)


def owned(tx: Transaction) -> tuple[list[Who], int | None]:
    """The caller's characters, for a GM with the server's NPCs, and which one they play here."""
    playing = lookup.default(tx, npc_on_turn=False)
    return characters.listed(tx, with_npcs=tx.actor.gm), playing.id if playing else None


def add(tx: Transaction, name: str, sheet: Sheet, npc: bool, damage: int = 0, owner: Actor | None = None) -> Character:
    """Stores a new character and makes it active. It is the caller's, unless another owner is given."""
    owner = owner or tx.actor
    require_free_name(tx, name)
    require_room(tx, owner, npc=npc)
    character = characters.insert(tx, Character(0, owner.id, name, sheet, npc, damage))
    activate(tx, character)
    return character


def require_free_name(tx: Transaction, name: str, way_out: Text = "") -> None:
    if characters.by_name(tx, name):
        raise Refusal(msg("The name {name} is taken on this server.", name=name), way_out or msg("Pick another name."))


def require_room(tx: Transaction, owner: Actor, newcomers: int = 1, *, npc: bool = False) -> None:
    """Refuses more characters than the owner may have. A former GM's NPCs do not count, as they cannot delete them."""
    if npc:
        ownership.require_room_for_npcs(characters.count_owned(tx, characters.NOBODY, with_npcs=True))
    ownership.require_room(owner, characters.count_owned(tx, owner.id, with_npcs=owner.gm), newcomers)


def change(tx: Transaction, typed: str | None, rule: Rule) -> Changed:
    return change_found(tx, lookup.controlled(tx, typed), rule)


def change_found(tx: Transaction, old: Character, rule: Rule) -> Changed:
    new = apply(tx, old, rule)
    scene = scenes.by_id(tx, old.fight) if old.fight else None
    return Changed(old, new, differences(old.sheet, new.sheet, tx.context.library), scene)


def apply(tx: Transaction, old: Character, rule: Rule) -> Character:
    require_editable(tx.actor, old)
    return changes.save(tx, old, rule(old, tx.context))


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
            require_free_name(tx, name)
            if characters.name_is_in_fight(tx, character.fight, name):
                raise Refusal(msg("The name {name} is taken in this encounter. Pick another name.", name=name))
        return replace(character, name=name)

    return change(tx, typed, renamed)


def use(tx: Transaction, typed: str) -> Character:
    character = lookup.controlled(tx, typed)
    ownership.require_playable(tx.actor, character)
    activate(tx, character)
    return character


def activate(tx: Transaction, character: Character) -> None:
    characters.make_active(tx, character)
    parties.seat(tx, character)


def delete(tx: Transaction, typed: str) -> Deleted:
    character = lookup.by_whole_name(tx, typed)
    ownership.require_deletable(character)
    erased = _make_room_among_the_deleted(tx, character)
    characters.mark_deleted(tx, character.id)
    return Deleted(character, parties.vacate(tx, character), erased)


def _make_room_among_the_deleted(tx: Transaction, character: Character) -> str | None:
    kept = characters.deleted_of(tx, character.owner, character.npc)
    if len(kept) < limits.characters_for(gm=character.npc):
        return None
    characters.erase(tx, [kept[0].id])
    return kept[0].name


def restorable(tx: Transaction) -> Names[Who]:
    """Returns what the caller can restore, newest first, so that of two with one name the last deleted comes back."""
    deleted = characters.deleted_since(tx, tx.caller.now - limits.KEEP_DELETED, everyones=tx.actor.gm)
    return Names((who, (who.name,)) for who in deleted if controls(tx.actor, who))


def restore(tx: Transaction, typed: str) -> Restored:
    kept = msg("Deleted characters are kept for {days} days.", days=limits.DAYS_DELETED)
    who = restorable(tx).find(typed, msg("There is no deleted character called {typed}."), kept)
    require_room(tx, Actor(who.owner, tx.actor.gm), npc=who.npc)
    # Its name may have been taken meanwhile, perhaps by a character that the caller cannot rename.
    name = first_free(who.name, partial(characters.by_name, tx))
    characters.undelete(tx, who.id, name)
    character = lookup.existing(tx, who.id)
    sheet, lost = with_known_abilities(character.sheet, tx.context.library)
    character = changes.save(tx, character, replace(character, sheet=sheet))
    parties.reseat(tx, character)
    seated = None if character.npc else parties.seated(tx, character.owner)
    return Restored(character, who.name, lost, seated if seated and seated.id != character.id else None)
