"""Which character a member means: by a typed name, or by default."""

from itertools import islice
from typing import Literal

from db.engine.transaction import Transaction
from db.tables import character_search, characters, parties
from db.tables.character_search import Candidate
from rules.base.errors import Refusal
from rules.base.words import Message, msg
from rules.reading.names import Names
from rules.reading.spelling import fold, spellings
from rules.sheets.access import require_control
from rules.sheets.sheet import Character, Who
from rules.visibility.names import SUGGESTIONS, can_be_named, is_listed

Scope = Literal["controlled", "known", "stored"]
"""Those that the caller plays; all that they know of; the same without an encounter's copies."""

_NAMES_COMPARED = 1000
_UNKNOWN = msg("There is no character called {typed}.")


def controlled(tx: Transaction, typed: str | None) -> Character:
    """One that the caller plays."""
    character = default(tx) if typed is None else find(tx, typed, "controlled")
    if character is None and tx.actor.gm and parties.members(tx, tx.caller.party):
        raise Refusal(msg("You have no character of your own here. Name whom you mean in character or target."))
    character = character or _none_yet()
    require_control(tx.actor, character)
    return character


def by_whole_name(tx: Transaction, typed: str) -> Character:
    """One that the caller plays, for what destroys it."""
    character = find(tx, typed, "controlled", whole=True)
    require_control(tx.actor, character)
    return character


def own(tx: Transaction, typed: str | None = None) -> Character:
    """The one named, else the caller's player character, even for a GM on an NPC's turn."""
    if typed is not None:
        return controlled(tx, typed)
    return default(tx, npc_on_turn=False) or _none_yet()


def default(tx: Transaction, *, npc_on_turn: bool = True) -> Character | None:
    """The caller's character in this encounter, else in this party, else their active one."""
    return character_search.played_here(tx, tx.actor.gm and npc_on_turn)


def find(tx: Transaction, typed: str, scope: Scope, *, whole: bool = False) -> Character:
    """A combatant here comes before a stored character of the same name."""
    key = fold(typed)
    fighting = character_search.combatant(tx, key)
    exact = fighting if fighting and can_be_named(tx.actor, fighting.who) else characters.by_name(tx, typed)
    if exact and can_be_named(tx.actor, exact.who):
        return exact
    names = _names(tx, scope, key)
    search = names.find_whole if whole else names.find
    who = search(typed, *_not_found(scope, tx.actor.gm))
    return existing(tx, who.id)


def existing(tx: Transaction, id: int) -> Character:
    character = characters.by_id(tx, id)
    if character is None:
        raise Refusal(
            msg("That character has been deleted. Its player or a GM can bring it back with /character restore.")
        )
    return character


def suggest(tx: Transaction, typed: str, scope: Scope) -> list[Who]:
    return list(islice(_names(tx, scope, fold(typed)).matching(typed), SUGGESTIONS))


def fighting_here(tx: Transaction) -> list[Who]:
    """The combatants that the caller knows of, without loading their sheets."""
    return [who for who in character_search.combatants(tx) if is_listed(tx.actor, who, in_this_fight=True)]


def _names(tx: Transaction, scope: Scope, key: str) -> Names[Who]:
    """Those whose name holds the key; failing that, enough of the others to find a near miss among."""
    found = _candidates(tx, scope, key, SUGGESTIONS)
    if key and not found:
        found = _candidates(tx, scope, "", _NAMES_COMPARED)
    return Names((who, spellings(who.name, copy)) for who, _, copy in found)


def _candidates(tx: Transaction, scope: Scope, key: str, most: int) -> list[Candidate]:
    only_own = scope == "controlled" and not tx.actor.gm
    found = character_search.matching(tx, key, only_own=only_own, with_copies=scope != "stored")
    return list(islice((each for each in found if is_listed(tx.actor, each.who, each.fights_here)), most))


def _not_found(scope: Scope, gm: bool) -> tuple[Message, Message]:
    if scope != "controlled":
        return _UNKNOWN, msg("Pick a suggestion, or type an NPC's whole name.")
    unknown = _UNKNOWN if gm else msg("There is no character of yours called {typed}.")
    return unknown, msg("/character list shows yours.")


def _none_yet() -> Character:
    raise Refusal(
        msg(
            "You have no character on this server yet. Make one with /character create, or bring one with "
            "/character import. /talent, /pool and /roll need none."
        )
    )
