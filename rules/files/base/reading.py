"""What reading a file gives."""

from msgspec import Struct
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import plural
from rules.files.base import overlay
from rules.files.base.omissions import Omission, Told
from rules.files.base.stock_values import without_spare_hands, yielding_to_typed
from rules.reading.spelling import clean_name
from rules.sheets.abilities import Ability
from rules.sheets.sheet import Condition, Sheet, Skill, Status


class Imported(Struct, frozen=True):
    """One character as a file gives it."""

    name: str
    sheet: Sheet
    damage: int = 0
    npc: bool = False
    gaps: tuple[Omission, ...] = ()
    """What its file could not supply."""
    status: Status = Status()


class Reading(Struct, frozen=True):
    """A file's characters and definitions. It is stored while an import waits, so a new field needs a default."""

    system: str
    characters: tuple[Imported, ...]
    skills: tuple[Skill, ...] = ()
    """The skills that the file defines. `abilities` holds the abilities that it defines."""
    abilities: tuple[Ability, ...] = ()
    left_out: tuple[Omission, ...] = ()
    whole: bool = True
    """False for another program's file, which knows nothing of what was added here."""
    conditions: dict[str, Condition] = {}
    """The definitions of the conditions that the file's spells and abilities put on."""

    def omissions(self) -> list[Told]:
        """Lists all that was left out, each thing once with the characters that it concerns."""
        having: dict[Omission, list[str]] = {}
        for character in self.characters:
            for gap in character.gaps:
                if gap.reason != "stock dice":
                    having.setdefault(replace(gap, system=gap.system or character.sheet.system), []).append(
                        character.name
                    )
        return [*map(Told, self.left_out), *(Told(gap, tuple(names)) for gap, names in having.items())]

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

    def merged(self, old: Sheet, new: Imported) -> Imported:
        """Returns the character that replaces an old sheet. Another program's file changes only the values it has."""
        if self.whole or old.system != new.sheet.system:
            return new
        old, given = without_spare_hands(old, new.sheet)
        given, gaps = yielding_to_typed(old, given, new.gaps)
        sheet = overlay.laid_over(old, given, gaps)
        return replace(new, sheet=sheet, gaps=overlay.gaps_left(sheet, given, gaps))
