"""What a file holds, and what it is silent on."""

from typing import Literal, get_args

from msgspec.structs import asdict, replace

from rules.characters.bounds import checked
from rules.files.base.overlay import with_maxima
from rules.files.base.reading import Imported, Reading
from rules.sheets.sheet import Sheet

SheetPart = Literal["weapons", "counters", "routines", "extras", "attacks"]
LATER_PARTS: tuple[SheetPart, ...] = get_args(SheetPart)
"""The first version of Threefold JSON has none of these, and a table may lack any."""


class Contents(Reading, frozen=True):
    silent_on: tuple[SheetPart, ...] = LATER_PARTS

    @classmethod
    def of(cls, reading: Reading) -> "Contents":
        return cls(**asdict(reading))

    def merged(self, old: Sheet, new: Imported) -> Imported:
        """The parts that the file is silent on stay, with the counters that they spend."""
        if not self.whole or old.system != new.sheet.system:
            return super().merged(old, new)
        sheet = replace(new.sheet, **{part: getattr(old, part) for part in self.silent_on})
        if "counters" in self.silent_on:
            # A row such as `AsP` speaks of that counter alone.
            sheet = replace(sheet, counters=with_maxima(old.counters, new.sheet.counters))
        if "weapons" in self.silent_on:
            sheet = replace(sheet, readied=old.readied)
        spent = {*(w.ammunition for w in sheet.weapons.values()), *(r.counter for r in sheet.routines.values())}
        needed = {name: counter for name, counter in old.counters.items() if name in spent - sheet.counters.keys()}
        return replace(new, sheet=checked(replace(sheet, counters=sheet.counters | needed)))
