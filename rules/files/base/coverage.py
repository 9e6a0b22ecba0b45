"""What a file holds, and what it is silent on."""

from collections.abc import Container

from msgspec.structs import asdict, replace

from rules.characters.bounds import checked
from rules.files.base.overlay import updated
from rules.files.base.reading import Imported, Reading
from rules.sheets.fields import NamedField
from rules.sheets.links import names_in_use, relinked
from rules.sheets.sheet import SHEET_FIELDS, Sheet

FIRST_KEYS = frozenset(
    [
        *("system", "attributes", "skills", "flaws", "techniques", "abilities", "max_life", "armour", "initiative"),
        *("race", "hero_type", "creation_points", "experience", "freeform", "imported", "corrected", "damage", "npc"),
    ]
)
"""The fields that Threefold's own files have always had, so that a file which lacks one says that it is empty."""


def silent_on(keys: Container[str]) -> tuple[str, ...]:
    """The fields of `Sheet` that a file says nothing about, if it knows only the first keys and these."""
    return tuple(name for name, field in SHEET_FIELDS.items() if field.key not in FIRST_KEYS and field.key not in keys)


class Contents(Reading, frozen=True):
    """A reading, with the fields of `Sheet` that its file says nothing about."""

    silent_on: tuple[str, ...] = silent_on(())

    @classmethod
    def of(cls, reading: Reading) -> "Contents":
        return cls(**asdict(reading))

    def merged(self, old: Sheet, new: Imported) -> Imported:
        """Returns the file's character, with the old sheet's fields that the file lacks and what those link to."""
        if not self.whole or old.system != new.sheet.system:
            return super().merged(old, new)
        sheet = replace(new.sheet, **{part: getattr(old, part) for part in self.silent_on if part in SHEET_FIELDS})
        for part, field in SHEET_FIELDS.items():
            if not isinstance(field, NamedField):
                continue
            held, given = getattr(old, part), getattr(new.sheet, part)
            if part in self.silent_on:
                # A row such as `AsP` speaks of that counter alone.
                sheet = replace(sheet, **{part: updated(held, given, len(held) + len(given))})
            else:
                needed = names_in_use(sheet, part) - given.keys()
                sheet = replace(sheet, **{part: given | {name: held[name] for name in held if name in needed}})
        return replace(new, sheet=checked(relinked(sheet)))
