"""What reading a file gives."""

from msgspec import Struct
from msgspec.structs import replace

from rules.bms.abilities import Ability
from rules.errors import Refusal
from rules.sheet import Sheet, Skill
from rules.spelling import clean_name
from rules.systems import SYSTEMS
from rules.values import checked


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
    whole: bool = True
    """False for another program's file, which knows nothing of what was added here."""

    def renamed(self, name: str) -> "Reading":
        if len(self.characters) > 1:
            raise Refusal(f"This file holds {len(self.characters)} characters. Leave name out, and rename them there.")
        return replace(self, characters=(replace(self.characters[0], name=clean_name(name)),))

    def over(self, old: Sheet, new: Sheet) -> Sheet:
        """The sheet that replaces an old one. It keeps what the file could not have held."""
        if self.whole or old.system != new.system:
            return new
        shipped = SYSTEMS[new.system].skills
        own = {name: rating for name, rating in old.skills.items() if name not in new.skills and name not in shipped}
        return checked(replace(new, skills={**new.skills, **own}, armour=old.armour, experience=old.experience))
