"""Whom a `target` option means: one character, a list, the party or the foes."""

from collections.abc import Mapping

from db.actions import lookup
from db.actions.lookup import Scope
from db.engine.transaction import Transaction
from db.tables import character_search, characters, encounters, parties
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, in_every_language, joined, msg
from rules.reading.names import Names
from rules.reading.spelling import fold
from rules.reading.targets import BETWEEN_NAMES, SIDES, Side, side_named
from rules.sheets.sheet import Character
from rules.visibility.names import is_listed

_GAPS_IN_A_NAME = 2


def named(tx: Transaction, typed: str | None, scope: Scope) -> list[Character]:
    """With nothing typed, the caller's own."""
    if typed is None:
        return [lookup.controlled(tx, None)]
    meant = (character for part in _listed(tx, typed) for character in _meant(tx, part, scope))
    return list({character.id: character for character in meant}.values())


def one(tx: Transaction, typed: str, scope: Scope) -> Character:
    found = lookup.find(tx, typed, scope)
    running = encounters.here(tx) if found.npc and found.fight is None else None
    if running and running.fight.names(tx.actor.gm).any_starts_with(typed):
        # "Goblin" means the goblin in the fight, not the one that it was copied from.
        return running.fight.characters[running.fight.find(typed, tx.context)]
    return found


def party(tx: Transaction) -> list[Character]:
    """With any other player characters who fight here."""
    fighting = [character for character in _in_view(tx) if not character.npc]
    return list({character.id: character for character in (*fighting, *parties.members(tx, tx.caller.party))}.values())


def whole_party(tx: Transaction) -> list[Character]:
    if found := party(tx):
        return found
    raise Refusal(msg("This channel has no party. Players join it with /party join."))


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


def _listed(tx: Transaction, typed: str) -> list[str]:
    """A name that has a comma or an "and" in it wins over its reading as several."""
    gaps = list(BETWEEN_NAMES.finditer(typed))
    if not gaps or _is_one_name(tx, typed):
        return [typed]
    limits.at_most(len(gaps) + 1, limits.COMBATANTS, msg("The limit is {limit} names in a list. Use party or foes."))
    starts, ends = [0, *(gap.end() for gap in gaps)], [*(gap.start() for gap in gaps), len(typed)]
    parts, taken = [], 0
    for at, start in enumerate(starts):
        if start >= taken:
            shortest, *longer = (typed[start:end] for end in ends[at : at + 1 + _GAPS_IN_A_NAME])
            part = next((name for name in reversed(longer) if _is_one_name(tx, name)), shortest)
            parts.append(part)
            taken = start + len(part)
    return [part for part in parts if part.strip()] or [typed]


def _is_one_name(tx: Transaction, typed: str) -> bool:
    """`Goblin 1, 2` is spelled like Goblin 12, but does not mean it."""
    return any(BETWEEN_NAMES.search(character.name) for character in _called(tx, typed))


def _meant(tx: Transaction, typed: str, scope: Scope) -> list[Character]:
    side = side_named(typed)
    if side is None or _called(tx, typed):
        return [one(tx, typed, scope)]
    if side == "party":
        return whole_party(tx)
    if foes := [foe for foe in _in_view(tx) if foe.npc]:
        return foes
    raise Refusal(msg("There are no foes in view here. Name a target."))


def _called(tx: Transaction, typed: str) -> list[Character]:
    """Those with this whole name whom the caller knows of."""
    found = ((character_search.combatant(tx, fold(typed)), True), (characters.by_name(tx, typed), False))
    return [each for each, fights_here in found if each and is_listed(tx.actor, each.who, fights_here)]


def _in_view(tx: Transaction) -> list[Character]:
    running = encounters.here(tx)
    return [running.fight.characters[id] for id in running.fight.known(gm=False)] if running else []
