"""Which character a member means: by a typed name, or by default."""

from itertools import islice
from typing import Literal

from db.engine.transaction import Transaction
from db.tables import characters as rows
from rules.base.errors import Refusal
from rules.base.words import Message, Text, msg
from rules.reading.names import Names
from rules.reading.spelling import fold, spellings
from rules.sheets.access import require_control
from rules.sheets.sheet import Character, Who
from rules.visibility.names import SUGGESTIONS, can_be_named, is_listed

Scope = Literal["controlled", "known", "stored"]
"""Those that the caller plays; all that they know of; the same without an encounter's copies."""

_FIGHT_HERE = "(SELECT id FROM encounters WHERE channel_id = ?1 AND NOT ended)"
_NAMES_COMPARED = 1000
_UNKNOWN = msg("There is no character called {typed}.")


def controlled(tx: Transaction, typed: str | None) -> Character:
    """One that the caller plays."""
    character = (default(tx) if typed is None else find(tx, typed, "controlled")) or _none_yet()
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
    return rows.first(
        tx,
        """WHERE c.id = coalesce(
            (SELECT f.id FROM encounters e JOIN characters f ON f.fight_id = e.id
             WHERE e.channel_id = ?1 AND NOT e.ended AND iif(f.npc, ?2 AND f.id = e.turn_id, f.owner_id = ?3)
             ORDER BY f.id IS e.turn_id DESC, f.id LIMIT 1),
            (SELECT character_id FROM parties WHERE channel_id = ?4 AND member_id = ?3),
            (SELECT id FROM characters WHERE guild_id = ?5 AND owner_id = ?3 AND NOT npc AND deleted_at IS NULL
             ORDER BY used DESC LIMIT 1))""",
        *(tx.caller.channel, tx.actor.gm and npc_on_turn, tx.member, tx.caller.party, tx.guild),
    )


def find(tx: Transaction, typed: str, scope: Scope, *, whole: bool = False) -> Character:
    """A combatant here comes before a stored character of the same name."""
    key = fold(typed)
    fighting = rows.first(tx, f"WHERE c.fight_id = {_FIGHT_HERE} AND c.name_key = ?2", tx.caller.channel, key)
    exact = fighting if fighting and can_be_named(tx.actor, fighting.who) else rows.by_name(tx, typed)
    if exact and can_be_named(tx.actor, exact.who):
        return exact
    names = _names(tx, scope, key)
    search = names.find_whole if whole else names.find
    who = search(typed, *_not_found(scope, tx.actor.gm))
    return rows.existing(tx, who.id)


def stored(tx: Transaction, typed: str, way_out: Text) -> Character:
    who = _names(tx, "stored", fold(typed)).find(typed, _UNKNOWN, way_out)
    return rows.existing(tx, who.id)


def suggest(tx: Transaction, typed: str, scope: Scope) -> list[Who]:
    return list(islice(_names(tx, scope, fold(typed)).matching(typed), SUGGESTIONS))


def fighting_here(tx: Transaction) -> list[Who]:
    """The combatants that the caller knows of, without loading their sheets."""
    found = tx.run(
        f"SELECT id, owner_id, name, npc, hidden FROM characters WHERE fight_id = {_FIGHT_HERE}", tx.caller.channel
    )
    return [who for row in found if is_listed(tx.actor, who := Who(*row), in_this_fight=True)]


def _names(tx: Transaction, scope: Scope, key: str) -> Names[Who]:
    """Those whose name holds the key; failing that, enough of the others to find a near miss among."""
    found = _candidates(tx, scope, key, SUGGESTIONS) or (_candidates(tx, scope, "", _NAMES_COMPARED) if key else [])
    return Names((who, spellings(who.name, copy)) for who, copy in found)


def _candidates(tx: Transaction, scope: Scope, key: str, most: int) -> list[tuple[Who, bool]]:
    only_own = scope == "controlled" and not tx.actor.gm
    columns = f"instr(name_key, ?2) AS at, fight_id IS {_FIGHT_HERE} AND fight_id NOTNULL AS here, name_key"
    columns += ", id, owner_id, name, npc, hidden, copy_for NOTNULL"
    stored = f"SELECT {columns} FROM characters c WHERE guild_id = ?3 AND {rows.STORED} AND instr(name_key, ?2)"
    copies = f"SELECT {columns} FROM characters c WHERE fight_id = {_FIGHT_HERE} AND copy_for AND instr(name_key, ?2)"
    if only_own:
        cursor = tx.run(
            f"{stored} AND owner_id = ?4 AND NOT npc ORDER BY at, name_key",
            tx.caller.channel,
            key,
            tx.guild,
            tx.member,
        )
    else:
        everyone = stored if scope == "stored" else f"{stored} UNION ALL {copies}"
        cursor = tx.run(f"{everyone} ORDER BY at, here DESC, name_key", tx.caller.channel, key, tx.guild)
    listed = (
        (who, copy == 1)
        for _, here, _, id, owner, name, npc, hidden, copy in cursor
        if is_listed(tx.actor, who := Who(id, owner, name, npc == 1, hidden == 1), here == 1)
    )
    return list(islice(listed, most))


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
