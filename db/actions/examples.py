"""What /help must know of its reader."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from db.actions import lookup, parties, targets
from db.engine.transaction import Transaction
from db.tables import characters
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, WITH_ABILITIES, system_of
from rules.reading.spelling import numbered
from rules.sheets.sheet import Sheet

HEROES = ("Mira", "Torben", "Yara", "Falk", "Isolde", "Rondrik", "Nessa", "Gerwin", "Tsaja", "Ulfried", "Liska")
FOES = ("Goblin", "Orc", "Bandit", "Wolf")
FIRST_GAME = WITH_ABILITIES
"""For a reader of whom nothing is known. Its templates are whole characters."""


class Reader(NamedTuple):
    """Whoever reads /help: their game, their character, and names that are still free on their server."""

    system: System = FIRST_GAME
    sheet: Sheet | None = None
    character: str | None = None
    free_name: str = HEROES[0]
    other_free_name: str = HEROES[1]
    friend: str | None = None
    """Someone else in the party."""
    new_foe: str = FOES[0]
    target: str | None = None
    """A foe in the fight that is running."""
    gm: bool = False


def free_names(names: Sequence[str], taken: Callable[[str], object], start: int = 0) -> Iterator[str]:
    """Yields names that are not taken. `start` differs by member, so two readers are seldom offered the same."""
    start %= len(names)
    for candidates in zip(*map(numbered, (*names[start:], *names[:start])), strict=True):
        yield from (name for name in candidates if not taken(name))


def reader(tx: Transaction) -> Reader:
    """Their game is their character's, else the party's, else the server's."""
    own, party = lookup.default(tx, npc_on_turn=False), parties.members(tx)
    model = own or next(iter(party), None)
    system = system_of(model) if model else SYSTEMS.get(tx.context.settings.system, FIRST_GAME)
    taken = partial(characters.by_name, tx)
    names = free_names(HEROES, taken, tx.member)
    free_name = next(names)
    friends = (each.name for each in party if each.owner != tx.member and system_of(each) is system)
    foes = (each.name for each in targets.on_side(tx, "foes"))
    return Reader(
        system,
        sheet=own.sheet if own else None,
        character=own.name if own else None,
        free_name=free_name,
        other_free_name=next(names),
        friend=next(friends, None),
        # To a player, a name that is passed over would tell of an NPC.
        new_foe=next(free_names(FOES, taken)) if tx.actor.gm else FOES[0],
        target=next(foes, None),
        gm=tx.actor.gm,
    )
