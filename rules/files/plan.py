"""What an import would do to a server's characters."""

import hashlib
from typing import NamedTuple

import msgspec

from rules.characters.differences import Difference
from rules.files.reading import Imported, Reading
from rules.sheets.sheet import Character, Sheet


class Arrival(NamedTuple):
    new: Imported
    """With the sheet as it would be stored."""
    old: Character | None


class Plan(NamedTuple):
    reading: Reading
    arrivals: list[Arrival]

    @property
    def replacements(self) -> list[tuple[Character, Imported]]:
        return [(old, new) for new, old in self.arrivals if old]

    @property
    def grants(self) -> list[tuple[str, list[Difference]]]:
        """What a player could not give by command, under the name of each character that gets any."""
        gains = ((new.name, _grants(old.sheet if old else None, new.sheet)) for new, old in self.arrivals)
        return [(name, gained) for name, gained in gains if gained]

    @property
    def fingerprint(self) -> str:
        """A yes holds for one plan only. Damage is no part of it, as an import leaves that alone."""
        sheets = [(new.sheet, old and (old.id, old.sheet)) for new, old in self.arrivals]
        return hashlib.sha256(msgspec.json.encode(sheets)).hexdigest()


def _grants(old: Sheet | None, new: Sheet) -> list[Difference]:
    """Experience, creation points and abilities beyond those of the sheet that is replaced.

    A deleted sheet counts for nothing: it can be restored, so what it holds would be had twice.
    """
    held = old or Sheet(new.system)
    amounts = [
        ("Experience", held.experience, new.experience),
        ("Creation points", held.points, new.points),
        *((name, held.abilities.get(name, 0), level) for name, level in new.abilities.items()),
    ]
    return [Difference(name, str(had), str(gets)) for name, had, gets in amounts if gets > had]
