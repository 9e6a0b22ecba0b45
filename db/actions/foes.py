"""Which NPC a GM means for a fight: one that the server has stored, or else one that Threefold ships."""

from collections.abc import Iterable

from db.actions import lookup, suggestions
from db.actions.games import game_here
from db.actions.suggestions import Options, Suggestions
from db.engine.transaction import Transaction
from db.tables import characters, encounters
from rules.base.errors import Refusal
from rules.base.words import Text, in_every_language, joined, msg
from rules.games.interface.system import System
from rules.plans.foes import Foe, shipped_foes
from rules.plans.plan import split_at_last_name
from rules.reading.names import Names, plain_names
from rules.sheets.sheet import Character, Who


def exactly(tx: Transaction, name: str, system: System) -> Character | None:
    """The stored NPC with this whole name, else the shipped foe."""
    if stored := _stored_npc(tx, name):
        return stored
    foe = _names([], system).get(name)
    return None if foe is None else _character(tx, foe, name)


def find(tx: Transaction, typed: str, system: System, way_out: Text, *, or_players: bool = False) -> Character:
    """Also takes a plural or a prefix. The start of a stored name comes before that of a shipped one."""
    if found := exactly(tx, typed, system):
        return found
    if not or_players and (player := characters.by_name(tx, typed)):
        refusal = msg("{name} is a player character. The party joins by itself, so name only NPCs.")
        raise Refusal(refusal.given(name=player.name))
    stored = [who for who in lookup.suggest(tx, typed, "stored") if who.npc or or_players]
    own = _names(stored, None)
    names = own if own.any_starts_with(typed) else _names(stored, system)
    return _character(tx, names.find(typed, msg("There is no character called {typed}."), way_out), typed)


def suggest(tx: Transaction, typed: str, options: Options) -> Suggestions:
    """For /encounter add, where a GM may also give a new name."""
    stored = suggestions.character_names(tx, typed, options, "stored")
    if not tx.actor.gm:
        return stored
    here = encounters.here(tx)
    system = (here and here.fight.system) or game_here(tx)
    taken = plain_names(name for _, name in stored)
    return [*stored, *((foe.label, foe.label.name) for foe in _shipped_like(typed, system) if not _is_in(foe, taken))]


def suggest_list(tx: Transaction, typed: str, _: Options) -> Suggestions:
    """Completes the last name of a list. What was typed comes first, or Enter would pick something else."""
    if not tx.actor.gm:
        return []
    before, last = split_at_last_name(typed)
    stored = plain_names(who.name for who in lookup.suggest(tx, last, "stored") if who.npc)
    shipped = [foe.label for foe in _shipped_like(last, game_here(tx)) if not _is_in(foe, stored)]
    names: list[Text] = [] if last[-1:].isdigit() else [*stored.values, *shipped]
    lists = [typed.strip(), *(joined("", [before, name]) for name in names)]
    return list({str(each): (each, str(each)) for each in lists}.values())


def _stored_npc(tx: Transaction, name: str) -> Character | None:
    stored = characters.by_name(tx, name)
    return stored if stored and stored.npc else None


def _character(tx: Transaction, found: Who | Foe, typed: str) -> Character:
    if isinstance(found, Who):
        return lookup.existing(tx, found.id)
    shipped = found.as_typed(typed)
    return _stored_npc(tx, shipped.name) or shipped


def _names(stored: Iterable[Who], system: System | None) -> Names[Who | Foe]:
    shipped = shipped_foes(system.key) if system else []
    return Names([*((who, (who.name, f"{who.name}s")) for who in stored), *((foe, foe.spellings) for foe in shipped)])


def _shipped_like(typed: str, system: System) -> Iterable[Foe]:
    return Names((foe, foe.spellings) for foe in shipped_foes(system.key)).matching(typed)


def _is_in(foe: Foe, names: Names[str]) -> bool:
    return any(map(names.get, in_every_language(foe.label)))
