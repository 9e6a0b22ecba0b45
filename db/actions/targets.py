"""Whom a `target` option means: one character, a list, the party or the foes."""

from collections.abc import Mapping

from db.actions import lookup
from db.actions.lookup import Scope
from db.engine.transaction import Transaction
from db.tables import character_search, characters, encounters, parties
from rules.base.errors import Refusal
from rules.base.words import Text, in_every_language, joined, msg
from rules.reading.names import Names
from rules.reading.spelling import fold
from rules.reading.targets import SIDES, Side, listed, side_named
from rules.sheets.sheet import Character
from rules.visibility.names import is_listed


def named(tx: Transaction, typed: str | None, scope: Scope, *, with_allies: bool = True) -> list[Character]:
    """Returns those whom a list names, or with nothing typed the caller's own. `with_allies` applies to `party`."""
    if typed is None:
        return [lookup.controlled(tx, None)]
    parts = listed(typed, lambda part: [each.name for each in _called(tx, part)])
    meant = (character for part in parts for character in _meant(tx, part, scope, with_allies))
    return list({character.id: character for character in meant}.values())


def one(tx: Transaction, typed: str, scope: Scope) -> Character:
    found = lookup.find(tx, typed, scope)
    running = encounters.here(tx) if found.npc and found.fight is None else None
    if running and running.fight.names(tx.actor.gm).any_starts_with(typed):
        # "Goblin" means the goblin in the fight, not the one that it was copied from.
        return running.fight.characters[running.fight.find(typed, tx.context)]
    return found


def party(tx: Transaction, *, with_allies: bool = True) -> list[Character]:
    """Returns the channel's party, any other player characters who fight here, and the NPCs on their side."""
    fighting = [each for each in on_side(tx, "party") if with_allies or not each.npc]
    return list({character.id: character for character in (*fighting, *parties.members(tx, tx.caller.party))}.values())


def whole_party(tx: Transaction, *, with_allies: bool = True) -> list[Character]:
    """Returns the same as `party`, and refuses if that is nobody."""
    if found := party(tx, with_allies=with_allies):
        return found
    raise Refusal(msg("This channel has no party. Players join it with /party join."))


def on_side(tx: Transaction, side: Side) -> list[Character]:
    """Returns those in view on one side of this channel's encounter."""
    running = encounters.here(tx)
    return [running.fight.characters[id] for id in running.fight.side(side)] if running else []


def suggest(tx: Transaction, typed: str, options: Mapping[str, str], scope: Scope) -> list[tuple[Text, str]]:
    """Completes the last name in a list."""
    *earlier, last = typed.split(",")
    usable: dict[Side, bool] = {"party": tx.actor.gm or scope == "known", "foes": tx.actor.gm}
    offered = Names((side, in_every_language(SIDES[side])) for side in usable if usable[side])
    sides: list[tuple[Text, str]] = [(SIDES[side], side) for side in offered.matching(last)]
    names: list[tuple[Text, str]] = [(who.name, who.name) for who in lookup.suggest(tx, last.strip(), scope)]
    before = [part.strip() for part in earlier]
    best_first = names + sides if last.strip() else sides + names
    return [(joined(", ", [*before, label]), ", ".join([*before, value])) for label, value in best_first]


def _meant(tx: Transaction, typed: str, scope: Scope, with_allies: bool) -> list[Character]:
    side = side_named(typed)
    if side is None or _called(tx, typed):
        return [one(tx, typed, scope)]
    if side == "party":
        return whole_party(tx, with_allies=with_allies)
    if foes := on_side(tx, "foes"):
        return foes
    raise Refusal(msg("There are no foes in view here. Name a target."))


def _called(tx: Transaction, typed: str) -> list[Character]:
    """Those with this whole name whom the caller knows of."""
    found = ((character_search.combatant(tx, fold(typed)), True), (characters.by_name(tx, typed), False))
    return [each for each, fights_here in found if each and is_listed(tx.actor, each.who, fights_here)]
