"""What reading a file gives."""

from msgspec import Struct

from rules.bms.abilities import Ability
from rules.sheet import Sheet, Skill


class Imported(Struct, frozen=True):
    name: str
    sheet: Sheet
    damage: int = 0
    npc: bool = False


class Reading(Struct, frozen=True):
    """Stored while an import waits for its confirmation, so a new field needs a default."""

    system: str
    characters: tuple[Imported, ...]
    skills: tuple[Skill, ...] = ()
    """Definitions that the file carries, as are the abilities."""
    abilities: tuple[Ability, ...] = ()
    left_out: tuple[str, ...] = ()
    """Plain lines for the player: what, why, and how to add it."""
