"""Finding characters from where the caller is: in this encounter, in this party, on this server."""

from collections.abc import Iterator
from typing import NamedTuple

from db.engine.transaction import Transaction
from db.tables.characters import STORED, first
from rules.sheets.sheet import Character, Who

_FIGHT_HERE = "(SELECT id FROM encounters WHERE channel_id = ?1 AND NOT ended)"
_MATCHES = (
    f"SELECT instr(name_key, ?2) AS at, fight_id IS {_FIGHT_HERE} AND fight_id NOTNULL AS here, name_key,"
    " id, owner_id, name, npc, hidden, copy_for NOTNULL FROM characters c WHERE instr(name_key, ?2)"
)
_STORED_MATCHES = f"{_MATCHES} AND guild_id = ?3 AND {STORED}"
_COPY_MATCHES = f"{_MATCHES} AND fight_id = {_FIGHT_HERE} AND copy_for"


class Candidate(NamedTuple):
    """A character whom a typed name might mean, without its sheet."""

    who: Who
    fights_here: bool
    copy: bool


def played_here(tx: Transaction, npc_on_turn: bool) -> Character | None:
    return first(
        tx,
        """WHERE c.id = coalesce(
            (SELECT iif(max(f.id = e.turn_id), e.turn_id, min(f.id))
             FROM encounters e JOIN characters f ON f.fight_id = e.id
             WHERE e.channel_id = ?1 AND NOT e.ended AND iif(f.npc, ?2 AND f.id = e.turn_id, f.owner_id = ?3)),
            (SELECT character_id FROM parties WHERE channel_id = ?4 AND member_id = ?3),
            (SELECT id FROM characters WHERE guild_id = ?5 AND owner_id = ?3 AND NOT npc AND deleted_at IS NULL
             ORDER BY used DESC LIMIT 1))""",
        *(tx.caller.channel, npc_on_turn, tx.member, tx.caller.party, tx.guild),
    )


def combatant(tx: Transaction, key: str) -> Character | None:
    return first(tx, f"WHERE c.fight_id = {_FIGHT_HERE} AND c.name_key = ?2", tx.caller.channel, key)


def combatants(tx: Transaction) -> list[Who]:
    query = f"SELECT id, owner_id, name, npc, hidden FROM characters WHERE fight_id = {_FIGHT_HERE}"
    return [Who(*row) for row in tx.run(query, tx.caller.channel)]


def matching(tx: Transaction, key: str, *, only_own: bool, with_copies: bool) -> Iterator[Candidate]:
    """Those whose name holds the key, the best first."""
    parameters = (tx.caller.channel, key, tx.guild)
    if only_own:
        found = tx.run(f"{_STORED_MATCHES} AND owner_id = ?4 AND NOT npc ORDER BY at, name_key", *parameters, tx.member)
    else:
        everyone = f"{_STORED_MATCHES} UNION ALL {_COPY_MATCHES}" if with_copies else _STORED_MATCHES
        found = tx.run(f"{everyone} ORDER BY at, here DESC, name_key", *parameters)
    for _at, here, _key, id, owner, name, npc, hidden, copy in found:
        yield Candidate(Who(id, owner, name, npc == 1, hidden == 1), here == 1, copy == 1)


def players_races(tx: Transaction, system: str) -> list[str]:
    """The races on this server's player sheets of one game, as sheets hold them."""
    found = tx.run(
        "SELECT DISTINCT json_extract(sheet, '$.race') AS race FROM characters c"
        f""" WHERE guild_id = ? AND NOT npc AND {STORED} AND instr(sheet, '"race":')"""
        " AND json_extract(sheet, '$.system') = ? AND race NOTNULL ORDER BY race",
        *(tx.guild, system),
    )
    return [race for (race,) in found]
