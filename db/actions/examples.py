"""What /help must know of its reader."""

from functools import partial

from db.actions import lookup, parties
from db.engine.transaction import Transaction
from db.tables import characters
from rules.creation.examples import FIRST_GAME, FOES, HEROES, Reader, free_names
from rules.games.registry import SYSTEMS, system_of


def reader(tx: Transaction) -> Reader:
    """Their game is their character's, else the party's, else the server's."""
    own, party = lookup.default(tx, npc_on_turn=False), parties.members(tx)
    model = own or next(iter(party), None)
    system = system_of(model) if model else SYSTEMS.get(tx.context.settings.system, FIRST_GAME)
    taken = partial(characters.by_name, tx)
    names = free_names(HEROES, taken, tx.member)
    free_name = next(names)
    friends = (each.name for each in party if each.owner != tx.member and system_of(each) is system)
    foes = (who.name for who in lookup.fighting_here(tx) if who.npc)
    return Reader(
        system,
        sheet=own.sheet if own else None,
        character=own.name if own else free_name,
        free_name=free_name,
        other_free_name=next(names),
        friend=next(friends, None),
        # To a player, a name that is passed over would tell of an NPC.
        new_foe=next(free_names(FOES, taken)) if tx.actor.gm else FOES[0],
        target=next(foes, None),
    )
