"""How many characters a server keeps, and who may be played, seated, given away or deleted."""

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.sheets.access import Actor, require_editable
from rules.sheets.sheet import Character

OWNERLESS_NPCS = limits.CHARACTERS_PER_GM


def require_room(owner: Actor, owned: int, newcomers: int) -> None:
    limits.at_most(
        owned + newcomers,
        limits.characters_for(owner.gm),
        msg("The limit is {limit} characters for one member. Make room with /character delete."),
    )


def require_room_for_npcs(ownerless: int) -> None:
    """Refuses once a server has too many ownerless NPCs.

    A GM who is erased leaves their NPCs behind and starts from none, so these need a limit of their own.
    """
    if ownerless >= OWNERLESS_NPCS:
        refusal = msg("The limit is {limit} NPCs whose makers' data was erased. Make room with /character delete.")
        raise Refusal(refusal.given(limit=OWNERLESS_NPCS))


def require_playable(actor: Actor, character: Character) -> None:
    if character.npc or character.owner != actor.id:
        refusal = msg("{character} is not your player character. Roll for them with /check character:{character}")
        raise Refusal(refusal.given(character=character.name))


def require_seatable(character: Character) -> None:
    if character.npc:
        refusal = msg("{character} is an NPC, and the party is for player characters. Try /encounter add.")
        raise Refusal(refusal.given(character=character.name))


def require_deletable(character: Character) -> None:
    if character.copy:
        refusal = msg("{character} is a copy, which goes when it leaves the encounter: /encounter remove.")
        raise Refusal(refusal.given(character=character.name))
    if character.fight is not None:
        refusal = msg("{character} is in an encounter. A GM must /encounter remove them, or end it, first.")
        raise Refusal(refusal.given(character=character.name))


def require_givable(actor: Actor, character: Character, receiver: int) -> None:
    require_editable(actor, character)
    if character.copy:
        refusal = msg("{character} is a copy that goes with this encounter. Only a stored character can be given.")
        raise Refusal(refusal.given(character=character.name))
    if character.hidden:
        refusal = msg("{character} lies hidden in a running encounter. Give it away once that has ended.")
        raise Refusal(refusal.given(character=character.name))
    if character.owner == receiver and not character.npc:
        raise Refusal(msg("{character} is already theirs. Name another member.", character=character.name))
