"""What reading a file gives."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import plural
from rules.characters.bounds import checked
from rules.files.base.omissions import Omission
from rules.reading.spelling import clean_name, fold
from rules.sheets.abilities import Ability
from rules.sheets.sheet import Sheet, Skill, Status

T = TypeVar("T")


class Imported(Struct, frozen=True):
    name: str
    sheet: Sheet
    damage: int = 0
    npc: bool = False
    gaps: tuple[Omission, ...] = ()
    """What its file could not supply."""
    status: Status = Status()


class Reading(Struct, frozen=True):
    """Stored while an import waits for its confirmation, so a new field needs a default."""

    system: str
    characters: tuple[Imported, ...]
    skills: tuple[Skill, ...] = ()
    """Definitions that the file carries, as are the abilities."""
    abilities: tuple[Ability, ...] = ()
    left_out: tuple[Omission, ...] = ()
    whole: bool = True
    """False for another program's file, which knows nothing of what was added here."""

    def renamed(self, name: str) -> "Reading":
        if len(self.characters) > 1:
            raise Refusal(
                plural(
                    "This file holds {count} character. Leave name out, and rename it there.",
                    "This file holds {count} characters. Leave name out, and rename them there.",
                    len(self.characters),
                )
            )
        return replace(self, characters=(replace(self.characters[0], name=clean_name(name)),))

    def over(self, old: Sheet, new: Sheet) -> Sheet:
        """The sheet that replaces an old one. Another program's file changes only the values that it has."""
        if self.whole or old.system != new.system:
            return new
        return checked(
            replace(
                old,
                attributes=new.attributes,
                skills=_laid_over(old.skills, new.skills),
                flaws=_laid_over(old.flaws, new.flaws),
                techniques=_laid_over(old.techniques, new.techniques),
                life=old.life if new.life is None else new.life,
                initiative=old.initiative if new.initiative is None else new.initiative,
                imported=True,
            )
        )


def _laid_over(old: dict[str, T], new: dict[str, T]) -> dict[str, T]:
    given = set(map(fold, new))
    return new | {name: value for name, value in old.items() if fold(name) not in given}
